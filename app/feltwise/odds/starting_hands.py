"""The order of the starting hands: by equity against three random hands.

Ranking them takes minutes, so tools/rank_starting_hands.py lists them ahead of time, one
hand for all those that differ only in the names of their suits.
"""

from array import array
from bisect import bisect_left
from importlib.resources import files
from math import comb
from typing import NamedTuple

from feltwise.base.work import built_once
from feltwise.odds.checks import check_cards
from feltwise.odds.kernels.evaluator import suit_pattern
from feltwise.odds.tables import BITS, bits
from feltwise.rules.cards import Cards, parse_cards
from feltwise.rules.variants import Variant


class StartingOrder(NamedTuple):
    patterns: "array[int]"  # sorted, for a binary search
    percentiles: "array[float]"


def starting_percentile(variant: Variant, hole: Cards) -> float:
    """The share of hands that are better, and half of the equal ones: 0 is best, 1 worst."""
    check_cards(variant, [hole], board=())
    return percentile_of_bits(variant, bits(hole))


def percentile_of_bits(variant: Variant, cards: int) -> float:
    order = starting_order(variant)
    pattern, _ = suit_pattern(cards)
    return order.percentiles[bisect_left(order.patterns, pattern)]


@built_once
def best_first(variant: Variant) -> tuple[Cards, ...]:
    return tuple(map(parse_cards, _listed(variant)))


@built_once
def starting_order(variant: Variant) -> StartingOrder:
    bit = {str(card): each for card, each in BITS.items()}.__getitem__
    total, better = comb(len(variant.deck), variant.hole_cards), 0
    percentiles = {}
    for line in _listed(variant):
        pattern, hands = suit_pattern(sum(map(bit, line.split())))
        percentiles[pattern] = (better + hands / 2) / total
        better += hands
    patterns = sorted(percentiles)
    return StartingOrder(array("Q", patterns), array("d", map(percentiles.__getitem__, patterns)))


def _listed(variant: Variant) -> list[str]:
    listing = files("feltwise_resources") / "starting_hands" / f"{variant.card_game.key}.txt"
    return listing.read_text(encoding="ascii").splitlines()
