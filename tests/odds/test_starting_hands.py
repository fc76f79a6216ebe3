import random

import pytest

from feltwise.odds.equity import equity
from feltwise.odds.starting_hands import best_first, starting_percentile
from feltwise.rules.cards import parse_cards
from feltwise.rules.variants import HOLDEM, OMAHA, PINEAPPLE, SHORT_DECK, VARIANTS

every_game = pytest.mark.parametrize("game", VARIANTS.values(), ids=VARIANTS)


@pytest.mark.parametrize(
    ("game", "classes", "best", "poor"),
    [
        (HOLDEM, 169, "AhAd", "7c2d"),
        (SHORT_DECK, 81, "AhAd", "Jc6d"),
        (PINEAPPLE, 1_755, "AhAdKh", "8c3d2h"),
        (OMAHA, 16_432, "AhAdKhKd", "2c2d2h7s"),
    ],
)
def test_starting_hands_run_from_best_to_worst(game, classes, best, poor):
    order = best_first(game)
    assert len(order) == classes
    assert 0.99 < starting_percentile(game, order[-1]) < 1
    assert starting_percentile(game, parse_cards(best)) < 0.013  # any aces, in Pineapple
    assert starting_percentile(game, parse_cards(poor)) > 0.9


@every_game
def test_the_listed_order_follows_equity_whatever_the_suits(game):
    deal = random.Random(3)
    holes = [tuple(deal.sample(game.deck, game.hole_cards)) for _ in range(25)]
    holes.sort(key=lambda hole: starting_percentile(game, hole))
    worth = [equity(game, [hole, None, None, None], trials=30_000).equity[0] for hole in holes]
    assert worth == pytest.approx(sorted(worth, reverse=True), abs=0.012)
