import shutil
import threading
from pathlib import Path

import pytest
from PySide6.QtCore import QSizeF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QScrollArea

from feltwise.control.routes import LeftTable, Review
from feltwise.control.saving.room import STARTING_BANKROLL, Room
from feltwise.game.intervals import Sample
from feltwise.records.database import summaries
from feltwise.records.database.connection import DATABASE
from feltwise.records.database.grades import Coverage, GradeTotals
from feltwise.records.database.search import Search
from feltwise.records.grades import Verdict
from feltwise.teach.coach import analysis
from feltwise.ui.panels.grading_bar import GradingBar
from feltwise.ui.screens.review import advice_cards, sessions_page, subject
from feltwise.ui.screens.review.report import ReportScreen
from feltwise.ui.screens.review.result_cards import ResultCard
from feltwise.ui.screens.review.skill_cards import PlayCard
from tests.support.advice import NeverCalls
from tests.support.hearing import listen
from tests.support.libraries import ACES_CRACKED, import_all, phh_hand
from tests.support.painted import touching, words_painted
from tests.support.profiles import data_folder
from tests.support.seat import click, gives_up, rigged
from tests.support.sittings import begin, hands_of, store_hands

Key = Qt.Key
DEAL = {"holes": "AsAh 7c2d", "board": "KdQc9h5s4h"}


def finished(person):
    person.until(lambda: isinstance(person.window.top, ReportScreen) and person.window.top.complete)
    return person.window.top


def report_on(person, **search):
    person.window.routes.review.emit(Review(Search(**search)))
    return finished(person)


def rows(view):
    return [view.said(item) for item in view.items]


def test_an_imported_session_has_its_result_and_its_costliest_decisions(
    open_window, import_calls, monkeypatch
):
    import_calls(10, 30, 20, currency="USD")
    heard, person = listen(monkeypatch), open_window()
    person.review("Sessions")
    page = person.window.lobby.page
    person.until(page.list.hasFocus)
    assert "3 hands. Not graded yet. −$60.00. −30.0 BB." in rows(page.list)[0]
    person.press(Key.Key_Return)
    report = finished(person)
    assert report.result.accessibleName() == "Result. −$60.00. −30.0 big blinds. You lost $60.00."
    assert (report.play.lost.text(), report.play.in_all.text()) == ("27.0 BB", "in 3 hands")
    assert report.luck.gist.text() == "Nothing to measure"
    worst, *others = rows(report.decisions.list)
    assert worst.endswith(
        "−14.0 BB. You call $28. Better: fold. A♠ A♥. "
        "Pre-flop · Big blind · Pot $32 · Facing a raise to $30 · Hand 2."
    )
    tip = report.decisions.list.model().index(0).data(Qt.ItemDataRole.ToolTipRole)
    assert tip == "Pre-flop · Big blind · Pot $32 · Facing a raise to $30"
    assert len(others) == 2 and "Lost to faults: 27.0 big blinds" in heard.take()
    person.until(lambda: report.winnings.curves)
    assert list(report.winnings.curves.won) == [0, -10, -40, -60]
    person.press("a")
    assert len(report.decisions.list.items) == 9
    person.press(Key.Key_Escape)
    person.until(lambda: "accuracy" in rows(page.list)[0])


def test_a_habit_is_named_once_its_spot_has_come_often(open_window, import_calls):
    import_calls(*range(10, 30, 2))
    assert report_on(open_window()).habit.title.text() == "You call too often before the flop"


def test_long_names_of_moves_keep_apart_on_the_habit_card(open_window, import_calls, monkeypatch):
    import_calls(*range(10, 30, 2))
    card = report_on(open_window()).habit
    monkeypatch.setattr(advice_cards, "move_label", lambda _move: "Se coucher")
    names = [each for each in words_painted(card, monkeypatch) if each[0] == "Se coucher"]
    assert len(names) > 1
    assert not touching(names)


def test_a_row_opens_the_replayer_at_its_decision_and_leads_to_the_next(open_window, import_calls):
    import_calls(10, 30)
    report = report_on(person := open_window())
    assert not report.habit.isVisible()
    view = report.decisions.list
    first = view.visualRect(view.model().index(0)).center()
    QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=first)
    grades = person.window.top.grades
    person.until(lambda: grades.cost.text() == "−14.0 BB")
    person.press("n")
    person.until(lambda: grades.cost.text() == "−4.0 BB")
    person.press(Key.Key_Escape)
    assert person.window.top is report and view.currentIndex().row() == 1
    person.press("b")
    assert person.window.top.replayer.stops.at.hand.board  # only a fold there gained anything


