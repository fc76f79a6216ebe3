"""The buckets before the flop, which `tools/train_bots.py` works out ahead of time.

With two hole cards a class is a cell of the grid. With more, it is a band of the starting order.
"""

from __future__ import annotations

import gzip
import json
from array import array
from bisect import bisect
from collections.abc import Sequence
from dataclasses import dataclass
from importlib.resources import files
from typing import Any

from feltwise.odds.starting_hands import percentile_of_bits
from feltwise.odds.tables import built_once
from feltwise.rules.variants import Variant

SCALE = 10_000  # shares are stored as whole numbers


@dataclass(frozen=True, eq=False)
class StartingBuckets:
    variant: Variant
    ends: Sequence[float]  # of each class, in the starting order
    groups: array[int]
    equity: array[float]
    gain: array[float]
    swing: array[float]

    def place(self, cards: int) -> int:
        return self.groups[bisect(self.ends, percentile_of_bits(self.variant, cards))]


@dataclass(frozen=True, eq=False)
class StartingClasses:
    frequency: array[float]
    fine: StartingBuckets  # one for each class
    coarse: StartingBuckets  # like classes together, for a tree that is too large for them all
    sample: array[int]  # where there are too many hands to list: equally many of each class


def trained_table(name: str) -> Any:
    packed = (files("feltwise_resources") / "bots" / f"{name}.json.gz").read_bytes()
    return json.loads(gzip.decompress(packed))


@built_once
def starting_classes(variant: Variant) -> StartingClasses:
    table = trained_table(variant.key)
    ends = table["ends"]

    def buckets(stored: dict[str, list[int]]) -> StartingBuckets:
        names = "equity", "gain", "swing"
        shares = (array("f", [each / SCALE for each in stored[name]]) for name in names)
        return StartingBuckets(variant, ends, array("H", stored["groups"]), *shares)

    frequency = array("f", [end - start for start, end in zip([0, *ends], ends, strict=False)])
    sample = array("Q", table["sample"])
    return StartingClasses(frequency, buckets(table["fine"]), buckets(table["coarse"]), sample)
