"""A rate and its 95% interval, from independent samples."""

from collections.abc import Sequence
from math import fsum, sqrt
from typing import NamedTuple

_Z = 1.959964
_T_FOR_FEW = (12.706, 4.303, 3.182, 2.776, 2.571, 2.447)  # by degrees of freedom, from 1


class Estimate(NamedTuple):
    mean: float
    ci95: float  # the interval reaches this far to each side


def rate(amounts: Sequence[int], sizes: Sequence[int], scale: float) -> Estimate:
    """The total amount over the total size, times `scale`. Needs two samples."""
    samples, size = len(amounts), sum(sizes)
    mean = sum(amounts) / size
    squares = fsum((amount - mean * each) ** 2 for amount, each in zip(amounts, sizes, strict=True))
    error = sqrt(squares * samples / (samples - 1)) / size
    return Estimate(mean * scale, student_t(samples - 1) * error * scale)


def student_t(freedom: int) -> float:
    """The 97.5th percentile: past the table, by Fisher's expansion about the normal one."""
    if freedom <= len(_T_FOR_FEW):
        return _T_FOR_FEW[freedom - 1]
    return _Z + 2.372272 / freedom + 2.822499 / freedom**2 + 2.555849 / freedom**3
