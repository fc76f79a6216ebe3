import pytest

from feltwise.rules import dealer
from feltwise.rules.seat_view import SeatView
from feltwise.rules.variants import PINEAPPLE
from feltwise.teach.story import story as told
from feltwise.words.narration import Narrator
from tests.support.hands import DEEP, play, table

NAMES = ("Ann", "Bo", "Cy")
CARDS = {"holes": "KsKd AsAd TsTd", "board": "2c7d9h3sJd"}


def story(hand, you=None):
    return list(told(hand, Narrator(NAMES, you=you)))


def test_a_whole_hand():
    actions = "raise 2000, call, call, check, bet 500, fold"
    assert story(play([DEEP, 300, DEEP], actions, **CARDS)) == [
        "Ann (SB) 10,000, Bo (Big blind) 300, Cy (BTN) 10,000",
        "Ann posts the small blind, 50",
        "Bo posts the big blind, 100",
        "Ann is dealt K♠ K♦",
        "Bo is dealt A♠ A♦",
        "Cy is dealt 10♠ 10♦",
        "Cy raises to 2,000",
        "Ann calls 1,950",
        "Bo calls 200, all-in",
        "Flop: 2♣ 7♦ 9♥",
        "Ann checks",
        "Cy bets 500",
        "Ann folds",
        "Cy takes back 500, uncalled",
        "Cy shows 10♠ 10♦: pair of tens, nine kicker",
        "Bo shows A♠ A♦: pair of aces, nine kicker",
        "Turn: 3♠",
        "River: J♦",
        "Cy wins the side pot, 3,400: pair of tens, jack kicker",
        "Bo wins the main pot, 900: pair of aces, jack kicker",
        "Stacks: Ann 8,000, Bo 900, Cy 11,400",
    ]


def test_a_shared_pot_and_a_muck():
    lines = story(play(actions="call, call, check down, show, muck, show", board="AsKsQsJsTs"))
    assert "Bo mucks" in lines
    assert lines[-3:-1] == [f"{name} wins 150 of the pot: royal flush" for name in ("Ann", "Cy")]


def test_a_view_is_told_to_its_seat_with_no_secrets():
    actions = "fold, call, check down, discard Qs, discard Qh"
    hand = play(actions=actions, variant=PINEAPPLE, holes="AsKsQs AhKhQh", ante=5)
    lines = story(SeatView.of(hand, 0).hand, you=0)
    assert [line for line in lines if "dealt" in line] == ["You are dealt A♠ K♠ Q♠"]
    assert {"You post an ante, 5", "You call 50", "You discard Q♠", "Bo discards a card"} < {*lines}


@pytest.mark.parametrize(
    ("hand", "words"),
    [
        (play(), "Cy may fold, call 100, or raise to between 200 and 10,000."),
        (play([DEEP, DEEP, 150]), "Cy may fold, call 100, or raise to 150."),
        (play([DEEP, DEEP, 80]), "Cy may fold or call 80."),
        (play(actions="call, call, check"), "Ann may check, or bet between 100 and 9,900."),
        (play(actions="call, call, check down"), "Ann may show or muck."),
        (play(actions="call, call, check down", variant=PINEAPPLE), "Ann must discard one card."),
        (dealer.start(table()), "The next cards are to be dealt."),
    ],
)
def test_a_hand_that_stops_early_says_what_it_waits_for(hand, words):
    assert story(hand)[-1] == words
