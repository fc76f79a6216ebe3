"""What the commands that go through hand files share."""

import argparse
import sys
from pathlib import Path

from feltwise.base.language import _
from feltwise.cli.terminal import flush_output, printable
from feltwise.records.record import BadRecord, Record


def add_hand_files(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files", metavar="FILE", nargs="+", type=Path, help=_("a hand file or a folder")
    )


def complain(message: str) -> None:
    flush_output()  # so that the two streams keep their order in one pipe
    print(printable(message), file=sys.stderr)


def tell_doubts(record: Record | BadRecord) -> None:
    for doubt in record.doubts if isinstance(record, Record) else ():
        complain(f"{record.source}: {doubt}")
