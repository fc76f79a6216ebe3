"""The hands that a range is spread over from the flop on, and the cards that may still come.

Where two hole cards play to the river, the pool is every pair. In Omaha it is a sample.
"""

from __future__ import annotations

from array import array
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import combinations
from random import Random

from feltwise.odds.tables import BITS, bits, built_once, evaluator
from feltwise.rules.actions import Seat
from feltwise.rules.cards import Cards
from feltwise.rules.variants import Variant
from feltwise.solver.kernels.bucketed.runouts import Runouts, kept_pairs
from feltwise.solver.kernels.bucketed.weights import scaled, tally, unblocked
from feltwise.solver.starting_classes import starting_classes


@dataclass(frozen=True, eq=False)
class Pool:
    variant: Variant
    hands: array[int]
    places: array[int]  # 0, 1, 2...: each hand as a bucket of its own
    dealt: array[int]  # the hands before any discard
    classes: array[int]  # of each dealt hand
    shares: array[float]  # of each dealt hand in its class

    def spread(self, ranges: Mapping[Seat, array[float]], flop: Cards) -> dict[Seat, array[float]]:
        """Ranges over the starting classes, as ranges over the hands that play on this flop."""
        dealt = {seat: scaled(self.shares, self.classes, each) for seat, each in ranges.items()}
        if not self.variant.discards:
            return {seat: unblocked(each, self.hands, bits(flop)) for seat, each in dealt.items()}
        kept = kept_pairs(evaluator(self.variant), self.dealt, self.hands, bits(flop))
        return {seat: tally(each, kept, len(self.hands) + 1)[:-1] for seat, each in dealt.items()}

    def runouts(self, board: Cards, rounds: int, seed: int = 0) -> Runouts:
        """Every river; or on the flop, so many rounds in which each card comes twice; or before
        it, so many boards. A sample depends on the board and the seed alone."""
        shared, luck = bits(board), Random(bits(board) + seed)
        unseen = [BITS[card] for card in self.variant.deck if card not in board]
        if len(board) == 3:
            luck.shuffle(unseen)
            gaps = range(1, min(rounds, len(unseen) // 2) + 1)
            to_come = [card + unseen[n - gap] for gap in gaps for n, card in enumerate(unseen)]
        elif board:
            to_come = unseen if len(board) == 4 else [0]
        else:
            to_come = [sum(luck.sample(unseen, 5)) for _ in range(rounds)]
        boards = array("Q", [shared + cards for cards in to_come])
        return Runouts(evaluator(self.variant), self.hands, boards)


@built_once
def pool_of(variant: Variant) -> Pool:
    def every(size: int) -> array[int]:
        return array("Q", map(sum, combinations(map(BITS.__getitem__, variant.deck), size)))

    starting = starting_classes(variant)
    dealt = starting.sample if variant.must_use else every(variant.hole_cards)
    hands = every(2) if variant.discards else dealt
    classes = array("H", map(starting.fine.place, dealt))
    sizes = Counter(classes)
    shares = array("f", [1 / sizes[each] for each in classes])
    return Pool(variant, hands, array("H", range(len(hands))), dealt, classes, shares)
