"""`feltwise backup`: all of a profile in one file."""

import argparse
from pathlib import Path

from feltwise.base.language import _
from feltwise.cli.damage import minding_damage
from feltwise.cli.profiles import add_profile, one_of_several, profile_of
from feltwise.cli.progress import progress_bar
from feltwise.cli.terminal import add_force, printable
from feltwise.control.saving import notices
from feltwise.records.backup import back_up


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help=_("such as feltwise-backup.zip"))
    add_force(parser)
    add_profile(parser)
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    profile = profile_of(options)
    with minding_damage(profile.folder), progress_bar() as progress:
        hands = back_up(profile, options.file, options.force, progress=progress)
    person = one_of_several(profile)
    print(notices.backed_up(hands, options.file, printable(person.name) if person else ""))
    return 0
