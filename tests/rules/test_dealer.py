import pytest

from feltwise.rules import dealer
from feltwise.rules import events as ev
from feltwise.rules.actions import Call, Fold
from feltwise.rules.cards import UNKNOWN, cards_text, parse_cards
from feltwise.rules.errors import InvalidSetup
from feltwise.rules.hand import Phase
from feltwise.rules.variants import HOLDEM, PINEAPPLE, SHORT_DECK
from tests.support.hands import DEEP, events, play, table, then

DECK = parse_cards("As Ks Qs Ah Kh Qh  2c 7d8d9d  3c Td  4c Jd  5c")


def kinds(happened):
    return " ".join(type(event).__name__ for event in happened)


def test_cards_go_round_one_at_a_time_and_one_is_burned_before_each_street():
    hand = then(dealer.start(table(), DECK), "call, call, check down")
    assert list(map(cards_text, hand.holes)) == ["AsAh", "KsKh", "QsQh"]
    assert [str(burned.card) for burned in events(hand, ev.Burned)] == ["2c", "3c", "4c"]
    dealt = [(e.street.name, cards_text(e.cards)) for e in events(hand, ev.BoardDealt)]
    assert dealt == [("FLOP", "7d8d9d"), ("TURN", "Td"), ("RIVER", "Jd")]
    assert cards_text(hand.deck) == "5c"


def test_heads_up_the_button_gets_the_last_card():
    assert list(map(cards_text, dealer.start(table([DEEP] * 2), DECK).holes)) == ["AsQs", "KsAh"]


def test_play_gives_the_events_up_to_the_next_decision():
    assert kinds(play().events) == "Posted Posted HoleDealt"
    _, happened = dealer.play(play(actions="raise 300, fold"), Call(1))
    assert kinds(happened) == "Acted Gathered Burned BoardDealt"
    _, happened = dealer.play(play(actions="raise 300, fold"), Fold(1))
    assert kinds(happened) == "Acted Returned Gathered Awarded Ended"


def test_steps_are_one_event_apart():
    steps = dealer.start_by_steps(table(), DECK)
    steps += dealer.play_by_steps(steps[-1], Fold(2))
    steps += dealer.play_by_steps(steps[-1], Fold(0))
    assert [len(step.events) for step in steps] == list(range(len(steps)))
    assert steps[-1] == then(dealer.start(table(), DECK), "fold, fold")


def test_a_hand_that_is_all_in_from_the_blinds_plays_itself():
    assert play([100, 50], holes="KsKd AsAd", board="2c7d9h3s5d").stacks == (50, 100)


def test_pineapple_discards_follow_the_flop_betting():
    hand = play(actions="fold, call, check", variant=PINEAPPLE, holes="AsKsQs AhKhQh")
    assert hand.phase is Phase.BET
    hand = then(hand, "bet 100, call")
    assert (hand.phase, hand.to_discard) == (Phase.DISCARD, [0, 1])
    hand = then(hand, "discard Ks, discard Ah")
    assert list(map(cards_text, hand.holes[:2])) == ["AsQs", "KhQh"]
    assert (hand.phase, len(hand.board)) == (Phase.BET, 4)


def test_all_in_pineapple_players_discard_before_any_hand_is_shown():
    hand = play([500, 500], "all-in, call", variant=PINEAPPLE, holes="AsKsQs AhKhQh")
    assert (len(hand.board), hand.shown) == (3, ())
    later = then(hand, "discard Qs, discard Qh").events[len(hand.events) :]
    assert kinds(later).startswith("Discarded Discarded Shown Shown Burned")


def test_nobody_discards_when_the_flop_betting_wins_the_pot():
    assert play(actions="call, call, check, bet 100, fold, fold", variant=PINEAPPLE).over


@pytest.mark.parametrize(
    ("variant", "deck", "cause"),
    [
        (HOLDEM, DECK[:13], "needs a deck of 14 cards, not 13"),
        (HOLDEM, (*DECK, DECK[0]), "repeats a card"),
        (HOLDEM, (*DECK, UNKNOWN), "has one that No-Limit Hold'em lacks"),
        (SHORT_DECK, HOLDEM.deck, "has one that Short Deck lacks"),
    ],
)
def test_a_bad_deck_is_refused(variant, deck, cause):
    with pytest.raises(InvalidSetup, match=cause):
        dealer.start(table(variant=variant), deck)
