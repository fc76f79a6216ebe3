"""A judgement of one decision, as a bot or the coach makes it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import Enum, auto

from feltwise.odds.ranges import Range
from feltwise.rules.actions import PlayerAction, Seat
from feltwise.rules.cards import Card, Cards
from feltwise.rules.events import Acted, Move

OFTEN = 0.15  # a share at which an action is part of the strategy, and not a stray


class Basis(Enum):
    EXACT = auto()  # counted, with nothing assumed
    SOLVED = auto()  # two players, played out to the showdown, given the likely ranges
    ESTIMATED = auto()


@dataclass(frozen=True)
class Choice:
    acted: Acted  # as it would happen
    share: float  # how often this hand takes it
    value: float  # chips gained over giving up now; with prizes, what as many chips are worth
    error: float  # a difference of values that is smaller than this means nothing

    def about_equal(self, other: "Choice") -> bool:
        return abs(self.value - other.value) <= max(self.error, other.error)

    def clearly_beats(self, other: "Choice") -> bool:
        return self.value > other.value and not self.about_equal(other)


def most_played(choices: Iterable[Choice]) -> Choice:
    """The values only break a tie, as they are noisier."""
    return max(choices, key=lambda choice: (choice.share, choice.value))


@dataclass(frozen=True)
class Advice:
    choices: tuple[Choice, ...]  # the least chips first
    basis: Basis  # of the values
    equity: float  # against the likely ranges of `against`; always an estimate
    against: tuple[Seat, ...]  # those who have matched the bet or are all-in, as the price assumes
    price: float | None  # the equity that a call needs, in chips; None with nothing to call
    prize_price: float | None  # the same by ICM, where prizes make it differ
    ranges: Mapping[Seat, Range]  # of each opponent; from `advise`, where hands have two cards
    widths: Mapping[Seat, float]  # the share of all hands that each opponent's range amounts to
    bluffs: frozenset[Cards] = frozenset()  # for whoever has bet the river; with `ranges`

    @property
    def best(self) -> Choice:
        return most_played(self.choices)

    def of_kind(self, *moves: Move) -> list[Choice]:
        return [choice for choice in self.choices if choice.acted.move in moves]

    def nearest(self, done: Acted) -> Choice | None:
        """The choice of the same kind whose size is the closest."""
        alike = self.of_kind(done.move)
        return min(alike, key=lambda choice: abs(choice.acted.to - done.to), default=None)


@dataclass(frozen=True)
class Keep:
    """Two of a Pineapple hand's three cards."""

    cards: Cards  # the higher first
    discard: Card
    equity: float  # against the likely ranges


@dataclass(frozen=True)
class DiscardAdvice:
    keeps: tuple[Keep, ...]  # the best first; one that is dominated last, whatever its equity
    widths: Mapping[Seat, float]  # as in `Advice`


@dataclass(frozen=True)
class Decision:
    action: PlayerAction
    advice: Advice | None  # how the bot saw it; None for a discard, a show or a muck
    share: float = 1  # how often this bot, with its style, takes the action with these cards
    in_character: bool = False  # its style made it do what it otherwise seldom would
