from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from feltwise.game.sizes import parse_sizes
from feltwise.game.usual_size import usual_size
from feltwise.rules.errors import InvalidAmount
from feltwise.rules.seat_view import SeatView
from feltwise.rules.variants import OMAHA, SHORT_DECK
from tests.support.generators import any_setup, play_out, shuffled
from tests.support.hands import DEEP, play

SIX = [DEEP] * 6
FLOP = "fold, fold, fold, raise 250, fold, call"  # a pot of 550


@pytest.mark.parametrize(
    ("actions", "to"),
    [
        ("", 250),
        ("fold, fold, fold, fold", 300),
        ("call, call", 500),
        ("call, fold, fold, fold, fold", 500),
        ("raise 250", 750),
        ("raise 250, call", 1_000),
        ("raise 250, fold, fold, fold", 1_000),
        ("raise 250, raise 800", 1_800),
        ("raise 250, raise 800, raise 1800", DEEP),
        (FLOP, 275),
        (f"{FLOP}, check, check", 412),
        (f"{FLOP}, bet 300", 900),
        (f"{FLOP}, bet 100", 475),
        (f"{FLOP}, bet 300, raise 900", 2_075),
        (f"{FLOP}, bet 2500", DEEP - 250),
    ],
)
def test_the_usual_size(actions, to):
    hand = play(SIX, actions)
    assert usual_size(hand, hand.to_act) == to


@pytest.mark.parametrize(
    ("table", "to"),
    [
        ({"stacks": [DEEP, DEEP, 1_200]}, 1_200),
        ({"stacks": [DEEP, DEEP, 1_300]}, 250),
        ({"stacks": [900, 800, DEEP]}, 900),
        ({"stacks": [DEEP] * 2}, 250),
        ({"stacks": SIX, "blinds": [50, 100, 200]}, 500),
        ({"variant": OMAHA}, 350),
        ({"variant": SHORT_DECK, "blinds": [0, 0, 100], "ante": 100}, 600),
    ],
)
def test_the_usual_open_at_other_tables(table, to):
    hand = play(**table)
    assert usual_size(hand, hand.to_act) == to


def test_the_usual_size_needs_no_card_of_the_player():
    random, asked = Random(1), 0
    for _ in range(20):
        setup = any_setup(random)
        steps, _ = play_out(setup, shuffled(setup.variant, random), random)
        for hand in (each for each in steps if each.legal and each.legal.raise_to):
            blind = SeatView.of(hand, None).hand
            assert usual_size(blind, hand.to_act) == usual_size(hand, hand.to_act)
            asked += 1
    assert asked


@pytest.mark.parametrize(
    ("typed", "totals"),
    [
        ("2.5x 3bb 33% pot", [750, 300, 680, 1_450]),
        ("2,5 X; 8 BB", [750, 800]),
        ("1/2 of the pot 3bb", [875, 300]),
        ("1/2,75%,", [875, 1_162]),
        ("½ pot, 2× pot, x3, half", [875, 2_600, 900, 875]),
    ],
)
def test_sizes_as_people_type_them(typed, totals):
    hand = play(SIX, f"{FLOP}, bet 300")
    assert [size.to(hand, hand.to_act) for size in parse_sizes(typed)] == totals


@pytest.mark.parametrize("typed", ["", "3", "0x", "1/0", "-2x", "9999x", "3bb pot,", "2x " * 5])
def test_what_is_not_a_list_of_sizes_is_refused(typed):
    with pytest.raises(InvalidAmount):
        parse_sizes(typed)


@given(st.text("0123456789٣²½./,;%xbpot ", max_size=12))
def test_any_text_gives_sizes_or_a_refusal(typed):
    try:
        assert all(size.times > 0 for size in parse_sizes(typed))
    except InvalidAmount as refusal:
        assert "size" in str(refusal)
