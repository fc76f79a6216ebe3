"""A hand has one name, wherever it is told. Only what the person reads is looked at."""

import re
from itertools import islice
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from feltwise.bots.house.bot import HouseBot
from feltwise.game.chair_state import ChairState
from feltwise.rules.cards import cards_text
from feltwise.rules.dealer import after
from feltwise.rules.events import Awarded, Shown
from feltwise.rules.seat_view import SeatView
from feltwise.rules.variants import VARIANTS
from feltwise.teach.coach.analysis import analysis_from
from feltwise.teach.coach.basics import held, what_you_hold
from feltwise.teach.coach.hint import hint
from feltwise.teach.coach.holding import holding
from feltwise.teach.coach.learner import FLUENT
from feltwise.teach.review.grades import Judgement
from feltwise.teach.review.remarks import remark
from feltwise.teach.training.telling import narrator_for
from feltwise.ui.felt.tags import tags
from feltwise.words.amounts import Amounts
from feltwise.words.narration import Narrator
from tests.support.decisions import decisions
from tests.support.hands import play
from tests.support.sittings import calling

RANK = "(two|three|four|five|six|seven|eight|nine|ten|jack|queen|king|ace)"
RANKS = f"{RANK}e?s"
# Of two that begin at one place, the earlier is meant.
FORMS = {
    "royal flush": "royal flush",
    "straight flush": "straight flush(?! draw)|[a-z]+-high straight flush",
    "four of a kind": f"four (?:of a kind, )?{RANKS}",
    "full house": f"{RANKS} full",
    "flush": f"flush, {RANK} high|{RANK}-high flush",
    "straight": f"straight, {RANK} high|{RANK}-high straight",
    "three of a kind": f"three (?:of a kind, )?{RANKS}",
    "two pair": f"{RANKS} and {RANKS}",
    "pair": f"pair of {RANKS}",
    "high card": f"{RANK} high",
}
NAMES = ["Ines", "Kofi", "Yuna", "Hugo", "Vera", "Otto", "Mei", "Omar", "Ziggy"]


def named(text):
    """The first hand that the text names: what it is, and of which ranks."""
    found = {kind: re.search(rf"\b(?:{form})\b", text.lower()) for kind, form in FORMS.items()}
    kind = min(filter(found.get, found), key=lambda kind: found[kind].start(), default=None)
    return kind and (kind, *filter(None, found[kind].groups()))


def on_the_seat(hand, seat):
    [tag] = tags(ChairState("You", 1, best=hand.best(seat), own=True), hand, Amounts())
    assert named(tag.text), tag.text
    return named(tag.text)


def test_the_reader_tells_names_apart():
    assert named("King high on a paired board") == ("high card", "king")
    assert named("A pair of sixes (on the board, king kicker)") == ("pair", "six")
    assert named("top pair") is None


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=list(VARIANTS))
@given(data=st.data())
def test_the_seat_the_coach_the_log_and_the_showdown_agree(variant, data):
    lowest = data.draw(st.sampled_from([2, 9]))  # few ranks make many pairs
    deck = data.draw(st.permutations([card for card in variant.deck if card.rank >= lowest]))
    count = variant.hole_cards
    holes = f"{cards_text(deck[:count])} {cards_text(deck[count : 2 * count])}"
    hand = play([1_000] * 2, holes=holes, board=cards_text(deck[8:13]), variant=variant)
    voice = Narrator(NAMES, you=0)
    while not hand.over:
        view = SeatView.of(hand, hand.to_act)
        if hand.board:
            seat, name = view.seat, on_the_seat(hand, view.seat)
            assert named(holding(variant, view.hole, hand.board).name) == name
            assert named(what_you_hold(view, voice, FLUENT).text) == name
            assert named(held(view)) in (name, None)
            assert named(hand.best(seat).name) == name
        hand = after(hand, calling(view))
    for event in hand.events:
        if isinstance(event, Shown | Awarded):
            seats = [event.seat] if isinstance(event, Shown) else [s.seat for s in event.shares]
            told = map(named, voice.lines(event, hand))
            assert list(told) == [on_the_seat(hand, seat) for seat in seats]


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=list(VARIANTS))
def test_the_hint_and_the_trainer_agree_with_the_seat(variant, count):
    spots = decisions(variant, Random(variant.key), HouseBot("regular"))
    for turn, advice in islice((each for each in spots if each[0].view.hand.board), count(4, 500)):
        view = turn.view
        voice, name = narrator_for(view.hand.setup, view.seat), on_the_seat(view.hand, view.seat)
        assert named(hint(analysis_from(turn, advice), voice)[0].text) == name
        told = [remark(Judgement(view, each.acted, advice), voice) for each in advice.choices]
        assert {name} == set(map(named, told)) - {None}
