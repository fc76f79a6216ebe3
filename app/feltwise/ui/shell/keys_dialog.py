"""Help's list of keys, open at the screen that is showing."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import (
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from feltwise.base.language import _
from feltwise.ui.art.canvas import LEFT, fitted, rounded, stretched, text_width, write
from feltwise.ui.felt.keys import FeltKeys
from feltwise.ui.screens.clock.keys import ClockKeys
from feltwise.ui.screens.history.keys import HistoryKeys
from feltwise.ui.screens.lessons.keys import LessonKeys
from feltwise.ui.screens.odds.keys import OddsKeys
from feltwise.ui.screens.push_fold.keys import PushFoldKeys
from feltwise.ui.screens.reference.keys import ReferenceKeys
from feltwise.ui.screens.replay.keys import ReplayKeys
from feltwise.ui.screens.review.keys import ReviewKeys
from feltwise.ui.screens.statistics.keys import StatisticsKeys
from feltwise.ui.screens.study.keys import StudyKeys
from feltwise.ui.screens.teacher.keys import TeacherKeys
from feltwise.ui.screens.train.keys import TrainKeys
from feltwise.ui.screens.who_wins.keys import WhoWinsKeys
from feltwise.ui.shell.keys import WindowKeys
from feltwise.ui.shell.lobby import Lobby
from feltwise.ui.table.keys import TableKeys
from feltwise.ui.theme import SEMIBOLD, colour, current_scale, font
from feltwise.ui.widgets.commands import key_cap, key_name
from feltwise.ui.widgets.dialogs import Dialog
from feltwise.ui.widgets.forms import list_widget
from feltwise.ui.widgets.layouts import frame, row
from feltwise.ui.widgets.models import Index
from feltwise.ui.widgets.screen import Screen

_ROW_ROLE = Qt.ItemDataRole.UserRole
_BODY, _AROUND_IT = QSize(780, 490), QSize(60, 150)
_ROW, _CAP, _GAP = 22, 20, 4
KEY_LISTS = (
    *(TableKeys, FeltKeys, ReplayKeys, HistoryKeys, ReviewKeys, LessonKeys, TrainKeys),
    *(ClockKeys, WhoWinsKeys),
    *(TeacherKeys, StudyKeys, PushFoldKeys, OddsKeys, StatisticsKeys, ReferenceKeys, WindowKeys),
)


class KeysDialog(Dialog):
    def __init__(self, window: QWidget, screen: QWidget | None) -> None:
        titles = [_(each.title) for each in KEY_LISTS]
        self.sections = list_widget(_("Screens"), "key-sections", titles)
        self.keys = list_widget(_("Keys"), "keys")
        body = frame("", row(self.sections, self.keys, gap=12))
        scale = current_scale()
        body.setFixedSize((_BODY * scale).boundedTo(window.size() - _AROUND_IT * scale))
        super().__init__(window, _("Keys"), body, _("Close"))
        self.keys.setItemDelegate(_KeyCaps(self.keys))
        self.keys.setSelectionMode(self.keys.SelectionMode.NoSelection)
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
    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, round(_ROW * current_scale()))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        (caps, does, widest), box = index.data(_ROW_ROLE), QRectF(option.rect)
        line, left = QRectF(0, 0, box.width() / current_scale(), _ROW), 6.5
        with stretched(painter, box, box.size() / current_scale()):
            if option.state & QStyle.StateFlag.State_HasFocus:
                painter.fillRect(line, colour("line"))
            for key in caps:
                cap = QRectF(left, (_ROW - _CAP) / 2, _cap_width(key), _CAP)
                rounded(painter, cap, 5, colour("raised"), "line_strong")
                write(painter, cap, key_cap(key), font("tag", SEMIBOLD), colour("text"))
                left = cap.right() + _GAP
            line.setLeft(widest + 20)
            write(painter, line, does, fitted(does, font(), line.width()), colour("text"), LEFT)


def _cap_width(key: str) -> float:
    return max(_CAP, text_width(key_cap(key), font("tag", SEMIBOLD)) + 12)
