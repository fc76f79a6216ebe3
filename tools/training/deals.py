"""Every starting hand of a game as an array, random boards, and the hands' values on them."""

from collections.abc import Iterator
from itertools import repeat
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from feltwise.odds.kernels.evaluator import suit_pattern
from feltwise.odds.kernels.standing import kept_cards
from feltwise.odds.starting_hands import percentile_of_bits
from feltwise.odds.tables import BITS, evaluator
from feltwise.rules.variants import Variant
from feltwise.solver.combos import every_hand_of
from feltwise.solver.weights import CardSets, Doubles

Places = NDArray[np.intp]
Luck = np.random.Generator


class EveryHand(NamedTuple):
    """Hands that differ only in the names of their suits have one pattern."""

    variant: Variant
    cards: CardSets
    pattern_of: Places  # each hand
    patterns: CardSets
    counts: Places  # of the hands in each pattern
    percentiles: Doubles  # of each pattern, in the starting order

    @classmethod
    def of(cls, variant: Variant) -> "EveryHand":
        cards = every_hand_of(variant, variant.hole_cards)
        each = np.array([suit_pattern(hand)[0] for hand in cards.tolist()], np.uint64)
        patterns, pattern_of, counts = np.unique(each, return_inverse=True, return_counts=True)
        percentiles = np.array([percentile_of_bits(variant, each) for each in patterns.tolist()])
        return cls(variant, cards, pattern_of, patterns, counts, percentiles)

    def drawn(self, groups: Places, times: int, luck: Luck) -> CardSets:
        """So many rows, with a random hand from each group of patterns."""
        group_of = groups[self.pattern_of]
        sizes = np.bincount(group_of)
        places = sizes.cumsum() - sizes + luck.integers(sizes, size=(times, len(sizes)))
        dealt: CardSets = self.cards[group_of.argsort(kind="stable")][places]
        return dealt


def random_boards(variant: Variant, count: int, luck: Luck) -> Iterator[tuple[int, int]]:
    """Flops, each with its whole board."""
    deck = np.array([BITS[card] for card in variant.deck], np.uint64)
    for _ in range(count):
        cards = luck.permutation(deck)[:5].tolist()
        yield sum(cards[:3]), sum(cards)


def values_on(variant: Variant, hands: CardSets, flop: int, board: int) -> NDArray[np.int16]:
    """The evaluator's, after any discard; 0 for a hand that holds a card of the board."""
    judge, free = evaluator(variant), hands & np.uint64(board) == 0
    playing = hands[free].tolist()
    if variant.discards:
        playing = map(kept_cards, repeat(judge), playing, repeat(flop))
    values = np.zeros(len(hands), np.int16)
    values[free] = np.fromiter(map(judge.value, playing, repeat(board)), np.int16)
    return values
