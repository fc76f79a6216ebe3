"""What may be done in a hand. Seat 0 is left of the button, and the last seat acts last."""

from dataclasses import dataclass

from feltwise.rules.cards import Card, Cards

Seat = int


@dataclass(frozen=True)
class Fold:
    seat: Seat


@dataclass(frozen=True)
class Check:
    seat: Seat


@dataclass(frozen=True)
class Call:
    seat: Seat


@dataclass(frozen=True)
class Bet:
    seat: Seat
    to: int


@dataclass(frozen=True)
class Raise:
    seat: Seat
    to: int  # the seat's total for the street


@dataclass(frozen=True)
class AllIn:
    """Every chip, which makes a call, a bet or a raise."""

    seat: Seat


@dataclass(frozen=True)
class Discard:
    seat: Seat
    card: Card


@dataclass(frozen=True)
class Show:
    seat: Seat
    cards: Cards = ()  # only a record needs to name them


@dataclass(frozen=True)
class Muck:
    seat: Seat


@dataclass(frozen=True)
class DealHole:
    """Only for a hand with no deck, whose cards come from a record."""

    seat: Seat
    cards: Cards


@dataclass(frozen=True)
class DealBoard:
    """Only for a hand with no deck, whose cards come from a record."""

    cards: Cards


Wager = Fold | Check | Call | Bet | Raise | AllIn
PlayerAction = Wager | Discard | Show | Muck
Action = PlayerAction | DealHole | DealBoard
