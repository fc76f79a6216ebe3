"""F1's list, against what happens when each of its keys is pressed."""

import subprocess
import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPushButton

from feltwise.control.routes import HandToStudy, PageId
from feltwise.rules.seat_view import SeatView
from feltwise.ui.felt.keys import FeltKeys
from feltwise.ui.panels.rankings.chart import RankingsChart
from feltwise.ui.panels.strategy.keys import ChartKeys
from feltwise.ui.screens.clock.keys import ClockKeys
from feltwise.ui.screens.history.keys import HistoryKeys
from feltwise.ui.screens.lessons.keys import LessonKeys
from feltwise.ui.screens.odds.keys import OddsKeys
from feltwise.ui.screens.push_fold.keys import PushFoldKeys
from feltwise.ui.screens.reference.keys import ReferenceKeys
from feltwise.ui.screens.replay.keys import ReplayKeys
from feltwise.ui.screens.review.keys import ReviewKeys
from feltwise.ui.screens.statistics.keys import StatisticsKeys
from feltwise.ui.screens.study.keys import StudyKeys
from feltwise.ui.screens.teacher.keys import TeacherKeys
from feltwise.ui.screens.train.keys import TrainKeys
from feltwise.ui.screens.who_wins.keys import WhoWinsKeys
from feltwise.ui.shell.keys import WindowKeys
from feltwise.ui.shell.keys_dialog import KEY_LISTS
from feltwise.ui.table.keys import TableKeys
from feltwise.ui.widgets.commands import CommandAction, KeyList
from tests.support import audit
from tests.support.beginners import tipped
from tests.support.hands import play
from tests.support.lessons import Learner
from tests.support.parties import handed_over, party_of
from tests.support.picking import click_slot, open_example, pick
from tests.support.replays import replay, worked
from tests.support.seat import button_named, click, gives_up, rigged
from tests.support.sittings import begin, hands_of, store_hands
from tests.support.studies import along, nuts_or_air
from tests.support.trainees import Trainee

Key = Qt.Key
# The focused control's own, which `audit` and the tests of the widgets and the felt press.
CONTROLS_OWN = {WindowKeys.TAB, WindowKeys.PRESS, FeltKeys.TAB, FeltKeys.CHOOSE, ChartKeys.MOVE}
WALKS = {}


def walk(keys):
    """It yields at each of the moments that it takes for every key in the list to be live."""
    return lambda steps: WALKS.setdefault(keys, steps)


def open_page(person, page):
    person.window.routes.page.emit(page)
    return person.window.lobby.page


def with_hands(person, page):
    store_hands(person.window.context.profile.folder, list(hands_of(begin(), 2)))
    return open_page(person, page)


def at_the_table(person, game="holdem"):
    person.window.open_table(rigged(game, stacks=[1_000] * 2))
    person.turn()


@walk(TableKeys)
def table(arrive):
    at_the_table(person := arrive(gives_up, hud=True), "pineapple")
    yield
    person.press("7")
    yield
    person.press(Key.Key_Escape)
    person.play("cc")
    person.until(lambda: person.table.turn.discarding)
    yield
    person.press("1")
    person.press(Key.Key_Return)
    person.play("r")
    person.hand_end()
    yield
    person.press("n")
    person.until(lambda: person.screen.hud.showing)
    yield
    tipped(arrive)
    yield
    (person := arrive()).window.open_table(rigged(stacks=[1_000] * 2, party=party_of()))
    handed_over(person)
    yield


@walk(FeltKeys)
def felt(arrive):
    at_the_table(arrive())
    yield


@walk(WindowKeys)
def everywhere(arrive):
    at_the_table(person := arrive())
    yield
    person.click("Settings")
    person.until(person.dialog.isActiveWindow)
    person.dialog.yes.setFocus()
    yield


@walk(ReplayKeys)
def replayer(arrive):
    replay(person := arrive(), worked()[0])
    yield
    person.press("t")
    yield


@walk(ReviewKeys)
def review(arrive):
    page = with_hands(person := arrive(), PageId.SESSIONS)
    person.review("Sessions")
    person.until(lambda: page.list.items)
    yield
    person.press(Key.Key_Return)
    person.until(lambda: person.window.top.winnings.curves)
    yield
    person.press("a")
    person.until(person.window.top.decisions.list.isVisible)
    yield


@walk(HistoryKeys)
def history(arrive):
    page = with_hands(person := arrive(), PageId.HISTORY)
    person.until(lambda: page.hands.ids)
    yield
    person.press("n")
    person.until(person.dialog.isActiveWindow)
    yield


