"""What must hold of each parser, whatever it is given. Each says whether it accepted the input."""

import csv
import json
import sqlite3
from collections import Counter
from collections.abc import Callable
from functools import cache
from random import Random
from typing import NamedTuple

from feltwise.cli.replay import narration, verdict
from feltwise.odds.icm import icm
from feltwise.odds.prize_text import parse_payouts
from feltwise.odds.range_text import parse_player, range_text
from feltwise.odds.ranges import Range
from feltwise.profile import Profile
from feltwise.records.database import schema
from feltwise.records.database.changes import Change, make
from feltwise.records.database.copies import merged
from feltwise.records.database.forms.hand import read_hand, whole_hands
from feltwise.records.formats.hand_files import HandFiles
from feltwise.records.formats.limits import MAX_LABEL
from feltwise.records.formats.ohh.writer import ohh_text
from feltwise.records.formats.phh.writer import phh_text
from feltwise.records.formats.pokerstars.writer import pokerstars_text
from feltwise.records.record import BadRecord, Record, Unwritable
from feltwise.rules.cards import cards_text, parse_cards
from feltwise.rules.chips import MAX_CHIPS, parse_amount
from feltwise.rules.errors import Refused
from feltwise.rules.variants import VARIANTS
from feltwise.teach.asking.typed import read_number
from feltwise.teach.assignments import files as class_files
from feltwise.teach.assignments.assignment import Work
from feltwise.teach.assignments.report import ClassReport, MarksSource, Pupil
from feltwise.teach.stepping.situation_file import open_record, save
from feltwise.words.cards import cards_symbols
from feltwise.words.numbers import numeral
from tests.fuzz import seeds

_LONGEST_CAUSE = 2 * MAX_LABEL + 400  # it may name two players
_KEPT = ("players", "stacks", "rake", "identity", "hero", "chairs", "tournament", "site", "table")


def hand_file(content, folder):
    records = _read(content, folder)
    assert records, "a file gives a hand or a cause"
    for record in records:
        json.dumps(verdict(record), allow_nan=False)
        if isinstance(record, BadRecord):
            _check_cause(record.cause)
            assert not record.sound_part or narration(record.sound_part, record.fault)
        else:
            _check_hand(record, folder)
    return any(isinstance(record, Record) for record in records)


def teacher_file(content, folder):
    records = [record for record in _read(content, folder) if isinstance(record, Record)]
    if not (opened := records and _attempt(open_record, records[0], Random(1))):
        return False
    situation, lines, _ = opened
    table = situation.table
    assert situation.plain in (True, False) and situation.dealt(Random(1)).deck
    save(folder / "saved.phh", situation, lines, Profile.usual(), overwrite=True)
    record = _read_back((folder / "saved.phh").read_bytes(), folder)
    again, lines_again, _ = open_record(record, Random(2))
    assert [p and (p.stack, p.style) for p in again.table.chairs] == [
        p and (p.stack, p.style) for p in table.chairs
    ]
    assert again.setup.forced_bets == situation.setup.forced_bets
    assert _outline(lines_again) == _outline(lines)
    return True


def class_file(content, folder):
    (folder / "class").write_bytes(content)
    if (found := _attempt(class_files.read, folder / "class")) is None:
        return False
    class_files.save(folder / "saved", found, Profile.usual(), overwrite=True)
    assert class_files.read(folder / "saved") == found
    if isinstance(found, Work):
        report = ClassReport(found.assignment, (Pupil(found, MarksSource.FILE),))
        assert all(it.task.title and 0 <= (it.marks.share or 0) <= 1 for it in report.outcomes)
        _head, row, _total = csv.reader(report.as_csv().decode("utf-8-sig").splitlines())
        assert row[0] in (found.name, f"'{found.name}") and row[0][0] not in "=+-@"
    return True


def cards(content, _):
    if (found := _attempt(parse_cards, _typed(content))) is None:
        return False
    deck = found[:52]  # written out, more could pass the limit on length
    assert parse_cards(cards_text(deck)) == parse_cards(cards_symbols(deck)) == deck
    return True


def amounts(content, _):
    amount, number = (_attempt(read, _typed(content)) for read in (parse_amount, read_number))
    if amount is not None:
        assert 0 <= amount <= MAX_CHIPS
        assert number == (amount if amount == int(amount) else None)
    assert number is None or read_number(numeral(number)) == number
    return number is not None or amount is not None


