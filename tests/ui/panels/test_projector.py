"""Lessons, drills and decisions before a class."""

from random import Random

import pytest
from PySide6.QtCore import Qt

from feltwise.rules.variants import HOLDEM
from feltwise.teach.drills.mastery import DrillProgress
from feltwise.teach.drills.round import DrillRound
from feltwise.teach.lessons.catalogue import lessons
from feltwise.teach.lessons.course import Course
from feltwise.ui.screens.train.screen import TrainScreen
from tests.support.lessons import Learner
from tests.support.trainees import Trainee

Key = Qt.Key


def progress(person):
    folder = person.window.context.profile.folder
    return {path.name: path.read_bytes() for path in folder.glob("*.json")}


def drill(person, *topics):
    context = person.window.context
    context.routes.train.emit(
        DrillRound(topics, HOLDEM, DrillProgress(context.profile, Random(1)), 3)
    )
    return Trainee(person).asked()


@pytest.mark.parametrize("topic", ["best-five", "side-pots"])
def test_a_drill_s_answer_waits_for_the_teacher_and_nothing_is_kept(open_window, topic):
    screen = drill(person := open_window(auto_advance=True), topic)
    before = progress(person)
    person.press(Key.Key_PageDown)
    assert not screen.feedback  # only a class is told
    person.press(Key.Key_F5)
    assert person.window.isFullScreen()
    person.press("v")
    assert screen.panel.headline.text() == "The answer" and not screen._auto.isActive()
    assert screen.panel.reply.text() == screen.posed.statement
    person.press(Key.Key_PageDown)
    person.until(lambda: screen.shown)
    person.click("Show me the answer  ›")
    person.click("End round")
    assert screen.summary.figures.text() == "2 answers revealed"
    assert progress(person) == before
    person.press(Key.Key_Escape)
    assert not person.window.isFullScreen() and person.window.top is screen


def test_a_class_s_mistake_is_not_the_teacher_s_but_the_teacher_s_own_is(open_window):
    screen = (trainee := Trainee(person := open_window())).begin("opening", length=3)
    before = progress(person)
    person.press(Key.Key_F5)
    trainee.answer(right=False)
    assert screen.feedback and progress(person) == before
    person.press(Key.Key_Escape)
    person.press("n")
    trainee.answer(right=False)
    person.press(Key.Key_F5)
    person.press("n")
    trainee.asked()
    person.press("v")
    assert screen.table.tally.text().startswith("0 of 2 right · 1 answer revealed")
    assert screen.runner.round.scores.of("opening").asked == 1


def test_a_remote_takes_a_class_through_a_lesson_and_its_practice(open_window):
    (learner := Learner(person := open_window())).open("counting-outs")
    before, lesson = progress(person), learner.screen
    person.press(Key.Key_F5)
    learner.wait_for_task()
    while not learner.panel.heading.isVisible():
        person.press(Key.Key_PageDown)
        assert learner.note[0] == f"The answer: {lesson.task.solution}."
        person.press(Key.Key_PageDown)
        learner.wait_for_task()
    learner.go_on()
    practice = Trainee(person).asked()
    assert isinstance(practice, TrainScreen) and practice.projector.on
    person.press("v")
    person.click("End round")
    assert practice.summary.figures.text() == "1 answer revealed"
    person.click("Continue")
    assert person.window.top is lesson and person.window.isFullScreen()
    person.click("Done for now")
    assert not person.window.isFullScreen() and person.window.menuBar().isVisible()
    assert progress(person) == before and not Course(person.window.context.profile).done


def test_the_longest_title_leaves_room_for_the_projector_s_button(open_window):
    person = open_window(text_size="larger", size=(1024, 640))
    Learner(person).open(max(lessons(), key=lambda lesson: len(lesson.title)).id)
    assert person.window.top.minimumSizeHint().width() <= 1024
