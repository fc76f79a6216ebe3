"""Every rule, broken once."""

import pickle

import pytest

from feltwise.rules import dealer
from feltwise.rules.actions import Bet, DealBoard, DealHole, Raise, Show
from feltwise.rules.cards import parse_cards
from feltwise.rules.errors import IllegalAction, Rule
from feltwise.rules.variants import HOLDEM, LIMIT_HOLDEM, OMAHA, PINEAPPLE, SHORT_DECK
from tests.support.hands import DEEP, play, table, then

FLOP = "call, call, check"
RIVER = f"{FLOP}, check down"
DISCARDS = play(actions=RIVER, variant=PINEAPPLE, holes="AsKsQs")


def hole(seat, cards):
    return DealHole(seat, parse_cards(cards))


def board(cards):
    return DealBoard(parse_cards(cards))


def recorded(*steps, variant=HOLDEM):
    """A heads-up hand with no deck."""
    hand = dealer.start(table([DEEP] * 2, variant))
    for step in steps:
        hand = attempt(hand, step)
    return hand


def attempt(hand, action):
    return then(hand, action) if isinstance(action, str) else dealer.play(hand, action)[0]


DEALT = (hole(0, "AsAd"), hole(1, "????"))
ALL_IN = (*DEALT, "all-in, call")
BLIND_BOARD = (*ALL_IN, board("??????"), board("??"), board("??"))

CASES = [
    (Rule.NO_SUCH_SEAT, play(), "p4 fold", "no such seat"),
    (Rule.NO_SUCH_SEAT, play(), "p0 fold", "no such seat"),
    (Rule.TURN_ORDER, play(), "p1 call", "p1 may not act out of turn: the action is on p3."),
    (Rule.TURN_ORDER, play(actions=RIVER), "p2 show", "the action is on p1"),
    (Rule.TURN_ORDER, DISCARDS, "p2 discard 2c", "the action is on p1"),
    (Rule.DEAD_HAND, play(actions="fold"), "p3 call", "p3 is out of this hand"),
    (Rule.DEAD_HAND, play(actions=f"{RIVER}, muck"), "p1 show", "p1 is out of this hand"),
    (Rule.DEAD_HAND, play(actions="fold, fold"), "p1 show", "p1 is out of this hand"),
    (Rule.HAND_OVER, play(actions="fold, fold"), "p2 check", "The hand is over."),
    (Rule.BETTING_OPEN, play(), "show", "still open: the action is on p3"),
    (Rule.DEAL_FIRST, recorded(), "p2 call", "must be dealt first"),
    (Rule.DISCARD_FIRST, DISCARDS, "check", "and p1 has not"),
    (Rule.BETTING_OVER, play(actions=RIVER), "bet 100", "time to show or muck"),
    (Rule.CHECK_FACING_BET, play(actions="raise 300"), "check", "it is 250 to call"),
    (Rule.NOTHING_TO_CALL, play(actions=FLOP), "call", "you may check"),
    (Rule.BET_FACING_BET, play(), "bet 300", "already a bet of 100"),
    (Rule.NOTHING_TO_RAISE, play(actions=FLOP), "raise 300", "you may bet"),
    (Rule.WHOLE_CHIPS, play(), Raise(2, 250.5), "whole chips"),
    (Rule.MIN_BET, play(actions=FLOP), "bet 99", "The least you may bet is 100"),
    (Rule.MIN_BET, play(actions=FLOP), Bet(0, -100), "The least you may bet is 100"),
    (
        Rule.MIN_RAISE,
        play(actions="raise 300"),
        "raise 499",
        "The least you may raise to is 500: the bet of 300, plus 200.",
    ),
    (Rule.ALL_IN_ONLY, play([450, DEEP, DEEP], "raise 300"), "raise 449", "500 and you have 450"),
    (Rule.TABLE_STAKES, play(), "raise 10001", "The most you can put in is 10,000"),
    (Rule.POT_LIMIT_BET, play(actions=FLOP, variant=OMAHA), "bet 301", "is the pot, 300."),
    (
        Rule.POT_LIMIT_RAISE,
        play(variant=OMAHA),
        "all-in",
        "350: the bet of 100, plus the pot of 250",
    ),
    (
        Rule.NOT_REOPENED,
        play([450, DEEP, DEEP], "raise 300, all-in, call"),
        "raise 2000",
        "grown by 150 since you acted, and it takes a full raise of 200",
    ),
    (Rule.FIXED_BET, play(actions=FLOP, variant=LIMIT_HOLDEM), "bet 99", "is 100, no more"),
    (Rule.FIXED_RAISE, play(variant=LIMIT_HOLDEM), "all-in", "exactly 100: from 100 to 200"),
    (
        Rule.COMPLETE,
        play([DEEP, DEEP, 130], "all-in", variant=LIMIT_HOLDEM),
        "raise 230",
        "to 130 added less than half a bet, so it may only be completed, to 200",
    ),
    (
        Rule.CAPPED,
        play(actions="raise 200, raise 300, raise 400", variant=LIMIT_HOLDEM),
        "raise 500",
        "capped at 400",
    ),
    (
        Rule.UNDER_HALF_A_BET,
        play([230, DEEP, DEEP], "raise 200, all-in, call", variant=LIMIT_HOLDEM),
        "raise 300",
        "grown by 30 since you acted, and in fixed limit it takes half a bet, 50",
    ),
    (Rule.NOBODY_TO_RAISE, play([DEEP, DEEP, 400], "all-in, fold"), "all-in", "the bet of 400"),
    (Rule.CANNOT_COVER, play([250, DEEP, DEEP], "raise 900"), "raise 250", "900, and all your"),
    (Rule.NO_DISCARD, play(holes="AsKs"), "p1 discard As", "No discard is due from p1."),
    (Rule.NO_DISCARD, then(DISCARDS, "discard As"), "p1 discard Ks", "No discard is due from p1."),
    (Rule.NOT_HELD, DISCARDS, "discard Ah", "p1 does not hold Ah."),
    (Rule.NOT_HELD, DISCARDS, "discard ??", "p1 does not hold an unknown card."),
    (Rule.NOT_HELD, recorded(*ALL_IN), Show(0, parse_cards("AsKd")), "p1 does not hold Kd."),
    (Rule.ALREADY_SHOWN, play(actions=f"{RIVER}, show"), "p1 muck", "p1 has already shown."),
    (Rule.ALREADY_SHOWN, play(actions=f"{RIVER}, show"), "p1 show", "p1 has already shown."),
    (Rule.DEALER_DEALS, play(), board("AsKsQs"), "its own deck"),
    (Rule.DEALER_DEALS, play(), hole(0, "AsKs"), "its own deck"),
    (Rule.ALREADY_DEALT, recorded(*DEALT), hole(0, "KsKd"), "cards have already been dealt"),
    (Rule.BOARD_COMPLETE, recorded(*BLIND_BOARD), board("2c"), "board has already been dealt"),
    (Rule.HOLE_CARDS_FIRST, recorded(DEALT[0]), board("2c3c4c"), "p2 has none"),
    (Rule.CARD_COUNT, recorded(), hole(0, "AsKsQs"), "must be 2 cards, not 3"),
    (Rule.CARD_COUNT, recorded(*ALL_IN), board("2c3c"), "The flop must be 3 cards, not 2."),
    (Rule.CARD_TWICE, recorded(*ALL_IN), board("2c3cAd"), "Ad is dealt twice."),
    (Rule.CARD_TWICE, recorded(*ALL_IN), Show(1, parse_cards("AsKd")), "As is dealt twice."),
    (Rule.CARD_TWICE, recorded(*ALL_IN), Show(0, parse_cards("AsAs")), "As is dealt twice."),
    (Rule.NOT_IN_DECK, recorded(variant=SHORT_DECK), hole(0, "As5s"), "no 5s in the Short Deck"),
    (Rule.UNKNOWN_BOARD, recorded(*BLIND_BOARD, "show"), "show", "a board card is unknown"),
]


