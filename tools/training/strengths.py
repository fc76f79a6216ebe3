"""How each starting hand fares on random boards: how well, against whom, and with what."""

from typing import NamedTuple

import numpy as np

from feltwise.odds.tables import bits, evaluator, strength_of
from feltwise.rules.cards import parse_cards
from feltwise.rules.ranking import Category
from feltwise.solver.weights import Doubles
from tools.training.deals import EveryHand, Luck, Places, random_boards, values_on

BOARDS = {2: 20_000, 3: 20_000, 4: 12_000}  # by hole cards
TIGHT, TIGHTEST = 0.12, 0.025  # shares of the hands: those that raise, and those that raise again
NUTS = 0.96  # of the hands in play are beaten
_KINDS = {  # of hand made; a full house and better are the last
    Category.HIGH_CARD: 0,
    Category.PAIR: 0,
    Category.TWO_PAIR: 1,
    Category.THREE_OF_A_KIND: 2,
    Category.STRAIGHT: 3,
    Category.FLUSH: 4,
}
_FULL = 5
# What the traits count for. Against: the hands in play, any, the tight, the tightest, four in play,
# and as the nuts. With: each kind of hand. Straights and flushes win more than their showdowns.
_AGAINST = 1, 0.7, 1, 0.6, 1.5, 2
_WITH = 1, 1, 1, 2, 2, 1
_ROYAL_FLUSH = bits(parse_cards("AsKs9h9d")), bits(parse_cards("QsJsTs"))


class Strengths(NamedTuple):
    """Means by pattern. A strength is the share of a range that a hand beats on the river."""

    in_play: Doubles  # against the hands that see a flop
    squared: Doubles  # which is about its equity against two of them
    traits: Doubles  # a row for each pattern, scaled by how much each figure counts

    def swing(self, hands: EveryHand, classes: Places) -> Doubles:
        """By class, the variance of its strength, as a share of the most that it could be."""
        mean, square = (
            np.bincount(classes, hands.counts * each) / np.bincount(classes, hands.counts)
            for each in (self.in_play, self.squared)
        )
        swing: Doubles = (square - mean * mean) / (mean * (1 - mean))
        return swing


def strengths_of(hands: EveryHand, luck: Luck) -> Strengths:
    variant, percentiles = hands.variant, hands.percentiles
    # The better a hand, the more often it sees a flop.
    in_play = (1.3 - 2 * percentiles).clip(0.1, 1)
    ranges = [hands.counts * w for w in (in_play, 1.0, percentiles < TIGHT, percentiles < TIGHTEST)]
    each_pattern, boards = np.arange(len(hands.patterns)), BOARDS[variant.hole_cards]
    best = evaluator(variant).value(*_ROYAL_FLUSH)
    made = (variant.ranking.category(strength_of(variant, 1 + value)) for value in range(best))
    kinds = np.array([0, *(_KINDS.get(category, _FULL) for category in made)])
    sums = np.zeros((len(ranges) + 2, len(each_pattern)))
    by_kind, deals = np.zeros((_FULL + 1, len(each_pattern))), np.zeros(len(each_pattern))
    # Suits are drawn again and again, or the ranges would favour one of them.
    for cards in hands.drawn(each_pattern, boards // 100, luck):
        for board in random_boards(variant, 100, luck):
            values = values_on(variant, cards, *board).astype(np.intp)
            strength, *others = (_beaten(values, weights) for weights in ranges)
            square = strength * strength
            sums += np.array([strength, *others, square * square, strength > NUTS])
            by_kind[kinds[values], each_pattern] += square
            deals += values > 0
    traits = (np.r_[sums, by_kind] / deals).T * [*_AGAINST, *_WITH]
    return Strengths(sums[0] / deals, by_kind.sum(axis=0) / deals, traits)


def _beaten(values: Places, weights: Doubles) -> Doubles:
    """Half of the ties count. Hands that the board blocks have no weight, and beat nothing."""
    level = np.bincount(values, weights)
    level[0] = 0
    passed = level.cumsum()
    beaten: Doubles = ((passed - level / 2) / (passed[-1] or 1))[values]
    return beaten
