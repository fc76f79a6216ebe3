"""What every hand would do at one decision."""

from __future__ import annotations

from array import array
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from feltwise.rules.events import Acted
from feltwise.solver.kernels.bucketed.weights import purified

_RARE = 0.03  # a smaller share is what a solver has not quite unlearned


@dataclass(frozen=True, eq=False)
class Strategy:
    """Shares and values are laid out [move][bucket]."""

    moves: tuple[Acted, ...]
    groups: array[int]  # the bucket of each place in a range
    place: Callable[[int], int]  # the bucket of a hand, given as `tables.bits`
    shares: array[float]
    values: Callable[[], array[float]]  # chips gained over giving up
    habit: array[float] | None = None  # by move: the chance that it is made with any cards
    solved: bool = False  # hand by hand, to the showdown

    @property
    def buckets(self) -> int:
        return len(self.shares) // len(self.moves)

    @cached_property
    def played(self) -> array[float]:
        return purified(self.shares, len(self.moves), _RARE)

    def of_move(self, table: array[float], move: int) -> array[float]:
        return table[move * self.buckets : (move + 1) * self.buckets]

    def of_bucket(self, table: array[float], bucket: int) -> array[float]:
        return table[bucket :: self.buckets]
