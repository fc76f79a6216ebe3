import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from feltwise.control.routes import PageId
from feltwise.ui.screens.history.model import COLUMNS
from tests.support.seat import Person


class Reader(Person):
    """A person at the History page."""

    @property
    def page(self):
        return self.window.lobby.page

    @property
    def words(self):
        return " ".join(label.text() for label in self.dialog.findChildren(QLabel))

    def open(self):
        self.window.routes.page.emit(PageId.HISTORY)
        self.settle()
        return self

    def settle(self):
        self.until(lambda: not self.page.searching)

    def column(self, heading):
        place, hands = [column.heading for column in COLUMNS].index(heading), self.page.hands
        return [hands.index(row, place).data() for row in range(hands.rowCount())]

    def click_cell(self, row, column=2, modifier=Qt.KeyboardModifier.NoModifier):
        table = self.page.table
        at = table.visualRect(self.page.hands.index(row, column)).center()
        QTest.mouseClick(table.viewport(), Qt.MouseButton.LeftButton, modifier, at)

    def answer(self, text):
        """With no window manager, nothing gives the window back its focus."""
        self.click(text)
        with self.qtbot.waitActive(self.window):
            self.window.activateWindow()


@pytest.fixture
def reader(open_window):
    def opened(**options):
        person = open_window(**options)
        return Reader(person.qtbot, person.window)

    return opened
