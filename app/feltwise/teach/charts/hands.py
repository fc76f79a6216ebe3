"""Every hand that a chart may hold on one board, with its cell of the grid and its kinds."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from math import comb
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from feltwise.odds import kinds as k
from feltwise.odds.grid import HandClass, combo
from feltwise.odds.tables import BITS, bits, evaluator
from feltwise.rules.best_hand import best_hand
from feltwise.rules.cards import Cards
from feltwise.rules.ranking import Category
from feltwise.rules.variants import Variant
from feltwise.solver.combos import combos_of
from feltwise.solver.starting_classes import starting_classes
from feltwise.solver.weights import CardSets, Doubles, Groups

Mask = NDArray[np.bool_]
_Kind = TypeVar("_Kind", bound=k.Kind)
_CARDS = {bit: card for card, bit in BITS.items()}


@dataclass(frozen=True, eq=False)
class Hands:
    """Before the flop, the hands that are dealt; then, those that play. Omaha's are a sample."""

    sets: CardSets
    cards: list[Cards]  # the highest first
    places: Groups  # of each in a solver's range
    room: Doubles  # the combinations that each stands for; none, if the board has one of its cards
    cells: Mapping[HandClass, Mask]  # empty, unless they have two cards
    kinds: Mapping[k.Kind, Mask]  # family by family, the strongest first


@lru_cache(maxsize=12)
def hands_on(variant: Variant, board: Cards) -> Hands:
    combos = combos_of(variant)
    sets, cards, cells = _listed(variant, bool(board and variant.discards))
    room = np.ones(len(sets))
    if variant.must_use:
        room *= starting_classes(variant).frequency.take(combos.classes) * combos.shares
        room *= comb(len(variant.deck), variant.hole_cards)
    room[sets & np.uint64(bits(board)) > 0] = 0
    live = np.flatnonzero(room)
    kinds: dict[k.Kind, Mask] = {}
    for family in families(variant, board):
        found = [family(cards[place]) for place in live.tolist()]
        values = np.zeros(len(sets), int)
        values[live] = [kind.value for kind in found]
        kinds |= {kind: values == kind.value for kind in _in_order(variant, set(found))}
    return Hands(sets, cards, combos.places if board else combos.classes, room, cells, kinds)


@cache
def _listed(variant: Variant, kept: bool) -> tuple[CardSets, list[Cards], dict[HandClass, Mask]]:
    sets = combos_of(variant).hands if kept else combos_of(variant).dealt
    cards = [_cards_of(each) for each in sets.tolist()]
    cells: dict[HandClass, Mask] = {}
    for place, hole in enumerate(cards if len(cards[0]) == 2 else ()):
        cells.setdefault(HandClass.of(hole), np.zeros(len(sets), bool))[place] = True
    return sets, cards, cells


def _cards_of(held: int) -> Cards:
    cards = []
    while held:
        cards.append(_CARDS[held & -held])
        held &= held - 1
    return combo(tuple(cards))


def families(variant: Variant, board: Cards) -> list[Callable[[Cards], k.Kind]]:
    if not board:
        return [k.starting_kind] if variant.hole_cards == 2 else [k.shape, k.suits]
    value, shared, suits = evaluator(variant).value, bits(board), [card.suit for card in board]

    def for_made(hole: Cards) -> Hashable:
        ranks = [card.rank for card in hole]
        alike = [r for r in ranks if ranks.count(r) > 1 or any(c.rank == r for c in board)]
        return value(bits(hole), shared), ranks[0], *alike

    def for_draws(hole: Cards) -> Hashable:
        """A suit matters only where the hand has three of it with the board."""
        own, least = [card.suit for card in hole], variant.must_use or 1
        counted = {s for s in own if own.count(s) >= least and own.count(s) + suits.count(s) >= 3}
        return tuple((card.rank, card.suit in counted and card.suit) for card in hole)

    made = _once(for_made, lambda h: k.made_kind(variant, best_hand(variant, h, board), h, board))
    drawing = _once(for_draws, lambda hole: k.draw_kind(variant, hole, board))
    return [made, drawing] if len(board) < 5 else [made]


def _once(
    key: Callable[[Cards], Hashable], kind: Callable[[Cards], _Kind]
) -> Callable[[Cards], _Kind]:
    """Hands with one key are of one kind, which is slow to work out."""
    known: dict[Hashable, _Kind] = {}

    def remembered(hole: Cards) -> _Kind:
        if (alike := key(hole)) not in known:
            known[alike] = kind(hole)
        return known[alike]

    return remembered


def _in_order(variant: Variant, found: set[k.Kind]) -> list[k.Kind]:
    order = variant.ranking.order
    flush_first = order.index(Category.FLUSH) > order.index(Category.FULL_HOUSE)
    moved: dict[k.Kind, float] = {k.Made.FULL_HOUSE: k.Made.LOWER_FLUSH.value + 0.5}
    return sorted(
        found, key=lambda kind: moved.get(kind, kind.value) if flush_first else kind.value
    )
