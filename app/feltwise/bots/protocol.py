"""What a bot is asked, and what it must answer."""

from dataclasses import dataclass, field
from random import Random
from typing import Protocol, runtime_checkable

from feltwise.rules.actions import PlayerAction
from feltwise.rules.prizes import Prizes
from feltwise.rules.seat_view import SeatView


@dataclass(frozen=True)
class Turn:
    view: SeatView
    luck: Random = field(default_factory=Random)  # the only randomness that a seed repeats
    players: tuple[str, ...] = ()  # by seat; a player keeps a name from hand to hand
    prizes: tuple[int, ...] = ()  # in a tournament, from first place down

    @property
    def elsewhere(self) -> tuple[int, ...]:
        """The stacks at a tournament's other tables, as this hand was dealt."""
        return Prizes.of(self.prizes).elsewhere


class Bot(Protocol):
    def act(self, turn: Turn) -> PlayerAction: ...


@runtime_checkable
class WatchingBot(Protocol):
    """A bot that also wants to see how each hand ended."""

    def watch(self, view: SeatView, players: tuple[str, ...]) -> None: ...