def test_it_shows_the_result_before_any_grade_and_can_stop(open_window, import_calls, monkeypatch):
    go = threading.Event()

    class Slow(NeverCalls):
        def advise(self, turn, also=None):
            go.wait(20)
            return super().advise(turn)

    monkeypatch.setattr(analysis, "adviser", Slow)
    import_calls(10, 30, 20)
    (person := open_window()).window.routes.review.emit(Review(Search()))
    report = person.window.top
    person.until(report.grading.isVisible)
    assert (report.result.figure.text(), report.grading.words.text()) == ("−60", "0 of 3 graded")
    person.click("Stop grading")
    go.set()
    assert report.grading.switch.text() == "Grade 3 hands"
    click(report.grading.switch)
    assert len(finished(person).decisions.list.items) == 3


@pytest.mark.parametrize(("graded", "told"), [(1, "1 of 3 graded"), (3, "1 of 3 up to date")])
def test_an_older_strategy_s_grades_are_not_called_missing(qtbot, graded, told):
    qtbot.addWidget(bar := GradingBar(grader=None))
    bar.show_coverage(Coverage(hands=3, graded=graded, current=1))
    assert bar.words.text() == told


def test_luck_is_the_all_in_alone_and_two_moneys_are_not_added(open_window, import_calls):
    import_calls(30, currency="USD")
    import_all(data_folder(), [phh_hand(2, ACES_CRACKED, _hero=1)])
    report = report_on(open_window())
    assert report.result.figure.text() == "−65.0 BB"
    assert report.luck.gist.text() == "The cards were unkind"
    assert report.subject.outcome.luck_big_blinds == pytest.approx(-81.3, abs=0.1)


def test_luck_is_in_whole_chips_like_the_result(open_window):
    import_all(data_folder(), [phh_hand(2, ACES_CRACKED, _hero=1)])
    report = report_on(open_window())
    assert (report.result.figure.text(), report.luck.figure.text()) == ("−100", "−163")


def test_a_report_that_names_a_habit_fits_the_smallest_window(
    open_window, import_calls, monkeypatch
):
    import_calls(*range(10, 32, 2))
    monkeypatch.setattr(subject, "session_of_sitting", lambda *_: Search())
    person = open_window(size=(1024, 640))
    person.window.routes.review.emit(Review(LeftTable("", None, print)))  # with its footer
    report = finished(person)
    person.until(lambda: report.winnings.curves)
    assert report.habit.isVisible() and report.best.watch.isVisible()
    assert not report.findChild(QScrollArea).verticalScrollBar().maximum()


@pytest.mark.parametrize(
    ("decisions", "counted", "told"),
    [(1, 0, "only routine folds"), (2, 1, "routine folds aside"), (1, 1, "in 1 decision")],
)
def test_the_accuracy_says_which_decisions_it_leaves_out(qtbot, decisions, counted, told):
    qtbot.addWidget(card := PlayCard())
    totals = GradeTotals(verdicts=(decisions, 0, 0, 0, 0), accuracies=Sample(counted, counted))
    card.tell(totals, Coverage(1, 1, 1))
    assert card.counted.text() == told


def test_a_filter_by_grade_does_not_leave_out_the_sound_decisions(open_window, import_calls):
    import_calls(30)
    whole = report_on(person := open_window()).found.totals
    assert report_on(person, verdict=Verdict.INACCURACY).found.totals == whole


def test_leaving_a_table_opens_its_report_which_can_play_again(sit):
    person = sit(rigged(stacks=[1_000] * 2), gives_up, room=Room.open(data_folder()))
    person.play("r")
    person.hand_end()
    click(person.screen.leave)
    assert finished(person).result.words.text() == "You won 10 chips."
    person.click("Play again")
    assert person.window.top is person.screen
    assert person.window.room.bankroll == STARTING_BANKROLL + 10 - 1_000


