"""The buckets before the flop, which `tools/training/classes.py` works out ahead of time.

With two hole cards a class is a cell of the grid. With more, it is a cluster of hands that are
alike in their pairs, suits, height and connectedness. The strongest class comes first.
"""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from feltwise.base.work import built_once
from feltwise.odds.kernels.evaluator import suit_pattern
from feltwise.rules.variants import Variant
from feltwise.solver.tables import read_table
from feltwise.solver.weights import CardSets, Doubles, Floats, Groups

SCALE = 10_000  # shares are stored as whole numbers


@dataclass(frozen=True, eq=False)
class StartingClasses:
    variant: Variant
    by_pattern: Mapping[int, int]  # the class of each `suit_pattern`
    groups: Groups  # 0, 1, 2...: each class as a bucket of its own
    frequency: Floats
    ends: Doubles  # the share of all hands that are in this class or a stronger one
    equity: Floats  # at [one, other], the other's share of a showdown, when they share no card
    met: Floats  # at [one, other], the chance that a hand of each share no card
    swing: Floats
    sample: CardSets  # where there are too many hands to list: equally many of each class, in order

    def place(self, cards: int) -> int:
        return self.by_pattern[suit_pattern(cards)[0]]


@built_once
def starting_classes(variant: Variant) -> StartingClasses:
    stored = read_table(variant.card_game.key, "patterns", "classes", "ends", "sample")
    patterns, classes, ends, sample = stored
    by_pattern = dict(zip(patterns.tolist(), classes.tolist(), strict=True))
    groups = np.arange(len(ends), dtype=np.uint16)
    frequency = np.diff(ends, prepend=0).astype(np.float32)
    equity, met, swing = _shares(variant, "equity", "met", "swing")
    return StartingClasses(variant, by_pattern, groups, frequency, ends, equity, met, swing, sample)


def _shares(variant: Variant, *arrays: str) -> list[Floats]:
    stored = read_table(variant.card_game.key, *arrays)
    return [(each / SCALE).astype(np.float32) for each in stored]
