"""A tour of every screen, page, tab and dialog, both empty and full.

A route sets the window up and yields a name at each sight. A new screen joins one of them.
"""

from contextlib import closing

from PySide6.QtCore import QCoreApplication, QEvent, Qt, QTimer
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QTabWidget
from shiboken6 import isValid

from feltwise.base import language
from feltwise.control.people import People
from feltwise.control.routes import PageId
from feltwise.control.saving.room import Room
from feltwise.game.options import Options
from feltwise.odds.checks import MAX_PLAYERS
from feltwise.profile import Profile
from feltwise.records.backup import back_up
from feltwise.records.database.claims import UnclaimedLog
from feltwise.records.database.names import say
from feltwise.teach.assignments.assignment import Marks
from feltwise.ui.panels.own_names import ask_about_names
from feltwise.ui.panels.saved_by import ask_who_saved
from feltwise.ui.panels.transfers import begin_import
from feltwise.ui.panels.watched_folder import ask_to_watch
from feltwise.ui.shell.errors import ErrorReporter
from feltwise.ui.widgets.job_dialog import JobDialog
from tests.support.beginners import advice_at, tipped
from tests.support.classes import LESSON, WEEK, results
from tests.support.fields import a_field, just_reached_the_final, thinned
from tests.support.graded import store_graded
from tests.support.languages import says
from tests.support.lessons import Learner
from tests.support.libraries import ACES_CRACKED, phh_hand, write_hands
from tests.support.parties import handed_over, new_profile, party_of, take_turns
from tests.support.picking import choose, click_slot, enter, open_example, pick
from tests.support.profiles import data_folder
from tests.support.replays import raked_ring, replay
from tests.support.seat import click, rigged
from tests.support.sittings import begin, calling, hands_of, store_hands
from tests.support.studies import along, nine_seats, nuts_or_air
from tests.support.trainees import Trainee

LONG_NAME, HUGE_BANKROLL = "Wolfgang Maximiliano", 1_234_567_890
ROUTES = {}


def route(walk):
    ROUTES[walk.__name__] = walk
    return walk


def sights(name, open_window, folder, **preferences):
    """Each sight's name, and the window or dialog that shows it. Every tab is turned to."""

    def arrive(**more):
        return open_window(room=Room.open(data_folder()), **preferences | more)

    turned = set()
    for sight in ROUTES[name](arrive, folder):
        shown = settled()
        yield f"{name}-{sight}", shown
        for tabs in [tabs for tabs in shown.findChildren(QTabWidget) if tabs.isVisible()]:
            first = tabs.currentIndex()
            for index in range(tabs.count() * (tabs not in turned)):
                if index != first and tabs.isTabVisible(index):
                    tabs.setCurrentIndex(index)
                    yield f"{name}-{sight}-{tabs.tabText(index).split()[0].lower()}", settled()
            tabs.setCurrentIndex(first)
            turned.add(tabs)
        if isinstance(shown, QDialog):
            window = shown.parentWidget()
            shown.reject()
            window.activateWindow()  # with no window manager, nothing else would
            settled()


def settled():
    """Long pages fill by a timer, and a layout may ask its parent's to move, and so on up."""
    window, calm = QApplication.activeWindow(), 0
    for _ in range(1_000):
        timers = window.findChildren(QTimer) if window and isValid(window) else []
        calm = 0 if any(t.isActive() and not t.interval() for t in timers) else calm + 1
        if calm > 6:
            break
        QApplication.processEvents()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    for _ in range(6):  # a job's answer may have come in the very last round
        QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
    return QApplication.activeModalWidget() or QApplication.activeWindow()


def _page(person, name):
    person.window.routes.page.emit(PageId[name.upper()])
    return person.window.lobby.page


def _command(person, text):
    actions = person.window.findChildren(QAction)
    next(a for a in actions if says(a.text(), text, begins=True)).trigger()


def _project(person):
    size = person.window.size()
    person.press(Qt.Key.Key_F5)
    person.window.showNormal()  # the tests' own screen is smaller than any real one
    person.window.resize(size)
    person.until(person.window.isActiveWindow)


def _lost_at_once():
    holes = "7c2d AsAh 7d2c 8c3d 8d3c 7h2s"
    return rigged("sit-and-go", stacks=[20, *[1_500] * 5], holes=holes, board="KdQc9h5s4h")


