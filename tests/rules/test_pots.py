import pytest

from feltwise.rules import events as ev
from feltwise.rules.pots import OddChip
from tests.support.hands import DEEP, events, play

BOARD = "2c7d9h3s5d"


def pots(hand):
    return [(pot.key, pot.chips, pot.eligible) for pot in hand.pots]


def test_each_all_in_closes_a_pot():
    hand = play([200, 500, DEEP, DEEP], "raise 900, call, call, call")
    assert pots(hand) == [
        ("main pot", 800, (0, 1, 2, 3)),
        ("side pot 1", 900, (1, 2, 3)),
        ("side pot 2", 800, (2, 3)),
    ]


def test_equal_all_ins_close_one_pot():
    hand = play([200, 200, DEEP, DEEP], "raise 900, call, call, call")
    assert pots(hand) == [("main pot", 800, (0, 1, 2, 3)), ("side pot", 1_400, (2, 3))]


def test_folded_chips_stay_in_the_pots_that_they_reach():
    hand = play([DEEP, DEEP, 70, DEEP, DEEP], "call, raise 300, call, fold, fold")
    assert pots(hand) == [("main pot", 330, (2, 3, 4)), ("side pot", 490, (3, 4))]


def test_folded_chips_make_no_pot_of_their_own():
    assert pots(play([DEEP] * 4, "raise 300, call, fold, fold")) == [("pot", 750, (2, 3))]


def test_antes_count_toward_an_all_in_unless_they_are_dead():
    assert pots(play([DEEP, DEEP, 4], "call, check", ante=10))[0] == ("main pot", 12, (0, 1, 2))
    assert pots(play([DEEP, DEEP, 4], "call, check", ante=10, dead_antes=True)) == [
        ("main pot", 24, (0, 1, 2)),
        ("side pot", 200, (0, 1)),
    ]


def test_the_unmatched_part_of_a_bet_goes_back():
    assert events(play([400, 700, DEEP], "all-in, call, call"), ev.Returned) == [
        ev.Returned(2, 9_300)
    ]


def test_the_last_side_pot_is_awarded_first():
    holes = "AsAd KsKd QsQd JsJd"
    hand = play([200, 500, 900, 900], "all-in, call, call, call", holes=holes, board=BOARD)
    won = [(e.pot.key, e.shares[0].seat) for e in events(hand, ev.Awarded)]
    assert won == [("side pot 2", 2), ("side pot 1", 1), ("main pot", 0)]
    assert (hand.stacks, hand.pots, hand.pot) == ((800, 900, 800, 0), (), 0)


@pytest.mark.parametrize(
    ("rule", "stacks"),
    [(OddChip.FIRST_WINNER, (95, 13, 11, 11)), (OddChip.ONE_EACH, (95, 12, 12, 11))],
)
def test_35_chips_among_three(rule, stacks):
    options = {"blinds": [5, 10], "min_bet": 10, "odd_chip": rule}
    assert (
        play([100, 10, 10, 10], "call, call, fold", board="AsKsQsJsTs", **options).stacks == stacks
    )
