"""What the lines of a PokerStars hand say, before anything is judged.

A name may hold anything, so lines are read from their ends, and names looked up among the seats.
"""

import re
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from feltwise.records.formats.pokerstars.header import AMOUNT, chips
from feltwise.records.record import Unreadable
from feltwise.rules.cards import UNKNOWN, Cards, parse_cards
from feltwise.rules.errors import Refused

SUMMARY = "*** SUMMARY ***"
TABLE = re.compile(
    r"Table ['\u2018](?P<name>.*)['\u2019](?: (?P<size>[0-9]{1,2})-max)?(?: \([^()]*\))?"
    r" Seat #(?P<button>[0-9]{1,2}) is the button",
    re.IGNORECASE,
)
_SEAT = re.compile(
    rf"Seat ([0-9]{{1,2}}): (.+) \(({AMOUNT})(?: in chips)?(?:, [^()]*)?\)"
    r"( is sitting out| out of hand.*)?"
)
_DEED = re.compile(
    r"(?P<verb>folds|checks|calls|bets|raises|shows|mucks|doesn.t show|posts(?: [a-z& ]*[a-z])?)"
    rf"(?: hand)?(?: (?:{AMOUNT} to )?(?P<amount>{AMOUNT}))?(?: \[(?P<cards>[^][]*)\])?"
    r"(?: and is all-in)?(?: \([^()]*\))?"
)
_SIZED = ("calls", "bets", "raises", "posts")
_IDLE = ("sits out", "is sitting out")
_STREET = re.compile(r"\*\*\* (?:FLOP|TURN|RIVER) \*\*\* (?:\[[^][]*\] ?)*\[([^][]*)\]")
_TWICE = re.compile(r"\*\*\* (?:FIRST|SECOND) [A-Z ]+ \*\*\*[][\w ]*")
_DEALT = re.compile(r"Dealt to (.+) \[([^][]*)\]")
_COLLECTED = re.compile(rf"(.+) collected ({AMOUNT}) from (?:main |side )?pot(?:-[0-9]+)?")
_CASHED_OUT = re.compile(rf".+ cashed out the hand(?: for {AMOUNT}.*)?")
_TOTAL = re.compile(rf"Total pot ({AMOUNT})[^|]*\| Rake ({AMOUNT})(?: *\|.*)?")
_BOARD = re.compile(r"Board \[([^][]*)\]")
_SEAT_NUMBER = re.compile(r"Seat ([0-9]{1,2}): ")
_OUTCOME = re.compile(
    r" *(?: \([a-z/ ]+\))* (?:(?P<verb>showed|mucked) \[(?P<cards>[^][]*)\]|mucked$"
    r"|folded (?:before|on the) (?:Flop|Turn|River)|collected \(.*\))"
)


class BadLine(Unreadable):
    def __init__(self, number: int, cause: object) -> None:
        super().__init__(str(cause))
        self.number = number


class Deed(NamedTuple):
    """A post, a wager, a show or, with no name, a street."""

    line: int
    name: str
    verb: str
    chips: int = 0
    cards: Cards = ()


