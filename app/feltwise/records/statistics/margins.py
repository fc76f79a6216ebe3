"""How far a figure may be from the truth: 95% intervals."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt

Z = 1.96
# Rare big pots and rare wins make most of the spread, so a smaller sample understates it.
FEWEST_HANDS, FEWEST_TOURNAMENTS = 100, 30


@dataclass(frozen=True)
class Sample:
    """Of the big blinds won in each hand."""

    count: int = 0
    total: float = 0
    squares: float = 0

    def __add__(self, other: "Sample") -> "Sample":
        return Sample(
            self.count + other.count, self.total + other.total, self.squares + other.squares
        )

    @property
    def per_100(self) -> float | None:
        return 100 * self.total / self.count if self.count else None

    @property
    def margin(self) -> float | None:
        """Either side of `per_100`."""
        if self.count < FEWEST_HANDS:
            return None
        variance = max(0, self.squares - self.total**2 / self.count) / (self.count - 1)
        return 100 * Z * sqrt(variance / self.count)


def rate_interval(times: int, chances: int) -> tuple[float, float]:
    """Wilson's, which holds for few chances and for rates near 0 or 1."""
    middle = (times + Z**2 / 2) / (chances + Z**2)
    margin = Z * sqrt(times * (chances - times) / chances + Z**2 / 4) / (chances + Z**2)
    return max(0, middle - margin), min(1, middle + margin)


def return_margin(paid: Sequence[int], won: Sequence[int]) -> float | None:
    """Either side of all that was won over all that was paid, where buy-ins may differ."""
    count = len(paid)
    if count < FEWEST_TOURNAMENTS or not sum(paid):
        return None
    ratio = sum(won) / sum(paid)
    squares = sum((prize - ratio * cost) ** 2 for cost, prize in zip(paid, won, strict=True))
    return Z * sqrt(squares * count / (count - 1)) / sum(paid)
