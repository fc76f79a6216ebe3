"""What the replayer, a report and a class hand to Study."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from feltwise.control.routes import PageId
from feltwise.rules.cards import UNKNOWN
from feltwise.teach.coach.hint import thinking
from feltwise.teach.coach.learner import FLUENT
from feltwise.teach.explanations.explanation import Subject
from tests.support.graded import store_graded
from tests.support.picking import LEFT
from tests.support.replays import raked_ring, replay
from tests.support.sittings import begin, calling, hands_of


@pytest.fixture
def person(open_window):
    person = open_window()
    person.asked = []
    person.window.routes.study.disconnect()
    person.window.routes.study.connect(person.asked.append)
    return person


def known(person):
    """The seats whose cards went with the last request."""
    hand = person.asked[-1].view.hand
    assert hand.legal and hand.deck is None
    return [seat for seat, hole in enumerate(hand.holes) if UNKNOWN not in hole]


def test_the_replayer_gives_only_the_cards_of_a_seat_that_is_on_show(person, tmp_path):
    screen = replay(person, raked_ring(tmp_path))
    person.click("Study this spot")
    assert known(person) == []
    screen.grades.turn(1)
    person.until(lambda: screen.grades.on_show)
    screen.forward()  # the grade stays up
    person.press("s")
    assert known(person) == [4] == [person.asked[-1].view.hand.to_act]
    screen.go(-1)
    person.press("s")
    assert known(person) == [4] and len(person.asked[-1].view.hand.board) == 5


def test_a_report_s_row_has_a_link_and_a_key(person):
    store_graded(person.window.context.profile.folder, list(hands_of(begin(), 8, calling)))
    sessions = person.visit(PageId.SESSIONS)
    person.until(lambda: sessions.list.items)
    sessions.list.opened.emit(0)
    rows = (report := person.window.top).decisions.list
    person.until(lambda: rows.items)
    QTest.mouseClick(rows.viewport(), LEFT, pos=QPoint(rows.viewport().width() - 25, 15))
    QTest.keyClick(rows, "s")
    assert person.window.top is report and len(person.asked) == 2
    assert len(person.asked[0].view.hand.events) == rows.items[0].row.at


def test_a_class_gets_the_hint_the_range_and_the_spot_of_the_seat_to_act(person):
    def hinted():
        return any(
            e.topic is Subject.HINT and e != thinking(FLUENT) for e in screen.coach.explanations
        )

    person.visit(PageId.TEACHER)
    person.click("Deal")
    screen = person.window.top
    person.until(lambda: screen.table.turn.prompt and screen.coach.explanations)
    assert not hinted()
    person.type("hgs")
    person.until(lambda: hinted() and screen.range.chart.isVisible())
    assert known(person) == [screen.classroom.hand.to_act] == [screen.range.chart.grid.chart.seat]
    person.type("uu")  # face down
    person.until(lambda: screen.table.turn.prompt and not hinted())
    person.type("hs")
    assert known(person) == [] and not screen.coach.hints.button.isEnabled()
