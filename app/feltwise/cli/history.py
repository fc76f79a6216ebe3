"""`feltwise history`: the hands that have been played."""

import argparse
import sys
from pathlib import Path

NAME = "history"
HELP = "export the hands that you have played"


def configure(parser: argparse.ArgumentParser) -> None:
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    export = commands.add_parser("export", help="write every stored hand to a file")
    export.add_argument("--format", type=str.lower, choices=["phh"], default="phh")
    export.add_argument("file", metavar="FILE", type=Path, help="such as hands.phhs")
    export.set_defaults(run=run_export)


def run_export(options: argparse.Namespace) -> int:
    from feltwise.folders import data_folder
    from feltwise.records.export import export_phh

    exported = export_phh(data_folder(), options.file)
    print(f"Wrote {_hands(exported.hands)} to {options.file}.")
    if exported.damaged:
        print(f"feltwise: Left out as damaged: {_hands(exported.damaged)}.", file=sys.stderr)
    return 1 if exported.damaged else 0


def _hands(count: int) -> str:
    return "1 hand" if count == 1 else f"{count:,} hands"
