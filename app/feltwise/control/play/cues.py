"""What the controller tells the table to show, in order. None holds a hidden card."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from feltwise.game import pace
from feltwise.game.party import Party
from feltwise.game.protocol import Game
from feltwise.game.sitting import Sitting
from feltwise.game.table import Table
from feltwise.rules.button import Chair
from feltwise.rules.events import Acted, Event
from feltwise.rules.retelling import automatic_events
from feltwise.rules.seat_view import SeatView


class Token(NamedTuple):
    """Names one decision. An answer that returns any other token is stale."""

    table: str
    hand: int
    action: int

    @classmethod
    def of(cls, sitting: Sitting) -> "Token":
        return cls(sitting.id, sitting.game.table.hand_number, len(sitting.actions))


@dataclass(frozen=True)
class Step:
    """An event, and the view just after it."""

    table: Table  # as it stood at the deal
    view: SeatView
    ms: int  # at normal speed; 0 for what a resumed game has already shown
    game: Game | None = None  # at the deal too; None for a hand that is part of no game
    again: bool = False  # the last step once more, as another seat sees it
    prizes: tuple[int, ...] = ()  # where a tournament's hand is played with no game
    automatic: bool = False  # the action was the app's, for the person

    @property
    def event(self) -> Event | None:
        """None at the start of a hand."""
        events = self.view.hand.events
        return events[-1] if events else None

    @property
    def prizes_in_play(self) -> tuple[int, ...]:
        return self.game.prizes if self.game else self.prizes

    @property
    def party(self) -> Party | None:
        return self.game.options.party if self.game else None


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
class HandOver:
    """One of a party is to act. Their prompt comes when they ask to see their cards."""

    token: Token
    view: SeatView  # what everyone may see
    chair: Chair


@dataclass(frozen=True)
class Break:
    """The hand is over, and the next waits to be asked for."""

    token: Token
    view: SeatView
    game: Game  # with the hand's result
    ms: int


Cue = Step | Thinking | HandOver | Prompt | Break


def steps_of(sitting: Sitting, first: int = 0) -> list[Step]:
    game, hands = sitting.game, sitting.steps[first:]
    ms = pace.of_step_in_a_pool if game.options.pooled else pace.of_step
    automatic = automatic_events(sitting.hand, sitting.automatic)
    return [
        Step(game.table, sitting.on_show(hand), ms(hand), game, automatic=at in automatic)
        for at, hand in enumerate(hands, first - 1)
    ]


def opening_steps(sitting: Sitting, resumed: bool) -> list[Step]:
    """A new table opens with its blinds already out, and a resumed one where it was left."""
    steps = steps_of(sitting)
    seen = _steps_surely_seen(sitting) if resumed else 1 + len(sitting.hand.setup.forced_bets)
    return [replace(step, ms=0) for step in steps[:seen]] + steps[seen:]


def bots_pause(sitting: Sitting) -> Thinking:
    """Drawn by luck, so that it says nothing of the bot's cards."""
    token = Token.of(sitting)
    return Thinking(pace.of_bot(sitting.chance.stream("pause", token.hand, token.action)))


def break_after(sitting: Sitting, lingers: bool) -> Break:
    """With `lingers`, a hand that ends before the river has time for the cards to come."""
    hand = sitting.hand
    ms = pace.SHOWDOWN if lingers and len(hand.board) < 5 else pace.of_break(hand, sitting.seat)
    return Break(Token.of(sitting), sitting.on_show(hand), sitting.settled, ms)


def _steps_surely_seen(sitting: Sitting) -> int:
    """A hand that ran on to its end is shown again from a person's last bet."""
    hand, seats = sitting.hand, sitting.people
    if not hand.over:
        return len(sitting.steps)
    own = (n for n, e in enumerate(hand.events, 1) if isinstance(e, Acted) and e.seat in seats)
    return max(own, default=0) + 1
