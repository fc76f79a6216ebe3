"""Which stored hands to list and in what order, and the SQL that asks for them."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from enum import Enum
from itertools import combinations
from typing import NamedTuple, Self

from feltwise.base.language import _
from feltwise.records.database.forms.play import storable, to_json
from feltwise.records.database.hero_actions import HeroAction
from feltwise.records.database.sources import Source
from feltwise.records.database.statements import CHOSEN
from feltwise.records.grades import Facing, PotType, Verdict
from feltwise.rules.cards import SUITS, TWO, UNKNOWN, Card, parse_cards
from feltwise.rules.errors import InvalidCard
from feltwise.rules.events import Street
from feltwise.rules.positions import Position
from feltwise.rules.variants import HOLDEM

MOST_CARDS = 4
_RANK = r"(?:10|[2-9TJQKA])"
_STARTING_HAND = re.compile(rf"({_RANK})({_RANK})([so])", re.IGNORECASE)
_RANK_OR_CARD = re.compile(rf"({_RANK})([cdhs♣♦♥♠♧♢♡♤]?)", re.IGNORECASE)
_CELL = rf"{_RANK}{{2}}[so]?"
_A_RANGE = re.compile(rf".*(?:[+%]|\w-\w).*|{_CELL}(?: *, *{_CELL})+ *,?", re.IGNORECASE)
_SPACING = re.compile(r"[\s,\[\]\ufe0e\ufe0f]+")
_NAMED = """hand IN (
    SELECT hand FROM seats WHERE ledger IN (SELECT id FROM ledgers WHERE instr(folded, ?))
    UNION ALL SELECT hand FROM marks WHERE instr(folded, ?))"""
_BOOKMARKED = "hand IN (SELECT hand FROM marks WHERE bookmarked)"
_SEATING = " ".join(f"WHEN '{place.value}' THEN {n}" for n, place in enumerate(Position))


class Sort(Enum):
    """The value is what SQL orders by. Amounts go by the number shown, whatever the money."""

    TIME = ("played_at",)
    CARDS = ("ranks",)
    GAME = ("game",)
    STAKES = ("big_blind",)
    POSITION = (f"CASE position {_SEATING} END",)
    POT = ("pot",)
    RESULT = ("net",)
    GRADE = ("worst",)
    BOOKMARK = (_BOOKMARKED,)


class SessionKey(NamedTuple):
    source: Source
    series: int
    began: int  # Unix time, less its fraction
    ended: int


class Spots(NamedTuple):
    """A `SpotKind` in which None means any. The names are those of the columns."""

    street: Street | None = None
    position: Position | None = None
    pot_type: PotType | None = None
    facing: Facing | None = None


@dataclass(frozen=True, kw_only=True)
class Search:
    """None means any. The position, the result, the action and the cards are the hero's."""

    game: str | None = None
    position: Position | None = None
    source: Source | None = None
    won: bool | None = None  # a hand that broke even is neither won nor lost
    showdown: bool | None = None
    bookmarked: bool = False
    cards: str = ""  # such as AK, AKs, Ah, 10h 10d, or a range
    text: str = ""  # part of a name or of a note, in any case
    hands: Sequence[int] | None = None  # their ids
    session: SessionKey | None = None
    since: datetime | None = None
    before: datetime | None = None
    money: str | None = None  # as in `Source`, at any site
    big_blind: int | None = None  # in hundredths
    action: HeroAction | None = None  # all of its bits
    verdict: Verdict | None = None  # or a worse one
    spots: Spots | None = None  # with `verdict`, of one and the same decision
    faultless: bool = False  # graded, and with no fault
    sort: Sort = Sort.TIME
    descending: bool = True
    in_big_blinds: bool = False  # for sorting by an amount

    @property
    def whatever_the_grade(self) -> Self:
        """The hands that must be graded before this search is whole."""
        return replace(self, verdict=None, spots=None, faultless=False)

    @property
    def by_grade(self) -> bool:
        return self.sort is Sort.GRADE or self != self.whatever_the_grade

    def decisions(self) -> tuple[str, list[object]]:
        """The condition on `grades`, and its values."""
        parts = {name: part for name, part in (self.spots or Spots())._asdict().items() if part}
        where = " AND ".join(["verdict >= ?", *(f"{name} = ?" for name in parts)])
        return where, [int(self.verdict or 0), *(part.value for part in parts.values())]

    def sql(self) -> tuple[str, list[object]]:
        """A query for the hands' ids, and its values. Raises `Refused`."""
        table, values = self.table()
        way = " DESC" if self.descending else ""
        by_amount = self.in_big_blinds and self.sort in (Sort.POT, Sort.RESULT)
        unit = " * 1.0 / big_blind" if by_amount else ""
        order = ", ".join([*(key + unit + way for key in self.sort.value), f"hand{way}"])
        return f"SELECT hand FROM {table} ORDER BY {order}", values

    def table(self) -> tuple[str, list[object]]:
        """The chosen rows of `summaries`, to select from or to join, and the values."""
        if not (conditions := list(self._conditions())):
            return "summaries", []
        where = " AND ".join(condition for condition, *_values in conditions)
        values = [value for _condition, *values in conditions for value in values]
        # Reading the table straight through and sorting beats hopping about it from an index.
        timed = self.hands is None and (self.session or self.since or self.before)
        index = "INDEXED BY summaries_by_time" if timed else "NOT INDEXED"
        return f"(SELECT * FROM summaries {index} WHERE {where})", values

    def _conditions(self) -> Iterator[tuple[str, *tuple[object, ...]]]:
        if self.hands is not None:
            yield f"hand {CHOSEN}", to_json(list(self.hands))
        if key := self.session:
            yield "series = ? AND site = ? AND money = ? AND net NOT NULL", key.series, *key.source
            yield "played_at > ? AND played_at < ?", key.began - 1, key.ended + 1
        if self.since:
            yield "played_at >= ?", self.since.timestamp()
        if self.before:
            yield "played_at < ?", self.before.timestamp()
        if self.money:
            yield "money = ?", self.money
        if self.big_blind:
            yield "big_blind = ?", self.big_blind
        if self.action:
            yield (f"actions & {self.action:d} = {self.action:d}",)
        if self.spots:
            where, values = self.decisions()
            yield f"hand IN (SELECT hand FROM grades WHERE {where})", *values
        elif self.verdict is not None:
            yield "worst >= ?", int(self.verdict)
        if self.faultless:
            yield "worst < ?", int(Verdict.INACCURACY)
        if self.game:
            yield "game = ?", self.game
        if self.position:
            yield "position = ?", self.position.value
        if self.source:
            yield "site = ? AND money = ?", *self.source
        if self.won is not None:
            yield ("net > 0" if self.won else "net < 0",)
        if self.showdown is not None:
            yield "showdown = ?", self.showdown
        if self.bookmarked:
            yield (_BOOKMARKED,)
        for condition in _holding(self.cards):
            yield (condition,)
        if text := folded(self.text.strip()):
            yield _NAMED, text, text


