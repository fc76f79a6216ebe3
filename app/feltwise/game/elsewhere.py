"""A hand at one of a tournament's other tables, as it is asked for and as it comes back."""

from collections.abc import Callable
from typing import NamedTuple

from feltwise.game.table import Player
from feltwise.rules.setup import Setup


class Deal(NamedTuple):
    """All that decides the hand. So any thread may play it, and at any time beforehand."""

    setup: Setup
    players: tuple[Player, ...]  # by seat
    seed: str
    bubble: bool


class DealOutcome(NamedTuple):
    stacks: tuple[int, ...]  # by seat
    seconds: float  # that it takes, on the blind clock


PlayHand = Callable[[Deal], DealOutcome]
