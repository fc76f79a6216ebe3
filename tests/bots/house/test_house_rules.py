"""The bots and the grades at a table with a straddle or a big-blind ante."""

import pytest

from feltwise.bots.house.bot import HouseBot
from feltwise.bots.protocol import Turn
from feltwise.rules.events import Move
from feltwise.rules.seat_view import SeatView
from feltwise.rules.variants import HOLDEM
from feltwise.solver.starting_classes import starting_classes
from tests.support.hands import play

STRADDLE = {"blinds": [50, 100, 200], "house_straddle": True}
ANTE = {"antes": [0, 100], "dead_antes": True}


def chart(actions, stack=10_000, **table):
    """The share of all hands that makes each move."""
    hand = play([stack] * 6, actions, **table)
    strategy = HouseBot().strategy(Turn(SeatView.of(hand, hand.to_act)))
    hands = starting_classes(HOLDEM).frequency
    return dict(zip(strategy.moves, strategy.played @ hands / hands.sum(), strict=True))


def plays(actions, **table):
    return sum(n for move, n in chart(actions, **table).items() if move.move is not Move.FOLD)


@pytest.mark.parametrize(("stack", "least", "most"), [(10_000, 400, 600), (2_000, 2_000, 2_000)])
def test_a_raise_is_sized_by_the_straddle_and_ten_straddles_are_shoved(stack, least, most):
    raises = [move.to for move in chart("", stack, **STRADDLE) if move.move is Move.RAISE]
    assert raises and all(least <= to <= most for to in raises)


def test_the_button_is_tighter_into_three_blinds_and_the_straddler_defends_widest():
    assert plays("fold, fold", **STRADDLE) < plays("fold, fold, fold") - 0.05
    raised = "fold, fold, raise 500, fold"
    assert plays(f"{raised}, fold", **STRADDLE) > plays(raised, **STRADDLE) + 0.15


def test_the_big_blind_defends_more_for_its_ante():
    raised = "fold, fold, fold, raise 250, fold"
    assert plays(raised, **ANTE) > plays(raised) + 0.1