@route
def lobby(arrive, folder):
    person = arrive()
    window = person.window
    yield "new"
    person.click("Meet the cast ›")
    yield "cast"
    for game in ("short-deck", "heads-up", "sit-and-go"):
        click(window.lobby.games.cards[game].options)
        yield f"options-{game}"
    click(window.lobby.games.cards["sit-and-go"].options)
    options = person.dialog
    click(options.structure.edit)
    enter(person.dialog.prizes, "40/25/15/10/5/2")
    yield "structure"
    click(options.structure.edit)
    enter(person.dialog.name, LONG_NAME + " " + LONG_NAME)
    person.click("Save")
    click(options.structure.edit)
    enter(person.dialog.levels.rows[1].blinds, "1,000,000/1,000,001")
    yield "structure-mistyped"
    yield "options-own-structure"
    window.room.bankroll = 5
    window.play(Options())
    yield "short-of-money"
    window.room.bankroll = HUGE_BANKROLL
    window.room.buy_in(begin("sit-and-go", name=LONG_NAME))
    yield "saved-game"
    person.click("Leave")
    yield "leave"
    window.play(Options())
    yield "leave-for-another"
    _page(person, "Settings")
    yield "settings"
    person.click("Reset bankroll")
    yield "reset"


@route
def many_tables(arrive, folder):
    person = arrive(lobby=False)
    window = person.window
    window.open_table(thinned(a_field(180, name=LONG_NAME), 28))
    person.turn()
    panel = person.screen.standings
    person.table.tabs.setCurrentWidget(panel)
    yield "hand-for-hand"
    for listing in ("every-table", "ranking", "prizes"):
        QTest.keyClick(panel.listing, Qt.Key.Key_Down)
        yield listing
    window.open_lobby()
    window.open_table(just_reached_the_final(name=LONG_NAME))
    person.until(lambda: person.table.overlay)
    yield "final-table"


@route
def party(arrive, folder):
    person = arrive()
    new_profile(person.window.context.profiles, LONG_NAME)
    page = _page(person, "Party")
    yield "two"
    while page.people.add.isEnabled():
        click(page.people.add)
    click(page.more)
    yield "options"
    enter(page.people.rows[8].name, LONG_NAME)
    yield "a-name-twice"
    nine = party_of(9, profiles=["first"], names=[f"{LONG_NAME[:-1]}{n}" for n in range(9)])
    person.window.open_table(rigged(stacks=[1_000] * 9, party=nine))
    handed_over(person)
    yield "hand-over"
    take_turns(person, "f" * 8)
    person.hand_end()
    person.window.table.controller.leave()
    person.until(lambda: not person.screen)
    yield "result"
    person.window.open_table(
        rigged(stacks=[1_000] * 2, holes="8c4d AhAd", board="Kh7h2c9s3d", party=party_of())
    )
    take_turns(person, "c" * 8)
    handed_over(person)
    person.until(person.screen.hand_over.muck.isVisible)
    yield "show-or-muck"


@route
def profiles(arrive, folder):
    people = People((person := arrive()).window.context.profiles)
    _page(person, "Profiles")
    yield "alone"
    person.click("New profile…")
    yield "new"
    for command in ("Name and face…", "Reset…"):
        person.click(command)
        yield command.split()[0].strip("…").lower()
    people.add(LONG_NAME, people.free_face())
    people.reset(people.named(LONG_NAME))
    _page(person, "Play")
    _page(person, "Profiles")
    yield "several"


@route
def menus(arrive, folder):
    person = arrive()
    for command in ("Keys", "About", "Printable", "Open Hand File"):
        _command(person, command)
        yield command.split()[0].lower()
    log = folder / ("a-folder-with-a-long-name-" * 4) / "feltwise.log"
    ErrorReporter(person.window, log).report(KeyError, KeyError("unbroken" * 12), None)
    yield "error"
    _command(person, "Glossary")
    yield "glossary"


@route
def saving(arrive, folder):
    back_up(Profile.usual(), made := folder / "backup.zip")
    with closing(Room.open(data_folder())):  # another copy
        person = arrive()
        person.window.sit_down(Options(), seed=1)
        person.turn()
        yield "not-saving"
        person.window.close()
        yield "quit"
    person.until(lambda: not person.window.room.stoppage)
    _command(person, "Restore")
    person.name_file(made)
    yield "restore"


@route
def table(arrive, folder):
    person = arrive(name=LONG_NAME, hud=True)
    person.window.open_table(rigged("omaha", stacks=[98_765_432] * 9))
    person.turn()
    yield "nine-seats"
    person.click("Rankings")
    yield "rankings"
    person.click("Settings")
    yield "settings"
    person.click("Leave")
    yield "leave"
    person.click("Pause")
    yield "paused"