@walk(StatisticsKeys)
def statistics(arrive):
    page = with_hands(person := arrive(), PageId.STATISTICS)
    person.until(lambda: page.hands.winnings.curves)
    yield


@walk(OddsKeys)
def odds(arrive):
    tab = open_page(arrive(), PageId.ODDS).equity
    click_slot(tab.rows[0].slots, 0)
    pick(tab.editor.picker, "Ah")
    yield


@walk(ClockKeys)
def clock(arrive):
    click(open_page(arrive(), PageId.CLOCK).start)
    yield


@walk(WhoWinsKeys)
def who_wins(arrive):
    click(open_page(person := arrive(), PageId.CLOCK).start)
    person.window.open_lobby()
    page = open_page(person, PageId.WHO_WINS)
    page.board.setFocus()
    yield
    pick(page.picker, "Ah")
    yield


@walk(PushFoldKeys)
def push_or_fold(arrive):
    page = open_page(person := arrive(), PageId.PUSH_FOLD)
    person.until(lambda: page.view.chart)
    yield


@walk(StudyKeys)
def study(arrive):
    hand = play(actions="call")
    (person := arrive()).window.routes.study.emit(HandToStudy(SeatView.of(hand, 0)))
    desk = person.window.top.view.desk
    person.until(lambda: desk.current)
    yield
    desk.open(along(nuts_or_air(), "c"))
    person.until(lambda: desk.current)
    person.press("l")
    click(person.dialog.yes)
    person.window.activateWindow()
    person.until(lambda: desk.current and person.window.isActiveWindow())
    yield
    desk.open(along(desk.study.with_ranges({0: "40%", 1: "40%"}), "r"))
    person.until(lambda: desk.current)
    yield


@walk(ReferenceKeys)
def rule_book(arrive):
    (person := arrive()).window.routes.reference.emit("")
    yield
    person.window.routes.rankings.emit(None)
    yield


@walk(LessonKeys)
def lessons(arrive):
    learner = Learner(arrive())
    for lesson in ("minimum-raise", "best-five", "first-hand"):
        learner.open(lesson)
        learner.wait_for_task()
        yield
    learner.screen.projector.toggle()
    learner.person.until(learner.person.window.isActiveWindow)
    yield
    learner.screen.projector.toggle()
    learner.person.until(learner.person.window.isActiveWindow)
    learner.give(learner.screen.task.question.answer)
    yield
    learner.go_on()
    yield
    learner.open_at(lambda step: step.showing.grid and step.scene.hand.holes[0])
    yield
    open_page(learner.person, PageId.LEARN)
    yield


@walk(TrainKeys)
def drills(arrive):
    click(open_page(person := arrive(), PageId.DRILLS).rows["best-five"].practise)
    person.until(lambda: person.window.top.shown)
    yield
    person.window.top.panel.gave_up.emit()
    yield
    (trainee := Trainee(person)).begin("opening")
    yield
    trainee.screen.projector.toggle()
    person.until(person.window.isActiveWindow)
    yield
    trainee.answer(right=True)
    yield


@walk(TeacherKeys)
def teacher(arrive):
    open_page(person := arrive(), PageId.TEACHER)
    yield
    person.click("Deal")
    person.until(lambda: person.window.top.table.turn.prompt)
    yield
    person.type("ff")
    yield
    person.click("‹  Set-up")
    open_example(person, "kicker")
    person.until(person.window.isActiveWindow)
    yield


class Rehearsal:
    """Presses every live key, with the commands noted and not carried out."""

    def __init__(self, monkeypatch):
        self.reached, self._heard = set(), None
        make = CommandAction.__init__

        def make_heard(action, command, owner, act, when):
            def hear(press):
                act(press) if self._heard is None else self._heard.append(command)

            make(action, command, owner, hear, when)

        monkeypatch.setattr(CommandAction, "__init__", make_heard)

    def press_all(self, window):
        was = QApplication.focusWidget()
        for action in audit.live_commands(window):
            owner, command = action.parent(), action.command
            for key in command.every_key:
                within = owner.isAncestorOf(was) and not isinstance(was, QPushButton)
                (was if within or command.anywhere else owner).setFocus()
                self._heard = []
                chord = QKeySequence(key)[0]
                QTest.keyClick(QApplication.focusWidget(), chord.key(), chord.keyboardModifiers())
                self.reached |= {(command, key)} if self._heard == [command] else set()
        self._heard = None
        was.setFocus()


