"""The buckets before the flop, which `tools/train_bots.py` works out ahead of time.

With two hole cards a class is a cell of the grid. With more, it is a band of the starting order.
"""

from bisect import bisect
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from feltwise.odds.starting_hands import percentile_of_bits
from feltwise.odds.tables import built_once
from feltwise.rules.variants import Variant
from feltwise.solver.tables import read_table
from feltwise.solver.weights import CardSets, Floats, Groups

SCALE = 10_000  # shares are stored as whole numbers
BUCKET_ARRAYS = "groups", "equity", "gain", "swing"


@dataclass(frozen=True, eq=False)
class StartingBuckets:
    variant: Variant
    ends: Sequence[float]  # of each class, in the starting order
    groups: Groups
    equity: Floats
    gain: Floats
    swing: Floats

    def place(self, cards: int) -> int:
        return int(self.groups[bisect(self.ends, percentile_of_bits(self.variant, cards))])


@dataclass(frozen=True, eq=False)
class StartingClasses:
    frequency: Floats
    fine: StartingBuckets  # one for each class
    coarse: StartingBuckets  # like classes together, for a tree that is too large for them all
    sample: CardSets  # where there are too many hands to list: equally many of each class


@built_once
def starting_classes(variant: Variant) -> StartingClasses:
    ends, sample = read_table(variant.key, "ends", "sample")

    def buckets(grain: str) -> StartingBuckets:
        groups, *stored = read_table(variant.key, *(f"{grain}_{name}" for name in BUCKET_ARRAYS))
        shares = ((each / SCALE).astype(np.float32) for each in stored)
        return StartingBuckets(variant, ends.tolist(), groups, *shares)

    frequency = np.diff(ends, prepend=0).astype(np.float32)
    return StartingClasses(frequency, buckets("fine"), buckets("coarse"), sample)
