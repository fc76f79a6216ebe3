"""A newcomer is told what a page is for, and is not dropped on the hardest."""

import pytest
from PySide6.QtWidgets import QLabel

from feltwise.control.routes import PageId
from feltwise.teach.coach.learner import BY_PROGRESS
from feltwise.teach.lessons.catalogue import listing
from feltwise.teach.lessons.course import Course
from feltwise.ui.shell.introductions import INTRODUCTIONS
from tests.support.seat import click


@pytest.mark.parametrize(
    ("so_far", "first"),
    [
        (lambda course: None, PageId.DRILLS),
        (lambda course: course.finish("deck"), PageId.DRILLS),
        (Course.decline_offer, PageId.TRAIN),
        (lambda course: course.finish("outs-and-odds"), PageId.TRAIN),
    ],
    ids=["new", "one lesson", "no thanks", "knows prices"],
)
def test_train_opens_on_the_drills_only_for_a_beginner(open_window, so_far, first):
    window = open_window(coach_depth=BY_PROGRESS).window
    so_far(Course(window.context.profile))
    click(window.lobby.link(PageId.TRAIN))
    assert window.lobby.buttons[first].property("current")


def test_a_page_says_what_it_is_for_and_leads_to_its_lesson(open_window):
    person = open_window()
    person.visit(PageId.TRAIN)
    person.click("What is this page?")
    assert "No chips are won or lost" in person.dialog.accessibleDescription()
    person.click("Lesson: Which hands to play  ›")
    assert person.dialog is None
    assert "Which hands to play" in [each.text() for each in person.window.top.findChildren(QLabel)]


def test_every_introduction_has_a_lesson_of_the_course():
    assert all(listing(each.lesson).title for each in INTRODUCTIONS.values())
