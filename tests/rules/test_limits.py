"""Fixed limit. The other two are in test_betting.py."""

import pytest

from feltwise.rules.betting import Legal
from feltwise.rules.errors import InvalidSetup
from feltwise.rules.variants import LIMIT_HOLDEM
from tests.support.hands import DEEP, play, table

FLOP = "call, call, check, "
CAPPED = "raise 200, raise 300, raise 400, "


def choice(actions="", stacks=(DEEP,) * 3, **options):
    legal = play(stacks, actions, variant=LIMIT_HOLDEM, **options).legal
    assert legal == Legal(legal.call, legal.raise_to and legal.raise_to[:1] * 2)
    return legal.call, legal.raise_to and legal.raise_to[0]


@pytest.mark.parametrize(
    ("actions", "expected"),
    [
        ("", (100, 200)),
        ("raise 200", (150, 300)),
        ("call, call", (0, 200)),
        (FLOP, (0, 100)),
        (FLOP + "bet 100", (100, 200)),
        (FLOP + "check, " * 3, (0, 200)),
        (FLOP + "check, " * 6 + "bet 200, raise 400", (400, 600)),
    ],
)
def test_small_bets_until_the_turn_and_big_ones_from_it(actions, expected):
    assert choice(actions) == expected


def test_a_street_has_a_bet_and_three_raises_and_the_big_blind_is_a_bet():
    assert choice(CAPPED) == (200, None)
    assert choice(CAPPED + "call, call") == (0, 100)
    assert choice(FLOP + "bet 100, raise 200, raise 300") == (200, 400)
    assert choice(FLOP + "bet 100, " + CAPPED) == (200, None)


def test_with_no_blind_the_first_bet_is_a_players():
    assert choice("bet 100, raise 200, raise 300", blinds=[], ante=10) == (200, 400)


def test_the_cap_holds_heads_up_unless_the_room_lifts_it():
    assert choice(CAPPED, [DEEP] * 2) == (100, None)
    assert choice(CAPPED + "raise 500", [DEEP] * 2, uncapped_heads_up=True) == (100, 600)
    assert choice(CAPPED, uncapped_heads_up=True) == (200, None)
    assert choice(CAPPED + "fold", uncapped_heads_up=True) == (100, 500)


def test_an_all_in_of_half_a_bet_counts_as_a_full_one():
    short = [DEEP, 150, DEEP]
    assert choice(FLOP + "check, all-in", short) == (50, 150)
    assert choice(FLOP + "check, all-in, call", short) == (50, 150)
    assert choice(FLOP + "check, all-in, raise 150, raise 250, raise 350", short) == (100, None)


def test_a_smaller_one_may_be_completed_but_not_by_a_player_who_has_acted():
    short = [DEEP, 149, DEEP]
    assert choice(FLOP + "check, all-in", short) == (49, 100)
    assert choice(FLOP + "check, all-in, call", short) == (49, None)
    completed = FLOP + "check, all-in, raise 100, "
    assert choice(completed, short) == (100, 200)
    assert choice(completed + "raise 200, raise 300", short) == (100, 400)


def test_a_short_raise_is_judged_as_a_short_bet_is():
    assert choice(FLOP + "bet 100, all-in", [DEEP, 240, DEEP]) == (140, 200)
    assert choice(FLOP + "bet 100, all-in, call", [DEEP, 240, DEEP]) == (40, None)
    assert choice(FLOP + "bet 100, all-in, call", [DEEP, 250, DEEP]) == (50, 250)


def test_short_all_ins_add_up_to_half_a_bet():
    stacks = [DEEP, 230, 260, DEEP]
    actions = "call, call, call, check, bet 100, all-in, all-in, "
    assert choice(actions, stacks) == (160, 260)
    assert choice(actions + "call", stacks) == (60, 260)


def test_a_stack_under_a_full_raise_may_only_go_all_in():
    assert choice("", [DEEP, DEEP, 130]) == (100, 130)


def test_a_short_blind_lowers_neither_the_price_nor_the_raise():
    assert choice("", [DEEP, 30, DEEP]) == (100, 200)


def test_a_straddle_is_the_bet_and_a_raise_still_adds_a_small_bet():
    options = {"stacks": [DEEP] * 4, "blinds": [50, 100, 200]}
    assert choice(**options) == (200, 300)
    assert choice("raise 300, raise 400, raise 500", **options) == (300, None)


def test_a_big_bet_of_another_size():
    assert choice(FLOP + "check, " * 3, big_bet=250) == (0, 250)
    with pytest.raises(InvalidSetup, match="The big bet"):
        table(variant=LIMIT_HOLDEM, big_bet=99)
