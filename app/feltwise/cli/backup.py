"""`feltwise backup`: everything in one file."""

import argparse
from pathlib import Path

from feltwise.base.language import _
from feltwise.cli.damage import minding_damage
from feltwise.cli.progress import progress_bar
from feltwise.cli.terminal import add_force
from feltwise.control.saving import notices
from feltwise.profile import Profile
from feltwise.records.backup import back_up


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help=_("such as feltwise-backup.zip"))
    add_force(parser)
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    profile = Profile.usual()
    with minding_damage(profile.folder), progress_bar() as progress:
        hands = back_up(profile, options.file, options.force, progress=progress)
    print(notices.backed_up(hands, options.file))
    return 0