@pytest.mark.parametrize(("rule", "hand", "action", "words"), CASES, ids=[c[0].name for c in CASES])
def test_an_illegal_action_names_its_rule_and_changes_nothing(rule, hand, action, words):
    before = repr(hand)
    with pytest.raises(IllegalAction) as refusal:
        attempt(hand, action)
    assert refusal.value.rule is rule
    assert words in str(refusal.value)
    assert repr(hand) == before


def test_every_rule_has_a_case():
    assert {rule for rule, *_ in CASES} == set(Rule)


def test_a_legal_action_leaves_the_old_hand_as_it_was():
    hand = play()
    then(hand, "raise 300, call, fold, check down, show down")
    assert hand == play()


def test_a_rule_is_explained_in_the_callers_units_and_names():
    assert IllegalAction(Rule.MIN_BET, least=250).explain(lambda chips: f"{chips / 100} bb") == (
        "The least you may bet is 2.5 bb, the minimum bet at this table."
    )
    out_of_turn = IllegalAction(Rule.TURN_ORDER, player=0, to_act=1)
    assert out_of_turn.explain(name=["Ann", "Bo"].__getitem__) == (
        "Ann may not act out of turn: the action is on Bo."
    )


def test_hands_and_refusals_can_be_sent_to_another_process():
    hand, refusal = play(actions=FLOP), IllegalAction(Rule.MIN_BET, least=250)
    assert pickle.loads(pickle.dumps(hand)) == hand
    assert str(pickle.loads(pickle.dumps(refusal))) == str(refusal)