@route
def hand(arrive, folder):
    person = arrive()
    deal = rigged("pineapple", stacks=[1_000] * 3, holes="AhQh2s 7c2d3s KsKd4s", board="Kh7h2c9s3d")
    person.window.open_table(deal)
    person.play("cc")
    person.turn()
    yield "discard"
    person.press("1")
    person.press(Qt.Key.Key_Return)
    person.turn()
    person.press("h")
    person.until(lambda: any(e.topic.name == "HINT" for e in person.screen.coach.explanations))
    yield "hint"
    person.play_on(lambda: person.hand.over)
    person.hand_end()
    yield "showdown"
    person.press("w")
    yield "ask-a-bot"


@route
def comforts(arrive, folder):
    person = arrive(shot_clock=60, sizes_after="33%, 66%, 1.25x, 12bb")
    person.window.open_table(rigged(stacks=[1_015] * 9, button=7, fast_fold=True))
    person.play("c")
    person.turn()
    yield "on-the-clock"
    person.window.context.settings.change(shot_clock=0)
    person.window.open_table(rigged(stacks=[1_000] * 2))
    person.play("cf")
    person.play("f")
    person.hand_end()
    person.press("u")
    yield "undealt"


@route
def beginner(arrive, folder):
    person = tipped(arrive)
    yield "tip"
    person.press("n")
    person.until(lambda: advice_at(person))
    yield "advice"
    person.press("t")
    yield "another-try"
    person.press("f")
    person.until(lambda: person.window.top.judgement)
    yield "well-played"


@route
def tournament(arrive, folder):
    person = arrive()
    person.window.open_table(_lost_at_once())
    person.turn()
    yield "first-hand"
    person.play_on(lambda: person.table.overlay)
    yield "result"
    person.click("Your report")
    person.until(lambda: person.window.top.complete and person.window.top.winnings.curves)
    yield "report"


@route
def lessons(arrive, folder):
    learner = Learner(person := arrive())
    _page(person, "Learn")
    yield "course"
    for lesson in ("first-hand", "best-five", "side-pots", "positions", "option"):
        learner.open(lesson)
        learner.wait_for_task()
        yield lesson
    learner.give(learner.screen.task.question.answer)
    yield "answered"
    learner.go_on()
    learner.finish()
    yield "finished"
    for shown in ("rows", "targets", "grid"):
        learner.open_at(lambda step, shown=shown: getattr(step.showing, shown))
        yield shown
    learner.open_at(lambda step: hasattr(getattr(step, "question", None), "merits"))
    yield "decision"
    person.window.routes.exam.emit("betting")
    learner.screen.luck.seed(1)
    yield "test"
    learner.sit_test(lambda number: number != 1)
    yield "result"
    person.window.open_lobby()
    person.tick(person.window.lobby.page.today.wanted)
    yield "today"


@route
def drills(arrive, folder):
    page = _page(person := arrive(), "Drills")
    page.training.luck.seed(1)
    yield "new"
    for topic in ("who-wins", "best-five", "side-pots"):
        click(page.rows[topic].practise)
        person.until(lambda: person.window.top.shown)
        yield topic
        person.window.top.panel.gave_up.emit()
        yield f"{topic}-explained"
        if topic == "side-pots":
            person.click("End round")
            yield "summary"
        person.window.top.done.emit()
    yield "to-review"


@route
def train(arrive, folder):
    page = (person := arrive(round_length=20)).visit(PageId.TRAIN)
    yield "new"
    person.click("What is this page?")
    yield "introduction"
    click(page.cards["built"])
    yield "builder"
    trainee = Trainee(person)
    for topic in ("bubble", "barrels"):
        screen = trainee.begin(topic, length=1)
        yield topic
        trainee.answer(right=False)
        yield f"{topic}-explained"
        person.press("n")
        yield f"{topic}-summary"
        screen.done.emit()
    yield "to-mend"


@route
def rules(arrive, folder):
    page = _page(arrive(), "Rules")
    yield "first-page"
    for sight, topic in {
        "game": "short-deck",
        "found": "side pot",
        "not-found": "zzz",
    }.items():
        page.turn_to(topic)
        yield sight


@route
def odds(arrive, folder):
    tab = _page(person := arrive(), "Odds").equity
    yield "empty"
    click_slot(tab.rows[0].slots, 0)
    pick(tab.editor.picker, "AhKh QsQd 2h7h9c3s")
    person.until(lambda: tab.editor.next_card.chart.shares)
    yield "turn"
    pick(tab.editor.picker, "Jd")
    person.until(lambda: tab.answer.odds)
    yield "river"
    for _ in range(MAX_PLAYERS - len(tab.rows)):
        click(tab.add)
    person.click("Range")
    yield "range"
    page = _page(person, "ICM")
    yield "icm"
    enter(page.icm.prizes, "900000000000, 5")
    enter(page.icm.rows[0].stack, "987,654,321,000")
    yield "huge-prizes"


