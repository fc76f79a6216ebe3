"""The Learn page, and the tests."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication

from feltwise.profile import Profile
from feltwise.teach.lessons.catalogue import chapter_named, chapters, lessons, listing
from feltwise.teach.lessons.course import Course
from feltwise.teach.training.mistakes import Mistake, Mistakes
from feltwise.ui.screens.train.screen import TrainScreen
from tests.support.lessons import Learner
from tests.support.seat import click
from tests.support.trainees import Trainee


def learn(person):
    person.click("Learn")
    QApplication.processEvents()
    return person.window.lobby.page


def test_on_day_one_today_is_a_single_button(learner):
    today = learn(learner.person).today
    assert [b for b in today.findChildren(QAbstractButton) if b.isVisible()] == [today.go_on]
    click(today.go_on)
    assert learner.screen.lesson == lessons()[0].id


def test_later_it_has_the_mistakes_that_are_due_and_a_streak_if_one_is_wanted(learner):
    learner.open("option")
    learner.finish()
    learner.person.click("Done for now")
    Mistakes(Profile.usual()).learn_of([Mistake("a", "opening", {}, 1)])
    today = learn(learner.person).today
    assert today.due.text() == "1 is due" and not today.days.isVisible()
    learner.person.tick(today.wanted)
    assert today.days.isVisible() and today.days.text() == "1 day in a row"
    click(today.mend)
    assert isinstance(learner.screen, TrainScreen)


@pytest.mark.parametrize(("size", "fits"), [((1366, 700), True), ((1024, 640), False)])
def test_the_path_fits_or_scrolls_only_downward(open_window, size, fits):
    page = learn(open_window(size=size))
    assert page.height() <= page.window().height() and not page.area.horizontalScrollBar().maximum()
    assert (page.area.verticalScrollBar().maximum() == 0) == fits


def test_a_lesson_is_searched_for_and_opened_by_keys(learner):
    contents, person = learn(learner.person).contents, learner.person
    person.press("f", Qt.KeyboardModifier.ControlModifier)
    person.type("zzz")
    person.press(Qt.Key.Key_Return)
    assert contents.nothing.isVisible()
    person.press(Qt.Key.Key_Escape)
    person.type("the wheel")
    assert [step.id for step, item in contents.items.items() if not item.isHidden()] == ["wheel"]
    person.press(Qt.Key.Key_Return)
    assert learner.screen.lesson == "wheel"


def test_a_chapter_s_card_turns_to_its_lessons_and_none_is_locked(learner):
    Course(Profile.usual()).finish("wheel")
    page, last = learn(learner.person), chapters()[-1]
    aloud = page.contents.items[listing("wheel")].data(Qt.ItemDataRole.AccessibleTextRole)
    assert aloud == f"{listing('wheel').title}, done"
    assert page.cards[chapter_named("what-beats-what")].accessibleDescription().startswith("1 of")
    click(page.cards[last])
    steps = page.contents.list
    at = steps.visualItemRect(page.contents.items[last.lessons[1]]).center()
    assert steps.viewport().rect().contains(at)
    QTest.mouseClick(steps.viewport(), Qt.MouseButton.LeftButton, pos=at)
    assert learner.screen.lesson == last.lessons[1].id


def test_a_test_gives_stars_and_leads_to_the_lessons_that_were_missed(learner):
    betting, person = chapter_named("betting"), learner.person
    person.window.routes.open_step(betting)
    learner.screen.luck.seed(1)
    feat = learner.sit_test(lambda number: number != 2)
    assert (feat.stars, feat.headline) == (2, "Betting and winning: passed!")
    missed = learner.screen.runner.marks[2].posed.lesson
    assert [missed in link.text() for link in learner.panel.links] == [True]
    person.click("‹  Back")
    assert learn(person).cards[betting].stars == 2 and not Course(Profile.usual()).done


def test_the_last_test_finishes_the_course(learner):
    course, manners = Course(Profile.usual()), chapter_named("manners")
    for each in chapters():
        course.award(each, 0 if each is manners else 2)
    learner.person.window.routes.open_step(manners)
    assert learner.sit_test().headline == "You have finished the whole course!"


def test_placement_sets_today_and_the_lobby_alike(open_window):
    learner = Learner(person := open_window())
    click((page := learn(person)).placement)
    learner.screen.luck.seed(1)
    assert learner.sit_test(lambda number: number < 2).headline == "Start at “Betting and winning”"
    person.click("Done for now")
    title = chapter_named("betting").lessons[0].title
    assert page.today.go_on.title.text() == title and not Course(Profile.usual()).done
    person.click("Play")
    assert person.window.lobby.games.next_lesson.title.text() == f"Next lesson: {title}"


def test_the_trainer_s_feedback_leads_to_the_lesson_for_its_topic(learner):
    (trainee := Trainee(learner.person)).begin("bubble")
    trainee.answer(right=False)
    link = trainee.screen.panel.lesson
    link.setFocus()
    for key in (Qt.Key.Key_Tab, Qt.Key.Key_Return):
        learner.person.press(key)
    assert learner.screen.header.title.text() in link.accessibleName()
