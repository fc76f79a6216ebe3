# ruff: noqa: E501
import pytest

from feltwise.teach.coach.facts import DecisionFacts
from feltwise.teach.coach.faults import why_worse
from feltwise.words.voice import Voice
from tests.support.advice import advice, view_of
from tests.support.hands import DEEP, play

FLOP = "call, check"  # heads-up, with 200 in the pot
RIVER = f"{FLOP}, check, check, check, check"


@pytest.mark.parametrize(
    ("hole", "actions", "equity", "best", "played", "words"),
    [
        ("9c4d", "raise 250", 0.3, "fold", "raise 900", "too weak for a 3-bet, which risks 800 to win 350, gets too few folds"),
        ("KcJc", "raise 250", 0.52, "call", "raise 900", "a 3-bet drives out the hands that it beats"),
        ("9c4d", "raise 250, raise 900", 0.2, "fold", "raise 10000", "too weak for a 4-bet shove"),
        ("9c4d", "", 0.35, "fold", "raise 250", "too weak to raise on the button"),
        ("AcJd", "", 0.6, "raise 250", "raise 10000", "risks 9,950 to win 150, and drives out the worse hands"),
        ("AcJd", "", 0.6, "raise 250", "call", "A limp cannot win the pot at once."),
        ("AcJd", "", 0.6, "raise 250", "fold", "too good to fold on the button"),
        ("KcKd", FLOP, 0.95, "check", "fold", "could have stayed in for nothing."),
        ("KcKd", f"{RIVER}, check", 0.95, "bet 300", "bet 100", "a bet this small misses value"),
        ("KcKd", f"{RIVER}, check", 0.95, "bet 300", "check", "Checking wins too little. Three kings (a set)"),
        ("KcKd", f"{RIVER}, bet 100", 0.95, "call", "fold", "The price is too good to fold."),
        ("6c5d", f"{RIVER}, check, bet 100", 0.01, "fold", "raise 400", "a check-raise is a bluff. Risking 400 to win 300, it needs a fold 57%"),
        ("6c5d", f"{RIVER}, bet 100", 0.01, "fold", "call", "and a call needs 25%."),
    ],
)  # fmt: skip
def test_a_fault_is_told_in_the_terms_of_what_was_played(
    hole, actions, equity, best, played, words
):
    seat = play([DEEP] * 2, actions).to_act
    hand = play([DEEP] * 2, actions, f"8s8d {hole}" if seat else f"{hole} 8s8d", "Kh7h2c9sJs")
    choices = {best: (1, 0 if best == "fold" else 80), played: (0, 0 if played == "fold" else -90)}
    found = advice(hand, choices, equity)
    spot = DecisionFacts(view_of(hand), found, Voice(["Ines", "Kofi"], you=seat))
    assert words in why_worse(spot, found.choices[1].acted)


@pytest.mark.parametrize(("played", "words"), [("bet 100", "a larger"), ("bet 600", "a smaller")])
def test_a_size_that_is_nearly_right_is_told_which_way_to_go(played, words):
    hand = play([DEEP] * 2, f"{RIVER}, check", "8s8d KcKd", "Kh7h2c9sJs")
    found = advice(hand, {"bet 300": (1, 300), played: (0, 299)}, 0.95)
    spot = DecisionFacts(view_of(hand), found, Voice(["Ines", "Kofi"], you=1))
    assert f"prefers {words} size" in why_worse(spot, found.choices[1].acted)
