"""`feltwise replay`: referee and narrate hand files."""

import argparse
import json

from feltwise.base.language import _
from feltwise.cli.hand_files import add_hand_files, complain, tell_doubts
from feltwise.cli.terminal import printable
from feltwise.game.table import DEFAULT_NAME
from feltwise.records.formats.hand_files import HandFiles
from feltwise.records.record import BadRecord, Record
from feltwise.rules.errors import Refused
from feltwise.teach.stepping.captions import beyond_the_play
from feltwise.teach.story import refused, story
from feltwise.words.amounts import Amounts
from feltwise.words.narration import Narrator


def configure(parser: argparse.ArgumentParser) -> None:
    add_hand_files(parser)
    parser.add_argument(
        "--json", action="store_true", help=_("print one JSON object for each hand")
    )
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    status = 0
    for record in HandFiles(options.files):
        if isinstance(record, BadRecord):
            status = 1
        if options.json:
            print(json.dumps(verdict(record)))
        elif isinstance(record, BadRecord):
            if record.sound_part:
                print(narration(record.sound_part, record.fault))
            complain(record.message)
        else:
            print(narration(record))
        tell_doubts(record)
    return status


def verdict(record: Record | BadRecord) -> dict[str, object]:
    keys: dict[str, object] = {"hand": record.source, "players": record.players}
    if isinstance(record, BadRecord):
        return keys | {"error": record.message}
    hand, amount = record.hand, record.units.number
    if hand.over:
        keys["stacks"] = [amount(stack) for stack in record.stacks]
        return keys | ({"rake": amount(record.rake)} if record.rake else {})
    seat, legal = hand.to_act, hand.legal
    if seat is None or legal is None:
        return keys | {"waiting": hand.phase.value}
    raise_to = legal.raise_to and [amount(chips) for chips in legal.raise_to]
    return keys | {"to_act": f"p{seat + 1}", "call": amount(legal.call), "raise_to": raise_to}


def narration(record: Record, fault: Refused | None = None) -> str:
    you = record.players.index(DEFAULT_NAME) if DEFAULT_NAME in record.players else None
    narrator = Narrator(record.players, Amounts(units=record.units).text, you)
    lines = list(story(record.hand, narrator, reasons=True))
    if fault:
        lines.append(refused(fault, record.hand, narrator))
    if record.payouts:
        lines.append(_after_rake(record, narrator))
    if record.hand.over:
        lines += beyond_the_play(record, narrator)
    title = f"{record.source}: {record.hand.setup.variant.name}"
    return "\n  ".join(map(printable, [title, *lines])) + "\n"


def _after_rake(record: Record, narrator: Narrator) -> str:
    text, paid = narrator.chips, zip(record.players, record.collected, strict=True)
    share = _("{amount} to {name}")
    shares = ", ".join(share.format(amount=text(chips), name=name) for name, chips in paid if chips)
    raked = _("The house takes a rake of {rake} and pays {shares}.")
    pays = raked if record.rake else _("The house pays {shares}.")
    return pays.format(rake=text(record.rake), shares=shares or _("nothing"))
