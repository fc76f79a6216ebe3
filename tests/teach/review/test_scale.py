import pytest

from feltwise.records.grades import Verdict
from feltwise.teach.review.scale import Scale
from tests.support.advice import advice
from tests.support.hands import DEEP, play

SMALL, LARGE = "call, raise 400", "raise 3000, raise 7000"  # pots of 5 and 100 big blinds


def scale_for(line, choices, stacks=(DEEP, DEEP), **others):
    hand = play(stacks, line)
    given = advice(hand, choices, **{"error": hand.pot / 25} | others)
    return Scale(hand, given), given.choices


@pytest.mark.parametrize(
    ("line", "share", "value", "verdict", "cost"),
    [
        (SMALL, 0.6, 90, Verdict.BEST, 0),
        (SMALL, 0.03, -20, Verdict.GOOD, 0),
        (SMALL, 0, 0, Verdict.INACCURACY, 0),
        (SMALL, 0, -20, Verdict.INACCURACY, 0.2),
        (SMALL, 0, -25, Verdict.MISTAKE, 0.25),
        (SMALL, 0.3, -250, Verdict.MISTAKE, 2.5),
        (SMALL, 0, -300, Verdict.BLUNDER, 3),
        (LARGE, 0.1, -400, Verdict.GOOD, 0),
        (LARGE, 0, -400, Verdict.INACCURACY, 4),
        (LARGE, 0, -900, Verdict.MISTAKE, 9),
        (LARGE, 0, -1000, Verdict.BLUNDER, 10),
    ],
)
def test_a_verdict_follows_the_loss_in_blinds_and_in_pots(line, share, value, verdict, cost):
    scale, (_fold, call) = scale_for(line, {"fold": (1 - share, 0), "call": (share, value)})
    assert (scale.verdict(call), scale.cost(call)) == (verdict, cost)


@pytest.mark.parametrize(("lost", "verdict"), [(70, Verdict.INACCURACY), (90, Verdict.MISTAKE)])
def test_a_small_call_that_is_all_but_thrown_away_is_a_mistake(lost, verdict):
    choices = {"fold": (1, 0), "call": (0, -lost)}
    scale, (_fold, call) = scale_for("raise 2000, call, bet 100", choices)
    assert scale.verdict(call) is verdict


@pytest.mark.parametrize(("lost", "verdict"), [(40, Verdict.INACCURACY), (50, Verdict.MISTAKE)])
def test_the_right_kind_of_bet_takes_twice_the_loss_to_be_a_mistake(lost, verdict):
    choices = {"fold": (0, 0), "raise 1200": (1, 300), "raise 2500": (0, 300 - lost)}
    scale, (*_others, large) = scale_for(SMALL, choices)
    assert scale.verdict(large) is verdict


def test_chips_that_cannot_be_won_are_no_part_of_the_pot():
    hand = play([500, 50_000], "all-in")
    given = advice(hand, {"fold": (1, 0), "call": (0, -100)})
    assert Scale(hand, given).verdict(given.choices[1]) is Verdict.MISTAKE


def test_no_mistake_is_worth_more_than_a_good_action():
    choices = {"fold": (0.9, 0), "call": (0, -30), "raise 1200": (0.1, -40)}
    scale, (_fold, call, raised) = scale_for(SMALL, choices, error=50)
    assert (scale.verdict(call), scale.verdict(raised)) == (Verdict.INACCURACY, Verdict.GOOD)


def test_a_loss_is_measured_from_the_most_valuable_sound_action():
    choices = {"fold": (0.1, 0), "call": (0, -30), "raise 1200": (0.9, -15)}
    scale, (_fold, call, _raised) = scale_for(SMALL, choices)
    assert (scale.verdict(call), scale.cost(call)) == (Verdict.MISTAKE, 0.3)


def test_accuracy_falls_with_the_loss():
    def accuracy(share, value):
        scale, (_fold, call) = scale_for(SMALL, {"fold": (1 - share, 0), "call": (share, value)})
        return scale.accuracy(call)

    found = [accuracy(0.1, -10), *(accuracy(0, -lost) for lost in (0, 25, 300))]
    assert found == pytest.approx([1, 0.8, 0.5, 0.1], abs=0.005)


@pytest.mark.parametrize(
    ("value", "equity", "merit"),
    [(100, 0.5, 1), (10, 0.5, 0), (900, 0.9, 0), (-100, 0.3, 1), (-100, 0.1, 0)],
)
def test_merit_is_for_what_is_clearly_right_and_not_obvious(value, equity, merit):
    choices = {"fold": (value < 0, 0), "call": (value > 0, value)}
    scale, given = scale_for(SMALL, choices, equity=equity)
    assert sorted(map(scale.merit, given)) == [0, merit]


@pytest.mark.parametrize(("equity", "merit"), [(0.1, 0), (0.6, 0.5)])
def test_a_check_earns_merit_only_with_a_hand_that_might_have_bet(equity, merit):
    choices = {"check": (1, 60), "bet 200": (0, 10)}
    scale, (check, _bet) = scale_for("call, check", choices, equity=equity)
    assert scale.merit(check) == merit


def test_a_raise_is_a_blunder_for_being_too_large_but_not_for_being_too_small():
    sizes = {"raise 800": (0, 0), "raise 1600": (1, 900), "raise 5000": (0, 0)}
    scale, (_fold, small, _best, large) = scale_for(SMALL, {"fold": (0, 0), **sizes})
    assert (scale.verdict(small), scale.verdict(large)) == (Verdict.MISTAKE, Verdict.BLUNDER)
