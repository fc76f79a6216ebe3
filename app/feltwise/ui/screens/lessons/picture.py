"""Rows of large cards on a cloth, in place of the table. They are red and black whatever the
person's deck, as the words about them say."""

from collections.abc import Collection

from PySide6.QtCore import QRectF, QSize, Signal
from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from feltwise.base.language import _
from feltwise.control.settings import Settings
from feltwise.rules.cards import UNKNOWN, Card
from feltwise.teach.lessons.showing import Showing
from feltwise.ui.art.canvas import CENTRE, painting
from feltwise.ui.art.felt import felt_light
from feltwise.ui.theme import current_scale
from feltwise.ui.widgets.card_row import CardRow
from feltwise.ui.widgets.controls import label
from feltwise.ui.widgets.layouts import STRETCH, column, frame, row
from feltwise.words.cards import cards_symbols
from feltwise.words.narration import labelled

_WIDEST, _MARGIN, _CAPTION, _GAP = 132, 26, 22, 6
_PITCH, _HEIGHT = 1.1, 1.72  # of a card in a row, by its width


def draw_cloth(widget: QWidget, felt: str) -> None:
    with painting(widget) as painter:
        inset = 12 * current_scale()
        painter.setBrush(felt_light(felt))
        box = QRectF(widget.rect()).adjusted(inset, inset, -inset, -inset)
        painter.drawRoundedRect(box, 1.5 * inset, 1.5 * inset)


class CardPicture(QWidget):
    clicked = Signal(object)  # the Card

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings, self._showing = settings, Showing()
        self.rows: list[CardRow] = []
        self._sheet = QWidget(self)

    @property
    def aloud(self) -> str:
        showing = self._showing
        told = (cards_symbols(c for c in each if c != UNKNOWN) for each in showing.rows)
        names = [*showing.row_names] or [_("Cards")] * len(showing.rows)
        said = zip(names, told, strict=True)
        return " ".join(f"{labelled(name, cards)}." for name, cards in said if cards)

    def set_out(self, showing: Showing) -> None:
        self._sheet.hide()
        self._sheet.deleteLater()
        self._showing, self.rows = (
            showing,
            [CardRow(cards, two_colours=True) for cards in showing.rows],
        )
        lines = column(STRETCH, gap=_GAP)
        for place, cards in enumerate(self.rows):
            cards.clicked.connect(self._click)
            if showing.captions:
                lines.addWidget(label(showing.row_names[place], "on-cloth", align=CENTRE))
            lines.addLayout(row(STRETCH, cards, STRETCH, gap=0))
        lines.addStretch(1)
        self._sheet = frame("", lines)
        self._sheet.setParent(self)
        self.mark(())
        self._fit()
        self._sheet.show()

    def mark(self, picked: Collection[Card]) -> None:
        for each in self.rows:
            each.mark({*self._showing.marked, *picked})

    def sizeHint(self) -> QSize:
        return QSize(0, 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def paintEvent(self, event: QPaintEvent) -> None:
        draw_cloth(self, self._settings.now.felt)

    def _click(self, card: Card) -> None:
        self.clicked.emit(card)

    def _fit(self) -> None:
        scale, showing = current_scale(), self._showing
        if showing.rows:
            across = (self.width() / scale - 2 * _MARGIN) / (max(map(len, showing.rows)) + 0.1)
            down = (self.height() / scale - 2 * _MARGIN) / len(showing.rows) - _GAP
            down -= (_CAPTION + _GAP) * bool(showing.captions)
            for each in self.rows:
                each.set_width(max(16, int(min(_WIDEST, across / _PITCH, down / _HEIGHT))))
        self._sheet.setGeometry(self.rect())
