import pytest

from feltwise.bots.arena import student
from feltwise.bots.arena.names import named
from feltwise.bots.protocol import Turn
from feltwise.odds.range_text import parse_range
from feltwise.rules.errors import InvalidSetup
from feltwise.rules.seat_view import SeatView
from feltwise.rules.variants import HOLDEM, OMAHA
from feltwise.teach.asking.decision import DecisionQuestion
from feltwise.teach.lessons.lesson import load_lesson
from tests.support.hands import play

RULES = (*student.BEFORE_THE_FLOP, *student.CHECKED_TO, *student.FACING_A_BET)
LESSONS = sorted({lesson for lesson, _ in RULES} | {"starting-hands", "the-grid", "made-hands"})


def test_each_of_its_ranges_is_a_grid_in_a_lesson():
    grids = (step.showing.grid for lesson in LESSONS for step in load_lesson(lesson).steps)
    shown = [hands for grid in grids if grid for hands in grid.ranges.values()]
    own = [text for name, text in vars(student).items() if name.isupper() and isinstance(text, str)]
    assert own and [text for text in own if parse_range(text, HOLDEM) not in shown] == []


@pytest.mark.parametrize("lesson", LESSONS)
def test_it_passes_each_lesson_that_it_names(lesson):
    """By the kind of action, as its sizes are not rounded."""
    for task in load_lesson(lesson).tasks:
        if isinstance(task.question, DecisionQuestion):
            hand = task.scene.hand
            wager = named("student").make().act(Turn(SeatView.of(hand, task.scene.you)))
            made = hand.betting.judge(wager, None)
            assert made.move not in {each.move for each in task.question.mistakes} - {
                each.move for each in task.question.merits
            }, task.ask


def test_it_refuses_another_game():
    hand = play(variant=OMAHA)
    with pytest.raises(InvalidSetup, match="only Hold'em"):
        student.Student().act(Turn(SeatView.of(hand, hand.to_act)))
