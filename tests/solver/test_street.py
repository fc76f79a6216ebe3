"""The one-street solver and its buckets, against known answers and the exact equity."""

from array import array
from itertools import combinations
from operator import mul
from types import SimpleNamespace

import pytest

from feltwise.odds.equity import equity
from feltwise.odds.range_text import parse_range
from feltwise.odds.tables import bits
from feltwise.rules.actions import Bet, Call, Check, Fold
from feltwise.rules.cards import parse_cards
from feltwise.rules.variants import HOLDEM, OMAHA, PINEAPPLE, SHORT_DECK, VARIANTS
from feltwise.solver.kernels.bucketed.bucketing import Bucketing
from feltwise.solver.kernels.bucketed.weights import blended, tally
from feltwise.solver.payoffs import Terms
from feltwise.solver.pool import pool_of
from feltwise.solver.starting_classes import starting_classes
from feltwise.solver.street import StreetGame
from feltwise.solver.tree import grow
from tests.support.hands import DEEP, play

# The best hand, a middling one and the worst.
THREE_HANDS = SimpleNamespace(
    groups=array("H", range(3)),
    equity=array("f", [0.5, 0, 0, 1, 0.5, 0, 1, 1, 0.5]),
    gain=array("f", [0] * 9),
    swing=array("f", [0] * 3),
)


def solved(hand, bet, ranges, habits=None):
    def menu(betting, pot, line):
        seat = betting.to_act
        wagers = [Fold(seat), Call(seat)] if betting.bet else [Check(seat)]
        wagers += [Bet(seat, bet)] * (not line and bet > 0)
        return [betting.judge(wager, None) for wager in wagers]

    game = StreetGame(grow(hand.betting, hand.pot, menu), Terms.of(hand, ()))
    ranges = {seat: array("f", weights) for seat, weights in enumerate(ranges)}
    return game.root, game.solve(THREE_HANDS, ranges, habits or {}, 2_000)


def river(seats=2):
    return play([DEEP] * seats, "call, " * (seats - 1) + "check, " * (1 + 2 * seats))


@pytest.mark.parametrize("bet", [100, 200, 400])
def test_nuts_or_air_bluffs_as_theory_says_and_is_called_as_theory_says(bet):
    root, solution = solved(river(), bet, [(1, 0, 1), (0, 1, 0)])
    nuts, _, air = solution.strategy(root)[3:]
    assert (nuts, air) == pytest.approx((1, bet / (200 + bet)), abs=0.03)
    assert solution.strategy(root.children[1])[4] == pytest.approx(200 / (200 + bet), abs=0.03)


def test_a_player_who_always_calls_is_never_bluffed():
    root, solution = solved(river(), 200, [(1, 0, 1), (0, 1, 0)], {1: (0, 0.8, 0)})
    assert solution.strategy(root)[3::2] == pytest.approx([1, 0], abs=0.01)


def test_a_settled_hand_must_beat_each_of_a_crowd():
    root, solution = solved(river(3), 0, [(1, 1, 1), (1, 0, 1), (1, 0, 3)])
    assert solution.values(root)[1] == pytest.approx(300 * 1 / 2 * 3 / 4)


def test_a_short_all_in_plays_for_the_main_pot_alone():
    hand = play([DEEP, DEEP, 300], "all-in, raise 1000, call, " + "check, " * 4)
    root, solution = solved(hand, 0, [(1, 1, 1), (0, 0, 1), (1, 0, 0)])
    assert solution.values(root)[1] == pytest.approx(1_400)


def weights_of(text, variant):
    held = {bits(hole): weight for hole, weight in parse_range(text, variant).weights.items()}
    return array("f", [held.get(cards, 0) for cards in pool_of(variant).hands])


