"""`feltwise review`: grade the hero's decisions in hand files."""

import argparse
import json
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from feltwise.base.language import _
from feltwise.cli.hand_files import add_hand_files, complain, tell_doubts
from feltwise.cli.terminal import printable
from feltwise.records.formats.hand_files import HandFiles
from feltwise.records.record import BadRecord, Record
from feltwise.records.units import Units
from feltwise.rules.events import Acted
from feltwise.teach.review.grades import Grade, decisions, gradable, grade_at
from feltwise.teach.review.remarks import blinds_lost, headline
from feltwise.words.amounts import Amounts
from feltwise.words.cards import cards_symbols
from feltwise.words.grades import spot_label, verdict_label
from feltwise.words.voice import Voice

_PLACES = 4


def configure(parser: argparse.ArgumentParser) -> None:
    add_hand_files(parser)
    parser.add_argument(
        "--last", action="store_true", help=_("grade each hand's last decision only")
    )
    parser.add_argument(
        "--json", action="store_true", help=_("print one JSON object for each decision")
    )
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    status = 0
    for record in _not_just_watched(map(_as_far_as_it_goes, HandFiles(options.files))):
        for found in _graded(record, options.last):
            if isinstance(found, Grade):
                print(json.dumps(_keys(found)) if options.json else _line(found), flush=True)
                continue
            status = 1
            if options.json:
                print(json.dumps({"hand": found.source, "error": found.message}), flush=True)
            else:
                complain(found.message)
        tell_doubts(record)
    return status


def _as_far_as_it_goes(record: Record | BadRecord) -> Record | BadRecord:
    if isinstance(record, BadRecord) and record.unfinished:
        return replace(record.unfinished, doubts=(record.cause,))
    return record


def _not_just_watched(found: Iterator[Record | BadRecord]) -> Iterator[Record | BadRecord]:
    """Without the hands that a file's hero was not dealt into, as after they bust."""
    for _file, records in groupby(
        found, lambda each: each.source.rpartition("#")[0] or each.source
    ):
        hero, held = None, list[BadRecord]()  # until it is known whose file this is
        for record in records:
            if isinstance(record, BadRecord):
                yield record
            elif record.hero is not None:
                hero = record.players[record.hero]
                yield from (each for each in held if hero in each.players)
                held.clear()
                yield record
            elif hero is None:
                held.append(_heroless(record))
            elif hero in record.players:
                yield record
        yield from held


def _heroless(record: Record) -> BadRecord:
    cause = _("The hand has no hero. Give `_hero` a number (1 for p1), or add `Dealt to`.")
    return BadRecord(record.source, record.players, cause)


def _graded(record: Record | BadRecord, last: bool) -> Iterator[Grade | BadRecord]:
    if isinstance(record, BadRecord):
        yield record
    elif record.hero is None:
        yield _heroless(record)
    elif not gradable(record):
        cause = _("The hero's cards or the board are unknown.")
        yield BadRecord(record.source, record.players, cause)
    else:
        cause = _("The coach could not grade a decision.")
        for at in decisions(record)[-1 if last else 0 :]:
            yield grade_at(record, at) or BadRecord(record.source, record.players, cause)


def _keys(grade: Grade) -> dict[str, object]:
    hand, units = grade.view.hand, grade.record.units
    choices = [
        _action(choice.acted, units)
        | {"share": _figure(choice.share), "value": _figure(choice.value / hand.setup.min_bet)}
        for choice in grade.advice.choices
    ]
    return {
        "hand": grade.record.source,
        "street": hand.street.name.lower(),
        "played": _action(grade.done, units),
        "verdict": grade.verdict.name.lower(),
        "cost": _figure(grade.cost),
        "choices": choices,
    }


def _action(acted: Acted, units: Units) -> dict[str, object]:
    size = {"to": units.number(acted.to)} if acted.move.aggressive else {}
    return {"action": acted.move.value, **size}


def _figure(value: float) -> float:
    return round(value, _PLACES) + 0.0  # never -0.0


def _line(grade: Grade) -> str:
    record, view = grade.record, grade.view
    voice = Voice(record.players, Amounts(units=record.units).text, record.hero)
    cards = " | ".join(cards_symbols(each) for each in (view.hole, view.hand.board) if each)
    verdict = verdict_label(grade.verdict) + (f" ({blinds_lost(grade.cost)})" if grade.cost else "")
    where = f"{record.source}: {spot_label(grade.kind)} · {cards}"
    return printable(f"{where}: {verdict}. {headline(grade, voice)}")
