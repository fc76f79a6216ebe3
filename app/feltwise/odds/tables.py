"""The kernels' tables, derived from `rules` on first use, and cards as the kernels take them."""

from collections.abc import Iterable, Iterator
from itertools import combinations, combinations_with_replacement
from typing import NamedTuple

from feltwise.base.work import built_once
from feltwise.odds.kernels.evaluator import Evaluator
from feltwise.rules.cards import ACE, SUITS, TWO, Card, Cards
from feltwise.rules.ranking import STANDARD_RANKING, Ranking, Strength
from feltwise.rules.variants import Variant

BITS = {card: 1 << 16 * SUITS.index(card.suit) + card.rank - TWO for card in STANDARD_RANKING.deck}


def bits(cards: Iterable[Card]) -> int:
    return sum(map(BITS.__getitem__, cards))


def evaluator(variant: Variant) -> Evaluator:
    return _evaluator((variant.ranking, variant.must_use is not None))


def strength_of(variant: Variant, value: int) -> Strength:
    """What `rules` calls one of the evaluator's values."""
    return _fives(variant.ranking).strengths[value - 1]


@built_once
def _evaluator(game: tuple[Ranking, bool]) -> Evaluator:
    ranking, omaha = game
    return Evaluator(_fives(ranking).values, ranking.lowest_rank - TWO, omaha)


class _Fives(NamedTuple):
    strengths: list[Strength]  # worst first
    values: list[tuple[int, int]]  # a hand of each strength, and its value


@built_once
def _fives(ranking: Ranking) -> _Fives:
    hands = {ranking.strength(five): bits(five) for five in _one_of_each_kind(ranking)}
    strengths = sorted(hands)
    return _Fives(strengths, [(hands[each], value) for value, each in enumerate(strengths, 1)])


def _one_of_each_kind(ranking: Ranking) -> Iterator[Cards]:
    """Any five ranks in mixed suits, and any five different ranks in one suit."""
    ranks = range(ranking.lowest_rank, ACE + 1)
    clubs, diamonds, hearts, spades = ({r: Card(r, suit) for r in ranks} for suit in SUITS)
    for a, b, c, d, e in combinations_with_replacement(ranks, 5):
        if a != e:
            yield clubs[a], diamonds[b], hearts[c], spades[d], clubs[e]
    yield from combinations(clubs.values(), 5)
