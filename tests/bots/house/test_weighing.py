from dataclasses import replace

import pytest

from feltwise.bots.advice import Basis
from feltwise.bots.house.margins import error_of
from feltwise.bots.house.weighing import called_more, settled, with_move
from feltwise.rules.actions import Bet
from feltwise.rules.events import Street
from tests.support.advice import acted, advice
from tests.support.hands import DEEP, play

HAND = play([DEEP] * 2, "raise 500, call")  # a pot of 1,000
USUAL = {"check": (0.25, 400), "bet 500": (0.75, 410)}


def choices(given):
    return advice(HAND, given, error=50).choices


def told(found):
    return {each.acted.to: (round(each.share, 2), round(each.value)) for each in found}


@pytest.mark.parametrize(
    ("check", "bet", "shares"),
    [
        ((0.9, 400), (0.1, 360), [0.9, 0.1]),
        ((0.9, 400), (0.1, 340), [1, 0]),
        ((0, 400), (1, 340), [1, 0]),
        ((1, 400), (0, 380), [1, 0]),
        ((1, 400), (0, 390), [0.98, 0.02]),
    ],
)
def test_shares_are_settled_by_the_values(check, bet, shares):
    found = settled(choices({"check": check, "bet 500": bet}), HAND.pot)
    assert [round(each.share, 2) for each in found] == shares


@pytest.mark.parametrize(
    ("size", "share", "value", "expected"),
    [
        (600, 0, 690, {0: (0.25, 400), 600: (0.75, 400)}),
        (600, 0, 600, {0: (0.25, 400), 500: (0.75, 410), 600: (0, 310)}),
        (2000, 0.1, 690, {0: (0.25, 400), 500: (0.75, 410), 2000: (0, 400)}),
        (2000, 0.5, 690, {0: (0.2, 400), 500: (0.6, 410), 2000: (0.2, 400)}),
    ],
)
def test_another_size_is_as_far_below_the_best_as_in_its_own_solve(size, share, value, expected):
    again = choices({"check": (1 - share, 700), f"bet {size}": (share, value)})
    assert told(with_move(choices(USUAL), again[1].acted, again, HAND.betting)) == expected


def test_another_size_does_not_rule_out_a_move_that_the_hint_plays():
    check, large = choices({"check": (0.1, 340), "bet 1000": (0.9, 410)})
    again = choices({"check": (0, 600), "bet 300": (1, 700)})
    found = with_move((check, replace(large, error=80)), again[1].acted, again, HAND.betting)
    assert told(found) == {0: (0.06, 340), 300: (0.4, 410), 1000: (0.54, 410)}
    assert not any(each.clearly_beats(found[0]) for each in found)


@pytest.mark.parametrize(("equity", "value"), [(0, 220), (0.25, 310), (0.9, 400)])
def test_only_a_huge_bluff_suffers_from_more_calls(equity, value):
    given = choices(USUAL | {"bet 9500": (0, 400)})
    found = called_more(given, acted(HAND, Bet(0, 9500)), equity)
    assert told(found) == told(given) | {9500: (0, value)}


@pytest.mark.parametrize("street", [Street.PREFLOP, Street.FLOP])
def test_an_all_in_cannot_hide_a_large_loss_behind_its_error(street):
    assert error_of(Basis.ESTIMATED, street, pot=70, chips=2000) < 9
