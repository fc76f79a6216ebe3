"""Arithmetic on ranges, as a weight for each hand.

Sums are made in doubles and never by BLAS, whose rounding differs from one processor to the next:
a seed must mean the same game everywhere.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Doubles = NDArray[np.float64]
Groups = NDArray[np.uint16]  # the group that each hand belongs to
CardSets = NDArray[np.uint64]  # each as `odds.tables.bits`


def total(weights: Floats | Doubles) -> float:
    return float(weights.sum(dtype=np.float64))


def dot(weights: Floats | Doubles, figures: Floats | Doubles) -> float:
    return total(np.multiply(weights, figures, dtype=np.float64))


def tally(weights: Floats, groups: Groups, count: int) -> Floats:
    """The weight in each group."""
    totals = np.zeros(count, np.float32)
    np.add.at(totals, groups, weights)
    return totals


def blended(parts: Sequence[tuple[float, Floats]]) -> Floats:
    """The sum of (share, weights) parts, each first brought to a total of 1."""
    blend = np.zeros_like(parts[0][1])
    for share, weights in parts:
        if (whole := total(weights)) > 0:
            blend += np.multiply(weights, share / whole, dtype=np.float64)
    return blend


def normalised(weights: Floats) -> Floats:
    return blended([(1, weights)])


def unblocked(weights: Floats, hands: CardSets, seen: int) -> Floats:
    """The weights, less those of hands that hold a card that has been seen."""
    return np.where(hands & np.uint64(seen), np.float32(0), weights)


def least_of_the_best(figures: Doubles, weights: Floats, best: float) -> float:
    """The least figure among the hands with the highest, taken until they weigh `best`."""
    order = np.argsort(-figures)
    passed = weights[order].cumsum(dtype=np.float64)
    return float(figures[order[passed[:-1].searchsorted(best)]])
