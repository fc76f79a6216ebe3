"""The bar over a replay: which hand this is, and the way to the others."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QIntValidator
from PySide6.QtWidgets import QFrame, QLineEdit, QPushButton

from feltwise.game.stakes import Stakes
from feltwise.records.database.sources import OWN_SITE
from feltwise.records.record import Record
from feltwise.ui.widgets.controls import ElidedLabel, button, forbid, label
from feltwise.ui.widgets.layouts import frame, row
from feltwise.ui.widgets.times import when
from feltwise.words.stakes import stakes_label


class ReplayHeader(QFrame):
    hand_chosen = Signal(int)  # by its place in the list

    def __init__(self, leave: Callable[[], object], *tools: QPushButton) -> None:
        super().__init__()
        self.setProperty("kind", "header")
        self._place = self._count = 0
        self.title, self.stakes = label(kind="strong"), label(kind="gold")
        self.details = ElidedLabel(kind="muted")
        self.previous = button("‹", lambda: self.turn(-1), "step")
        self.next = button("›", lambda: self.turn(1), "step")
        self.previous.setAccessibleName("Previous hand")
        self.next.setAccessibleName("Next hand")
        self.number, self.count = QLineEdit(), label(kind="muted")
        self.number.setProperty("kind", "place")
        self.number.setAccessibleName("Hand in the list")
        self.number.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.number.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.number.setValidator(QIntValidator(self, bottom=0))
        self.number.returnPressed.connect(self._typed)
        self._pages = frame("", row(self.previous, self.number, self.count, self.next, gap=6))
        self._pages.hide()
        self.back = button("‹  Close", leave, "quiet")
        words = row(self.title, self.stakes, self.details, gap=12, grow=self.details)
        self.tools = row(*tools)
        self.setLayout(row(self.back, words, self._pages, self.tools, margins=(6, 2), grow=words))

    def show_record(self, record: Record | None) -> None:
        self.title.setText(record.hand.setup.variant.name if record else "")
        stakes = record and stakes_label(Stakes.of(record.hand.setup), record.units.text)
        self.stakes.setText(stakes or "")
        self.details.setText(_details(record) if record else "")

    def show_place(self, place: int, count: int) -> None:
        if place != self._place or not self.number.hasFocus():
            self.number.setText(str(place + 1))
        self._place, self._count = place, count
        self._pages.setVisible(count > 1)
        self.count.setText(f"of {count:,}")
        forbid(self.previous, "" if place else "This is the first.", "Previous hand (P)")
        forbid(self.next, "" if place + 1 < count else "This is the last.", "Next hand (N)")

    def turn(self, by: int) -> None:
        if 0 <= self._place + by < self._count:
            self.hand_chosen.emit(self._place + by)

    def _typed(self) -> None:
        wanted, _ = self.number.locale().toInt(self.number.text())
        self.number.clearFocus()
        self.hand_chosen.emit(min(max(wanted, 1), self._count) - 1)


def _details(record: Record) -> str:
    site = "" if record.site == OWN_SITE else record.site
    kind = record.table if record.site == OWN_SITE else "Tournament"
    parts = [site, kind if record.tournament else "", when(record.played_at)]
    return " · ".join(filter(None, parts))
