from random import Random

import pytest

from feltwise.game.habits import Habits, habits
from feltwise.rules import dealer
from feltwise.rules.actions import AllIn, Call, Check, DealBoard, DealHole, Fold, Show
from feltwise.rules.cards import parse_cards
from feltwise.rules.seat_view import SeatView
from feltwise.rules.variants import HOLDEM, SHORT_DECK
from tests.support.hands import play, table


def column(hand, name):
    return [getattr(seat, name) for seat in habits(hand)]


def test_a_walk_is_no_chance_to_play():
    hand = play(actions="fold, fold")
    assert column(hand, "hands") == [1, 1, 1]
    assert column(hand, "vpip") == [0, None, 0]
    assert column(hand, "showdowns") == column(hand, "flops") == [0, 0, 0]


def test_completing_the_small_blind_is_voluntary_and_the_big_blinds_check_is_not():
    hand = play(actions="fold, call, check, bet 100, fold")
    assert column(hand, "vpip") == [1, 0, 0]
    assert column(hand, "pfr") == [0, 0, 0]
    assert column(hand, "flops") == [1, 1, 0]


def test_a_three_bet_is_a_raise_of_the_first_raise():
    hand = play(
        [10_000] * 5, "call, raise 400, call, raise 1600, fold, fold, raise 4000, fold, fold"
    )
    assert column(hand, "three_bet") == [1, None, None, None, 0]
    assert column(hand, "preflop_raises") == [1, 0, 0, 1, 0]
    assert column(hand, "entries") == [1, 0, 1, 1, 1]


def test_a_limper_may_three_bet():
    hand = play(actions="call, raise 400, fold, raise 1200, fold")
    assert column(hand, "three_bet") == [None, 0, 1]


def test_a_raise_that_cannot_be_raised_is_no_chance_to_three_bet():
    assert column(play([500, 900, 700], "all-in, fold, fold"), "three_bet_chances") == [0, 0, 0]


def test_aggression_counts_every_bet_raise_and_call_after_the_flop():
    actions = (
        "fold, raise 300, call, bet 100, raise 300, call, bet 200, call, check down, show down"
    )
    hand = play(actions=actions, holes="AsAd KsKd", board="2c7h9dJs3c")
    assert column(hand, "aggression") == [2, 1, None]
    assert column(hand, "showdowns") == [1, 1, 0]
    assert column(hand, "showdowns_won") == [1, 0, 0]
    assert habits(SeatView.of(hand, None).hand) == habits(hand)


def test_a_side_pot_is_a_win_and_a_mucked_hand_went_to_showdown():
    actions = "call, all-in, call, call, check down, show, show, muck"
    hand = play([500, 900, 900], actions, "AsAd KsKd 4h5d", "2c7h9dJs3c")
    assert column(hand, "showdowns") == [1, 1, 1]
    assert column(hand, "showdowns_won") == [1, 0, 0]
    hand = play([500, 900, 900], "all-in, call, call", "AsAd KsKd 4h5d", "2c7h9dJs3c")
    assert column(hand, "showdowns_won") == [1, 1, 0]


def test_with_antes_only_the_first_bet_is_the_raise():
    hand = play(actions="bet 300, raise 900, fold, fold", variant=SHORT_DECK, blinds=[], ante=100)
    assert column(hand, "pfr") == [1, 1, 0]
    assert column(hand, "three_bet") == [None, 1, None]


def test_a_records_idle_check_is_no_decision():
    hand = dealer.start(table([50, 900, 80]))
    holes = [
        DealHole(seat, parse_cards(cards)) for seat, cards in enumerate(["AsAd", "KsKd", "????"])
    ]
    board = [DealBoard(parse_cards(cards)) for cards in ("2c7h9d", "Js", "3c")]
    for action in (*holes, Fold(2), Check(1), Show(0), Show(1), *board):
        hand, _ = dealer.play(hand, action)
    assert hand.over
    assert column(hand, "choices") == [0, 0, 1]


@pytest.mark.parametrize("ante", [0, 25])
def test_chances_to_three_bet_agree_with_the_referee(ante):
    luck, seen = Random(ante), 0
    for _ in range(300):
        setup = table([luck.choice([60, 130, 180, 400, 2_000]) for _ in range(5)], ante=ante)
        hand, raises, chances = dealer.start(setup, HOLDEM.deck), 0, [0] * 5
        while not hand.over:
            seat, legal = hand.to_act, hand.legal
            if not legal:
                action = Show(seat)
            elif hand.board:
                action = Call(seat) if legal.call else Check(seat)
            else:
                chances[seat] |= raises == 1 and legal.raise_to is not None
                actions = [Fold(seat), *[hand.check_or_call(seat)] * 2]
                action = luck.choice(actions + [AllIn(seat)] * bool(legal.raise_to))
                raises += isinstance(action, AllIn)
            hand, _ = dealer.play(hand, action)
        assert column(hand, "three_bet_chances") == chances
        seen += sum(chances)
    assert seen > 50


def test_habits_add():
    total = sum(habits(play(actions="raise 300, fold, fold")), Habits())
    assert total == Habits(hands=3, choices=3, entries=1, preflop_raises=1, three_bet_chances=2)
    assert total.vpip == pytest.approx(1 / 3)
