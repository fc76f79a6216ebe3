"""Cutting a log into hands, and what a hand's first rows say."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import cached_property

from feltwise.records.formats.limits import MAX_LINES
from feltwise.records.formats.pokernow.entries import AMOUNT, PLAYER
from feltwise.records.formats.pokernow.rows import END, STACKS, START, Row

_OPENING = re.compile(
    rf"{START} #(\d{{1,9}})(?: *\(id: *([\w-]+)\))?(.*?)(?:\(dealer: {PLAYER}\)|\(dead button\)|$)"
)
_SEAT = re.compile(rf"(?:#(\d{{1,9}}) )?{PLAYER} \({AMOUNT}\)")
_YEARS = range(2000, 3000)


@dataclass
class LoggedHand:
    """From one hand's first row to the next one's, as shows and bounties follow the last."""

    line: int = 0
    number: int = 0  # 0 for what comes before a first row: the set-up, or the end of a lost hand
    id: str = ""  # in newer logs
    game: str = ""
    dealer: str = ""
    played_at: datetime | None = None
    stacks: str = ""  # that entry
    ended: bool = False
    entries: list[tuple[int, str]] = field(default_factory=list)  # the rest, with their lines

    @cached_property
    def seats(self) -> list[tuple[str, str, str]]:
        """The chair's number, which the oldest logs lack, the player and the stack."""
        return _SEAT.findall(self.stacks)


def logged_hands(rows: Iterable[Row]) -> Iterator[LoggedHand]:
    hand = LoggedHand()
    for line, entry, at, order in rows:
        if entry.startswith(START) and (opening := _OPENING.match(entry)):
            yield hand
            number, id, game, dealer = opening.groups("")
            hand = LoggedHand(line, int(number) or 1, id, game, dealer, _time(at, order))
        elif entry.startswith(STACKS):
            if hand.stacks or hand.ended:  # of a hand that has lost its first row
                yield hand
                hand = LoggedHand()
            hand.stacks, hand.line = entry, hand.line or line
        elif entry.startswith(END):
            if hand.ended:
                yield hand
                hand = LoggedHand()
            hand.ended, hand.line = True, hand.line or line
        elif len(hand.entries) < MAX_LINES:
            hand.entries.append((line, entry))
    yield hand


def _time(at: str, order: str) -> datetime | None:
    """A spreadsheet may spoil either. `order` counts hundredths of a millisecond."""
    with suppress(ValueError, OverflowError):
        when = datetime.fromisoformat(at)
        if when.year in _YEARS:
            return when.replace(tzinfo=when.tzinfo or UTC, microsecond=0).astimezone(UTC)
    if re.fullmatch(r"[1-9][0-9]{14}", order):
        return datetime.fromtimestamp(int(order) // 100_000, UTC)
    return None
