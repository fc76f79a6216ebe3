"""Which five cards beat which."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache, cached_property
from typing import NamedTuple

from feltwise.rules.cards import ACE, RANK_LETTERS, SIX, SUITS, TWO, Card, Cards


class Category(Enum):
    HIGH_CARD = auto()
    PAIR = auto()
    TWO_PAIR = auto()
    THREE_OF_A_KIND = auto()
    STRAIGHT = auto()
    FLUSH = auto()
    FULL_HOUSE = auto()
    FOUR_OF_A_KIND = auto()
    STRAIGHT_FLUSH = auto()
    ROYAL_FLUSH = auto()


class Strength(NamedTuple):
    """The greater strength wins, and equal strengths tie."""

    tier: int  # the category's place in its ranking, from the bottom
    ranks: tuple[int, ...]  # in the order in which they are compared


@dataclass(frozen=True)
class Ranking:
    lowest_rank: int
    order: tuple[Category, ...]  # worst first

    @cached_property
    def deck(self) -> Cards:
        ranks = range(self.lowest_rank, ACE + 1)
        return tuple(Card(rank, suit) for rank in ranks for suit in SUITS)

    @cached_property
    def cards(self) -> frozenset[Card]:
        return frozenset(self.deck)

    @cached_property
    def straights(self) -> dict[int, frozenset[int]]:
        """The ranks of each, by its top card. In the first, the ace plays low."""
        ranks = ACE, *range(self.lowest_rank, ACE + 1)
        return {top: frozenset(ranks[low : low + 5]) for low, top in enumerate(ranks[4:])}

    def strength(self, five: Sequence[Card]) -> Strength:
        """The strength of five cards. Fewer make only pairs and the like."""
        tally = sum(map(_TALLIES.__getitem__, five))
        return _strength(self, tally >> _SUIT_BITS, (tally & _SUIT_MASK) in _FIVE_OF_A_SUIT)

    def __hash__(self) -> int:
        return self.lowest_rank

    def category(self, strength: Strength) -> Category:
        return self.order[strength.tier]


# Adding cards' tallies counts each suit and each rank in an octal digit, whatever their order.
_SUIT_BITS = 3 * len(SUITS)
_SUIT_MASK = 2**_SUIT_BITS - 1
_FIVE_OF_A_SUIT = {5 * 8**digit for digit in range(len(SUITS))}
_TALLIES = {
    Card(rank, suit): (8**rank << _SUIT_BITS) + 8**digit
    for rank in RANK_LETTERS
    for digit, suit in enumerate(SUITS)
}

_BY_MATCHES = {
    (): Category.HIGH_CARD,
    (2,): Category.PAIR,
    (2, 2): Category.TWO_PAIR,
    (3,): Category.THREE_OF_A_KIND,
    (3, 2): Category.FULL_HOUSE,
    (4,): Category.FOUR_OF_A_KIND,
}


@cache
def _strength(ranking: Ranking, rank_tally: int, suited: bool) -> Strength:
    """There are under 10,000 of these, so all are remembered."""
    held = [(count, rank) for rank in RANK_LETTERS if (count := rank_tally >> 3 * rank & 7)]
    held.sort(reverse=True)
    ranks = tuple([rank for count, rank in held for _ in range(count)])
    low = ranking.lowest_rank
    if ranks == (ACE, low + 3, low + 2, low + 1, low):
        ranks = (*ranks[1:], ACE)  # the ace plays low, so the straight is led by its next card
        straight = True
    else:
        straight = len(held) == 5 and ranks[0] - ranks[4] == 4

    if straight and suited:
        category = Category.ROYAL_FLUSH if ranks[0] == ACE else Category.STRAIGHT_FLUSH
    elif straight:
        category = Category.STRAIGHT
    elif suited:
        category = Category.FLUSH
    else:
        category = _BY_MATCHES[tuple([count for count, _ in held if count > 1])]
    return Strength(ranking.order.index(category), ranks)


_FLUSH_OVER_FULL_HOUSE = {Category.FLUSH: Category.FULL_HOUSE, Category.FULL_HOUSE: Category.FLUSH}

STANDARD_RANKING = Ranking(TWO, tuple(Category))
SHORT_DECK_RANKING = Ranking(SIX, tuple(_FLUSH_OVER_FULL_HOUSE.get(c, c) for c in Category))
