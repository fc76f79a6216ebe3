"""The Deck tab: the order in which a hand dealt here was shuffled, and what went where."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from feltwise.base.language import N_, _
from feltwise.records.record import Record
from feltwise.teach.stepping.deck_order import deck_order
from feltwise.ui.table.log_model import LogLine, LogModel
from feltwise.ui.table.log_view import LogView
from feltwise.ui.widgets.controls import label
from feltwise.ui.widgets.layouts import column, row

_FAIR = N_("The deck was shuffled once, before the deal, and dealt from the top in this order.")


class DeckTab(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.lines = LogModel()
        self.view = LogView(self.lines, follows=False)
        self.view.setAccessibleName(_("The deck's order"))
        words = row(label(_(_FAIR), "muted", wrap=True), margins=(12, 0))
        self.setLayout(column(words, self.view, margins=(0, 8), grow=self.view))

    def show_deck(self, record: Record, names: Sequence[str]) -> None:
        self.lines.clear()
        for text, dealt in deck_order(record.hand, record.deck, names) if record.deck else ():
            self.lines.add(LogLine(text, "text" if dealt else "muted"))
