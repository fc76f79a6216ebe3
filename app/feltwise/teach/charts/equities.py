"""The equity of every hand of a range, against the others' ranges."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import repeat
from random import Random

import numpy as np
from numpy.typing import NDArray

from feltwise.odds.tables import BITS, bits, evaluator
from feltwise.rules.cards import Cards
from feltwise.rules.variants import Variant
from feltwise.solver.analysis import every_runout
from feltwise.solver.combos import combos_of
from feltwise.solver.starting_classes import starting_classes
from feltwise.solver.weights import Doubles, Floats

_ROUNDS = 2  # of a sample of turns and rivers; each card comes twice in a round
_NOTHING = 1e-30


def equities(
    variant: Variant, board: Cards, against: Sequence[Floats], own: Floats | None = None
) -> Doubles:
    """By place in a range. After the flop, only two hands of two cards are counted exactly.
    Before it, the seat's `own` range betters the estimate in a crowd."""
    if not board:
        return _before_the_flop(variant, own, against)
    if len(against) == 1 and not variant.must_use:
        return every_runout(variant, board).equities(against[0]).astype(np.float64)
    won, dealt = np.zeros((2, len(against[0])))
    for values in _strengths(variant, board):
        shares, deals = _shown_down(values, against)
        won, dealt = won + shares, dealt + deals
    return np.divide(won, np.maximum(dealt, _NOTHING))


def chances_met(variant: Variant, board: Cards, against: Sequence[Floats]) -> Doubles:
    """By place: how much of the others' ranges a hand's cards leave possible."""
    met = np.ones(len(against[0]))
    for each in against:
        if not board:
            met *= each @ starting_classes(variant).met / (each.sum() or 1)
        elif not variant.must_use:
            met *= combos_of(variant).met(each) / (each.sum() or 1)
    return met


def _before_the_flop(variant: Variant, own: Floats | None, against: Sequence[Floats]) -> Doubles:
    """Pieced together from pairs, a crowd's shares come to over a pot. Each gives back as much."""
    among = combos_of(variant).starting_equities
    found = among(against)
    if own is None or len(against) < 2 or not all(each.any() for each in (own, *against)):
        return found
    total = np.average(found, weights=own)
    for place, theirs in enumerate(against):
        others = [own, *against[:place], *against[place + 1 :]]
        total += np.average(among(others), weights=theirs)
    return np.clip(found - (total - 1) / (len(against) + 1), found / 2, 1)


@lru_cache(maxsize=2)
def _strengths(variant: Variant, board: Cards) -> NDArray[np.int16]:
    """At [runout, hand]; 0 where they share a card."""
    to_come = unseen = [BITS[card] for card in variant.deck if card not in board]
    if len(board) == 3:
        Random(bits(board)).shuffle(unseen)
        gaps = range(1, _ROUNDS + 1)
        to_come = [card + unseen[n - gap] for gap in gaps for n, card in enumerate(unseen)]
    boards = [bits(board) + cards for cards in to_come] if len(board) < 5 else [bits(board)]
    hands, value = combos_of(variant).hands, evaluator(variant).value
    found = np.zeros((len(boards), len(hands)), np.int16)
    for values, shared in zip(found, boards, strict=True):
        free = hands & np.uint64(shared) == 0
        values[free] = [*map(value, hands[free].tolist(), repeat(shared))]
    return found


def _shown_down(values: NDArray[np.int16], against: Sequence[Floats]) -> tuple[Doubles, Doubles]:
    """The pots that each hand wins, and those that it plays. Hands do not block each other."""
    live = values > 0
    deals = live.astype(np.float64)
    by_ties = np.zeros((len(against) + 1, len(values)))  # not beaten, by the hands tied with
    by_ties[0] = deals
    for each in against:
        tally = np.bincount(values, each * live)
        equal = tally[values]
        by_ties = by_ties * (tally.cumsum()[values] - equal) + np.roll(by_ties, 1, axis=0) * equal
        deals *= tally.sum()
    return 1 / np.arange(1, len(by_ties) + 1) @ by_ties, deals