@route
def clock(arrive, folder):
    page = _page(person := arrive(), "Clock")
    yield "plan"
    choose(page.form.rebuys, "For about 1 h")
    click(page.edit)
    yield "structure"
    click(page.start)
    person.type(" roo")
    for _ in range(3):
        person.press(Qt.Key.Key_Right)
    yield "running"
    person.press("d")
    for field in person.dialog.stacks:
        enter(field, "7,500")
    yield "deal"
    person.press(Qt.Key.Key_Right)
    person.press(" ")
    yield "paused"
    click(person.window.top.who_wins)
    yield "ruling"
    person.press(Qt.Key.Key_Escape)
    person.press(Qt.Key.Key_Escape)
    enter(page.form.players, "400")
    yield "too-few-chips"


@route
def printables(arrive, folder):
    page = _page(person := arrive(), "Printables")
    person.until(lambda: page.preview.pages)
    yield "rankings"
    first = page.preview.pages
    choose(page.form.sheet, "Poker worksheet")
    person.until(lambda: page.preview.pages is not first)
    yield "worksheet"


@route
def who_wins(arrive, folder):
    page = _page(person := arrive(), "Who_wins")
    yield "empty"
    choose(page.game, "Pot-Limit Omaha")
    pick(page.picker, "Kh9h4h2cJh AhAs7c7d 6h5hQc8d KsKd3c3d")
    person.click("Add a player")
    enter(page.rows[0].name, LONG_NAME)
    for each, amount in zip(page.rows, ("98765432", "300", "1500", "50"), strict=True):
        enter(each.amount, amount)
    yield "side-pots"


@route
def push_or_fold(arrive, folder):
    page = _page(person := arrive(), "Push_fold")
    person.until(lambda: page.view.chart)
    yield "first-in"
    choose(page.form.count, "10 seats")
    enter(page.form.prizes, "50, 30, 20")
    click(page.form.columns[1].move)
    against = language._("{seat} against {rivals}").format(seat="", rivals="").strip()
    person.until(lambda: against in page.view.title.text())
    yield "ten-seats"
    enter(page.form.every, "lots")
    yield "refused"


@route
def study(arrive, folder):
    view = _page(person := arrive(), "Study").view

    def show(study):
        view.desk.open(study)
        person.until(lambda: view.desk.current and not view.desk.solving)

    show(view.study)
    yield "opening"
    for sight, key in {"table": "t", "size": "b", "flop": "e", "assumes": "a"}.items():
        view.setFocus()
        person.press(key)
        yield sight
    line = nine_seats()
    show(line.go(line.at - 3))  # with a menu at each end of the strip
    yield "long-line"
    show(along(nuts_or_air(), "c"))
    for sight, key in {"cards": "p", "lock": "l"}.items():
        view.setFocus()
        person.press(key)
        yield sight
    view.setFocus()
    person.press("l")
    click(person.dialog.yes)
    person.window.activateWindow()
    show(view.study)
    yield "locked"
    view.spots.save(LONG_NAME * 3, view.study)
    for command in ("Save…", "Open…"):
        next(
            a for a in view.saved.menu().actions() if says(a.text(), command, begins=True)
        ).trigger()
        yield command[:-1].lower()


@route
def teacher(arrive, folder):
    page = _page(person := arrive(), "Teacher")
    enter(page.form.rows[0].name, LONG_NAME)
    yield "set-up"
    choose(page.form.count, "10")
    choose(page.form.game, "Pot-Limit Omaha")
    enter(page.form.rows[1].stack, "98,765,432")
    yield "ten-seats"
    page.files.open(str(write_hands(folder / "two.phhs", [phh_hand(1), phh_hand(2)])))
    person.until(lambda: person.dialog)
    yield "which-hand"
    person.click("Library…")
    yield "library"
    open_example(person, "three-way-all-in")
    yield "question"
    person.press("v")
    yield "table"
    person.press("g")
    person.until(person.window.top.range.chart.isVisible)
    yield "range"
    person.click("Players")
    yield "players"
    person.press(Qt.Key.Key_End)
    yield "end"
    person.type("bbbbb")
    _project(person)
    yield "projector"


@route
def projector(arrive, folder):
    learner = Learner(person := arrive())
    learner.open("side-pots")
    learner.wait_for_task()
    _project(person)
    yield "lesson"
    screen = Trainee(person).begin("opening", length=1)
    person.press("v")
    yield "revealed"
    screen.end.click()
    yield "summary"


