"""A list whose rows are drawn, in the theme's units, and opened by a click or a key."""

from collections.abc import Sequence
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QAbstractListModel, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from feltwise.ui.art.canvas import rounded, stretched
from feltwise.ui.theme import colour, current_scale
from feltwise.ui.widgets.commands import Command, leave_letters
from feltwise.ui.widgets.models import NO_PARENT, Index
from feltwise.words.speech import spoken

Item = TypeVar("Item")
PAD = 10
_State = QStyle.StateFlag


class PaintedList(QListView, Generic[Item]):
    opened = Signal(int)  # by its place

    def __init__(self, name: str, opens: Command | None = None) -> None:
        super().__init__()
        self.items: Sequence[Item] = ()
        self._rows = _Rows(self)
        self.setModel(self._rows)
        self.setItemDelegate(_Painter(self))
        self.setAccessibleName(name)
        self.setUniformItemSizes(True)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        leave_letters(self)
        self.clicked.connect(self._open)
        if opens:
            opens.bind(self, lambda: self._open(self.currentIndex()))

    def row_height(self) -> float:
        raise NotImplementedError

    def draw(self, painter: QPainter, box: QRectF, item: Item) -> None:
        raise NotImplementedError

    def said(self, item: Item) -> str:
        raise NotImplementedError

    def tip(self, item: Item) -> str:
        """Never a user's text, which a tooltip might take for markup."""
        return ""

    def identity(self, item: Item) -> object:
        """What it keeps when its figures change."""
        return item

    @property
    def current(self) -> Item | None:
        index = self.currentIndex()
        return self.items[index.row()] if index.isValid() else None

    def show_items(self, items: Sequence[Item]) -> None:
        """Whoever has moved from the top keeps their place."""
        was, now = list(map(self.identity, self.items)), list(map(self.identity, items))
        if was == now:
            self.items = items
            self.viewport().update()
            return
        place, top = self.currentIndex().row(), self.verticalScrollBar().value()
        self._rows.beginResetModel()
        self.items = items
        self._rows.endResetModel()
        kept = place > 0 and was[place] in now
        self.choose(now.index(was[place]) if kept else 0)
        self.doItemsLayout()
        self.verticalScrollBar().setValue(top if set(was) & set(now) else 0)

    def choose(self, place: int) -> None:
        self.setCurrentIndex(self._rows.index(place))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.scheduleDelayedItemsLayout()  # rows grow with the window

    def _open(self, index: Index) -> None:
        if index.isValid():
            self.opened.emit(index.row())


class _Rows(QAbstractListModel):
    def __init__(self, view: PaintedList[Any]) -> None:
        super().__init__(view)
        self._view = view

    def rowCount(self, parent: Index = NO_PARENT) -> int:
        return 0 if parent.isValid() else len(self._view.items)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role == Qt.ItemDataRole.AccessibleTextRole and index.isValid():
            return spoken(self._view.said(self._view.items[index.row()]))
        if role == Qt.ItemDataRole.ToolTipRole and index.isValid():
            return self._view.tip(self._view.items[index.row()]) or None
        return None


class _Painter(QStyledItemDelegate):
    def __init__(self, view: PaintedList[Any]) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, round(self._view.row_height() * current_scale()))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        cell = QRectF(option.rect)
        box = QRectF(0, 0, cell.width() / current_scale(), cell.height() / current_scale())
        chosen = bool(option.state & _State.State_Selected)
        with stretched(painter, cell, box.size()):
            if chosen or option.state & _State.State_MouseOver:
                edge = "gold" if chosen and self._view.hasFocus() else ""
                rounded(painter, box.adjusted(1, 1, -1, -1), 8, colour("raised"), edge, 1.5)
            elif index.row() < len(self._view.items) - 1:
                rule = QRectF(PAD, box.bottom() - 1, box.width() - 2 * PAD, 1)
                painter.fillRect(rule, colour("line"))
            self._view.draw(painter, box.adjusted(PAD, 0, -PAD, 0), self._view.items[index.row()])
