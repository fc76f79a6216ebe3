"""One street's shared cards, rolled out against the ranges that reached it."""

from __future__ import annotations

from array import array
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations

from feltwise.bots.house.levels import Level
from feltwise.odds.tables import bits
from feltwise.rules.actions import Seat
from feltwise.rules.cards import Cards
from feltwise.solver.buckets import Buckets
from feltwise.solver.kernels.bucketed.bucketing import Bucketing
from feltwise.solver.kernels.bucketed.runouts import Runouts
from feltwise.solver.kernels.bucketed.weights import blended
from feltwise.solver.pool import Pool

ANYONE: Seat = -1  # the range of a player about whom nothing is known
_ANY_HAND = 0.08  # of the weight, so that a hand outside every range still finds its place


@dataclass(frozen=True, eq=False)
class Board:
    pool: Pool
    cards: Cards
    level: Level
    ranges: Mapping[Seat, array[float]]  # as the street began, `ANYONE` too

    @cached_property
    def runouts(self) -> Runouts:
        return self.pool.runouts(self.cards, self.level.rounds)

    @cached_property
    def buckets(self) -> Buckets:
        each = 1 / (len(self.ranges) - 1)
        parts = [(_ANY_HAND if s == ANYONE else each, held) for s, held in self.ranges.items()]
        bands = self.level.bands * (3 if len(self.cards) == 5 else 1)
        return Bucketing(self.runouts, blended(parts), bands)

    def equity(self, playing: Cards, hole: Cards, against: Sequence[array[float]]) -> float:
        return self.runouts.equity(bits(playing), bits(hole), against)

    def playing(self, hole: Cards, against: Sequence[array[float]]) -> Cards:
        """The hole cards, less the discard that leaves most equity if one is still to be made."""
        if not self.pool.variant.discards or len(hole) == 2:
            return hole
        return max(combinations(hole, 2), key=lambda pair: self.equity(pair, hole, against))
