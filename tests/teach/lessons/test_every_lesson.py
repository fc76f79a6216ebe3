"""The lessons that come with Feltwise, played through with no window."""

import re

import pytest

from feltwise.rules.errors import Rule
from feltwise.rules.events import Acted
from feltwise.rules.positions import positions
from feltwise.rules.ranking import Category
from feltwise.teach.asking.choice import ChoiceQuestion
from feltwise.teach.asking.decision import DecisionQuestion
from feltwise.teach.asking.move import MoveQuestion
from feltwise.teach.lessons.catalogue import FOLDER, lessons
from feltwise.teach.lessons.lesson import LessonTask, load_lesson
from feltwise.teach.reference.glossary import find_terms, terms
from tests.support.languages import PSEUDO, TRANSLATED, speak
from tests.support.lessons import mistakes
from tests.support.strays import english_in

IDS = [lesson.id for lesson in lessons()]
MANNERS = {"string-bets", "one-chip", "out-of-turn", "hidden-cards", "flashing", "misdeal"}


def every_task():
    return [(lesson, task) for lesson in IDS for task in load_lesson(lesson).tasks]


def test_the_course_lists_every_file_once():
    files = [file.name.removesuffix(".toml") for file in FOLDER.iterdir()]
    assert sorted(files) == sorted([*IDS, "course"])


@pytest.mark.parametrize("lesson", IDS)
def test_right_answers_pass_and_each_mistake_gets_its_own_reply(lesson):
    play_through(lesson)


@pytest.mark.parametrize("code", TRANSLATED)
def test_and_in_every_language(code, count):
    """Where its terms may stand is checked with the rest of its catalogue."""
    sample = IDS[:: count(15, 1)]
    answers = [[task.question.answer for task in load_lesson(each).tasks] for each in sample]
    speak(code)
    for lesson, english in zip(sample, answers, strict=True):
        play_through(lesson)
        assert [task.question.answer for task in load_lesson(lesson).tasks] == english
        for text, _sure in reading_order(lesson):
            assert not re.search("[{}|]", text)
            assert code != PSEUDO or not english_in(text)


def test_acting_out_of_turn_is_refused_with_no_english_you():
    speak(PSEUDO)
    assert not [text for text, _sure in reading_order("order-of-play") if english_in(text)]


def play_through(lesson):
    for task in load_lesson(lesson).tasks:
        question = task.question
        assert question.grade(question.answer).right
        assert len(task.hints) >= 2
        one_way = len(task.showing.controls or ()) == 1 or getattr(question, "breaks", None)
        assert question.mistakes or one_way, f"no `wrong`: {task.ask}"
        for given, why in mistakes(question).items():
            feedback = question.grade(given)
            assert not feedback.right, given
            assert why in feedback.reason, given
        if isinstance(question, ChoiceQuestion):
            right = [option for option in question.options if question.grade(option).right]
            assert right == [question.answer]
            assert len(set(question.options.values())) == len(question.options), task.ask


def test_only_manners_rest_on_the_author_s_word():
    unchecked = {
        lesson
        for lesson, task in every_task()
        if not (task.fact or task.figures)
        and not isinstance(task.question, MoveQuestion | DecisionQuestion)
    }
    assert unchecked == MANNERS


def test_the_learner_runs_into_each_rule_that_a_beginner_breaks():
    tried = {getattr(task.question, "breaks", None) for _, task in every_task()}
    assert tried >= {
        *(Rule.TURN_ORDER, Rule.DEAD_HAND, Rule.BETTING_OPEN, Rule.CHECK_FACING_BET),
        *(Rule.MIN_BET, Rule.MIN_RAISE, Rule.NOT_REOPENED, Rule.NOBODY_TO_RAISE),
        Rule.POT_LIMIT_BET,
    }


def test_all_ten_hands_are_seen_on_the_table():
    scenes = [task.scene for lesson, task in every_task() if lesson.endswith("-ranks")]
    seen = {scene.hand.best(seat).category for scene in scenes for seat in scene.hand.claimants}
    assert seen == set(Category)


def reading_order(lesson):
    """Each text, and whether the learner is sure to read it."""
    for task in load_lesson(lesson).steps:
        yield from ((line, True) for line in (*task.say, *task.showing.row_names))
        if not isinstance(task, LessonTask):
            continue
        question = task.question
        yield task.ask, True
        replies = [question.grade(given).reason for given in mistakes(question)]
        options = getattr(question, "options", {}).values()
        yield from ((text, False) for text in (*options, *task.hints, *replies))
        yield f"{question.grade(question.answer).reason} {task.right}", True
    yield from ((line, True) for line in load_lesson(lesson).recap)


def test_no_term_is_used_before_it_is_taught():
    """A term is taught where it stands between asterisks, in a text that cannot be missed."""
    taught, early = {}, []
    for lesson in IDS:
        for text, sure in reading_order(lesson):
            for marked in re.findall(r"\*(.+?)\*", text) if sure else []:
                for _, _, term in find_terms(marked):
                    taught.setdefault(term.name, lesson)
            unknown = [term.name for _, _, term in find_terms(text) if term.name not in taught]
            early += [(lesson, name, text) for name in unknown]
    assert early == []
    linked = {term.name: term.lesson for term in terms() if term.lesson}
    assert linked == taught, "the glossary must lead to the lesson that teaches each term"


@pytest.mark.parametrize("lesson", [each.id for each in lessons()])
def test_a_question_says_nothing_untrue_of_its_table(lesson):
    seats = {"on the button": "BUTTON", "under the gun": "UNDER_THE_GUN"}
    for task in (*load_lesson(lesson).tasks, *load_lesson(lesson).test):
        hand, names = task.scene.hand, task.scene.table.names
        told = re.findall(r"(\w+) (?:has )?raise[sd] (on the button|under the gun)", task.ask)
        for name, place in told:
            raisers = {each.seat for each in hand.events_of(Acted) if each.move.aggressive}
            assert names.index(name) in raisers, task.ask
            assert positions(hand.setup)[names.index(name)].name == seats[place], task.ask


@pytest.mark.parametrize("lesson", [each.id for each in lessons()])
def test_a_new_word_is_not_called_anything_as_that_would_link_to_a_call(lesson):
    assert not re.search(r"called (an? |the )?\*", (FOLDER / f"{lesson}.toml").read_text("utf-8"))
