"""Reading PokerStars hand histories."""

from collections.abc import Iterator
from functools import partial

from feltwise.base.language import _
from feltwise.records.formats.judge import judge
from feltwise.records.formats.pokerstars.header import OPENING, TIME
from feltwise.records.formats.pokerstars.lines import TABLE, transcribe
from feltwise.records.formats.text import HandCutter, Lines
from feltwise.records.record import BadRecord, Record, Unreadable

_CUTTER = HandCutter(OPENING, TIME, TABLE)


def is_pokerstars(line: str) -> bool:
    return _CUTTER.opens_a_hand(line) or line.startswith("PokerStars Tournament #")


def pokerstars_hands(
    lines: Lines, file: str, _finished: bool = True
) -> Iterator[Record | BadRecord]:
    hand = None
    for hand in _CUTTER.hands(lines):
        first, header = hand[0]
        source = f"{file}#{opening[1]}" if (opening := OPENING.match(header)) else file
        yield judge(partial(transcribe, hand), source, file, first)
    if not hand:
        raise Unreadable(_("This is a tournament's summary, which holds no hand."))
