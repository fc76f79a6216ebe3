"""The classes of starting hand, set against each other in pairs."""

from itertools import combinations

import numpy as np

from feltwise.odds.equity import equity
from feltwise.odds.ranges import Range
from feltwise.solver.weights import CardSets, Doubles
from tools.training.deals import EveryHand, Luck, Places, random_boards, values_on

LOTS, BOARDS_IN_A_LOT = 60, 2_000  # a standard error of about 0.3% in Omaha


def chances_of_meeting(hands: EveryHand, classes: Places) -> Doubles:
    """That a hand of each class share no card, by inclusion and exclusion of the cards shared."""
    class_of = classes[hands.pattern_of]
    sizes, rest, singles = np.bincount(class_of), hands.cards, list[CardSets]()
    while rest.any():
        singles.append(rest & -rest)
        rest = rest ^ singles[-1]
    apart = np.outer(sizes, sizes) + (-1) ** len(singles) * np.diag(sizes.astype(np.float64))
    for size in range(1, len(singles)):
        parts = [np.sum(some, axis=0) for some in combinations(singles, size)]
        shared, places = np.unique(np.concatenate(parts), return_inverse=True)
        holding = np.zeros((len(shared), len(sizes)))
        np.add.at(holding, (places, np.tile(class_of, len(parts))), 1)
        apart += (-1) ** size * holding.T @ holding  # whole numbers, so BLAS rounds nothing
    chances: Doubles = apart / np.outer(sizes, sizes)
    return chances


def counted_equities(hands: EveryHand, classes: Places) -> Doubles:
    """Exact, for two cards. A class is one pattern, so any hand of it can stand for all."""
    variant, class_of = hands.variant, classes[hands.pattern_of].tolist()
    holes = [*zip(combinations(variant.deck, 2), class_of, strict=True)]
    ranges = [
        Range(variant, {hole: 1 for hole, its in holes if its == each})
        for each in range(len(classes))
    ]
    shares = np.full((len(ranges), len(ranges)), 0.5)
    for one, other in combinations(range(len(ranges)), 2):
        hole = next(iter(ranges[other].weights))
        found = equity(variant, [hole, ranges[one]], exact=True, threads=1)
        shares[one, other], shares[other, one] = found.equity
    return shares


def sampled_equities(hands: EveryHand, classes: Places, luck: Luck) -> Doubles:
    """On each board, a fresh hand of every class meets all the others that it does not block."""
    count = classes.max() + 1
    met, lead = np.zeros((2, count, count))
    for _ in range(LOTS):
        dealt = hands.drawn(classes, BOARDS_IN_A_LOT, luck)
        boards = zip(dealt, random_boards(hands.variant, len(dealt), luck), strict=True)
        values = np.array([values_on(hands.variant, row, *board) for row, board in boards]).T.copy()
        cards, free = dealt.T.copy(), values > 0
        for one in range(count):
            meeting = (cards[:one] & cards[one] == 0) & free[:one] & free[one]
            met[one, :one] += meeting.sum(axis=1)
            lead[one, :one] += (np.sign(values[:one] - values[one]) * meeting).sum(axis=1)
    shares: Doubles = 0.5 + (lead - lead.T) / (2 * np.maximum(met + met.T, 1))
    return shares
