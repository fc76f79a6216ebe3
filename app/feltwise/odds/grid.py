"""The classes of two-card hand, as they stand in the familiar grid."""

from functools import cache
from itertools import combinations, pairwise, product
from typing import NamedTuple

from feltwise.rules.cards import ACE, RANK_LETTERS, SUITS, Card, Cards
from feltwise.rules.variants import Variant


class HandClass(NamedTuple):
    high: int
    low: int
    suited: bool = False

    def __str__(self) -> str:
        """`QQ`, `AKs` or `T9o`."""
        ranks = RANK_LETTERS[self.high] + RANK_LETTERS[self.low]
        return ranks if self.pair else ranks + ("s" if self.suited else "o")

    @classmethod
    def of(cls, hole: Cards) -> "HandClass":
        high, low = combo(hole)
        return cls(high.rank, low.rank, high.suit == low.suit)

    @classmethod
    def leading(cls, hole: Cards) -> "HandClass":
        """Of any number of cards: the highest pair, or else the two highest."""
        cards = combo(hole)
        pairs = (two for two in pairwise(cards) if two[0].rank == two[1].rank)
        return cls.of(next(pairs, cards[:2]))

    @property
    def pair(self) -> bool:
        return self.high == self.low

    @property
    def combos(self) -> tuple[Cards, ...]:
        return _combos(self)


def combo(hole: Cards) -> Cards:
    """The order in which a range keeps a hand's cards: the higher first."""
    return tuple(sorted(hole, reverse=True))


@cache
def _combos(hands: HandClass) -> tuple[Cards, ...]:
    suits = combinations(SUITS, 2) if hands.pair else product(SUITS, SUITS)
    return tuple(
        combo((Card(hands.high, first), Card(hands.low, second)))
        for first, second in suits
        if (first == second) == hands.suited
    )


def grid(variant: Variant) -> tuple[tuple[HandClass, ...], ...]:
    """Rows from the ace down: pairs on the diagonal, and suited hands to its right."""
    ranks = range(ACE, variant.ranking.lowest_rank - 1, -1)
    return tuple(
        tuple(HandClass(max(row, column), min(row, column), row > column) for column in ranks)
        for row in ranks
    )


def every_class(variant: Variant) -> list[HandClass]:
    """Row by row."""
    return [each for row in grid(variant) for each in row]
