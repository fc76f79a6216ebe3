"""The hands that could not be read: by cause, and then each with its file, line and cause."""

from pathlib import PurePath
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, Qt
from PySide6.QtWidgets import QHeaderView, QWidget

from feltwise.base.language import N_, _
from feltwise.ui.art.canvas import TOP
from feltwise.ui.theme import current_scale
from feltwise.ui.widgets.announcing import announce
from feltwise.ui.widgets.controls import label
from feltwise.ui.widgets.dialogs import Dialog, tell
from feltwise.ui.widgets.layouts import Frame, column
from feltwise.ui.widgets.long_table import LongTable
from feltwise.ui.widgets.models import NO_PARENT, Index
from feltwise.words.numbers import numeral, plural
from feltwise.words.skips import Skips

_HEADINGS = (N_("File"), N_("Line"), N_("Cause"))
_MOST_CAUSES = 5


def report(parent: QWidget, title: str, text: str, skips: Skips) -> Dialog:
    if not skips:
        return tell(parent, title, text)
    dialog = Dialog(parent, title, SkipList(text, skips), _("OK"))
    dialog.open()
    announce(dialog, f"{text}\n{_by_cause(skips)}")
    return dialog


class SkipList(Frame):
    def __init__(self, text: str, skips: Skips) -> None:
        super().__init__("report")
        self._skips, scale = skips, current_scale()
        self.chosen = label(kind="skip", wrap=True, align=TOP)
        self.chosen.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.table = LongTable(_("Skipped hands"), _SkipsModel(skips, self))
        self.table.setProperty("kind", "skips")
        self.table.setSelectionMode(LongTable.SelectionMode.SingleSelection)
        self.table.verticalHeader().setDefaultSectionSize(round(26 * scale))
        headings = self.table.horizontalHeader()
        headings.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        headings.resizeSection(0, round(170 * scale))
        headings.resizeSection(1, round(80 * scale))
        headings.setSectionResizeMode(2, QHeaderView.ResizeMode.Stretch)
        self.causes = label(_by_cause(skips), wrap=True)
        parts = label(text, "muted", wrap=True), self.causes, self.table, self.chosen
        self.setLayout(column(*parts, gap=10))
        self.table.selectionModel().currentRowChanged.connect(self._tell_in_full)
        self.table.selectRow(0)

    def _tell_in_full(self, index: QModelIndex) -> None:
        self.chosen.setText(self._skips.told(index.row()))


def _by_cause(skips: Skips) -> str:
    causes = list(skips.causes)
    lines = [cause.heading for cause in causes[:_MOST_CAUSES]]
    if rest := sum(cause.count for cause in causes[_MOST_CAUSES:]):
        lines.append(
            plural("{count} more has another cause.", "{count} more have other causes.", rest)
        )
    return "\n".join(lines)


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
        return _(_HEADINGS[section]) if across and role == Qt.ItemDataRole.DisplayRole else None

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role != Qt.ItemDataRole.DisplayRole:
            return None
        file, line, cause = self._skips[index.row()]
        return (PurePath(file).name, numeral(line) if line else "", cause)[index.column()]