@pytest.mark.parametrize("variant", [HOLDEM, SHORT_DECK], ids=lambda variant: variant.key)
@pytest.mark.parametrize("board", ["Kh9h6c", "Kh9h6cTd", "Kh9h6cTdKs"])
def test_rollouts_over_every_board_give_the_exact_equity(variant, board):
    board, text, pool = parse_cards(board), "99+, AJs+, KQo, 87s", pool_of(variant)
    runouts, weights = pool.runouts(board, rounds=24), weights_of(text, variant)
    for hole in map(parse_cards, ("AhQh", "8c7c", "KdQd")):
        exact = equity(variant, [hole, parse_range(text, variant)], board, exact=True).equity[0]
        assert runouts.equity(bits(hole), 0, [weights]) == pytest.approx(exact, abs=1e-4)
        each = runouts.equities(weights)
        assert each[pool.hands.index(bits(hole))] == pytest.approx(exact, abs=1e-4)


def test_a_board_that_plays_is_split_among_all():
    board, pool = parse_cards("AsKsQsJsTs"), pool_of(HOLDEM)
    anything = array("f", [1]) * len(pool.hands)
    assert pool.runouts(board, 1).equity(bits(parse_cards("2c3d")), 0, [anything] * 3) == 0.25


@pytest.mark.parametrize(
    ("variant", "holes"),
    [(HOLDEM, "9s9d AhQh Kd2c 4c2d"), (OMAHA, "9s9d2c3d AhQhJcTs Kd2c3d4s 4c2d3s2h")],
    ids=["holdem", "omaha"],
)
def test_a_bucket_has_about_the_equity_of_its_hands(variant, holes):
    board, pool = parse_cards("Kh9h6c"), pool_of(variant)
    [anyone] = pool.spread({0: starting_classes(variant).frequency}, board).values()
    buckets = Bucketing(pool.runouts(board, rounds=8), anyone, 32)
    sizes = tally(blended([(1, anyone)]), buckets.groups, buckets.count)
    for hole in map(parse_cards, holes.split()):
        found = sum(map(mul, sizes, buckets.equity[buckets.place(bits(hole)) :: buckets.count]))
        assert found == pytest.approx(
            equity(variant, [hole, None], board, trials=50_000).equity[0], abs=0.05
        )


def test_a_draw_swings_more_than_a_made_hand():
    board, pool = parse_cards("Kh9h6c2s"), pool_of(HOLDEM)
    [anyone] = pool.spread({0: starting_classes(HOLDEM).frequency}, board).values()
    buckets = Bucketing(pool.runouts(board, 1), anyone, 16)
    draw, pair = (buckets.swing[buckets.place(bits(parse_cards(h)))] for h in ("8h7h", "AcQd"))
    assert draw > 2 * pair


def test_a_pineapple_range_holds_the_pairs_that_are_kept():
    flop, pool = parse_cards("9h5c2d"), pool_of(PINEAPPLE)
    [kept] = pool.spread({0: starting_classes(PINEAPPLE).frequency}, flop).values()
    by_pair = dict(zip(map(frozenset, combinations(PINEAPPLE.deck, 2)), kept, strict=True))
    a_set, nothing, on_board = (
        by_pair[frozenset(parse_cards(h))] for h in ("9s9d", "7s3h", "9hAs")
    )
    assert a_set > 10 * nothing
    assert on_board == 0


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_the_starting_classes_cover_every_hand_and_share_every_pot(variant):
    classes = starting_classes(variant)
    assert sum(classes.frequency) == pytest.approx(1, abs=1e-5)
    for buckets in (classes.fine, classes.coarse):
        count = len(buckets.swing)
        for one, other in combinations(range(count), 2):
            here, there = one * count + other, other * count + one
            assert abs(buckets.equity[here] + buckets.equity[there] - 1) < 2e-4
            assert abs(buckets.gain[here] + buckets.gain[there]) < 2e-4


@pytest.mark.parametrize(("one", "other"), [("AA", "KK"), ("AKo", "22"), ("AKs", "AQo")])
def test_the_starting_classes_have_their_exact_equity(one, other):
    ranges, buckets = (
        [parse_range(text, HOLDEM) for text in (one, other)],
        starting_classes(HOLDEM).fine,
    )
    own, rival = (buckets.place(bits(next(iter(each.weights)))) for each in ranges)
    exact = equity(HOLDEM, ranges, trials=200_000).equity[0]
    assert buckets.equity[rival * 169 + own] == pytest.approx(exact, abs=0.012)
