"""What a cash game and a tournament both answer, so that nothing need ask which it has."""

from dataclasses import dataclass
from random import Random
from typing import Protocol, Self

from feltwise.game.clock import BlindClock
from feltwise.game.elsewhere import PlayHand
from feltwise.game.options import Options
from feltwise.game.party import SeatChanges
from feltwise.game.table import Table
from feltwise.rules.button import Chair


@dataclass(frozen=True)
class Finish:
    chair: Chair | None  # None for a bot in a field of several tables, where chairs change hands
    name: str
    place: int
    prize: int


@dataclass(frozen=True)
class Result:
    """How a sitting ended for a person."""

    paid_in: int
    paid_out: int
    place: int | None = None  # in a tournament


class Game(Protocol):
    """A frozen value. A cash game has no blind level, prizes or finishes, and is never over."""

    @property
    def options(self) -> Options: ...
    @property
    def table(self) -> Table: ...
    @property
    def blind_level(self) -> int | None: ...
    @property
    def prizes(self) -> tuple[int, ...]: ...
    @property
    def finishes(self) -> tuple[Finish, ...]: ...
    @property
    def left(self) -> int:
        """How many are playing, at all of its tables."""

    @property
    def on_the_bubble(self) -> bool: ...
    @property
    def over(self) -> bool: ...

    @property
    def people(self) -> tuple[Chair, ...]:
        """Those who play on, or may buy in again. The other players are bots."""

    @property
    def results(self) -> tuple[Result, ...]:
        """Of each member of a party, by chair, were it to end now."""

    def with_changes(self, changes: SeatChanges) -> Self:
        """Between hands."""

    # The bankroll's part in it, which in a party's game is none.
    @property
    def finish(self) -> Finish | None: ...
    @property
    def bought_in(self) -> int: ...
    @property
    def at_stake(self) -> int:
        """What the game holds of their bankroll."""

    @property
    def room_to_top_up(self) -> int: ...
    @property
    def needs_rebuy(self) -> bool: ...
    @property
    def result_of_leaving(self) -> Result: ...

    def clock(self, seconds: float) -> BlindClock | None:
        """Stopped, with so much time played. A cash game has none."""

    def played_elsewhere(self, seconds: float, play: PlayHand) -> Self:
        """With any other tables brought up to this time on the blind clock."""

    def after_hand(self, stacks: tuple[int, ...]) -> Self: ...
    def for_next_hand(self, luck: Random, seconds: float = 0, top_up: int = 0) -> Self:
        """`seconds` is the time on the blind clock."""