def test_leaving_before_any_move_opens_no_report(sit):
    person = sit(rigged(stacks=[1_000] * 2))
    person.turn()
    click(person.screen.leave)
    person.click("Leave")
    person.until(lambda: not person.screen)
    assert person.window.top is person.window.lobby


def test_a_game_left_from_the_lobby_says_what_it_can_of_unsaved_hands(sit):
    person = sit(rigged(stacks=[1_000] * 2), gives_up)
    person.play("r")
    person.hand_end()
    click(person.screen.header.back)
    assert person.window.top is person.window.lobby
    person.click("Leave")
    person.click("Leave")
    person.until(
        lambda: isinstance(person.window.top, ReportScreen) and person.window.top.notice.why.text()
    )
    assert person.window.top.notice.why.text().endswith("You put in 1,000, and took 1,010 away.")


@pytest.mark.parametrize("by_key", [False, True])
def test_a_tournament_s_report_has_the_place_and_the_prize(sit, by_key):
    deal = rigged("heads-up", match=True, stacks=[1_500] * 2, **DEAL)
    person = sit(deal, room=Room.open(data_folder()))
    person.play("a")
    person.press("r")
    person.play_on(lambda: person.table.overlay)
    if by_key:
        person.press(Key.Key_L, Qt.KeyboardModifier.ControlModifier)
    else:
        person.click("Your report")
    result = finished(person).result
    assert (result.figure.text(), result.beside.text()) == ("1st", "A prize of 200")


def test_the_chips_on_the_result_make_way_for_long_words(qtbot):
    qtbot.addWidget(card := ResultCard())
    card.setFixedSize(220, 140)
    card.show()
    art = QSizeF(60, card.height() - card.beside.y())
    assert card.place_for(art).bottom() > card.words.y()
    card.words.setText("Você ganhou 1.240 fichas de jogo.")
    card.layout().activate()
    assert card.place_for(art).bottom() <= card.words.y()
    card.beside.setText("Um prêmio de 1.000.000.000.000")
    assert card.place_for(art) is None


def test_a_hand_that_the_table_has_yet_to_show_is_not_given_away(sit):
    person = sit(rigged(stacks=[1_000] * 2, **DEAL), room=Room.open(data_folder()), speed="normal")
    person.play("a")
    person.press("r")
    person.until(lambda: person.window.room.unseen)
    click(person.screen.header.back)
    person.review("Sessions")
    page = person.window.lobby.page
    person.until(lambda: page.list.items)
    assert rows(page.list)[0].endswith("Still on the table.")
    person.press(Key.Key_Return)
    person.until(person.window.top.notice.title.text)
    assert person.window.top.subject is None


def test_older_sessions_come_when_asked_for(open_window, monkeypatch):
    monkeypatch.setattr(sessions_page, "AT_A_TIME", 2)
    store_hands(data_folder(), [next(hands_of(begin(seed=seed), 1)) for seed in range(3)])
    (person := open_window()).review("Sessions")
    page = person.window.lobby.page
    person.until(lambda: page.count.text() == "Your latest 2 sessions")
    person.click("Show older sessions")
    person.until(lambda: page.count.text() == "3 sessions")


@pytest.mark.parametrize(
    ("hands", "told"),
    [
        (19, ("Lost to faults", "30.0 BB", "in 19 hands")),
        (20, ("Lost per 100 hands", "150 BB", "30.0 BB in all")),
    ],
)
def test_a_few_hands_are_not_blown_up_into_a_rate(qtbot, hands, told):
    qtbot.addWidget(card := PlayCard())
    card.tell(GradeTotals(30, verdicts=(0, 0, 0, 0, 1)), Coverage(hands, hands, hands))
    assert (card.measure.text(), card.lost.text(), card.in_all.text()) == told


def test_an_earlier_releases_few_sessions_appear_without_leaving_the_page(open_window, monkeypatch):
    data_folder().mkdir(parents=True)
    shutil.copy(Path(__file__).parents[3] / "records/version-2.db", data_folder() / DATABASE)
    renew, listed = summaries.renew, threading.Event()
    monkeypatch.setattr(summaries, "renew", lambda stored: listed.wait(20) and renew(stored))
    (person := open_window()).review("Sessions")
    page = person.window.lobby.page
    person.until(page.count.text)
    at_first = len(page.list.items)
    listed.set()
    person.until(lambda: len(page.list.items) > at_first and page.earlier.isHidden())