@pytest.mark.parametrize("keys", KEY_LISTS, ids=lambda keys: keys.__name__)
def test_every_listed_key_reaches_its_command(keys, open_window, monkeypatch):
    rehearsal = Rehearsal(monkeypatch)
    for _moment in WALKS[keys](open_window):
        QApplication.processEvents()
        assert not list(audit.faulty_keys(QApplication.activeWindow()))
        rehearsal.press_all(QApplication.activeWindow())
    listed = {(each, key) for each in set(keys.commands()) - CONTROLS_OWN for key in each.every_key}
    assert [(command.does, key) for command, key in listed - rehearsal.reached] == []


def test_f1_has_every_list():
    assert set(KeyList.__subclasses__()) == set(KEY_LISTS)


def test_the_public_keys_are_kept():
    public = {
        TableKeys: "F C R A Left Right Up Down 0 1 9 Enter Esc H W Space N P S K O",
        HistoryKeys: "Enter R B N E Ctrl+Enter Ctrl+F Ctrl+A Ctrl+C Ctrl+Shift+C Del",
        ReplayKeys: "Left Right Space 1 2 3 4 Home End N PgDown P PgUp U T R B E K Esc",
    }
    for keys, written in public.items():
        assert set(written.split()) <= {key for each in keys.commands() for key in each.every_key}


def test_the_list_loads_no_screen_but_those_of_the_launch():
    probe = """
import sys, feltwise.ui.shell.window, feltwise.ui.shell.lobby
before = set(sys.modules)
import feltwise.ui.shell.keys_dialog
print(*(name for name in set(sys.modules) - before if name.count(".") > 3 and ".screens." in name))
"""
    loaded = subprocess.run([sys.executable, "-c", probe], capture_output=True, text=True).stdout
    assert {name.rpartition(".")[-1] for name in loaded.split()} == {"keys"}


def test_f1_opens_at_each_page(open_window):
    person = open_window()
    titles = {}
    for page in PageId:
        open_page(person, page)
        person.press(Key.Key_F1)
        titles[page] = person.dialog.sections.currentItem().text()
        person.dialog.reject()
        with person.qtbot.waitActive(person.window):
            person.window.activateWindow()
    plain = {page for page, title in titles.items() if title == "Everywhere"}
    assert plain == {
        PageId.PLAY,
        PageId.ICM,
        PageId.CLASS,
        PageId.PRINTABLES,
        PageId.PARTY,
        PageId.SETTINGS,
        PageId.PROFILES,
    }
    assert (
        titles.items()
        >= {
            PageId.LEARN: "Lessons",
            PageId.DRILLS: "Train",
            PageId.PUSH_FOLD: "Push or fold",
            PageId.ODDS: "Odds",
            PageId.SESSIONS: "Reports and leaks",
            PageId.LEAKS: "Reports and leaks",
            PageId.HISTORY: "History",
            PageId.STATISTICS: "Statistics",
            PageId.TEACHER: "Teacher",
            PageId.RULES: "Rule book",
        }.items()
    )


@pytest.mark.parametrize("text_size", ["normal", "larger"])
def test_f1_opens_the_list_at_the_screen_and_it_fits_the_smallest_window(open_window, text_size):
    person = open_window(text_size=text_size)
    person.visit(PageId.DRILLS)
    person.press(Key.Key_F1)
    dialog = person.dialog
    assert dialog.sections.currentItem().text() == "Train"
    assert dialog.keys.item(0).text() == "F: Fold"
    assert dialog.width() <= 1024 and dialog.height() <= 640
    person.qtbot.keyClick(dialog.sections, Key.Key_Home)
    assert dialog.keys.item(0).text() == "F: Fold, or muck"
    if text_size == "normal":
        QApplication.processEvents()
        assert dialog.keys.verticalScrollBar().maximum() == 0


def test_the_table_s_keys_work_from_the_header_of_any_screen(open_window):
    open_page(person := open_window(), PageId.TEACHER)
    person.click("Deal")
    table = person.window.top.table
    person.until(lambda: table.turn.prompt)
    asked = table.turn.prompt
    button_named(person.window, "Players").setFocus()
    person.press("c")
    assert table.turn.prompt is not asked


def test_a_paused_table_takes_no_move_but_shows_the_rankings(open_window):
    at_the_table(person := open_window())
    asked = person.table.turn.prompt
    person.click("Pause")
    person.type("fcra1k")
    assert person.table.turn.prompt is asked
    assert person.table.findChild(RankingsChart).isVisible()
