"""`feltwise restore`: putting a backup in place of all of a profile."""

import argparse
from pathlib import Path

from feltwise.base.language import _
from feltwise.cli.profiles import add_profile, one_of_several, profile_of
from feltwise.cli.progress import progress_bar
from feltwise.cli.terminal import printable
from feltwise.control.saving import notices
from feltwise.records.backup import put_back, unpacked


def configure(parser: argparse.ArgumentParser) -> None:
    about = _("a backup, or a copy of the data folder")
    parser.add_argument("file", metavar="FILE", type=Path, help=about)
    add_profile(parser)
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    profile = profile_of(options)
    person = one_of_several(profile)
    with progress_bar() as progress, unpacked(profile, options.file, None, progress) as backup:
        kept_in = put_back(profile, backup)
    if person:
        from feltwise.control.people import keep_identity

        keep_identity(person)
    print(notices.restored(backup.hands, kept_in, printable(person.name) if person else ""))
    return 0
