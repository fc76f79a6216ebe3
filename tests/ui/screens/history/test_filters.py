from datetime import date, datetime, time, timedelta

import pytest
from PySide6.QtCore import QDate, Qt
from PySide6.QtWidgets import QDateEdit

from feltwise.records.database.grades import GradedHand, keep_grades
from feltwise.records.database.search import Search, Spots
from feltwise.records.database.store import hand_rows
from feltwise.records.grades import Verdict
from feltwise.teach.review.version import strategy_version
from feltwise.ui.screens.history.model import RESULT
from tests.support.libraries import FLOP, grade_row, import_all, phh_hand
from tests.support.profiles import data_folder

TODAY = date.today()
DOLLARS = {"currency": "USD", "blinds_or_straddles": [0.25, 0.5], "min_bet": 0.5}


def on(day, number, actions="p2 f", **fields):
    moment = datetime.combine(day, time(12, number)).astimezone().utctimetuple()
    when = dict(zip(("year", "month", "day"), moment, strict=False), time=time(*moment[3:5]))
    return phh_hand(number, actions, "7c2d AsAh", _hero=2, **when, **fields)


@pytest.fixture
def person(reader):
    long_ago = date(2020, 3, 9)
    hands = [on(long_ago, 1), on(long_ago, 2, "p2 cbr 6, p1 f"), on(TODAY, 3, **DOLLARS)]
    import_all(data_folder(), [*hands, on(TODAY - timedelta(days=6), 4)])
    rows = {1: [grade_row(3, Verdict.MISTAKE, 2.0, FLOP)], 2: [grade_row(3, Verdict.BEST)]}
    graded = [GradedHand(row, rows[row["id"]]) for row in hand_rows(data_folder(), rows)]
    keep_grades(data_folder(), graded, strategy_version())
    person = reader().open()
    person.until(lambda: person.page.filters.session.count() == 4)
    return person


def found(person):
    person.settle()
    return sorted(person.page.hands.ids)


def pick(menu, words):
    menu.setCurrentIndex(place := menu.findText(words, Qt.MatchFlag.MatchContains))
    assert place >= 0
    menu.activated.emit(place)


def test_each_menu_narrows_the_list(person):
    filters = person.page.filters
    for menu, words, ids in [
        (filters.session, "2 hands", [1, 2]),
        (filters.dates, "Today", [3]),
        (filters.dates, "Last 7 days", [3, 4]),
        (filters.stakes, "$0.50 big blind", [3]),
        (filters.action, "Raised", [2]),
        (filters.grade, "Mistake or worse", [1]),
        (filters.grade, "No fault", [2]),
    ]:
        pick(menu, words)
        assert found(person) == ids, words
        filters.clear()
        assert found(person) == [1, 2, 3, 4]


def test_any_days_can_be_chosen_in_either_order(person):
    pick(dates := person.page.filters.dates, "Choose")
    person.answer("Cancel")
    assert dates.currentText() == "Any date"
    pick(dates, "Choose")
    for field, day in zip(person.dialog.findChildren(QDateEdit), (9, 1), strict=True):
        field.setDate(QDate(2020, 3, day))
    person.answer("Show")
    assert (found(person), dates.currentText()) == ([1, 2], "1 Mar 2020 – 9 Mar 2020")


def test_a_leak_opens_its_hands_and_its_filter_can_be_taken_off(person):
    page = person.page
    page.show_search(leak := Search(spots=Spots(*FLOP), verdict=Verdict.INACCURACY))
    assert (found(person), page.shown.search, person.column("?!")) == ([1], leak, ["Mistake"])
    assert "Facing a bet" in page.filters.only.text()
    person.click(page.filters.only.text())
    assert page.filters.search == Search(verdict=Verdict.INACCURACY)


def test_a_search_by_grade_says_what_it_lacks_and_grades_it_when_asked(person):
    pick(person.page.filters.grade, "Any fault")
    assert (found(person), person.page.grading.words.text()) == ([1], "2 of 4 graded")
    person.click("Grade 2 hands")
    person.until(lambda: person.page.grading.isHidden() and not person.page.grading.running)
    assert found(person) == [1, 3, 4], "to fold aces is a fault"


def test_amounts_follow_the_big_blinds_setting(person):
    assert person.column("Result") == ["−$0.25", "−1", "+2", "−1"]
    person.window.settings.change(big_blinds=True)
    assert person.column("Result") == ["−0.5 BB", "−0.5 BB", "+1 BB", "−0.5 BB"]
    assert (person.column("Pot")[2], person.column("Stakes")[2]) == ("2 BB", "1 / 2")


def test_amounts_are_sorted_as_they_are_shown(person):
    import_all(data_folder(), [on(TODAY, 5, "p2 cc, p1 cbr 3, p2 f", **DOLLARS)])
    person.page.table.sort_by(RESULT)
    person.settle()
    assert person.column("Result") == ["+2", "−$0.25", "−$0.50", "−1", "−1"]
    person.window.settings.change(big_blinds=True)
    person.settle()
    assert person.column("Result") == ["+1 BB", *["−0.5 BB"] * 3, "−1 BB"]
    assert person.page.count.text() == "5 hands"
