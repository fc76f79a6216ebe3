"""Checks that use the real window, and press its keys."""

import sys
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from importlib import import_module

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QWidget

from feltwise.cli.self_test.waiting import require, wait_until
from feltwise.control.people import People
from feltwise.control.routes import PageId, Switch
from feltwise.control.settings import FACES
from feltwise.game.options import GAMES, SIT_AND_GO, Options
from feltwise.game.party import Member, Party
from feltwise.game.tournament import Tournament
from feltwise.records.database.export import export_hands
from feltwise.records.formats.hand_files import HandFiles
from feltwise.records.record import Record
from feltwise.rules.cards import UNKNOWN, parse_cards
from feltwise.teach.lessons.catalogue import chapters, lessons
from feltwise.teach.lessons.lesson import load_lesson
from feltwise.teach.training.practice import Practice
from feltwise.teach.training.topics import TOPICS
from feltwise.ui.screens.clock.page import ClockPage
from feltwise.ui.screens.game.party_result import PartyResult
from feltwise.ui.screens.study.page import StudyPage
from feltwise.ui.screens.train.screen import TrainScreen
from feltwise.ui.screens.who_wins.page import WhoWinsPage
from feltwise.ui.shell.window import Window
from feltwise.ui.table.view import TableView
from feltwise.ui.widgets.dialogs import Dialog

HANDS = 2  # of each game
SEED = 1
_DEAREST_CALL = 4  # in minimum bets, so that there are chips left for the next hand
_FEWEST_COLOURS = 20  # in a picture of any screen that has been drawn


def lobby(window: Window) -> str:
    for page in window.lobby.buttons:
        window.lobby.open(page)
        look_at(window, page.name.title())
    return f"{len(window.lobby.buttons)} pages opened"


def every_lesson(window: Window) -> str:
    """Reading a lesson plays all its hands through the rules, and checks its answers."""
    for lesson in lessons():
        load_lesson(lesson.id)
    for lesson in (chapter.lessons[0] for chapter in chapters()):
        window.routes.lesson.emit(lesson.id)
        require(window.top is not window.lobby, f"{lesson.title} does not open")
        look_at(window, lesson.title)
        window.open_lobby()
    window.routes.exam.emit("")
    look_at(window, "The placement test")
    window.open_lobby()
    return f"{len(lessons())} read, and the first of each chapter opened"


def home_game(window: Window) -> str:
    """The clock is not started, which would ask the desktop to stay awake."""
    if sys.platform == "linux":
        import_module("PySide6.QtDBus")  # by which it would ask
    window.lobby.open(PageId.CLOCK)
    clock = window.lobby.page
    assert isinstance(clock, ClockPage)
    clock.start.click()
    assert window.top
    press(window.top, Qt.Key.Key_O)
    require(clock.keeper.game and clock.keeper.game.out == 1, "the clock counts nobody out")
    look_at(window, "The blind clock")
    glance(partial(press, window.top, Qt.Key.Key_D))
    window.routes.page.emit(PageId.WHO_WINS)
    page = window.lobby.page
    assert isinstance(page, WhoWinsPage)
    for card in parse_cards("Kd9s4c2hQs AsAh KsKh"):
        page.picker.picked.emit(card)
    require(page.ruling and page.ruling.winners == [1], "three kings do not beat two aces")
    window.lobby.open(PageId.PLAY)
    return "a clock set, and a showdown decided"


def study(window: Window) -> str:
    """From a chart before the flop to a river that is solved."""
    window.lobby.open(PageId.STUDY)
    assert isinstance(window.lobby.page, StudyPage)
    view = window.lobby.page.view
    wait_until(lambda: view.desk.current or view.desk.failure, "no chart comes")
    for key in (Qt.Key.Key_T, Qt.Key.Key_B, Qt.Key.Key_E):
        glance(partial(press, view, key))
    while len(view.study.hand.board) < 5:
        calls = len(view.study.hand.betting.live) == 2
        keys = Qt.Key.Key_C if calls else Qt.Key.Key_F
        press(view, keys if view.study.hand.legal else Qt.Key.Key_D)
    wait_until(lambda: view.desk.current or view.desk.failure, "no answer comes")
    solved = (answer := view.desk.current) and answer.decision.tree and answer.decision.tree.solved
    require(solved, view.desk.failure or "the river was not solved")
    look_at(view, "Study")
    for key in (Qt.Key.Key_P, Qt.Key.Key_L):
        glance(partial(press, view, key))
    view.spots.save("A river", view.study)
    for action in view.saved.menu().actions():
        glance(action.trigger)
    window.lobby.open(PageId.PLAY)
    return "a line walked to the river"


def training(window: Window) -> str:
    window.routes.train.emit(Practice(TOPICS["blinds"], length=1, whole_hands=False))
    screen = window.top
    assert isinstance(screen, TrainScreen)
    wait_until(lambda: screen.shown is not None, "No decision is dealt")
    press(screen.table, Qt.Key.Key_F, "f")
    require(screen.feedback is not None, "A fold was not graded")
    look_at(screen, "the trainer")
    screen.done.emit()
    return "a decision dealt and graded"


