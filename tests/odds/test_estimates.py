import random
from itertools import combinations
from statistics import mean

import pytest

from feltwise.odds.equity import equity
from feltwise.odds.estimates import best_discard, equity_against_top
from feltwise.odds.range_text import parse_range
from feltwise.odds.ranges import Range
from feltwise.odds.starting_hands import best_first, starting_percentile
from feltwise.odds.tables import bits, evaluator
from feltwise.rules.cards import parse_cards
from feltwise.rules.errors import Refused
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


@every_game
@pytest.mark.parametrize("shared", [0, 3, 4, 5])
def test_against_all_hands_it_is_plain_equity(game, shared):
    cards = tuple(random.Random(shared).sample(game.deck, shared + game.hole_cards))
    hole, board = cards[shared:], cards[:shared]
    true = equity(game, [hole, None, None], board, trials=100_000).equity[0]
    found = equity_against_top(game, hole, board, [1, 1], trials=50_000)
    assert found == pytest.approx(true, abs=0.01)


@every_game
@pytest.mark.parametrize("shared", [0, 3, 4, 5])
def test_tighter_opponents_leave_less(game, shared):
    hole = parse_cards("JsJd8c7d")[: game.hole_cards]
    board = parse_cards("Qh9c6h6sKd")[:shared]
    loose, firm, tight = (equity_against_top(game, hole, board, [f]) for f in (1, 0.5, 0.05))
    assert loose > firm >= tight


def test_before_the_flop_the_top_hands_are_the_starting_order():
    hole = parse_cards("8h7h")
    true = equity(HOLDEM, [hole, parse_range("10%", HOLDEM)], exact=True).equity[0]
    assert equity_against_top(HOLDEM, hole, (), [0.1], trials=50_000) == pytest.approx(
        true, abs=0.01
    )


def test_on_the_river_the_top_hands_are_the_best_made():
    hole, board = parse_cards("Ks9s"), parse_cards("Kh9c6h3s2d")
    others = list(combinations(set(HOLDEM.deck).difference(hole, board), 2))
    value = {each: evaluator(HOLDEM).value(bits(each), bits(board)) for each in others}
    least = sorted(value.values())[-99]
    top = Range(HOLDEM, {each: 1 for each in others if value[each] >= least})
    true = equity(HOLDEM, [hole, top], board).equity[0]
    found = equity_against_top(HOLDEM, hole, board, [0.1], trials=50_000)
    assert found == pytest.approx(true, abs=0.01)


@every_game
def test_a_full_table_of_the_tightest_players_is_dealt_and_repeats(game):
    hole = game.deck[-game.hole_cards :]
    runs = [equity_against_top(game, hole, (), [0] * 8, seed=seed) for seed in (5, 5, -6)]
    assert runs[0] == runs[1] != runs[2]


@pytest.mark.parametrize("fractions", [[], [0.5] * 9, [1.5], [float("nan")]])
def test_impossible_opponents_are_refused(fractions):
    with pytest.raises(Refused):
        equity_against_top(HOLDEM, parse_cards("AhKh"), (), fractions)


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
