from itertools import chain
from random import Random

from hypothesis import given
from hypothesis import strategies as st

from feltwise.rules import dealer
from feltwise.rules import events as ev
from feltwise.rules.actions import Discard
from feltwise.rules.cards import cards_text
from feltwise.rules.seat_view import SeatView
from feltwise.rules.variants import PINEAPPLE
from tests.support.generators import play_out, setups, shuffled
from tests.support.hands import events, play


def holes(view):
    return " ".join(map(cards_text, view.hand.holes))


def test_a_seat_sees_its_own_cards_and_those_shown():
    hand = play(actions="call, call, check down, show, muck", holes="AsAd KsKd QsQd")
    assert holes(SeatView.of(hand, 2)) == "AsAd ???? QsQd"
    assert holes(SeatView.of(hand, None)) == "AsAd ???? ????"
    assert (cards_text(SeatView.of(hand, 2).hole), SeatView.of(hand, None).hole) == ("QsQd", ())


def test_a_seat_sees_its_own_discard_and_no_burn_card():
    actions = "fold, call, check down, discard Qs, discard Qh"
    view = SeatView.of(play(actions=actions, variant=PINEAPPLE, holes="AsKsQs AhKhQh"), 0)
    assert cards_text(view.hand.out_of_play) == "??Qs????"


def test_cards_that_lie_face_up_give_away_no_discard_and_no_other_hand():
    actions = "call, call, check down, discard Qs, discard Qh, discard Qd"
    hand = play(actions=actions, variant=PINEAPPLE, holes="AsKsQs AhKhQh AdKdQd")
    view = SeatView.of(hand, None, face_up=[1])
    assert holes(view) == "???? AhKh ????"
    assert set(cards_text(view.hand.out_of_play)) == {"?"}


def seen_by(seat, hand, face_up):
    """Worked out from the events, and not by the code under test."""
    own = [dealt.holes[seat] for dealt in events(hand, ev.HoleDealt) if seat is not None]
    own += [hand.holes[each] for each in face_up]
    return set(chain(*own, *hand.boards, *(shown.cards for shown in events(hand, ev.Shown))))


@given(setups(), st.integers())
def test_changing_hidden_cards_never_changes_a_view(setup, seed):
    random = Random(seed)
    deck = shuffled(setup.variant, random)
    steps, actions = play_out(setup, deck, random)
    seat = random.choice([None, *setup.seats])
    face_up = random.sample(setup.seats, random.choice([0, 0, 1, 2]))
    twin, seen = [], None
    for number, hand in enumerate(steps):
        if seen != (seen := seen_by(seat, hand, face_up)):
            hidden = [card for card in deck if card not in seen]
            swap = dict(zip(hidden, random.sample(hidden, len(hidden)), strict=True))
            twin = dealer.start_by_steps(setup, [swap.get(card, card) for card in deck])
            for action in actions:
                if isinstance(action, Discard):
                    action = Discard(action.seat, swap.get(action.card, action.card))
                twin += dealer.play_by_steps(twin[-1], action)
        view, of_twin = (SeatView.of(each, seat, face_up=face_up) for each in (hand, twin[number]))
        assert view == of_twin


@given(setups(), st.integers())
def test_a_view_answers_as_the_hand_does(setup, seed):
    random = Random(seed)
    for hand in play_out(setup, shuffled(setup.variant, random), random)[0]:
        seen = SeatView.of(hand, 0).hand
        for question in ("phase", "to_act", "legal", "stacks", "bets", "pots", "board"):
            assert getattr(seen, question) == getattr(hand, question)
        assert seen.best(0) == hand.best(0)
