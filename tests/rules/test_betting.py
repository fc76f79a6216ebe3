import pytest

from feltwise.rules import events as ev
from feltwise.rules.betting import Legal
from feltwise.rules.events import Move
from feltwise.rules.variants import OMAHA, SHORT_DECK
from tests.support.hands import DEEP, events, play, then

LIMPED = "call, call, check"


def test_the_big_blind_has_the_option():
    hand = play(actions="call, call")
    assert (hand.to_act, hand.legal) == (1, Legal(call=0, raise_to=(200, DEEP)))


def test_the_first_live_seat_opens_every_later_street():
    hand = play([DEEP] * 4, "call, call, fold, check")
    for _ in ("flop", "turn", "river"):
        assert hand.to_act == 1
        hand = then(hand, "check, bet 100, call, call")


def test_the_minimum_raise_starts_again_on_each_street():
    assert play(actions="raise 900, call, call").legal == Legal(0, (100, 9_100))


def test_short_all_in_does_not_reopen_the_betting():
    hand = play(stacks=[900, DEEP, 800, DEEP], actions="raise 800, call, raise 900, call")
    assert hand.legal == Legal(call=100, raise_to=None)


@pytest.mark.parametrize(("all_in", "raise_to"), [(499, None), (500, (700, DEEP))])
def test_exactly_a_full_raise_reopens_the_betting(all_in, raise_to):
    assert play([all_in, DEEP, DEEP], "raise 300, all-in, call").legal.raise_to == raise_to


def test_three_short_all_ins_add_up():
    hand = play([DEEP, 240, 270, 300, DEEP], "call, call, call, call, check")
    hand = then(hand, "bet 100, all-in, all-in, all-in, call")
    assert hand.legal == Legal(call=100, raise_to=(300, 9_900))


@pytest.mark.parametrize(
    ("stack", "before", "acted"),
    [
        (60, "", ev.Acted(2, Move.CALL, 60, 60, all_in=True)),
        (100, "", ev.Acted(2, Move.CALL, 100, 100, all_in=True)),
        (101, "", ev.Acted(2, Move.RAISE, 101, 101, all_in=True)),
        (130, f"{LIMPED}, check, check", ev.Acted(2, Move.BET, 30, 30, all_in=True)),
    ],
)
def test_all_in_makes_a_call_a_raise_or_a_bet(stack, before, acted):
    assert events(play([DEEP, DEEP, stack], f"{before}, all-in"), ev.Acted)[-1] == acted


def test_folding_is_legal_when_a_check_is_free():
    assert play(actions=f"{LIMPED}, fold, fold").stacks == (9_900, 9_900, 10_200)


def test_the_last_player_with_chips_is_not_asked_to_check():
    hand = play([DEEP, DEEP, 40], "call, fold")
    assert hand.over
    assert [acted.seat for acted in events(hand, ev.Acted)] == [2, 0]


def test_a_pot_smaller_than_the_minimum_bet_may_still_be_bet():
    assert play(variant=OMAHA, blinds=[], ante=10).legal == Legal(0, (100, 100))


def test_a_short_blind_counts_in_full_only_before_the_flop():
    hand = play([20, DEEP, DEEP], variant=OMAHA)
    assert hand.legal == Legal(100, (200, 350))
    assert then(hand, "call, check").legal == Legal(0, (100, 220))


@pytest.mark.parametrize("blinds", [[200], [0, 200]])
def test_a_dead_small_blind_counts_in_full_only_before_the_flop(blinds):
    hand = play(variant=OMAHA, blinds=blinds, min_bet=200)
    assert hand.legal == Legal(200, (400, 700))
    assert then(hand, "raise 700").legal == Legal(700, (1_200, 2_400))
    assert then(hand, "call, call, check").legal == Legal(0, (200, 600))


def test_a_dead_small_blind_and_a_short_big_blind_both_count():
    hand = play([30, DEEP, DEEP], variant=OMAHA, blinds=[200], min_bet=200)
    assert hand.legal == Legal(200, (400, 700))


def test_a_button_blind_has_no_small_blind_to_count():
    assert play(variant=OMAHA, blinds=[0, 0, 200], min_bet=200).legal == Legal(200, (400, 600))


def test_heads_up_a_button_blind_acts_last():
    hand = play([DEEP] * 2, variant=SHORT_DECK, blinds=[0, 100], ante=100)
    assert (hand.to_act, hand.bets) == (0, (0, 100))
    assert then(hand, "call").legal == Legal(0, (200, 9_900))


def test_a_straddle_sets_the_price_and_has_the_option():
    hand = play([DEEP] * 4, blinds=[50, 100, 200])
    assert (hand.to_act, hand.legal) == (3, Legal(200, (300, DEEP)))
    hand = then(hand, "call, call, call")
    assert (hand.to_act, hand.legal) == (2, Legal(0, (300, DEEP)))


def test_after_a_button_straddle_the_small_blind_acts_first():
    assert play([DEEP] * 4, blinds=[50, 100, 0, 200]).to_act == 0


def test_a_returning_blind_is_live_and_does_not_move_the_action():
    hand = play([DEEP] * 4, posts=[0, 0, 0, 100])
    assert hand.to_act == 2
    assert then(hand, "call").legal == Legal(0, (200, DEEP))


def test_a_dead_blind_goes_to_the_pot_and_buys_nothing():
    hand = play(dead_blinds=[0, 0, 50])
    assert (hand.pot, hand.legal) == (200, Legal(100, (200, 9_950)))
    assert then(hand, "fold, fold").stacks == (9_950, 10_100, 9_950)
