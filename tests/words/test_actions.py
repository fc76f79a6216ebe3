import pytest

from feltwise.rules.events import Acted, Move
from feltwise.words.actions import choice, did, does, doing, last_action, move_label
from feltwise.words.voice import Voice
from tests.support.languages import speak

NAMES = ("Ann", "Bo")


@pytest.mark.parametrize(
    ("acted", "forms"),
    [
        (Acted(0, Move.FOLD, 0, 10), "fold|fold|folding|You fold|Ann folds|Ann folded"),
        (Acted(0, Move.CHECK, 0, 10), "check|check|checking|You check|Ann checks|Ann checked"),
        (
            Acted(0, Move.CALL, 20, 30),
            "call 20|call 20|calling 20|You call 20|Ann calls 20|Ann called",
        ),
        (
            Acted(0, Move.CALL, 20, 30, all_in=True),
            "call 20|all-in 30|calling 20|You call 20, all-in|Ann calls 20, all-in"
            "|Ann called, all-in",
        ),
        (Acted(0, Move.BET, 30, 30), "bet 30|bet 30|betting 30|You bet 30|Ann bets 30|Ann bet 30"),
        (
            Acted(0, Move.RAISE, 50, 60),
            "raise to 60|raise to 60|raising to 60|You raise to 60|Ann raises to 60"
            "|Ann raised to 60",
        ),
        (
            Acted(0, Move.RAISE, 50, 60, all_in=True),
            "all-in 60|all-in 60|going all-in for 60|You raise to 60, all-in"
            "|Ann raises to 60, all-in|Ann raised to 60, all-in",
        ),
    ],
)
def test_each_form_of_an_action(acted, forms):
    named, you = Voice(NAMES), Voice(NAMES, you=0)
    told = [form(acted, str) for form in (choice, last_action, doing)]
    assert [*told, does(acted, you), does(acted, named), did(acted, named)] == forms.split("|")


def test_a_label_keeps_the_capitals_of_its_amount():
    assert (move_label(Move.RAISE), move_label(Move.RAISE, "3 BB")) == ("Raise", "Raise to 3 BB")


def test_a_name_with_braces_is_only_a_name():
    assert does(Acted(0, Move.BET, 5, 5), Voice(["{amount}"])) == "{amount} bets 5"


def test_a_chair_tells_what_was_done_and_a_button_what_to_do():
    speak("pt_BR")
    called = Acted(0, Move.CALL, 10, 10)
    assert (last_action(called, str), choice(called, str)) == ("pagou 10", "pagar 10")
