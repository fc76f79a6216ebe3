"""A person at the real window: rigged deals, scripted bots, and real clicks and keys."""

from dataclasses import replace

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit, QPushButton

from feltwise.bots.policy import do_least
from feltwise.control.routes import PageId
from feltwise.game.options import Options
from feltwise.game.sitting import Sitting
from feltwise.rules.button import Button
from tests.support.hands import stacked_deck
from tests.support.languages import says


def rigged(game="holdem", *, stacks, button=0, holes="", board="", **options):
    """A sitting whose first hand has these stacks and cards, by chair. The person is chair 0."""
    options = replace(Options.usual(game), seats=len(stacks), **options)
    sitting = Sitting.begin(options, "You", seed=1)
    table = sitting.game.table
    chairs = tuple(replace(p, stack=stack) for p, stack in zip(table.chairs, stacks, strict=True))
    table = replace(table, chairs=chairs, button=Button.placed(button, range(len(stacks))))
    deck = sitting.deck
    if holes:
        by_seat = " ".join(holes.split()[chair] for chair in table.seating)
        deck = tuple(stacked_deck(sitting.hand.setup, by_seat, board))
    return Sitting.dealt(sitting.id, sitting.chance, replace(sitting.game, table=table), deck)


def gives_up(view, style, luck):
    return do_least(view)


def click(widget):
    QTest.mouseClick(widget, Qt.MouseButton.LeftButton)


def button_named(parent, text):
    found = [b for b in parent.findChildren(QPushButton) if b.isVisible() and says(b.text(), text)]
    assert len(found) == 1, [b.text() for b in parent.findChildren(QPushButton) if b.isVisible()]
    return found[0]


class Person:
    def __init__(self, qtbot, window):
        self.qtbot, self.window = qtbot, window

    @property
    def screen(self):
        return self.window.table

    @property
    def table(self):
        return self.screen.table

    @property
    def bar(self):
        return self.table.bar

    @property
    def hand(self):
        """As far as the table has shown it."""
        return self.table.step.view.hand

    @property
    def hand_number(self):
        return self.table.step.table.hand_number if self.table.step else 0

    @property
    def offers(self):
        return [b.text() for b in self.bar.buttons if b.isVisible() and b.isEnabled()]

    @property
    def log(self):
        log = self.table.log
        return [log.index(row).data() for row in range(log.rowCount())]

    @property
    def dialog(self):
        return QApplication.activeModalWidget()

    def chair(self, chair):
        return self.table.seats.chairs[chair]

    def until(self, happened, timeout=20_000):
        self.qtbot.waitUntil(lambda: bool(happened()), timeout=timeout)

    def turn(self):
        """Wait to be asked, and for the buttons to listen."""
        self.until(lambda: self.table.turn.prompt and all(b.listening for b in self.bar.buttons))

    def hand_end(self):
        self.until(lambda: self.table.step and self.hand.over and self.table.queue.idle)

    def press(self, key, modifier=Qt.KeyboardModifier.NoModifier):
        QTest.keyClick(self.window.focusWidget(), key, modifier)

    def type(self, text):
        for letter in text:
            self.press(letter)

    def play(self, keys):
        """One key for each turn."""
        for key in keys:
            self.turn()
            self.press(key)

    def play_on(self, done, timeout=60_000):
        """Check, call, discard and deal again by the keys, until `done`."""

        def press_on():
            if done():
                return True
            if self.table.turn.discarding:
                self.press("1")
                self.press(Qt.Key.Key_Return)
            else:
                self.press("c" if self.table.turn.prompt else "n")
            return False

        self.until(press_on, timeout)

    def click(self, text):
        self.click_in(self.dialog or self.window, text)

    def visit(self, page):
        """By the side bar, and then by its tab if it has one."""
        lobby = self.window.lobby
        for link in dict.fromkeys([lobby.link(page), lobby.buttons[page]]):
            click(link)
        return lobby.page

    def review(self, tab):
        self.visit(PageId[tab.upper()])

    def click_in(self, parent, text):
        click(button_named(parent, text))

    def name_file(self, path, then=None):
        """In the file dialog. It waits for the next dialog, or until `then`."""
        dialog = self.dialog
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        dialog.accept()
        self.until(then or (lambda: self.dialog and not isinstance(self.dialog, QFileDialog)))

    def tick(self, box):
        QTest.mouseClick(box, Qt.MouseButton.LeftButton, pos=QPoint(8, box.height() // 2))
