"""The hands that could not be read, each with its file, line and cause."""

import sys
from pathlib import PurePath
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, Qt
from PySide6.QtWidgets import QHeaderView, QWidget

from feltwise.base.language import _
from feltwise.records.record import BadRecord
from feltwise.ui.art.canvas import TOP
from feltwise.ui.theme import current_scale
from feltwise.ui.widgets.announcing import announce
from feltwise.ui.widgets.controls import label
from feltwise.ui.widgets.dialogs import Dialog, tell
from feltwise.ui.widgets.layouts import Frame, column
from feltwise.ui.widgets.long_table import LongTable
from feltwise.ui.widgets.models import NO_PARENT, Index
from feltwise.words.numbers import numeral

_HEADINGS = ("File", "Line", "Cause")
_LONGEST = 600


class Skips(list[tuple[str, int | None, str]]):
    """There may be a million, so each keeps only what is shown, and shares its words."""

    def add(self, bad: BadRecord) -> None:
        file, cause = map(sys.intern, (bad.file or bad.source, bad.cause[:_LONGEST]))
        self.append((file, bad.line, cause))

    def told(self, place: int) -> str:
        file, line, cause = self[place]
        where = _("{file}, line {line}").format(file=file, line=numeral(line)) if line else file
        return f"{where}\n{cause}"


def report(parent: QWidget, title: str, text: str, skips: Skips) -> Dialog:
    if not skips:
        return tell(parent, title, text)
    dialog = Dialog(parent, title, SkipList(text, skips), _("OK"))
    dialog.open()
    announce(dialog, text)
    return dialog


class SkipList(Frame):
    def __init__(self, text: str, skips: Skips) -> None:
        super().__init__("report")
        self._skips, scale = skips, current_scale()
        self.chosen = label(kind="skip", wrap=True, align=TOP)
        self.chosen.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.table = LongTable("Skipped hands", _SkipsModel(skips, self))
        self.table.setProperty("kind", "skips")
        self.table.setSelectionMode(LongTable.SelectionMode.SingleSelection)
        self.table.verticalHeader().setDefaultSectionSize(round(26 * scale))
        headings = self.table.horizontalHeader()
        headings.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        headings.resizeSection(0, round(170 * scale))
        headings.resizeSection(1, round(80 * scale))
        headings.setSectionResizeMode(2, QHeaderView.ResizeMode.Stretch)
        self.setLayout(column(label(text, "muted", wrap=True), self.table, self.chosen, gap=10))
        self.table.selectionModel().currentRowChanged.connect(self._tell_in_full)
        self.table.selectRow(0)

    def _tell_in_full(self, index: QModelIndex) -> None:
        self.chosen.setText(self._skips.told(index.row()))


class _SkipsModel(QAbstractTableModel):
    def __init__(self, skips: Skips, parent: QWidget) -> None:
        super().__init__(parent)
        self._skips, self._count = skips, len(skips)  # a file may still be being read

    def rowCount(self, parent: Index = NO_PARENT) -> int:
        return 0 if parent.isValid() else self._count

    def columnCount(self, parent: Index = NO_PARENT) -> int:
        return len(_HEADINGS)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        across = orientation is Qt.Orientation.Horizontal
        return _HEADINGS[section] if across and role == Qt.ItemDataRole.DisplayRole else None

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role != Qt.ItemDataRole.DisplayRole:
            return None
        file, line, cause = self._skips[index.row()]
        return (PurePath(file).name, numeral(line) if line else "", cause)[index.column()]
