"""What the lessons on the rules owe to someone who has never held cards."""

import re

import pytest

from feltwise.rules.events import Acted, Move
from feltwise.rules.prizes import PAYOUT_PERCENTS
from feltwise.rules.retelling import before_each, wager_of
from feltwise.rules.seat_view import SeatView
from feltwise.teach.asking.move import MoveQuestion
from feltwise.teach.coach.analysis import adviser, turn_for
from feltwise.teach.lessons.catalogue import chapter_of, first_edition, lessons
from feltwise.teach.lessons.lesson import load_lesson
from feltwise.teach.review.scale import Scale

RULES = [
    each.id for each in lessons() if chapter_of(each).part == "rules" or each.id in first_edition()
]
ESSENTIAL = [each.id for each in lessons() if chapter_of(each).essential]


def own_moves(step, since=0):
    """The learner's, each with the hand that it was made in."""
    for then, event in before_each(step.after.hand):
        if isinstance(event, Acted) and event.seat == step.after.you and len(then.events) >= since:
            yield then, event


@pytest.mark.parametrize("lesson", ESSENTIAL)
def test_a_step_brings_one_new_word_at_most(lesson):
    for step in load_lesson(lesson).steps:
        text = " ".join([*step.say, getattr(step, "ask", ""), getattr(step, "right", "")])
        assert len(re.findall(r"\*.+?\*", text)) <= 1, text


def test_the_guided_hand_points_at_each_new_word_and_shows_only_the_controls_needed():
    for step in load_lesson("first-hand").steps:
        assert step.showing.targets, step.say
        question = getattr(step, "question", None)
        needed = 1 + len(question.mistakes) if isinstance(question, MoveQuestion) else 0
        assert len(step.showing.controls) == needed, step.say


@pytest.mark.parametrize("lesson", RULES)
def test_the_learner_never_limps_nor_folds_for_nothing(lesson):
    for step in (*load_lesson(lesson).steps, *load_lesson(lesson).test):
        for then, acted in own_moves(step):
            unraised = not then.board and then.betting.bet <= then.setup.min_bet
            assert not (acted.move is Move.CALL and unraised and then.legal.raise_to)
            assert acted.move is not Move.FOLD or then.legal.call


@pytest.mark.parametrize("lesson", RULES)
def test_the_solver_faults_no_move_that_the_learner_is_given(lesson, count):
    if not count(lesson == "first-hand", True):
        pytest.skip("with --long")
    faults = []
    for step in load_lesson(lesson).steps:
        for then, acted in own_moves(step, since=len(step.before.hand.events)):
            prizes = PAYOUT_PERCENTS[6] if lesson == "bubble" else ()
            turn = turn_for(SeatView.of(then, acted.seat), (), prizes)
            advice = adviser().advise(turn, wager_of(acted))
            if (verdict := Scale(turn.view.hand, advice).verdict(advice.nearest(acted))).fault:
                faults.append((acted, verdict))
    assert faults == []
