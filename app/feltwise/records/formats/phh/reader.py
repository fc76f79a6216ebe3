"""Reading and refereeing PHH files (the format is specified in uoftcprg/phh-std)."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from decimal import Decimal
from functools import partial

from feltwise.base.language import _
from feltwise.base.work import by_weight
from feltwise.records.formats.cap import after_recorded
from feltwise.records.formats.limits import check_actions
from feltwise.records.formats.phh.actions import ActionLine, join_deals, parse_line
from feltwise.records.formats.phh.facts import in_its_zone, read_currency, read_facts
from feltwise.records.formats.phh.result import as_paid
from feltwise.records.formats.phh.setup import (
    Fields,
    read_players,
    read_setup,
    read_variant,
    required,
)
from feltwise.records.formats.phh.tables import TomlTable, tables
from feltwise.records.formats.text import TO_A_LOT, Lines
from feltwise.records.record import BadRecord, Flaw, Record, Unreadable
from feltwise.records.units import Units
from feltwise.rules.dealer import deal, start
from feltwise.rules.errors import IllegalAction, Refused
from feltwise.rules.events import Street
from feltwise.rules.hand import Hand

_LONGEST_QUOTE = 60
_TWO_BOARDS = (6, 7, 10)  # cards, run twice from the river, the turn or the flop
_FIELD = re.compile(r"""(?:^|[\s{,.])["']?(?:variant|actions|starting_stacks)["']?\s*=""")
_LONG_STRING = re.compile(r"""\s*\w+\s*=\s*["']{3}""")  # which may quote a site's hand


class _BadAction(Unreadable):
    def __init__(self, texts: list[str], number: int, fault: Refused, units: Units) -> None:
        cause = fault.explain(units.text) if isinstance(fault, IllegalAction) else fault
        super().__init__(
            _("Action {number}, {text}: {cause}").format(
                number=number + 1, text=repr(texts[number][:_LONGEST_QUOTE]), cause=cause
            )
        )
        self.earlier, self.text, self.fault = texts[:number], texts[number], fault


def is_phh(line: str) -> bool:
    return bool(_FIELD.search(line) or _LONG_STRING.match(line))


def phh_hands(lines: Lines, file: str, finished: bool = False) -> Iterator[Record | BadRecord]:
    """A `.phh` is one hand, and a `.phhs` has a table for each. The content tells which."""
    empty, lone_hand = True, False
    for table, document in _documents(lines):
        if isinstance(document, str):
            source = f"{file}#{table.key}" if table.key else file
            empty = False
            yield BadRecord(source, (), document, file=file, line=table.first_line)
            continue
        hands = {"": document} if _is_hand(document) else {}
        lone_hand = lone_hand or bool(hands)
        for key, fields in document.items():
            extra = lone_hand or key.startswith("_")
            if isinstance(fields, dict) and (_is_hand(fields) or not extra):
                hands[key] = fields
        if len(hands) > 1:  # which of them a line belongs to is not known
            table.lines.clear()
        for key, fields in hands.items():
            empty = False
            yield _read(fields, file, key, table, finished)
    if empty:
        raise Unreadable(_("The file holds no hand."))


def _documents(lines: Lines) -> Iterator[tuple[TomlTable, Fields | str]]:
    """Each table with what it holds, or with why it is not TOML."""
    for lot in by_weight(tables(lines), TomlTable.size, TO_A_LOT):
        yield from [(table, _document(table)) for table in lot]


def _document(table: TomlTable) -> Fields | str:
    try:
        return table.parsed()
    except Unreadable as cause:
        return str(cause)


def _read(
    fields: Fields, file: str, key: str, table: TomlTable, finished: bool
) -> Record | BadRecord:
    source, players = f"{file}#{key}" if key else file, read_players(fields)
    bad = partial(BadRecord, source, players, file=file, line=table.first_line)
    try:
        units, hand = _referee(fields)
        if finished and not hand.over:
            told = _("The hand is cut short: its actions stop before it is over.")
            raise Unreadable(told, Flaw.CUT_SHORT)
        played = Record(source, players, units, hand, fields, **read_facts(fields, len(players)))
        record = in_its_zone(played)
        if hand.over:
            record = as_paid(record, partial(_referee, fields, in_cents=True))
    except _BadAction as action:
        sound_part = None
        with suppress(Refused):  # there may be more wrong with the hand than that action
            sound_part = Record(source, players, *_referee({**fields, "actions": action.earlier}))
        line = table.line_of(action.text, action.earlier.count(action.text))
        flaw = Flaw.ILLEGAL if isinstance(action.fault, IllegalAction) else Flaw.MALFORMED
        return bad(str(action), sound_part, action.fault, line=line, flaw=flaw)
    except Unreadable as cause:
        return bad(str(cause), flaw=cause.flaw, game=cause.game)
    except Refused as cause:
        return bad(str(cause))
    # An identity can never change, so neither an abbreviated zone nor the result bears on it.
    amended = record.zone_abbreviated or record.hand is not hand
    return replace(record, known_as=played.identity) if amended else record


def _is_hand(fields: Fields) -> bool:
    return "variant" in fields or "actions" in fields


def _referee(fields: Fields, in_cents: bool = False) -> tuple[Units, Hand]:
    read_variant(fields)  # another game's actions would only give a more confusing error
    texts = required(fields, "actions")
    if not isinstance(texts, list) or not set(map(type, texts)) <= {str}:
        raise Unreadable(_("'actions' must be a list of strings."))
    check_actions(len(texts))

    lines: dict[int, ActionLine] = {}
    for number, text in enumerate(texts):
        try:
            if line := parse_line(text):
                lines[number] = line
        except Refused as error:
            raise _BadAction(texts, number, error, Units()) from None
    in_cents |= Decimal in {type(line.amount) for line in lines.values()}
    setup, units = read_setup(fields, in_cents, read_currency(fields))
    if sum([len(line.cards) for line in lines.values() if line.verb == "db"]) in _TWO_BOARDS:
        setup = replace(setup, run_twice=True)  # as pokerkit writes it, with no word of warning

    # Some records show `????` at the all-in and the real cards later, which must still count.
    last_word = {line.seat: n for n, line in lines.items() if line.verb in ("show", "muck")}
    hand = start(setup)
    plays = list(join_deals(lines, setup.variant.hole_cards).items())
    holes = [
        line.cards
        for n, (_, line) in zip(setup.seats, plays, strict=False)
        if line.verb == "dh" and line.seat == n
    ]
    if len(holes) == len(setup.stacks):
        with suppress(Refused):  # one at a time, the deals will show which is at fault
            hand, plays = deal(hand, holes), plays[len(holes) :]
    plays.reverse()
    while plays:
        number, line = plays.pop(_next_play(hand, plays) if hand.run else -1)
        try:
            later = after_recorded(hand, line.action(hand, units))
        except Refused as error:
            raise _BadAction(texts, number, error, units) from None
        if not (last_word and number < last_word.get(line.seat, 0) and line.withholds_cards(hand)):
            hand = later
    return units, hand


def _next_play(hand: Hand, latest_first: list[tuple[int, ActionLine]]) -> int:
    """Hands may be shown after both boards, but the first is settled before the second is dealt."""
    if hand.run == 1 and hand.street is Street.RIVER:
        shows = (n for n, (_, line) in enumerate(latest_first) if line.verb != "db")
        return max(shows, default=-1)
    return -1
