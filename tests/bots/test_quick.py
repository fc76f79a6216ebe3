from random import Random

import pytest

from feltwise.bots.protocol import Turn
from feltwise.bots.quick import QuickBot
from feltwise.rules.actions import Call, Fold, Raise
from feltwise.rules.dealer import start
from feltwise.rules.seat_view import SeatView
from feltwise.rules.setup import Setup
from feltwise.rules.variants import HOLDEM
from tests.support.hands import stacked_deck, then


def choice(hole, stack, past="", bubble=False):
    """At three seats with blinds of 50 and 100. The button is first, and the big blind answers."""
    setup = Setup(variant=HOLDEM, stacks=(stack,) * 3, min_bet=100, blinds=(50, 100, 0))
    holes = f"4c3d {hole} 4d3c" if past else f"4c3d 4d3c {hole}"
    hand = start(setup, stacked_deck(setup, holes, "Kc8d5s9hJh"))
    hand = then(hand, past) if past else hand
    return QuickBot(bubble=bubble).act(Turn(SeatView.of(hand, hand.to_act), Random(0)))


@pytest.mark.parametrize(
    ("hole", "stack", "past", "action"),
    [
        ("7c2d", 10_000, "", Fold(2)),
        ("AsQs", 10_000, "", Raise(2, 250)),
        ("As6d", 800, "", Raise(2, 800)),
        ("AsAd", 10_000, "all-in, fold", Call(1)),
        ("AsTd", 10_000, "all-in, fold", Fold(1)),
        ("AsTd", 800, "all-in, fold", Call(1)),
        ("7c2d", 10_000, "call, fold, check, check, bet 250", Fold(1)),
        ("KsQd", 10_000, "call, fold, check, check, bet 250", Call(1)),
    ],
)
def test_it_plays_as_any_sensible_player_would(hole, stack, past, action):
    assert choice(hole, stack, past) == action


def test_on_the_bubble_it_takes_a_better_hand_to_call_off_a_stack():
    hands = ("AsAd", "AsKd", "AsTd", "As7d", "KsTd", "QsTs", "6s6d")
    usual, bubble = (
        {hole for hole in hands if choice(hole, 800, "all-in, fold", bubble) == Call(1)}
        for bubble in (False, True)
    )
    assert {"AsAd"} <= bubble < usual
