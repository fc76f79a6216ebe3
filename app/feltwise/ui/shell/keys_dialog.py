"""Help's list of keys, open at the screen that is showing."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPen
from PySide6.QtWidgets import (
    QAbstractItemView,
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from feltwise.base.language import _
from feltwise.ui.art.canvas import LEFT, text_width, write
from feltwise.ui.felt.keys import FeltKeys
from feltwise.ui.felt.seats_model import Index
from feltwise.ui.screens.drills.keys import DrillKeys
from feltwise.ui.screens.history.keys import HistoryKeys
from feltwise.ui.screens.lessons.keys import LessonKeys
from feltwise.ui.screens.odds.keys import OddsKeys
from feltwise.ui.screens.reference.keys import ReferenceKeys
from feltwise.ui.screens.replay.keys import ReplayKeys
from feltwise.ui.screens.review.keys import ReviewKeys
from feltwise.ui.screens.statistics.keys import StatisticsKeys
from feltwise.ui.screens.teacher.keys import TeacherKeys
from feltwise.ui.shell.keys import WindowKeys
from feltwise.ui.shell.lobby import Lobby
from feltwise.ui.table.keys import TableKeys
from feltwise.ui.theme import SEMIBOLD, colour, current_scale, font
from feltwise.ui.widgets.commands import key_cap, key_name
from feltwise.ui.widgets.dialogs import Dialog
from feltwise.ui.widgets.layouts import frame, row
from feltwise.ui.widgets.screen import Screen

_ROW_ROLE = Qt.ItemDataRole.UserRole
_BODY, _AROUND_IT = QSize(660, 460), QSize(60, 150)
_ROW, _CAP, _GAP = 26, 21, 4
KEY_LISTS = (
    *(TableKeys, FeltKeys, ReplayKeys, HistoryKeys, ReviewKeys, LessonKeys, DrillKeys),
    *(TeacherKeys, OddsKeys, StatisticsKeys, ReferenceKeys, WindowKeys),
)


class KeysDialog(Dialog):
    def __init__(self, window: QWidget, screen: QWidget | None) -> None:
        self.sections = _list(_("Screens"), "key-sections")
        self.keys = _list(_("Keys"), "keys")
        body = frame("", row(self.sections, self.keys, gap=12))
        scale = current_scale()
        body.setFixedSize((_BODY * scale).boundedTo(window.size() - _AROUND_IT * scale))
        super().__init__(window, _("Keys"), body, _("Close"), no="")
        self.keys.setItemDelegate(_KeyCaps(self.keys))
        self.keys.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
        self.sections.addItems([_(each.title) for each in KEY_LISTS])
        self.sections.currentRowChanged.connect(self._open)
        showing = screen.page if isinstance(screen, Lobby) else screen
        keys = showing.keys if isinstance(showing, Screen) else None
        self.sections.setCurrentRow(KEY_LISTS.index(keys or WindowKeys))
        self.sections.setFocus()

    def _open(self, index: int) -> None:
        self.keys.clear()
        rows = [(each.keys.split(), _(each.does)) for each in KEY_LISTS[index].commands()]
        widest = max(sum(_cap_width(key) + _GAP for key in keys) for keys, _does in rows)
        for keys, does in rows:
            item = QListWidgetItem(f"{', '.join(map(key_name, keys))}: {does}", self.keys)
            item.setData(_ROW_ROLE, (keys, does, widest))


class _KeyCaps(QStyledItemDelegate):
    def __init__(self, view: QListWidget) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, round(_ROW * current_scale()))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        (caps, does, widest), scale = index.data(_ROW_ROLE), current_scale()
        line = QRectF(0, 0, option.rect.width() / scale, _ROW)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(option.rect.topLeft())
        painter.scale(scale, scale)
        if option.state & QStyle.StateFlag.State_HasFocus:
            painter.fillRect(line, colour("line"))
        painter.setPen(QPen(colour("line_strong"), 1))
        painter.setBrush(colour("raised"))
        left = 6.5
        for key in caps:
            cap = QRectF(left, (_ROW - _CAP) / 2, _cap_width(key), _CAP)
            painter.drawRoundedRect(cap, 5, 5)
            write(painter, cap, key_cap(key), font("tag", SEMIBOLD), colour("text"))
            left = cap.right() + _GAP
        words = line.adjusted(widest + 20, 0, 0, 0)
        write(painter, words, does, font(), colour("text"), LEFT)
        painter.restore()


def _cap_width(key: str) -> float:
    return max(_CAP, text_width(key_cap(key), font("tag", SEMIBOLD)) + 12)


def _list(name: str, kind: str) -> QListWidget:
    made = QListWidget()
    made.setAccessibleName(name)
    made.setProperty("kind", kind)
    made.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    return made
