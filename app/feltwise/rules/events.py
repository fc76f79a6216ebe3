"""What happens in a hand, one frozen record at a time."""

from dataclasses import dataclass
from enum import Enum

from feltwise.rules.actions import Seat
from feltwise.rules.best_hand import BestHand
from feltwise.rules.cards import Card, Cards
from feltwise.rules.pots import Pot


class Street(Enum):
    """The value is the size of the board."""

    PREFLOP = 0
    FLOP = 3
    TURN = 4
    RIVER = 5


class Forced(Enum):
    ANTE = "ante"
    BIG_BLIND_ANTE = "big-blind ante"
    DEAD_BLIND = "dead blind"
    SMALL_BLIND = "small blind"
    BIG_BLIND = "big blind"
    BUTTON_BLIND = "button blind"
    STRADDLE = "straddle"
    POST = "returning blind"

    __hash__ = object.__hash__  # an enum's own is written in Python

    @property
    def live(self) -> bool:
        """Whether it counts toward the player's bet."""
        return self not in _DEAD


_DEAD = (Forced.ANTE, Forced.BIG_BLIND_ANTE, Forced.DEAD_BLIND)


class Move(Enum):
    FOLD = "fold"
    CHECK = "check"
    CALL = "call"
    BET = "bet"
    RAISE = "raise"

    __hash__ = object.__hash__

    @property
    def aggressive(self) -> bool:
        return self in _AGGRESSIVE


_AGGRESSIVE = (Move.BET, Move.RAISE)


@dataclass(frozen=True)
class Posted:
    seat: Seat
    kind: Forced
    chips: int
    all_in: bool


@dataclass(frozen=True)
class HoleDealt:
    holes: tuple[Cards, ...]  # by seat; a record deals to one seat at a time


@dataclass(frozen=True)
class Acted:
    seat: Seat
    move: Move
    chips: int  # added by this action
    to: int  # the seat's total for the street
    all_in: bool = False


@dataclass(frozen=True)
class Returned:
    """The part of a bet that nobody matched."""

    seat: Seat
    chips: int


@dataclass(frozen=True)
class Gathered:
    bets: tuple[int, ...]


@dataclass(frozen=True)
class RunBegun:
    """Of a hand that is run twice. The second begins once the first board's halves are paid."""

    run: int  # 1 or 2


@dataclass(frozen=True)
class Burned:
    card: Card


@dataclass(frozen=True)
class BoardDealt:
    street: Street
    cards: Cards


@dataclass(frozen=True)
class Discarded:
    seat: Seat
    card: Card


@dataclass(frozen=True)
class Shown:
    seat: Seat
    cards: Cards


@dataclass(frozen=True)
class Mucked:
    seat: Seat


@dataclass(frozen=True)
class Share:
    seat: Seat
    chips: int
    best: BestHand | None  # None for a hand that won unseen


@dataclass(frozen=True)
class Awarded:
    pot: Pot
    shares: tuple[Share, ...]


@dataclass(frozen=True)
class Ended:
    stacks: tuple[int, ...]


Event = (
    Posted
    | HoleDealt
    | Acted
    | Returned
    | Gathered
    | RunBegun
    | Burned
    | BoardDealt
    | Discarded
    | Shown
    | Mucked
    | Awarded
    | Ended
)