@route
def classwork(arrive, folder):
    page = _page(person := arrive(), "Class")
    yield "empty"
    person.click("New assignment…")
    yield "new"
    page.satchel.collect(WEEK, [results(LONG_NAME, right=1), results("Ana", right=2, asked=3)])
    page.satchel.mark(WEEK, LESSON, Marks(3, 4))
    _page(person, "Play")
    _page(person, "Class")
    yield "tasks"
    person.click("Hand in…")
    yield "hand-in"


@route
def no_records(arrive, folder):
    history = _page(person := arrive(), "History")
    person.until(lambda: not history.searching)
    yield "history"
    for name in ("Sessions", "Leaks"):
        person.until(_page(person, name).notice.title.text)
        yield name.lower()
    statistics = _page(person, "Statistics")
    person.until(lambda: says(statistics.notice.title.text(), "No hands yet"))
    yield "statistics"
    (notes := folder / "notes.phh").write_text("not a hand")
    person.window.open_files([notes])
    person.until(lambda: person.dialog)
    yield "unreadable"


@route
def records(arrive, folder):
    store_hands(data_folder(), list(hands_of(begin(name=LONG_NAME), 20)))
    window = (person := arrive()).window
    window.room.buy_in(sit_and_go := _lost_at_once())
    window.open_table(sit_and_go)
    person.play_on(lambda: person.table.overlay)
    history = _page(person, "History")
    hands = [phh_hand(1, ACES_CRACKED), phh_hand(2, "p1 f"), phh_hand(3, "p9 cc")]
    begin_import(window, window.context, [write_hands(folder / "three.phhs", hands)])
    person.until(lambda: person.dialog and not isinstance(person.dialog, JobDialog))
    yield "imported"
    person.until(lambda: not history.searching)
    ask_to_watch(window, window.context)
    yield "watch"
    (watched := folder / "Hand histories of my client").mkdir()
    (watched / "other.txt").write_text("Ignition Hand #1\nIgnition Hand #2\n")
    window.settings.change(watched_folder=str(watched))
    person.until(lambda: history.watched.skipped.isVisible() and not history.searching)
    history.table.selectRow(0)
    yield "history"
    window.context.watcher.stop()
    for command in ("Note…", "Delete…", "Export…"):
        person.click(command)
        yield command[:-1].lower()
    dates = history.filters.dates
    dates.activated.emit(dates.count() - 1)
    yield "dates"
    say(data_folder(), {LONG_NAME: True, "Bob": False})
    ask_about_names(window, window.context)
    person.until(lambda: person.dialog and not isinstance(person.dialog, JobDialog))
    yield "names"
    log = UnclaimedLog(f"poker_now_log_{'pgl4x' * 12}.csv", {1: None}, [LONG_NAME, "Bob", "Cy"])
    ask_who_saved(window, window.context, [log], print)
    yield "who-saved"
    titles = language._("Importing hands"), language._("The import stopped")
    task = JobDialog(
        window, window.context, titles, lambda cancel, _: cancel.wait(20), lambda _: None
    )
    task.open()
    yield "task"
    person.until(lambda: not person.dialog)
    window.activateWindow()
    statistics = _page(person, "Statistics")
    person.until(lambda: statistics.hands.winnings.curves)
    yield "statistics"


@route
def review(arrive, folder):
    store_graded(data_folder(), list(hands_of(begin(name=LONG_NAME), 24, calling)))
    sessions = _page(person := arrive(), "Sessions")
    person.until(lambda: sessions.list.items)
    yield "sessions"
    sessions.list.opened.emit(0)
    report = person.window.top
    person.until(lambda: report.habit.isVisible() and report.winnings.curves)
    yield "report"
    leaks = _page(person, "Leaks")
    person.until(lambda: leaks.decisions.items)
    yield "leaks"


@route
def replayer(arrive, folder):
    screen = replay(person := arrive(), raked_ring(folder), events=40)
    yield "ten-seats"
    person.until(lambda: not screen.grades.running)
    person.press("r")
    yield "graded"
    screen.play_on()
    yield "play-on"
    hands = [phh_hand(1, ACES_CRACKED), phh_hand(2), phh_hand(3, "p9 cc")]
    person.window.open_files([write_hands(folder / "three.phhs", hands)])
    person.until(lambda: person.window.top.skipped.isVisible())
    yield "file"
    person.click("Study this spot")
    person.until(lambda: person.window.top.view.desk.current)
    yield "studied"