def payouts(content, _):
    prizes = _attempt(parse_payouts, _typed(content))
    if not (values := prizes is not None and _attempt(icm, [5, 3, 0], prizes)):
        return False
    assert abs(sum(values) - sum(prizes[:3])) <= 1e-9 * sum(prizes)
    return True


def ranges(content, _):
    variant = list(VARIANTS.values())[len(content) % len(VARIANTS)]
    holding = _attempt(parse_player, _typed(content), variant)
    if isinstance(holding, Range):
        assert all(0 < weight <= 1 for weight in holding.weights.values())
        if holding.weights:
            again = parse_player(f"{range_text(holding)}, AA:0, {range_text(holding)}", variant)
            assert again.weights == holding.weights
    return holding is not None


class Target(NamedTuple):
    check: Callable  # of the bytes, and a folder for its files
    sound_texts: Callable  # of such a folder, and how many odd hands to make

    def seeds(self, folder, odd_hands):
        return [text.encode() for text in self.sound_texts(folder, odd_hands)]


TARGETS = {
    "phh": Target(hand_file, seeds.phh_seeds),
    "pokerstars": Target(hand_file, seeds.pokerstars_seeds),
    "dialects": Target(hand_file, seeds.dialect_seeds),
    "pokernow": Target(hand_file, seeds.pokernow_seeds),
    "ohh": Target(hand_file, seeds.ohh_seeds),
    "teacher": Target(teacher_file, seeds.teacher_seeds),
    "class": Target(class_file, seeds.class_seeds),
    "cards": Target(cards, lambda *_: seeds.CARDS),
    "ranges": Target(ranges, lambda *_: seeds.RANGES),
    "amounts": Target(amounts, lambda *_: seeds.AMOUNTS),
    "payouts": Target(payouts, lambda *_: seeds.PAYOUTS),
}


def _typed(content):
    """As a command's arguments are decoded."""
    return content.decode(errors="surrogateescape")


def _attempt(read, *arguments):
    try:
        return read(*arguments)
    except Refused as refusal:
        _check_cause(str(refusal))
        return None


def _check_cause(cause):
    assert cause.endswith("."), cause
    assert len(cause) <= _LONGEST_CAUSE, cause
    cause.encode()


def _read(content, folder):
    (folder / "hands").write_bytes(content)
    return list(HandFiles([folder / "hands"]))


def _read_back(content, folder):
    [record] = _read(content, folder)
    assert isinstance(record, Record), record.message
    return record


def _check_hand(record, folder):
    hand = record.hand
    brought = sum(hand.setup.stacks) + hand.setup.cash_drop + sum(record.outside_pot)
    assert sum(record.stacks) + record.rake + hand.pot == brought
    assert min(record.stacks) >= 0
    assert narration(record)
    if hand.over:
        stored = _stored(record)
        assert (stored.hand.setup, stored.hand.holes) == (hand.setup, hand.holes)
        assert (Counter(stored.actions), stored.played_at) == (
            Counter(record.actions),
            record.played_at,
        )
        assert _facts(stored) == _facts(record)
        assert merged(stored, record) == stored
    again = _read_back(phh_text(record).encode(), folder)
    assert _facts(again) == _facts(record)
    assert verdict(again) | {"hand": ""} == verdict(record) | {"hand": ""}
    for write in (pokerstars_text, ohh_text):
        try:
            again = _read_back(write(record).encode(), folder)
        except Unwritable:
            continue
        assert again.identity == record.identity
        assert verdict(again)["stacks"] == verdict(record)["stacks"]
        assert merged(record, again)


def _facts(record):
    return {name: getattr(record, name) for name in _KEPT}


@cache
def _database():
    database = sqlite3.connect(":memory:", isolation_level=None)
    schema.migrate(database)
    return database


def _stored(record):
    database = _database()
    database.execute("DELETE FROM hands")
    make(database, [Change.of(None, record, 0)])
    [row] = whole_hands(database, "")
    return read_hand(row)


def _outline(lines):
    def place(stop):
        return len(stop.hand.events), stop.hand.stacks, stop.hand.board

    return place(lines.at), sorted(map(place, lines.ends))
