"""`feltwise restore`: putting a backup in place of everything."""

import argparse
from pathlib import Path

from feltwise.base.language import _
from feltwise.cli.progress import progress_bar
from feltwise.control.saving import notices
from feltwise.profile import Profile
from feltwise.records.backup import put_back, unpacked


def configure(parser: argparse.ArgumentParser) -> None:
    about = _("a backup, or a copy of the data folder")
    parser.add_argument("file", metavar="FILE", type=Path, help=about)
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    profile = Profile.usual()
    with progress_bar() as progress, unpacked(profile, options.file, None, progress) as backup:
        kept_in = put_back(profile, backup)
    print(notices.restored(backup.hands, kept_in))
    return 0
