"""The bar over a replay: which hand this is, and the way to the others."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QIntValidator
from PySide6.QtWidgets import QPushButton

from feltwise.base.language import _
from feltwise.game.stakes import Stakes
from feltwise.records.database.sources import OWN_SITE, game_name, own_game
from feltwise.records.record import Record
from feltwise.ui.screens.replay.keys import ReplayKeys
from feltwise.ui.widgets.controls import Aside, button, forbid, label
from feltwise.ui.widgets.forms import line_edit
from feltwise.ui.widgets.layouts import frame, row
from feltwise.ui.widgets.screen import Header
from feltwise.ui.widgets.times import when
from feltwise.words.amounts import Amounts
from feltwise.words.numbers import numeral
from feltwise.words.stakes import stakes_label


class ReplayHeader(Header):
    hand_chosen = Signal(int)  # by its place in the list

    def __init__(self, *tools: QPushButton) -> None:
        self.stakes, self.details = label(kind="gold"), Aside(kind="muted")
        self.tools = row(*tools)
        super().__init__(_("Close"), notes=[self.stakes, self.details], tools=[self.tools])
        self._place = self._count = 0
        self.previous = button("‹", lambda: self.turn(-1), "step", name=_("Previous hand"))
        self.next = button("›", lambda: self.turn(1), "step", name=_("Next hand"))
        self.number = line_edit(kind="place", name=_("Hand in the list"))
        self.count = label(kind="muted")
        self.number.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.number.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.number.setValidator(QIntValidator(self, bottom=0))
        self.number.returnPressed.connect(self._typed)
        self._pages = frame("", row(self.previous, self.number, self.count, self.next, gap=6))
        self._pages.hide()
        self.tools.insertWidget(0, self._pages)

    def show_record(self, record: Record | None) -> None:
        self.title.setText(record.hand.setup.variant.name if record else "")
        stakes = record and stakes_label(
            Stakes.of(record.hand.setup), Amounts(units=record.units).text
        )
        self.stakes.setText(stakes or "")
        self.details.setText(_details(record) if record else "")

    def show_place(self, place: int, count: int) -> None:
        if place != self._place or not self.number.hasFocus():
            self.number.setText(str(place + 1))
        self._place, self._count = place, count
        self._pages.setVisible(count > 1)
        self.count.setText(_("of {count}").format(count=numeral(count)))
        first = "" if place else _("This is the first.")
        last = "" if place + 1 < count else _("This is the last.")
        forbid(self.previous, first, ReplayKeys.PREVIOUS.tip(_("Previous hand")))
        forbid(self.next, last, ReplayKeys.NEXT.tip(_("Next hand")))

    def turn(self, by: int) -> None:
        if 0 <= self._place + by < self._count:
            self.hand_chosen.emit(self._place + by)

    def _typed(self) -> None:
        wanted, _valid = self.number.locale().toInt(self.number.text())
        self.number.clearFocus()
        self.hand_chosen.emit(min(max(wanted, 1), self._count) - 1)


def _details(record: Record) -> str:
    site = "" if record.site == OWN_SITE else record.site
    kind = game_name(game) if (game := own_game(record)) else _("Tournament")
    parts = [site, kind if record.tournament else "", when(record.played_at)]
    return " · ".join(filter(None, parts))
