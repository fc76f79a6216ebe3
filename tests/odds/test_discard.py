import random
from statistics import mean

import pytest

from feltwise.odds.discard import best_discard, dominated
from feltwise.odds.equity import equity
from feltwise.rules.cards import parse_cards
from feltwise.rules.variants import HOLDEM, PINEAPPLE


@pytest.mark.parametrize(
    ("hole", "flop", "discard"),
    [
        ("AhAd7c", "Ks8d2h", "7c"),
        ("AhAd7c", "7s7d2h", "Ad Ah"),
        ("Ah5hKd", "Qh8h2c", "Kd"),
        ("9c8dAh", "7s6d2h", "Ah"),
        ("9h8hAh", "7h6h5h", "Ah"),
    ],
)
def test_the_discard_keeps_made_hands_and_draws(hole, flop, discard):
    assert best_discard(parse_cards(hole), parse_cards(flop)) in parse_cards(discard)


@pytest.mark.parametrize(
    ("kept", "discard", "flop", "worse"),
    [
        ("Qs6d", "8c", "Ks5sTs", True),
        ("Qs8c", "6d", "Ks5sTs", False),
        ("Ah9d", "Ac", "Ks7s2h", True),
        ("Ah3h", "9h", "KhQh8c", True),
        ("Ah3h", "9c", "KhQd8c", False),  # a backdoor flush
        ("Ah3d", "9c", "KhQd4c", False),  # a backdoor wheel
        ("Ah3d", "9c", "KhQd3c", False),
        ("3h3d", "9c", "KhQd8c", False),
        ("9h8d", "Ac", "7h6d2c", False),
    ],
)
def test_a_lower_card_is_dominated_unless_it_makes_or_draws_to_more(kept, discard, flop, worse):
    assert dominated(parse_cards(kept), *parse_cards(discard), parse_cards(flop)) == worse


def test_the_discard_gives_up_almost_nothing_to_the_best_by_equity(count):
    deal, lost = random.Random(4), []
    for _ in range(count(100, 2_000)):
        cards = tuple(deal.sample(PINEAPPLE.deck, 6))
        hole, flop = cards[:3], cards[3:]
        worth = {}
        for card in hole:
            players = [tuple(each for each in hole if each != card), None, None]
            worth[card] = equity(HOLDEM, players, flop, (card,), trials=20_000).equity[0]
        lost.append(max(worth.values()) - worth[best_discard(hole, flop)])
    assert mean(lost) < 0.003
