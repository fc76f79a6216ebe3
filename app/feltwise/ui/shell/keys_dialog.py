"""Help's list of keys, open at the screen that is showing."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QKeySequence, QPainter, QPen
from PySide6.QtWidgets import (
    QAbstractItemView,
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from feltwise.ui.art.canvas import LEFT, text_width, write
from feltwise.ui.felt.seats_model import Index
from feltwise.ui.shell.shortcuts import SECTIONS, section_of
from feltwise.ui.theme import SEMIBOLD, colour, font, scale_of
from feltwise.ui.widgets.dialogs import Dialog
from feltwise.ui.widgets.layouts import frame, row

_ROW_ROLE = Qt.ItemDataRole.UserRole
_BODY, _AROUND_IT = QSize(660, 460), QSize(60, 150)
_ROW, _CAP, _GAP = 27, 21, 4
_SIGNS = {"Left": "←", "Right": "→", "Up": "↑", "Down": "↓"}
_IN_FULL = {"PgUp": "Page Up", "PgDown": "Page Down", "Del": "Delete"}


class KeysDialog(Dialog):
    def __init__(self, window: QWidget, screen: QWidget | None) -> None:
        self.sections = _list("Screens", "key-sections")
        self.keys = _list("Keys", "keys")
        body = frame("", row(self.sections, self.keys, gap=12))
        scale = scale_of(window)
        body.setFixedSize((_BODY * scale).boundedTo(window.size() - _AROUND_IT * scale))
        super().__init__(window, "Keys", body, "Close", no="")
        self.keys.setItemDelegate(_KeyCaps(self.keys))
        self.keys.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
        self.sections.addItems([section.title for section in SECTIONS])
        self.sections.currentRowChanged.connect(self._open)
        showing = getattr(screen, "page", screen)  # the lobby's, if it is that
        self.sections.setCurrentRow(SECTIONS.index(section_of(type(showing).__module__)))
        self.sections.setFocus()

    def _open(self, index: int) -> None:
        self.keys.clear()
        rows = SECTIONS[index].keys.items()
        named = [([_name(key) for key in keys.split()], does) for keys, does in rows]
        widest = max(sum(_cap_width(name) + _GAP for name in names) for names, _ in named)
        for names, does in named:
            item = QListWidgetItem(f"{', '.join(names)}: {does}", self.keys)
            item.setData(_ROW_ROLE, (names, does, widest))


class _KeyCaps(QStyledItemDelegate):
    def __init__(self, view: QListWidget) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, round(_ROW * scale_of(self._view)))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        (caps, does, widest), scale = index.data(_ROW_ROLE), scale_of(self._view)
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
        for name in caps:
            cap = QRectF(left, (_ROW - _CAP) / 2, _cap_width(name), _CAP)
            painter.drawRoundedRect(cap, 5, 5)
            write(painter, cap, _SIGNS.get(name, name), font("tag", SEMIBOLD), colour("text"))
            left = cap.right() + _GAP
        words = line.adjusted(widest + 20, 0, 0, 0)
        write(painter, words, does, font(), colour("text"), LEFT)
        painter.restore()


def _cap_width(name: str) -> float:
    return max(_CAP, text_width(_SIGNS.get(name, name), font("tag", SEMIBOLD)) + 12)


def _list(name: str, kind: str) -> QListWidget:
    made = QListWidget()
    made.setAccessibleName(name)
    made.setProperty("kind", kind)
    made.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    return made


def _name(key: str) -> str:
    """With Command for Ctrl on macOS."""
    native = QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText)
    return native if "+" in key else _IN_FULL.get(key, key)