@dataclass
class Transcript:
    """Players go by name, as only the whole text tells who was dealt in."""

    places: int
    table: str = ""
    table_size: int | None = None
    button: int = 0  # its seat's number, from 1
    chairs: dict[str, int] = field(default_factory=dict)
    names: dict[int, str] = field(default_factory=dict)  # by chair
    stacks: dict[str, int] = field(default_factory=dict)
    away: set[str] = field(default_factory=set)  # sitting out, or waiting to be dealt in
    posts: list[Deed] = field(default_factory=list)
    deeds: list[Deed] = field(default_factory=list)
    dealt_to: list[str] = field(default_factory=list)
    cards: dict[str, Cards] = field(default_factory=dict)  # all that any line gives away
    card_lines: dict[str, int] = field(default_factory=dict)  # the last to do so
    collected: dict[str, int] = field(default_factory=dict)
    returns_bets: bool = False  # whether it has an "Uncalled bet" line
    remarks: list[str] = field(default_factory=list)  # table events, and a tournament's results
    puzzle: BadLine | None = None  # the first line that looks like an action, and is none
    total_line: int = 0
    total: int = 0
    rake: int = 0
    board: Cards | None = None
    summary_goes_on: bool = False  # past the totals and the board
    outcomes: dict[str, str] = field(default_factory=dict)  # the summary's verb, if it has cards

    def read(self, lines: list[tuple[int, str]]) -> None:
        """All the lines but the first. Raises `BadLine`."""
        summing_up = False
        for number, line in lines:
            try:
                if summing_up:
                    self._summary(number, line)
                elif line == SUMMARY:
                    summing_up = True
                elif self.posts or self.deeds:
                    self._play(number, line)
                else:
                    self._table(number, line)
            except BadLine:
                raise
            except Refused as error:
                raise BadLine(number, error) from None

    def _table(self, number: int, line: str) -> None:
        if seat := _seat(line, self.places):
            chair, name, stack, away = seat
            if name in self.chairs or chair in self.names or chair < 0 or not name:
                raise Unreadable("Each seat needs a number and a name of its own.")
            self.chairs[name], self.stacks[name] = chair, stack
            self.names[chair] = name
            if away:
                self.away.add(name)
        elif not self.button and (table := TABLE.fullmatch(line)):
            self.table, self.button = table["name"].strip(), int(table["button"])
            self.table_size = int(table["size"]) if table["size"] else None
        elif _SEAT_NUMBER.match(line) and line.rpartition(": ")[0] not in self.chairs:
            raise Unreadable("A seat is written as 'Seat 1: NAME (1500 in chips)'.")
        else:
            self._play(number, line)

    def _play(self, number: int, line: str) -> None:
        name, _, words = line.rpartition(": ")
        name = name.rstrip()
        if name in self.chairs and (deed := _deed(words.lstrip(), self.places)):
            verb, amount, cards = deed
            if verb.startswith("posts"):
                if self.deeds:
                    raise Unreadable("Blinds and antes are posted before anybody acts.")
                self.posts.append(Deed(number, name, verb, amount))
            else:
                self.deeds.append(Deed(number, name, verb, amount, cards))
            if cards:
                self._learn(number, name, cards)
        elif line.endswith('"') and ' said, "' in line:
            pass
        elif street := _STREET.fullmatch(line):
            self.deeds.append(Deed(number, "", "street", 0, _cards(street[1])))
        elif (
            line.startswith("Uncalled bet (") and line.partition(") returned to ")[2] in self.chairs
        ):
            self.returns_bets = True
        elif dealt := _DEALT.fullmatch(line):
            self.dealt_to.append(self._seated(dealt[1]))
            self._learn(number, self.dealt_to[-1], _cards(dealt[2]))
        elif " from " in line and (won := _COLLECTED.fullmatch(line)):
            self._collect(number, line, won[1].strip(), chips(won[2], self.places))
        elif line != "*** HOLE CARDS ***":
            self._remark(number, line, name, words)

    def _collect(self, number: int, line: str, name: str, amount: int) -> None:
        if name in self.chairs:
            self.collected[name] = self.collected.get(name, 0) + amount
        else:
            self.remarks.append(line)
            self.puzzle = self.puzzle or BadLine(number, _not_seated(name))

    def _remark(self, number: int, line: str, name: str, words: str) -> None:
        if _TWICE.fullmatch(line):
            raise Unreadable("Feltwise does not play hands that are run twice.")
        if _CASHED_OUT.fullmatch(line):
            raise Unreadable("Feltwise does not play hands with a cash-out.")
        if line.lower() in ("hand cancelled", "hand canceled"):
            raise Unreadable("The hand was cancelled.")
        self.remarks.append(line)
        if name and words not in _IDLE and not self.puzzle:
            if name in self.chairs:
                self.puzzle = BadLine(number, f"{words[:60]!r} is not an action.")
            elif _DEED.fullmatch(words):
                self.puzzle = BadLine(number, _not_seated(name))

    def _summary(self, number: int, line: str) -> None:
        if seat := _SEAT_NUMBER.match(line):
            self.summary_goes_on = True
            if name := self.names.get(int(seat[1]) - 1):
                self._outcome(number, name, line[seat.end() :].lstrip())
        elif not self.total_line and (total := _TOTAL.fullmatch(line)):
            self.total_line = number
            self.total, self.rake = chips(total[1], self.places), chips(total[2], self.places)
        elif self.board is None and (board := _BOARD.fullmatch(line)):
            self.board = _cards(board[1])
        else:
            self.summary_goes_on = True

    def _outcome(self, number: int, name: str, text: str) -> None:
        if text.startswith(name) and (outcome := _outcome(text[len(name) :])):
            self.outcomes[name], cards = outcome
            if cards:
                self._learn(number, name, cards)

    def _seated(self, name: str) -> str:
        if name.strip() not in self.chairs:
            raise self.puzzle or Unreadable(_not_seated(name))
        return name.strip()

    def _learn(self, number: int, name: str, cards: Cards) -> None:
        self.card_lines[name] = number
        known = self.cards.get(name, ())
        self.cards[name] = known + tuple(c for c in cards if c not in known and c != UNKNOWN)


def _not_seated(name: str) -> str:
    return f"{name[:60]!r} is not in the list of seats."


@lru_cache(maxsize=4096)
def _deed(words: str, places: int) -> tuple[str, int, Cards] | None:
    found = _DEED.fullmatch(words)
    if not found or found["verb"].startswith(_SIZED) != bool(found["amount"]):
        return None
    return found["verb"], chips(found["amount"] or "0", places), _cards(found["cards"] or "")


@lru_cache(maxsize=256)  # a player who folds has the same line in the next hand
def _seat(line: str, places: int) -> tuple[int, str, int, bool] | None:
    if not (found := _SEAT.fullmatch(line)):
        return None
    return int(found[1]) - 1, found[2].strip(), chips(found[3], places), bool(found[4])


@lru_cache(maxsize=256)
def _outcome(words: str) -> tuple[str, Cards] | None:
    found = _OUTCOME.match(words)
    return (found["verb"] or "", _cards(found["cards"] or "")) if found else None


_cards = lru_cache(maxsize=4096)(parse_cards)
