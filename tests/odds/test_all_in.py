from itertools import combinations
from statistics import fmean

import pytest
from pytest import approx

from feltwise.odds.all_in import all_in_board, expected_stacks
from feltwise.rules import dealer
from feltwise.rules.actions import AllIn, Call, Check, DealBoard, DealHole, Muck, Show
from feltwise.rules.cards import cards_text, parse_cards
from feltwise.rules.seat_view import SeatView
from feltwise.rules.variants import HOLDEM, OMAHA, PINEAPPLE, SHORT_DECK
from tests.support.hands import play, table


def test_aces_against_kings_are_paid_their_share_whatever_comes():
    for board in ("2c7h9dJs3c", "Kc7h9dJs3c"):
        hand = play([1_000, 1_000], "all-in, call", "AsAh KdKh", board)
        assert expected_stacks(hand) == approx((1_639, 361), abs=0.2)


@pytest.mark.parametrize(
    ("variant", "holes", "discards"),
    [
        (HOLDEM, "8h9h AsKs QdQc 6h6d", ""),
        (SHORT_DECK, "8h9h AsKs QdQc 6h6d", ""),
        (OMAHA, "8h9h2c2d AsKs3c3d QdQc4c4d 6h6d5c5d", ""),
        (PINEAPPLE, "8h9h2c AsKs3c QdQc4c 6h6d5c", ", discard 8h, discard 3c, discard 4c"),
    ],
)
def test_side_pots_average_what_the_dealer_would_award(variant, holes, discards):
    """The oracle is the engine itself, dealing every turn and river."""
    actions = "call, call, call, check, all-in, all-in, call, fold" + discards

    def dealt(rest):
        return play([300, 700, 900, 900], actions, holes, "Kh7hTh" + rest, variant=variant)

    left = [card for card in variant.deck if card not in parse_cards(holes + "Kh7hTh")]
    stacks = [dealt(cards_text(rest)).stacks for rest in combinations(left, 2)]
    average = [fmean(seat) for seat in zip(*stacks, strict=True)]
    assert expected_stacks(dealt("")) == approx(average, abs=0.1)


def test_pineapple_is_scored_from_the_discards_on():
    actions = "all-in, call, discard As, discard 2d"
    hand = play([900, 900], actions, "AsAh3c KdKh2d", "8c7h9dJs4c", variant=PINEAPPLE)
    assert all_in_board(hand) == hand.board[:3]
    for known in (hand, SeatView.of(hand, None).hand):
        assert 150 < expected_stacks(known)[0] < 300  # the pair that was thrown away is not paid


@pytest.mark.parametrize(
    "actions",
    [
        "all-in, fold, fold",
        "call, call, check, check down, show down",
        "fold, call, check, check, check, check, check, all-in, call",
        "call, all-in, call, call, check down, show down",
    ],
)
def test_other_hands_keep_their_real_stacks(actions):
    hand = play([500, 900, 900], actions)
    assert hand.over and all_in_board(hand) is None
    assert expected_stacks(hand) == hand.stacks


def test_a_fold_can_end_the_betting():
    hand = play([500, 900, 900], "call, all-in, call, call, check, check, bet 100, fold")
    assert all_in_board(hand) == hand.board[:4]
    assert sum(expected_stacks(hand)) == approx(2_300)


def recorded(second_hole, *ending):
    hand = dealer.start(table([500, 900]))
    holes = DealHole(0, parse_cards("AsAh")), DealHole(1, parse_cards(second_hole))
    for action in (*holes, Call(1), AllIn(0), Call(1), *ending):
        hand, _ = dealer.play(hand, action)
    assert hand.over
    return hand


BOARD = [DealBoard(parse_cards(cards)) for cards in ("2c7h9d", "Js", "3c")]


def test_a_records_idle_checks_do_not_move_the_all_in():
    hand = recorded("KdKh", BOARD[0], Check(1), BOARD[1], Check(1), BOARD[2], Show(0), Show(1))
    assert all_in_board(hand) == ()


def test_a_hand_that_was_never_seen_leaves_the_real_stacks():
    assert expected_stacks(recorded("????", *BOARD, Show(0), Muck(1))) == (1_000, 400)
