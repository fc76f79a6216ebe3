"""Accuracy and a skill rating, which follow decisions and never results."""

from math import log, sqrt
from typing import NamedTuple

from feltwise.game.intervals import Sample, student_t

FEWEST_DECISIONS = 30  # for a rating; routine folds are not among them
_PERFECT, _PER_DOUBLING, _NOTICED = 2400, 500, 0.05


class Interval(NamedTuple):
    """A figure, and where 95% of like samples would put it."""

    value: float
    low: float
    high: float


def accuracy(sample: Sample) -> float | None:
    """From 0 to 1; None with no decision that counts."""
    return sample.total / sample.count if sample.count else None


def rating(sample: Sample) -> Interval | None:
    """None until there are enough decisions."""
    count = sample.count
    if count < FEWEST_DECISIONS:
        return None
    mean = sample.total / count
    # One blunder is added to the spread: a sample with none says little of how rare they are.
    variance = (max(0, sample.squares - count * mean**2) + mean**2) / (count - 1)
    margin = student_t(count - 1) * sqrt(variance / count)
    return Interval(_points(mean), _points(mean - margin), _points(mean + margin))


def _points(accuracy: float) -> int:
    missed = 1 - min(max(accuracy, 0), 1)
    return round(_PERFECT - _PER_DOUBLING * log(1 + missed / _NOTICED, 2))
