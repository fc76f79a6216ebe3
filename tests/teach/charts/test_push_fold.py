from functools import cache

import numpy as np
import pytest

from feltwise.odds.grid import HandClass
from feltwise.rules.events import Move
from feltwise.rules.variants import HOLDEM, SHORT_DECK
from feltwise.solver.starting_classes import starting_classes
from feltwise.teach.charts import push_fold
from feltwise.teach.charts.push_fold import BIG_BLIND, PushFold, setup_for


@cache
def solved(*stacks, prizes=(), ante=0, variant=HOLDEM):
    chips = [round(each * BIG_BLIND) for each in stacks]
    return PushFold.solve(setup_for(variant, chips, ante), tuple(prizes))


def share(table, seat, *pushed):
    return table.chart(seat, pushed).whole.shares[-1]


@pytest.mark.parametrize(("depth", "pushed", "called"), [(10, 0.583, 0.374), (20, 0.402, 0.217)])
def test_heads_up_it_is_the_known_equilibrium(depth, pushed, called):
    table = solved(depth, depth)
    assert (share(table, 1), share(table, 0, 1)) == pytest.approx((pushed, called), abs=0.006)
    assert [each.move for each in table.chart(1, ()).moves] == [Move.FOLD, Move.RAISE]


@pytest.mark.parametrize("iterations", [1, 600])
def test_the_error_is_what_a_best_response_gains(monkeypatch, iterations):
    monkeypatch.setattr(push_fold, "_ITERATIONS", iterations)
    table, classes = solved.__wrapped__(10, 10), starting_classes(HOLDEM)
    push, call = (at.strategy.shares[1] for at, _move in table.line({1}).values())
    dealt = np.outer(classes.frequency, classes.frequency) * classes.met  # [pusher, caller]
    calling = (push[:, None] * dealt * (20 * classes.equity - 9)).sum(axis=0) / dealt.sum()
    gain = (np.maximum(calling, 0) - call * calling).sum()
    assert table.gains[0] / BIG_BLIND == pytest.approx(gain, rel=0.03, abs=1e-4)
    assert (gain > 0.001) == (iterations == 1)


def test_a_folded_hand_shows_what_pushing_would_lose():
    chart = solved(10, 10).chart(1, ())
    worst, best = (chart.playing_on(chart.by_cell[HandClass(*each)]) for each in ((3, 2), (14, 14)))
    assert worst < 0 < best == pytest.approx(chart.by_cell[HandClass(14, 14)].value)


def test_an_overcall_is_tighter_than_a_call_and_antes_loosen():
    plain, antes = solved(10, 10, 10, 10), solved(10, 10, 10, 10, ante=125)
    assert share(plain, 1, 2, 3) < share(plain, 1, 2) < share(plain, 1, 3)
    assert share(antes, 2) > share(plain, 2) + 0.03


def test_on_a_satellite_s_bubble_a_safe_stack_folds_aces():
    bubble, chips = solved(20, 15, 30, 1, prizes=(1, 1, 1)), solved(20, 15, 30, 1)
    aces = [each.chart(1, {0}).by_cell[HandClass(14, 14)].shares for each in (bubble, chips)]
    assert aces == [pytest.approx(each, abs=1e-3) for each in ((1, 0), (0, 1))]


def test_uneven_tables_are_solved_closely():
    full = solved(12, 0.3, 3, 6, 20, 9, 0.4, prizes=(50, 30, 20), ante=100)
    for table in (full, solved(10, 10, 10, 10, variant=SHORT_DECK)):
        assert max(table.gains) < 0.003 * BIG_BLIND
    assert full.chart(1, ()) is None  # all-in with the blind
    assert full.chart(5, {2, 3, 4}) is None


def test_a_big_blind_ante_is_paid_once():
    assert setup_for(HOLDEM, [9_000] * 3, 1_000, big=True).antes == (0, 1_000, 0)
