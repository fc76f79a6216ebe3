"""`feltwise replay`: referee and narrate hand files."""

import argparse
import json
import sys
from pathlib import Path

from feltwise.records.phh import read_phh
from feltwise.records.record import BadRecord, Record
from feltwise.teach.narration import Narrator

NAME = "replay"
HELP = "referee and narrate the hands in PHH files"


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", metavar="FILE", nargs="+", type=Path, help="a .phh or .phhs file")
    parser.add_argument("--json", action="store_true", help="print one JSON object for each hand")
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    status = 0
    for path in options.files:
        for record in read_phh(path):
            if isinstance(record, BadRecord):
                status = 1
            if options.json:
                print(json.dumps(_verdict(record)))
            elif isinstance(record, BadRecord):
                print(_printable(f"{record.source}: {record.cause}"), file=sys.stderr)
            else:
                print(*map(_printable, _story(record)), "", sep="\n")
    return status


def _verdict(record: Record | BadRecord) -> dict[str, object]:
    verdict: dict[str, object] = {"hand": record.source, "players": record.players}
    if isinstance(record, BadRecord):
        return verdict | {"error": f"{record.source}: {record.cause}"}
    hand, amount = record.hand, record.units.number
    if hand.over:
        return verdict | {"stacks": [amount(stack) for stack in hand.stacks]}
    seat, legal = hand.to_act, hand.legal
    if seat is None or legal is None:
        return verdict | {"waiting": hand.phase.value}
    raise_to = legal.raise_to and [amount(chips) for chips in legal.raise_to]
    return verdict | {"to_act": f"p{seat + 1}", "call": amount(legal.call), "raise_to": raise_to}


def _story(record: Record) -> list[str]:
    narrator = Narrator(record.players, record.units.text)
    title = f"{record.source}: {record.hand.setup.variant.name}"
    return [title, *(f"  {line}" for line in narrator.story(record.hand))]


def _printable(line: str) -> str:
    """A name in a file must not be able to move the terminal's cursor."""
    return "".join(letter if letter.isprintable() else " " for letter in line)
