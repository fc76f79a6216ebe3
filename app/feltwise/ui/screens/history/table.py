"""The list of hands on screen, with its cards drawn as cards."""

from collections.abc import Sequence
from itertools import chain

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QFont, QPainter, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from feltwise.base.language import _
from feltwise.records.database.library import HandRow
from feltwise.rules.cards import Cards
from feltwise.ui.art.canvas import CENTRE, LEFT, RIGHT, text_width, write
from feltwise.ui.art.cards import draw_small_card
from feltwise.ui.art.verdicts import draw_verdict
from feltwise.ui.screens.history import model as columns
from feltwise.ui.screens.history.model import COLUMNS, HandsModel
from feltwise.ui.theme import BOLD, REGULAR, SEMIBOLD, THEME, colour, current_scale, font
from feltwise.ui.widgets.drawing import write_within
from feltwise.ui.widgets.long_table import LongTable
from feltwise.ui.widgets.models import Index

_ROW, _LINE, _PAD, _CARD, _CARD_GAP, _BADGE = 42, 17, 5, 22, 1.5, 20
_NEVER_SQUEEZED = (columns.PLAYED, columns.POSITION)


def _least(column: columns.Column) -> float:
    heading = text_width(_(column.heading), font(weight=SEMIBOLD)) + 2 * _PAD + 1
    return current_scale() * max(heading, column.width * (column in _NEVER_SQUEEZED))


class HandsTable(LongTable):
    sorted = Signal()

    def __init__(self, hands: HandsModel) -> None:
        super().__init__(_("Hands"), hands)
        self.hands = hands
        self.setProperty("kind", "hands")
        self.setItemDelegate(_Cells(self))
        headings = self.horizontalHeader()
        headings.setMinimumSectionSize(1)
        headings.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        headings.sectionClicked.connect(lambda place: self.sort_by(COLUMNS[place]))

    @property
    def chosen(self) -> Sequence[int]:
        """The ids of the selected hands, as they are listed."""
        runs = [self.hands.ids[run.start : run.stop] for run in self.chosen_rows]
        return runs[0] if len(runs) == 1 else list(chain(*runs))

    @property
    def count_chosen(self) -> int:
        return sum(map(len, self.chosen_rows))

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Columns keep their shares, so that they do not shift as the rows change.

        The date, the position and any long heading take what they need before the rest share.
        """
        super().resizeEvent(event)
        whole, left = sum(column.width for column in COLUMNS), self.viewport().width()
        for column in sorted(COLUMNS, key=lambda each: -_least(each) / each.width):
            width = round(max(_least(column), left * column.width / whole))
            self.setColumnWidth(COLUMNS.index(column), width)
            whole, left = whole - column.width, left - width
        if (height := round(_ROW * current_scale())) != self.verticalHeader().defaultSectionSize():
            self.verticalHeader().setDefaultSectionSize(height)

    def sort_by(self, column: columns.Column) -> None:
        if sort := column.sort:
            self.hands.sort_by(sort)
            self.sorted.emit()


class _Cells(QStyledItemDelegate):
    def __init__(self, table: HandsTable) -> None:
        super().__init__(table)
        self._table = table

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        table, cell, scale = self._table, QRectF(option.rect), current_scale()
        row, column, text = table.hands.row(index.row()), COLUMNS[index.column()], index.data()
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(cell, colour("raised"))
            if column is columns.STAR:
                painter.fillRect(cell.adjusted(0, 0, 3 * scale - cell.width(), 0), colour("gold"))
        painter.fillRect(QRectF(cell.x(), cell.bottom() - 1, cell.width(), 1), colour("line"))
        box = cell.adjusted(_PAD * scale, 0, -_PAD * scale, 0)
        if row is None or (column is columns.BOARD and row.id == table.hands.unseen):
            self._write(painter, box, text, "muted")
        elif column in (columns.HOLE, columns.BOARD):
            hole = tuple(sorted(row.hole, reverse=True))
            self._draw(painter, box, hole if column is columns.HOLE else row.board)
        elif column is columns.STAR:
            ink = colour("gold" if row.bookmarked else "disabled")
            write(painter, cell, text, font(THEME["text"]["amount"] * scale), ink, CENTRE)
        elif column is columns.RESULT:
            ink_name = "muted" if not row.net else "good" if row.net > 0 else "bad"
            self._write(painter, box, text, ink_name, BOLD, RIGHT)
        elif column is columns.GRADE:
            if row.worst is not None:
                badge = QRectF(0, 0, _BADGE * scale, _BADGE * scale)
                badge.moveCenter(cell.center())
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                draw_verdict(painter, row.worst, badge)
        elif column is columns.POT:
            self._write(painter, box, text, "text", REGULAR, RIGHT)
        else:
            self._write_words(painter, box, text, row, column)

    def _write_words(
        self, painter: QPainter, box: QRectF, text: str, row: HandRow, column: columns.Column
    ) -> None:
        """On two lines, if the cell has a second or its words would not fit on one."""
        pixels = THEME["text"]["body"] * current_scale()
        weight = SEMIBOLD if column in (columns.PLAYED, columns.GAME) else REGULAR
        upper, lower = _two_lines(box)
        if under := _under(row, column):
            self._write(painter, upper, text or _("No date"), "text", weight)
            self._write(painter, lower, *under)
        elif " " in text and text_width(text, font(pixels, weight)) > box.width():
            first, second = text.rsplit(", " if ", " in text else " ", 1)
            self._write(painter, upper, first, "text", weight)
            self._write(painter, lower, second, "text", weight)
        else:
            self._write(painter, box, text, "text", weight)

    def _write(
        self,
        painter: QPainter,
        box: QRectF,
        text: str,
        ink: str,
        weight: QFont.Weight = REGULAR,
        align: Qt.AlignmentFlag = LEFT,
    ) -> None:
        """Words that do not fit are cut short. An amount goes over its unit, or gets smaller."""
        pixels = THEME["text"]["body"] * current_scale()
        letters = font(pixels, weight, figures=align is RIGHT)
        if align is RIGHT and (wide := text_width(text, letters)) > box.width():
            if " " in text:
                for line, part in zip(_two_lines(box), text.rsplit(" ", 1), strict=True):
                    self._write(painter, line, part, ink, weight, align)
                return
            letters = font(max(int(pixels * box.width() / wide), pixels * 0.75), weight)
        write_within(painter, box, text, letters, ink, align)

    def _draw(self, painter: QPainter, box: QRectF, cards: Cards) -> None:
        width, gap = _CARD * current_scale(), _CARD_GAP * current_scale()
        step = min(width + gap, (box.width() - width) / max(1, len(cards) - 1))
        for place, card in enumerate(cards):
            centre = QPointF(box.x() + width / 2 + place * step, box.center().y())
            draw_small_card(painter, card, centre, _CARD)


def _two_lines(box: QRectF) -> list[QRectF]:
    return [box.translated(0, way * _LINE * current_scale() / 2) for way in (-1, 1)]


def _under(row: HandRow, column: columns.Column) -> tuple[str, str] | None:
    """A cell's second line, and its colour."""
    if column is columns.PLAYED:
        return row.source.site_name, "muted"
    if column is columns.GAME and row.note:
        return " ".join(row.note[:100].split()), "gold"
    if column is columns.GAME and row.second_board:
        return _("Run twice"), "muted"
    return None
