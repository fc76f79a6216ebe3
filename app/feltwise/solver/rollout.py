"""One street's shared cards, dealt out to the river against the ranges that reached it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from random import Random

import numpy as np

from feltwise.odds.tables import BITS, bits, evaluator
from feltwise.rules.actions import Seat
from feltwise.rules.cards import Cards
from feltwise.solver.budget import Grain
from feltwise.solver.combos import Combos
from feltwise.solver.kernels.bucketed.bucketing import Bucketing
from feltwise.solver.kernels.bucketed.runouts import Runouts
from feltwise.solver.weights import Floats, blended

ANYONE: Seat = -1  # the range of a player about whom nothing is known
EVERY_RUNOUT = 24  # rounds, each of which deals 49 of the 1,176 turns and rivers
_ANY_HAND = 0.08  # of the weight, so that a hand outside every range still finds its place


@dataclass(frozen=True, eq=False)
class Rollout:
    """Every river; or on the flop, so many `rounds` in which each card comes twice; or before it,
    so many boards. A sample depends on the board and the seed alone."""

    combos: Combos
    board: Cards
    rounds: int
    grain: Grain = field(default_factory=Grain)
    ranges: Mapping[Seat, Floats] = field(default_factory=dict)  # as the street began; `ANYONE` too
    seed: int = 0

    @cached_property
    def buckets(self) -> Bucketing:
        each = 1 / (len(self.ranges) - 1)
        parts = [(_ANY_HAND if s == ANYONE else each, held) for s, held in self.ranges.items()]
        crowd = len(self.ranges) > 3  # has far more lines, and leaves less time for each
        return self.bucketed(blended(parts), self.grain._replace(rivers=1) if crowd else self.grain)

    def bucketed(self, against: Floats, grain: Grain) -> Bucketing:
        return Bucketing(self._runouts, bits(self.board), against, *grain)

    def equity(self, playing: Cards, hole: Cards, against: Sequence[Floats]) -> float:
        return self._runouts.equity(bits(playing), bits(hole), against)

    def equities(self, against: Floats) -> Floats:
        """Of every two-card hand."""
        return self._runouts.equities(against)

    @cached_property
    def _runouts(self) -> Runouts:
        variant, board, shared = self.combos.variant, self.board, bits(self.board)
        luck = Random(shared + self.seed)
        unseen = [BITS[card] for card in variant.deck if card not in board]
        if len(board) == 3:
            luck.shuffle(unseen)
            gaps = range(1, min(self.rounds, len(unseen) // 2) + 1)
            to_come = [card + unseen[n - gap] for gap in gaps for n, card in enumerate(unseen)]
        elif board:
            to_come = unseen if len(board) == 4 else [0]
        else:
            to_come = [sum(luck.sample(unseen, 5)) for _ in range(self.rounds)]
        boards = np.array([shared + cards for cards in to_come], np.uint64)
        return Runouts(evaluator(variant), self.combos.hands, boards)
