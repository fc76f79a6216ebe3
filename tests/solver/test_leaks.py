import pytest

from feltwise.rules.actions import Bet, Check
from feltwise.solver.leaks import KINDS, RAISE, BetFaced, Occasion
from tests.support.endgames import leaking
from tests.support.hands import DEEP, play

SMALL, LARGEST = RAISE, KINDS - 1


@pytest.mark.parametrize(
    ("actions", "facing", "pot"),
    [
        ("", BetFaced.BLIND, 0),
        ("call", BetFaced.NOTHING, 0),
        ("raise 400", BetFaced.BET, 0),
        ("raise 450", BetFaced.BET, 1),
        ("raise 3600", BetFaced.BET, 2),
        ("all-in", BetFaced.ALL_IN, 3),
    ],
)
def test_an_occasion_is_what_is_faced_and_the_pot_after_a_call(actions, facing, pot):
    hand = play([DEEP] * 2, actions)
    assert Occasion.of(hand.betting, hand.pot, 100) == (facing, pot)


@pytest.mark.parametrize(
    ("kind", "bets", "now", "ahead"),
    [
        (SMALL, (200, 400, 1000), [0, 0.4, 0.4, 0], [0, 0.4, 0.4, 0]),
        (SMALL, (1000,), [0, 0], [0, 0.8]),
        (SMALL, (9500,), [0, 0], [0.8, 0]),
        (LARGEST, (200, 1000), [0, 0, 0], [0, 0, 0.8]),
        (LARGEST, (200, 9500), [0, 0, 0.8], [0, 0, 0.8]),  # all that there is to bet
    ],
)
def test_a_leak_goes_to_its_own_size_and_only_ahead_to_another(kind, bets, now, ahead):
    hand = play([DEEP] * 2, "raise 500, call")
    moves = [hand.betting.judge(wager, None) for wager in (Check(0), *(Bet(0, to) for to in bets))]
    leaks = leaking(*[0] * kind, 0.8, facing=[BetFaced.NOTHING])
    assert leaks.by_move(hand.betting, hand.pot, moves) == now
    assert leaks.by_move(hand.betting, hand.pot, moves, ahead=True) == ahead
