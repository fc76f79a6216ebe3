"""`feltwise cheat-sheet`: the hand rankings, to print."""

import argparse
from pathlib import Path

from feltwise.base.language import _
from feltwise.cli.terminal import add_force


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE.pdf", type=Path)
    parser.add_argument(
        "--paper", type=str.lower, choices=["a4", "letter"], default="a4", help=_("a4 unless given")
    )
    add_force(parser)
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    from PySide6.QtGui import QGuiApplication

    from feltwise.profile import Profile
    from feltwise.ui.panels.rankings.cheat_sheet import save_cheat_sheet

    if not QGuiApplication.instance():
        QGuiApplication(["feltwise", "-platform", "offscreen"])  # fonts need one, but no display
    save_cheat_sheet(options.file, Profile.usual(), options.paper, overwrite=options.force)
    print(_("Wrote the hand rankings to {file}.").format(file=options.file))
    return 0
