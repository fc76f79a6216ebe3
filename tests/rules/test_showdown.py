import pytest

from feltwise.rules import events as ev
from feltwise.rules.showdown import beaten
from tests.support.hands import DEEP, events, play, then

CARDS = {"holes": "KsKd AsAd QsQd", "board": "2c7d9h3s5d"}
CHECKED_ROUND = "check, check, check"
TO_THE_RIVER = f"call, call, check, {CHECKED_ROUND}, {CHECKED_ROUND}"


@pytest.mark.parametrize(
    ("actions", "order"),
    [
        (f"{TO_THE_RIVER}, check down", (0, 1, 2)),
        (f"{TO_THE_RIVER}, check, bet 100, call, call", (1, 2, 0)),
        (f"{TO_THE_RIVER}, bet 100, call, raise 300, call, call", (2, 0, 1)),
        (f"{TO_THE_RIVER}, fold, check down", (1, 2)),
        (f"call, call, check, {CHECKED_ROUND}, check, bet 100, call, call, check down", (0, 1, 2)),
    ],
)
def test_the_last_to_bet_on_the_river_shows_first_or_else_the_first_seat(actions, order):
    assert play(actions=f"{actions}, show down").shown == order


def test_the_last_player_wins_unseen_and_may_then_show():
    hand = play(actions="raise 300, fold, fold", **CARDS)
    assert events(hand, ev.Awarded)[0].shares == (ev.Share(2, 250, None),)
    shown = then(hand, "p3 show")
    assert (hand.shown, shown.shown, shown.stacks, shown.over) == ((), (2,), hand.stacks, True)


def test_an_all_in_turns_every_hand_up_before_the_rest_of_the_board():
    hand = play([DEEP, 500, 500], "all-in, call, call")
    order = [type(e) for e in hand.events if isinstance(e, ev.Shown | ev.BoardDealt)]
    assert order == [ev.Shown] * 3 + [ev.BoardDealt] * 3


def test_hands_stay_down_while_two_players_can_still_bet():
    hand = play([DEEP, DEEP, 500], "all-in, call, call, check down")
    assert (len(hand.board), hand.shown, hand.to_act) == (5, (), 0)


def test_in_a_tournament_one_all_in_turns_every_hand_up_once_the_betting_is_over():
    hand = play([DEEP, DEEP, 100], "call, call, check", face_up_for_all_ins=True)
    hand = then(hand, "check, check, check, check, check, bet 100")
    assert (len(hand.board), hand.shown) == (5, ())
    hand = then(hand, "call")
    assert (hand.over, hand.shown, hand.mucked) == (True, (1, 2, 0), ())


def test_in_a_tournament_a_bet_that_wins_the_side_pot_still_turns_up_the_two_hands_left():
    hand = play([DEEP, DEEP, 100], "call, call, check, bet 100, fold", face_up_for_all_ins=True)
    assert (hand.over, hand.shown) == (True, (0, 2))


@pytest.mark.parametrize(("last_stack", "tournament"), [(100, False), (DEEP, True)])
def test_a_hand_may_be_mucked_in_a_cash_game_or_with_nobody_all_in(last_stack, tournament):
    actions = "call, call, check, check down, show, show, muck"
    assert play([DEEP, DEEP, last_stack], actions, face_up_for_all_ins=tournament).mucked == (2,)


def test_in_a_tournament_an_all_in_that_nobody_calls_is_not_shown():
    hand = play([DEEP, DEEP, 500], "all-in, fold, fold", face_up_for_all_ins=True)
    assert (hand.over, hand.shown) == (True, ())


def test_a_mucked_hand_wins_nothing():
    hand = play(actions=f"{TO_THE_RIVER}, check down, show, muck, show", **CARDS)
    assert hand.stacks == (10_200, 9_900, 9_900)


def test_the_last_claimant_takes_the_pot_unshown():
    hand = play(actions=f"{TO_THE_RIVER}, check down, muck, muck", **CARDS)
    assert (hand.stacks, hand.shown) == ((9_900, 9_900, 10_200), ())


def test_a_side_pot_goes_to_its_last_claimant_even_one_who_then_mucks():
    hand = play([DEEP, DEEP, 100], "call, raise 300, call, check down, muck, muck", **CARDS)
    assert hand.stacks == (9_700, 10_100, 300)


def test_a_hand_is_beaten_only_by_what_has_been_shown():
    hand = play(actions=f"{TO_THE_RIVER}, check down", **CARDS)
    assert [beaten(hand, seat) for seat in range(3)] == [False, False, False]
    assert [beaten(then(hand, "show"), seat) for seat in range(3)] == [False, False, True]
    assert [beaten(then(hand, "show down"), seat) for seat in range(3)] == [True, False, True]


def test_a_tie_is_not_beaten():
    hand = play([DEEP] * 2, "call, check down, show", holes="AsKd AhKc", board="2c7d9h3s5d")
    assert not beaten(hand, 1)


def test_a_hand_that_can_win_a_side_pot_is_not_beaten():
    cards = {"holes": "AsAd QsQd KsKd", "board": CARDS["board"]}
    hand = play([100, DEEP, DEEP], "raise 300, call, call, check down, show, show", **cards)
    assert not beaten(hand, 2)
    assert beaten(then(hand, "show"), 1)


def test_no_hand_is_beaten_with_cards_to_come():
    hand = play([DEEP] * 2, "call, check", holes="KsKd AsAd")
    assert not beaten(hand.after(ev.Shown(1, hand.holes[1])), 0)
