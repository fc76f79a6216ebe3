"""The hand log on screen, with its cards drawn as cards."""

import re

from PySide6.QtCore import QLineF, QModelIndex, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QFocusEvent, QFontMetricsF, QPainter, QPixmap, QResizeEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from feltwise.base.language import _, current, per_language
from feltwise.base.plain_text import words_of
from feltwise.ui.art.canvas import LEFT, Density, canvas, text_width, write
from feltwise.ui.art.cards import draw_line_card
from feltwise.ui.table.log_model import LINE_ROLE, LogLine, LogModel
from feltwise.ui.table.side_table import SideTable
from feltwise.ui.theme import BOLD, REGULAR, colour, current_scale, font, size
from feltwise.ui.widgets.models import Index
from feltwise.words.typed import typed_cards

_MARGIN, _LEADING, _ABOVE_A_HAND, _SPACE = 12, 21, 14, 3.6


class LogView(SideTable):
    """A table and not a list, because a list measures every row again when one is added."""

    def __init__(self, log: LogModel, follows: bool = True) -> None:
        super().__init__(_("Hand log"), log)
        self.setItemDelegate(_LineDelegate(self))
        self.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.horizontalHeader().hide()
        self.horizontalHeader().setStretchLastSection(True)
        self.verticalHeader().setMinimumSectionSize(1)
        self.verticalScrollBar().setEnabled(False)
        self._follows = self._following = follows
        log.rowsInserted.connect(self._fit_new_row)
        self.verticalScrollBar().rangeChanged.connect(self._follow)
        self.verticalScrollBar().valueChanged.connect(self._note_scrolling)

    @property
    def text_width(self) -> int:
        return int(self.viewport().width() / current_scale()) - _MARGIN - 2

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            for row in range(self.model().rowCount()):
                self._fit(row)

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Reading starts from the latest line, which is the one in sight."""
        if self._following:
            self.setCurrentIndex(self.model().index(self.model().rowCount() - 1, 0))
        super().focusInEvent(event)

    def _fit_new_row(self, _parent: QModelIndex, row: int) -> None:
        self._fit(row)

    def _fit(self, row: int) -> None:
        line = self.model().data(self.model().index(row, 0), LINE_ROLE)
        self.setRowHeight(row, round(_height(line, self.text_width) * current_scale()))

    def _follow(self, _least: int, most: int) -> None:
        self.verticalScrollBar().setEnabled(most > 0)
        if self._following:
            self.verticalScrollBar().setValue(most)

    def _note_scrolling(self, value: int) -> None:
        self._following = self._follows and value >= self.verticalScrollBar().maximum()


class _LineDelegate(QStyledItemDelegate):
    def __init__(self, view: LogView) -> None:
        super().__init__(view)
        self._view = view

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        view = self._view
        density = Density(current_scale(), view.devicePixelRatioF())
        art = _line_art(index.data(LINE_ROLE), view.text_width, density)
        painter.drawPixmap(option.rect.topLeft(), art)
        if option.state & QStyle.StateFlag.State_HasFocus:
            cursor = QRectF(option.rect).adjusted(4, 1, 0, -1)
            cursor.setWidth(3 * density.scale)
            painter.fillRect(cursor, colour("gold"))

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, self._view.rowHeight(index.row()))


def _card(word: str) -> re.Match[str] | None:
    return re.fullmatch(f"((?:10|[2-9{current().card_letters}])[♣♦♥♠])(?:\u00a0?:)?", word)


@per_language(512)
def _flow(line: LogLine, width: int) -> list[tuple[str, QPointF]]:
    """Each word and where it starts. A run of cards is kept on one row where it fits."""
    letters, card = font(weight=BOLD if line.bold else REGULAR), size("line_card").width()
    metrics, elide = QFontMetricsF(letters), Qt.TextElideMode.ElideRight
    words = [metrics.elidedText(word, elide, width) for word in words_of(line.text)]
    placed = []
    x, y = 0.0, _ABOVE_A_HAND * line.opens_hand
    for index, word in enumerate(words):
        advance = needed = card if _card(word) else text_width(word, letters)
        if _card(word) and not _card(words[index - 1]):
            needed = (card + _SPACE) * sum(bool(_card(w)) for w in words[index:])
        if x and x + needed > width:
            x, y = 0, y + _LEADING - 2
        placed.append((word, QPointF(_MARGIN + x, y)))
        x += advance + _SPACE
    return placed


def _height(line: LogLine, width: int) -> float:
    return _flow(line, width)[-1][1].y() + _LEADING + 1


@per_language(64)
def _line_art(line: LogLine, width: int, density: Density) -> QPixmap:
    letters, card = font(weight=BOLD if line.bold else REGULAR), size("line_card")
    with canvas(width + _MARGIN, _height(line, width), density) as (pixmap, painter):
        if line.opens_hand:
            painter.setPen(colour("line"))
            painter.drawLine(QLineF(_MARGIN, _ABOVE_A_HAND / 2, _MARGIN + width, _ABOVE_A_HAND / 2))
        for word, at in _flow(line, width):
            if found := _card(word):
                box = QRectF(at + QPointF(0, (_LEADING - card.height()) / 2), card)
                draw_line_card(painter, typed_cards(found[1])[0], box)
            else:
                box = QRectF(at.x(), at.y(), width, _LEADING)
                write(painter, box, word, letters, colour(line.ink), LEFT)
    return pixmap