def hands(window: Window, game: str) -> str:
    window.sit_down(Options.usual(game), SEED)
    assert window.table is not None
    table = window.table.table
    table.bar.guard_ms = 0
    try:
        for number in range(1, HANDS + 1):
            play_hand(table, number)
            look_at(table.felt, "the table")
    finally:
        window.open_lobby()
    return f"{HANDS} hands played"


def many_tables(window: Window) -> str:
    window.sit_down(replace(Options.usual(SIT_AND_GO), field_size=18), SEED)
    assert window.table is not None
    screen = window.table
    screen.table.bar.guard_ms = 0
    try:
        screen.table.tabs.setCurrentWidget(screen.standings)
        for number in range(1, HANDS + 1):
            play_hand(screen.table, number)
        look_at(screen.standings, "the tournament's panel")
        game = screen.game
        played = game.others[0].hand_number if isinstance(game, Tournament) else 0
        require(played > 0, "the other table has not played")
    finally:
        window.open_lobby()
    return f"{HANDS} hands played, beside another table's"


def several_people(window: Window) -> str:
    party = Party((Member("Ann", FACES[0]), Member("Bob", FACES[1])))
    window.sit_down(Options(seats=2, party=party), SEED)
    screen = window.table
    assert screen is not None and screen.hand_over is not None
    table, bar = screen.table, screen.hand_over
    table.bar.guard_ms = bar.guard_ms = 0

    def hands_up() -> int:
        return sum(UNKNOWN not in each.cards for each in table.seats.chairs if each)

    try:
        wait_until(lambda: bar.waiting and bar.look.listening, "nobody is asked for")
        require(hands_up() == 0, "cards are up before anyone has asked")
        look_at(screen, "the hand-over")
        press(table, Qt.Key.Key_V)
        require(hands_up() == 1, "asking does not turn up one hand")
        press(table, Qt.Key.Key_F)
        wait_until(lambda: table.step and table.step.view.hand.over, "the hand does not finish")
        screen.controller.leave()
        wait_until(lambda: isinstance(window.top, PartyResult), "no result comes")
        look_at(window, "A party's result")
    finally:
        window.open_lobby()
    return "the cards hidden, shown to one, and the result given"


def saved_hands(window: Window) -> str:
    path = window.context.profile.folder / "hands.phhs"
    export_hands(window.context.profile.folder, path)
    read, played = sum(isinstance(hand, Record) for hand in HandFiles([path])), HANDS * len(GAMES)
    require(read == played, f"{read} of {played} hands were saved")
    return f"{read} hands stored, exported and read back"


def play_hand(table: TableView, number: int) -> None:
    """Check, call small bets, and fold to large ones."""

    def played() -> bool:
        if table.turn.discarding:
            press(table, Qt.Key.Key_1, "1")
            press(table, Qt.Key.Key_Return)
        elif prompt := table.turn.prompt:
            hand = prompt.view.hand
            costly = hand.legal and hand.legal.call > _DEAREST_CALL * hand.setup.min_bet
            press(table, Qt.Key.Key_F if costly else Qt.Key.Key_C)
        elif table.step and table.step.view.hand.over and table.queue.idle:
            if table.step.table.hand_number == number:
                return True
            press(table, Qt.Key.Key_N)
        return False

    wait_until(played, f"hand {number} does not finish")


def press(widget: QWidget, key: Qt.Key, text: str = "") -> None:
    press = QKeyEvent(QEvent.Type.KeyPress, key, Qt.KeyboardModifier.NoModifier, text)
    QApplication.sendEvent(widget, press)


def look_at(widget: QWidget, name: str) -> None:
    QApplication.processEvents()
    image = widget.grab().toImage()
    across, down = range(0, image.width(), 9), range(0, image.height(), 9)
    colours = {image.pixel(x, y) for x in across for y in down}
    require(len(colours) >= _FEWEST_COLOURS, f"{name} is blank")


def dialog_of(open_it: Callable[[], object]) -> Dialog:
    beneath = QApplication.activeModalWidget()
    open_it()

    def opened() -> bool:
        dialog = QApplication.activeModalWidget()
        return dialog is not beneath and isinstance(dialog, Dialog)

    wait_until(opened, "a dialog does not open")
    dialog = QApplication.activeModalWidget()
    assert isinstance(dialog, Dialog)
    look_at(dialog, dialog.windowTitle())
    return dialog


def glance(open_it: Callable[[], object]) -> None:
    """At the dialog that it opens."""
    dialog_of(open_it).reject()


def another_profile(window: Window) -> str:
    first, bankroll = window.context.profile, window.room.bankroll
    people = People(window.context.profiles)
    window.switch(Switch(lambda: people.add("Zoë", people.free_face())))
    require(window.settings.now.name == "Zoë" and not window.room.saved, "it did not open")
    look_at(window, "A new profile's lobby")
    window.switch(Switch.to(first))
    require(window.room.bankroll == bankroll, "the first profile's bankroll has changed")
    return "a second made and opened, and the first opened again"
