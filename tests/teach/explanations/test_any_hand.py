"""What the coach says, held against what the engine then does."""

import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from feltwise.records.formats.hand_files import HandFiles
from feltwise.records.record import BadRecord
from feltwise.rules import dealer
from feltwise.rules.errors import IllegalAction
from feltwise.rules.events import Awarded
from feltwise.rules.seat_view import SeatView
from feltwise.teach.explanations.coaching import explain
from feltwise.teach.explanations.explanation import Subject
from feltwise.teach.lessons.catalogue import lessons
from feltwise.teach.story import refused, story
from feltwise.words.narration import Narrator
from feltwise.words.voice import Voice
from tests.support.generators import play_out, setups, shuffled
from tests.support.hands import events

NAMES = [f"P{seat}" for seat in range(10)]
LESSONS = {"", *(lesson.id for lesson in lessons())}
WORKED = list(HandFiles([Path(__file__).parents[2] / "records" / "worked.phhs"]))


def check(hand, seat):
    view = SeatView.of(hand, seat)
    found = explain(view, Voice(NAMES, str, seat))
    for each in found:
        assert each.lesson in LESSONS
        assert re.fullmatch(r"[A-Z0-9].*\.", each.text), each.text
        assert not re.search(r"  |None|[{}]|[Yy]ou (is|has|was|wins)\b|[Yy]ou's", each.text)
    by_topic = {each.topic: each for each in found}
    if hand.legal and seat == hand.to_act:
        check_the_choice(hand, by_topic)
    if hand.over:
        check_the_pots(hand, seat, [each for each in found if each.topic is Subject.POT], by_topic)
    if (outs := by_topic.get(Subject.OUTS)) and outs.figure:
        cards = [card for group in outs.figure.groups for card in group.cards]
        seen = {*sum(view.hand.boards, ()), *view.hand.out_of_play, *sum(view.hand.holes, ())}
        assert len(set(cards) - seen) == len(cards)
        counted = sum(len(g.cards) for g in outs.figure.groups if "Other help" not in g.name)
        assert f"{counted} of the {len(set(hand.setup.variant.deck) - seen)} " in outs.text


def total(figure):
    """Having checked that every line of the sum adds up."""
    running = 0
    for sign, _, amount in figure.entries:
        if sign == "=":
            assert int(amount) == running
        else:
            running += int(amount)
    return running


def allowed(hand, to):
    try:
        dealer.play(hand, hand.bet_or_raise(hand.to_act, to))
    except IllegalAction:
        return False
    return True


def check_the_choice(hand, by_topic):
    legal, reach = hand.legal, hand.betting.reach(hand.to_act)
    assert (
        (Subject.NO_RAISE in by_topic) == (legal.raise_to is None) != (Subject.MINIMUM in by_topic)
    )
    if (minimum := by_topic.get(Subject.MINIMUM)) and minimum.figure:
        least = min(total(minimum.figure), reach)
        assert allowed(hand, least) and not allowed(hand, least - 1)
        if added := re.search(r"(?:which added|P\d bet|you bet) (\d+)", minimum.text):
            assert int(added[1]) == hand.betting.full_raise
    if (limit := by_topic.get(Subject.POT_LIMIT)) and limit.figure:
        most = min(total(limit.figure), reach)
        assert allowed(hand, most) and not allowed(hand, most + 1)
    assert (Subject.PRICE in by_topic) == (legal.call > 0)
    if price := by_topic.get(Subject.PRICE):
        to_win = int(price.figure.to_win)
        assert to_win == hand.pot or (
            0 < to_win < hand.pot and legal.call == hand.stacks[hand.to_act]
        )


def check_the_pots(hand, seat, pots, by_topic):
    name, awards = Voice(NAMES, you=seat).name, events(hand, Awarded)
    for awarded, pot in zip(awards, pots, strict=True):
        board = {0: "", 1: "first board · ", 2: "second board · "}[awarded.pot.run]
        which = "" if board and not awarded.pot.side_pots else f"{awarded.pot.key} · "
        assert pot.title.lower().startswith(f"{board}{which}{awarded.pot.chips}")
        if pot.figure:
            fives = pot.figure.hands
            winners = {five.player: five.best for five in fives if five.wins}
            assert winners == {name(share.seat): share.best for share in awarded.shares}
            assert {five.player for five in fives} <= {name(each) for each in (*hand.shown, seat)}
            assert bool(fives[0].deciding) == (len(winners) < len(fives))
    uneven = any(len({share.chips for share in awarded.shares}) > 1 for awarded in awards)
    assert (Subject.ODD_CHIP in by_topic) == uneven
    if paid := by_topic.get(Subject.PAID_IN):
        columns = zip(*(payer.amounts for payer in paid.figure.payers), strict=True)
        sums = [sum(int(amount or 0) for amount in column) for column in columns]
        won = [sum(e.pot.chips for e in awards if e.pot.number == n) for n in range(len(sums))]
        assert sums == won and sum(won) == sum(awarded.pot.chips for awarded in awards)


def test_random_hands_of_every_game(count):
    @settings(max_examples=count(120, 5_000))
    @given(setups(), st.randoms(use_true_random=True))
    def explained(setup, random):
        steps, _ = play_out(setup, shuffled(setup.variant, random), random)
        for hand in steps:
            check(hand, hand.to_act or 0)
        for seat in setup.seats:
            check(steps[-1], seat)
        explain(SeatView.of(steps[-1], None), Voice(NAMES))

    explained()


@pytest.mark.parametrize("record", WORKED, ids=lambda record: record.source.rpartition("#")[2])
def test_worked_cases(record):
    hand = (record.sound_part if isinstance(record, BadRecord) else record).hand
    check(hand, hand.to_act or 0)
    narrator = Narrator(NAMES[: len(hand.stacks)])
    if isinstance(record, BadRecord):
        words = refused(record.fault, hand, narrator).removeprefix("Refused: ")
        assert record.cause.endswith(re.sub(r"P(\d)", lambda p: f"p{int(p[1]) + 1}", words))
    told = "\n".join(story(hand, narrator, reasons=True))
    shown_down = hand.over and len(hand.betting.live) > 1
    assert ("Who paid into" in told) == shown_down
