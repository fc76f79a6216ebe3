"""How good a hand is, by dealing the unseen cards at random."""

from functools import cache
from random import Random

from feltwise.rules.best_hand import best_hand
from feltwise.rules.cards import ACE, Card, Cards
from feltwise.rules.variants import Variant

_TRIALS = 60


def starting_percentile(variant: Variant, hole: Cards) -> float:
    """The share of starting hands that are better."""
    scores = _sampled_scores(variant)
    return sum(score > _score(hole) for score in scores) / len(scores)


@cache
def _sampled_scores(variant: Variant) -> list[float]:
    luck = Random(0)
    return [_score(tuple(luck.sample(variant.deck, variant.hole_cards))) for _ in range(500)]


def _score(hole: Cards) -> float:
    def pair(a: Card, b: Card) -> float:
        if a.rank == b.rank:
            return 22 + 2 * a.rank
        gap = min(a.rank - b.rank, 5)
        return 2 * a.rank + b.rank - gap + 4 * (a.suit == b.suit) + 2 * (a.rank == ACE)

    return sum(pair(a, b) for a in hole for b in hole if a > b)


def equity(variant: Variant, hole: Cards, board: Cards, ranges: list[float], luck: Random) -> float:
    """The share of the pot won against opponents who hold the top `ranges` of hands."""
    unseen = [card for card in variant.deck if card not in hole + board]
    won = 0.0
    for _ in range(_TRIALS):
        luck.shuffle(unseen)
        final = board + tuple(unseen[: 5 - len(board)])
        own = best_hand(variant, hole, final).strength
        best = own
        for share in ranges:
            tries = [
                tuple(luck.sample(unseen[5:], len(hole))) for _ in range(min(6, int(1 / share)))
            ]
            held = max(tries, key=lambda cards: best_hand(variant, cards, board).strength)
            best = max(best, best_hand(variant, held, final).strength)
        won += best == own
    return won / _TRIALS


def best_discard(variant: Variant, hole: Cards, board: Cards, luck: Random) -> Card:
    def kept(card: Card) -> float:
        return equity(variant, tuple(c for c in hole if c != card), board, [0.6], luck)

    return max(hole, key=kept)
