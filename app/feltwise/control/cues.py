"""What the controller tells the table to show, in order. None holds a hidden card."""

from dataclasses import dataclass
from typing import NamedTuple

from feltwise.game.sitting import Game
from feltwise.game.table import Table
from feltwise.rules.events import Event
from feltwise.rules.seat_view import SeatView


class Token(NamedTuple):
    """Names one decision. An answer that returns any other token is stale."""

    table: str
    hand: int
    action: int


@dataclass(frozen=True)
class Step:
    """An event, and the view just after it."""

    table: Table  # as it stood at the deal
    view: SeatView
    ms: int  # at normal speed; 0 for what a resumed game has already shown
    game: Game | None = None  # at the deal too; None for a hand that is part of no game
    again: bool = False  # the last step once more, as another seat sees it
    prizes: tuple[int, ...] = ()  # where a tournament's hand is played with no game

    @property
    def event(self) -> Event | None:
        """None at the start of a hand."""
        events = self.view.hand.events
        return events[-1] if events else None


@dataclass(frozen=True)
class Thinking:
    """A bot's pause, for show."""

    ms: int


@dataclass(frozen=True)
class Prompt:
    """The person is to bet, discard or show."""

    token: Token
    view: SeatView


@dataclass(frozen=True)
class Break:
    """The hand is over, and the next waits to be asked for."""

    token: Token
    view: SeatView
    game: Game  # with the hand's result
    ms: int


Cue = Step | Thinking | Prompt | Break
