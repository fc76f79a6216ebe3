"""Retakes the README's pictures from the real window: `pytest tests/ui/screenshots.py`."""

from pathlib import Path

import pytest
from PySide6.QtCore import Qt

from feltwise.control.routes import PageId
from tests.support.lessons import Learner
from tests.support.picking import open_example
from tests.support.seat import gives_up, rigged
from tests.support.sittings import calling

IMAGES = Path(__file__).parents[2] / "docs" / "images"
SIZE = (1440, 900)


def bets_the_turn(view, style, luck):
    hand, seat = view.hand, view.seat
    if seat not in (1, 3):
        return gives_up(view, style, luck)
    if len(hand.board) == 4 and not hand.betting.bet:
        return hand.bet_or_raise(seat, 60)
    return calling(view, style, luck)


@pytest.fixture
def take(qtbot):
    def taken(person, name):
        qtbot.wait(1_500)  # for the coach
        assert person.window.grab().save(str(IMAGES / f"{name}.webp"), quality=90)

    return taken


def test_the_table(sit, take):
    stacks, holes = [1_260, 1_410, 1_035, 725, 1_290, 980], "AhQh 8c3d KsJd 7c4d 9d9c 6s2d"
    deal = rigged(stacks=stacks, holes=holes, board="Kh7h2c9s")
    person = sit(deal, bets_the_turn, size=SIZE)
    person.turn()
    person.click("3×")
    person.play("rc")
    person.turn()
    person.click("¾")
    take(person, "table")


def test_the_lobby(open_window, take):
    take(open_window(size=SIZE), "lobby")


def test_a_lesson(open_window, take):
    learner = Learner(person := open_window(size=SIZE))
    learner.open("omaha-two-cards")
    learner.wait_for_task()
    learner.give(learner.screen.task.question.answer)
    take(person, "lesson")


def test_the_teachers_table(open_window, take):
    person = open_window(size=SIZE)
    person.visit(PageId.TEACHER)
    open_example(person, "three-way-all-in")
    person.press(Qt.Key.Key_End)
    take(person, "teacher")