def folded(text: str) -> str:
    return storable(text).casefold()


def card_bits(cards: Iterable[Card]) -> int:
    """As `summaries.cards` has them."""
    known = set(cards) - {UNKNOWN}
    return sum(1 << 4 * (card.rank - TWO) + SUITS.index(card.suit) for card in known)


def _holding(typed: str) -> Iterator[str]:
    """`AKs` is suited, as players write it; the king of spades beside any ace is `KsA`."""
    if _A_RANGE.fullmatch(typed.strip()):
        yield _in_range(typed)
        return
    text = _SPACING.sub("", typed)
    if shape := _STARTING_HAND.fullmatch(text):
        high, low = _rank(shape[1]), _rank(shape[2])
        if high != low:
            suited = _any_of([Card(high, suit), Card(low, suit)] for suit in SUITS)
            yield suited if shape[3].lower() == "s" else f"NOT {suited}"
        text = text[:-1] if high != low or shape[3].lower() == "o" else text
    wanted = _RANK_OR_CARD.findall(text)
    if _RANK_OR_CARD.sub("", text) or len(wanted) > MOST_CARDS:
        advice = _(
            "Name up to {most} ranks or cards, such as AKs or Ah 10h, or a range such as QQ+."
        )
        raise InvalidCard(advice.format(most=MOST_CARDS))
    if named := [card for rank, suit in wanted if suit for card in parse_cards(rank + suit)]:
        yield _any_of([named])
    for rank, count in Counter(_rank(rank) for rank, _suit in wanted).items():
        yield _any_of(combinations([Card(rank, suit) for suit in SUITS], count))


def _in_range(typed: str) -> str:
    from feltwise.odds.range_text import parse_range  # which a launch does without

    holes = parse_range(typed, HOLDEM).weights
    return f"cards IN ({', '.join(str(card_bits(hole)) for hole in holes)})"


def _rank(text: str) -> int:
    return parse_cards(text + SUITS[0])[0].rank


def _any_of(holdings: Iterable[Iterable[Card]]) -> str:
    return "(" + " OR ".join(f"cards & {bits} = {bits}" for bits in map(card_bits, holdings)) + ")"
