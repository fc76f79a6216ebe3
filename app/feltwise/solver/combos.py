"""The hands that a range is spread over from the flop on, and a `Range` as their weights.

Where two hole cards play to the river, they are every pair. In Omaha they are a sample.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations, repeat

import numpy as np

from feltwise.base.work import built_once
from feltwise.odds.grid import combo
from feltwise.odds.ranges import Range
from feltwise.odds.tables import BITS, bits, evaluator
from feltwise.rules.actions import Seat
from feltwise.rules.cards import Cards
from feltwise.rules.variants import Variant
from feltwise.solver.kernels.bucketed.runouts import kept_pairs, unblocked_by_each
from feltwise.solver.kernels.bucketed.street import beating_too
from feltwise.solver.starting_classes import starting_classes
from feltwise.solver.weights import CardSets, Doubles, Floats, Groups, dot, tally, total, unblocked


@dataclass(frozen=True, eq=False)
class Combos:
    variant: Variant
    hands: CardSets
    places: Groups  # 0, 1, 2...: each hand as a bucket of its own
    dealt: CardSets  # the hands before any discard
    classes: Groups  # of each dealt hand
    shares: Floats  # of each dealt hand in its class

    def place(self, cards: int) -> int:
        return int(np.flatnonzero(self.hands == np.uint64(cards))[0])

    @property
    def holes(self) -> list[Cards]:
        """The two-card hands, as cards."""
        return _holes(self.variant)

    def weights_of(self, hands: Range) -> Floats:
        return np.array([hands.weights.get(hole, 0) for hole in self.holes], np.float32)

    def range_of(self, weights: Floats | Doubles) -> Range:
        held = zip(self.holes, weights.tolist(), strict=True)
        return Range(self.variant, {pair: weight for pair, weight in held if weight})

    def possible(self, seen: Cards) -> Floats:
        """A weight of 1 for each hand that holds none of these cards."""
        return unblocked(np.ones(len(self.hands), np.float32), self.hands, bits(seen))

    def met(self, weights: Floats) -> Floats:
        """For each two-card hand, the weight of the range that holds neither of its cards."""
        return unblocked_by_each(self.hands, weights)

    def can_meet(self, ours: Floats, theirs: Floats) -> bool:
        return bool(self.met((theirs > 0).astype(np.float32))[ours > 0].any())

    def starting_equity(self, hole: Cards, against: Sequence[Floats]) -> float:
        """Against ranges over the starting classes."""
        classes = starting_classes(self.variant)
        own, share = classes.place(bits(hole)), 1.0
        free = unblocked(self.shares, self.dealt, bits(hole))
        for beaten, held in enumerate(against):
            weights = tally(free * held.take(self.classes), self.classes, len(held))
            equity = dot(weights, classes.equity[:, own]) / total(weights)
            share = beating_too(share, equity, classes.swing[own], beaten)
        return share

    def starting_equities(self, against: Sequence[Floats]) -> Doubles:
        """As `starting_equity`, for each of the starting classes."""
        classes = starting_classes(self.variant)
        shares = np.ones(len(classes.frequency))
        for beaten, held in enumerate(against):
            met = held.astype(np.float64)[:, None] * classes.met
            alone = (met * classes.equity).sum(axis=0) / np.maximum(met.sum(axis=0), 1e-30)
            shares[:] = [*map(beating_too, shares, alone, classes.swing, repeat(beaten))]
        return shares

    def spread(self, ranges: Mapping[Seat, Floats], flop: Cards) -> dict[Seat, Floats]:
        """Ranges over the starting classes, as ranges over the hands that play on this flop."""
        kept, room = self.kept(flop), len(self.hands) + 1
        dealt = {seat: self.shares * each.take(self.classes) for seat, each in ranges.items()}
        return {seat: tally(each, kept, room)[:-1] for seat, each in dealt.items()}

    def kept(self, flop: Cards) -> Groups:
        """Which of `hands` each dealt hand plays; one past the last, if the flop rules it out."""
        if self.variant.discards:
            return kept_pairs(evaluator(self.variant), self.dealt, self.hands, bits(flop))
        return np.where(self.hands & np.uint64(bits(flop)), np.uint16(len(self.hands)), self.places)


@cache
def _holes(variant: Variant) -> list[Cards]:
    return [*map(combo, combinations(variant.deck, 2))]


def every_hand_of(variant: Variant, size: int) -> CardSets:
    cards = map(BITS.__getitem__, variant.deck)
    return np.fromiter(map(sum, combinations(cards, size)), np.uint64)


@built_once
def combos_of(variant: Variant) -> Combos:
    starting = starting_classes(variant)
    dealt = starting.sample if variant.must_use else every_hand_of(variant, variant.hole_cards)
    hands = every_hand_of(variant, 2) if variant.discards else dealt
    classes = np.fromiter(map(starting.place, map(int, dealt)), np.uint16)
    shares = (1 / np.bincount(classes)[classes]).astype(np.float32)
    return Combos(variant, hands, np.arange(len(hands), dtype=np.uint16), dealt, classes, shares)
