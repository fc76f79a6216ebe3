import threading

import pytest
from PySide6.QtCore import QObject

from feltwise.base.work import Cancelled
from feltwise.control.grading import grader as grader_module
from feltwise.control.grading import rounds
from feltwise.control.grading.grader import Grader
from feltwise.control.jobs import any_running
from feltwise.records.database import grades
from feltwise.records.database.library import Library
from feltwise.records.database.search import Search
from feltwise.records.database.store import hand_rows
from feltwise.records.grades import Verdict
from feltwise.teach.review.grades import rows
from feltwise.teach.review.version import strategy_version
from tests.support.libraries import grade_row, import_all, phh_hand
from tests.support.sittings import begin, folding, played_out, query

ALL = Search()


class Marker:
    """Stands in for the solver. It grades as many hands as it is allowed to."""

    def __init__(self):
        self.ids, self.allowed = [], threading.Semaphore(0)

    def __call__(self, stored, _cancel):
        self.ids.append(stored["id"])
        assert self.allowed.acquire(timeout=10)
        return [grade_row(3, Verdict.GOOD)]


@pytest.fixture
def marker():
    return Marker()


@pytest.fixture
def grader(qtbot, folder, marker, monkeypatch):
    monkeypatch.setattr(rounds, "grade_stored", marker)
    import_all(folder, [phh_hand(n, _hero=2, year=2020 + n) for n in range(1, 6)])
    yield (grader := Grader(folder))
    grader.close()
    marker.allowed.release(100)
    qtbot.waitUntil(lambda: not any_running())


def due(folder):
    return list(grades.ungraded(folder, ALL, strategy_version()))


def test_the_last_request_comes_first_and_the_earlier_then_goes_on(qtbot, grader, marker, folder):
    told, first = [], grader.ask(ALL, grader)
    first.progressed.connect(lambda *counts: told.append(counts))
    qtbot.waitUntil(lambda: marker.ids == [5])
    grader.ask(Search(hands=[1, 2]), grader)
    with qtbot.waitSignals([first.stored, grader.stored, first.finished]):
        marker.allowed.release(5)
    assert (marker.ids, due(folder), told[-3:]) == ([5, 2, 1, 4, 3], [], [(3, 5), (4, 5), (5, 5)])


@pytest.mark.parametrize("end", ["stop", "owner"])
def test_a_request_that_ends_keeps_what_was_graded(qtbot, grader, marker, folder, end):
    request = grader.ask(ALL, owner := QObject())
    marker.allowed.release()
    qtbot.waitUntil(lambda: marker.ids == [5, 4])
    request.stop() if end == "stop" else owner.deleteLater()
    qtbot.wait(30)
    marker.allowed.release(5)
    qtbot.waitUntil(lambda: not any_running())
    assert due(folder) == [3, 2, 1]


def test_a_new_strategy_grades_again_and_the_same_one_does_not(qtbot, grader, marker, monkeypatch):
    marker.allowed.release(10)
    for version, graded in ((1, 5), (1, 5), (2, 10)):
        monkeypatch.setattr(rounds, "strategy_version", lambda version=version: version)
        qtbot.waitSignal(grader.ask(ALL, grader).finished).wait()
        assert len(marker.ids) == graded


def test_a_hand_is_graded_once_played_and_an_import_is_left(qtbot, grader, marker, open_room):
    grader.follow(room := open_room())
    marker.allowed.release(10)
    with qtbot.waitSignal(grader.stored):
        room.keep(played_out(begin(), folding), lambda: None)
    qtbot.waitUntil(lambda: not any_running())
    assert marker.ids == [6]


def test_only_the_newest_hands_are_graded_unasked(qtbot, request, marker, open_room, monkeypatch):
    monkeypatch.setattr(grader_module, "SETTLING_MS", 0)
    monkeypatch.setattr(rounds, "NEWEST_HANDS", 2)
    grader, room = request.getfixturevalue("grader"), open_room()
    marker.allowed.release(10)
    with qtbot.waitSignal(grader.stored):
        grader.follow(room)
    room.hands_changed.emit()
    qtbot.wait(30)
    qtbot.waitUntil(lambda: not any_running())
    assert marker.ids == [5, 4]


def test_the_newest_hands_can_be_put_off_until_a_change(
    qtbot, request, marker, open_room, monkeypatch
):
    monkeypatch.setattr(grader_module, "SETTLING_MS", 0)
    grader = request.getfixturevalue("grader")
    grader.follow(room := open_room())
    grader.put_off()
    marker.allowed.release(10)
    with qtbot.assertNotEmitted(grader.stored, wait=100):
        pass
    with qtbot.waitSignal(grader.stored):
        room.hands_changed.emit()


def test_the_real_grades_are_stored_and_a_spoilt_hand_is_passed(qtbot, folder):
    import_all(folder, [phh_hand(n, holes="7c2d AsAh", _hero=2) for n in (1, 2)])
    query(folder, "UPDATE hands SET actions = '9 dance' WHERE id = 2")
    grader = Grader(folder)
    qtbot.waitSignal(grader.ask(ALL, grader).finished, timeout=60_000).wait()
    [(hand, stored)], [right] = grades.stored_grades(folder, ALL), rows(Library(folder).record(1))
    assert (hand, stored.verdict, stored.cost) == (1, right.verdict, pytest.approx(right.cost))
    assert stored.verdict.fault and due(folder) == [2]


def test_a_run_of_spoilt_hands_does_not_stop_the_older_ones(qtbot, folder):
    import_all(folder, [phh_hand(n, _hero=2, year=2000 + n) for n in range(1, 14)])
    query(folder, "UPDATE hands SET actions = '9 dance' WHERE id > 1")
    grader = Grader(folder)
    qtbot.waitSignal(grader.ask(ALL, grader).finished, timeout=60_000).wait()
    assert due(folder) == [*range(13, 1, -1)]


def test_a_hand_is_left_between_two_of_its_decisions(folder):
    import_all(folder, [phh_hand(1, holes="7c2d AsAh", _hero=2)])
    (cancel := threading.Event()).set()
    with pytest.raises(Cancelled):
        rounds.grade_stored(next(iter(hand_rows(folder, [1]))), cancel)
