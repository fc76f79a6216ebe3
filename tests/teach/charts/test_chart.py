from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from feltwise.odds.equity import equity
from feltwise.odds.grid import HandClass
from feltwise.odds.kinds import Made
from feltwise.odds.range_text import parse_range, portable_text
from feltwise.odds.ranges import Range
from feltwise.odds.tables import bits
from feltwise.rules.cards import parse_cards
from feltwise.rules.events import Acted, Move
from feltwise.rules.seat_view import SeatView
from feltwise.rules.variants import HOLDEM, OMAHA, PINEAPPLE
from feltwise.solver.combos import combos_of
from feltwise.solver.starting_classes import starting_classes
from feltwise.teach.charts.equities import equities
from feltwise.teach.charts.reading import chart_at
from tests.support.charts import known_chart
from tests.support.hands import play


def test_it_is_summed_by_range_cell_and_kind():
    chart = known_chart()
    assert chart.whole.combos == 3 + 3 + 1.5 + 0.25 + 6
    assert chart.whole.shares == pytest.approx((7.75 / 13.75, 6 / 13.75))
    assert chart.by_cell[HandClass(14, 13, True)][:3] == (1.5, 0.5, (1, 0))
    assert chart.by_kind[Made.SET].value == pytest.approx(600)
    assert sum(each.combos for each in chart.by_kind.values()) == chart.whole.combos


def test_the_two_players_equities_add_up():
    first, second = known_chart(0), known_chart(1)
    assert first.whole.equity + second.whole.equity == pytest.approx(1)
    assert second.whole.shares == () and second.whole.value is None


@pytest.mark.parametrize(("others", "within"), [(["QQ+, AK"], 1e-4), (["QQ+, 98s", "22+"], 0.03)])
def test_equity_agrees_with_the_calculator(others, within):
    combos, hole, board = combos_of(HOLDEM), parse_cards("Ah5h"), parse_cards("Kh7h2c9s")
    ranges = [parse_range(each, HOLDEM) for each in others]
    found = equities(HOLDEM, board, [*map(combos.weights_of, ranges)])[combos.place(bits(hole))]
    assert found == pytest.approx(equity(HOLDEM, [hole, *ranges], board).equity[0], abs=within)


@pytest.mark.parametrize("seats", [3, 6])
def test_random_hands_share_one_pot_before_the_flop(seats):
    anything = starting_classes(HOLDEM).frequency.astype("float32")
    found = equities(HOLDEM, (), [anything] * (seats - 1), anything)
    assert (found * anything).sum() / anything.sum() == pytest.approx(1 / seats)
    aces = equity(HOLDEM, [parse_cards("AsAh"), *[None] * (seats - 1)], trials=20_000)
    assert found.max() == pytest.approx(aces.equity[0], abs=0.015)


def test_values_within_the_error_are_equal():
    chart = known_chart()
    assert chart.levelled([100, 95]) == [(100, True, True)] * 2
    assert chart.levelled([100, 600]) == [(100, False, False), (600, True, False)]
    facing = replace(chart, moves=(Acted(0, Move.FOLD, 0, 0), Acted(0, Move.CALL, 200, 200)))
    assert facing.levelled([0, 4]) == [(0, True, True)] * 2


def test_a_range_or_one_move_s_part_is_written_with_no_shorthand():
    chart = known_chart(first="55-44, AQs:0.5, 77")
    assert portable_text(chart.range_of(0)) == "AQs:0.5,55,44"
    assert set(portable_text(chart.range_of(1)).split(",")) == {"7s7d", "7s7c", "7d7c"}


@settings(max_examples=15)
@given(st.dictionaries(st.integers(0, 1325), st.integers(0, 1000), max_size=40), st.booleans())
def test_copied_text_reads_back_unchanged(thousandths, full):
    weights = np.full(1326, float(full))
    weights[list(thousandths)] = np.array([*thousandths.values()]) / 1000
    hands = combos_of(HOLDEM).range_of(weights)
    assert not set("+-% ") & set(text := portable_text(hands))
    assert parse_range(text, HOLDEM) == hands


def test_a_weight_before_the_twos_reads_back():
    hands = Range(HOLDEM).painted([HandClass(3, 2)], 0.5).painted([HandClass(2, 2)])
    assert parse_range(portable_text(hands), HOLDEM) == hands


def test_a_hand_s_chart_is_the_same_whatever_the_cards():
    one, other = (play(actions="raise 250", holes=holes) for holes in ("AsAd", "7s2d KsKd"))
    charts = [chart_at(SeatView.of(hand, 0)) for hand in (one, other)]
    assert charts[0].by_cell == charts[1].by_cell
    assert charts[0].by_cell[HandClass(14, 14)].shares[0] == 0
    raiser = chart_at(SeatView.of(one, 0), seat=2).by_cell
    assert raiser[HandClass(14, 14)].weight > 0.9 and raiser[HandClass(7, 2)].weight < 0.1


@pytest.mark.parametrize(("variant", "dealt"), [(OMAHA, 270_725), (PINEAPPLE, 22_100)])
def test_with_more_cards_kinds_stand_for_every_hand(variant, dealt):
    chart = chart_at(SeatView.of(play(variant=variant), None))
    assert not chart.has_grid and chart.whole.combos == pytest.approx(dealt, rel=1e-3)
