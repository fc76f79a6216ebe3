"""A small table of words, in which one row is chosen."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QKeyEvent, QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QHeaderView

from feltwise.base.language import _
from feltwise.teach.assignments.assignment import DrillToDo, Marks, ToDo, Work
from feltwise.ui.theme import colour, current_scale
from feltwise.ui.widgets.keys import PRESS
from feltwise.ui.widgets.long_table import LongTable
from feltwise.words.numbers import numeral, percent

_ROW, _WEAK = 28, 0.6
Cell = str | Marks


class MarksTable(LongTable):
    """The first column takes all the room that the others leave."""

    chosen = Signal()
    opened = Signal()

    def __init__(self, name: str, headings: Sequence[str]) -> None:
        self._model = QStandardItemModel(0, len(headings))
        super().__init__(name, self._model)
        self._model.setParent(self)
        self._model.setHorizontalHeaderLabels(headings)
        self.setProperty("kind", "class-sheet")
        self.setSelectionMode(self.SelectionMode.SingleSelection)
        self.setEditTriggers(self.EditTrigger.NoEditTriggers)
        header = self.horizontalHeader()
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.selectionModel().currentRowChanged.connect(self.chosen)
        self.doubleClicked.connect(self.opened)

    @property
    def place(self) -> int:
        return max(0, self.currentIndex().row())

    def fill(self, rows: Sequence[Sequence[Cell]], place: int = 0) -> None:
        """`chosen` is not emitted."""
        self.blockSignals(True)
        self._model.setRowCount(0)
        for cells in rows:
            self._model.appendRow([*map(_item, cells)])
        self.setCurrentIndex(self._model.index(min(place, len(rows) - 1), 0))
        self.blockSignals(False)

    def head(self, column: int, heading: str) -> None:
        self._model.setHeaderData(column, Qt.Orientation.Horizontal, heading)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if PRESS.matches(event):
            self.opened.emit()
        else:
            super().keyPressEvent(event)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.StyleChange:
            self.verticalHeader().setDefaultSectionSize(round(_ROW * current_scale()))
        super().changeEvent(event)


def part_of(part: int, whole: int) -> str:
    return _("{part} of {whole}").format(part=numeral(part), whole=numeral(whole))


def task_rows(work: Work) -> list[Sequence[Cell]]:
    tasks = work.assignment.tasks
    return [(task.title, _standing(work, task), work.marks.get(task, Marks())) for task in tasks]


def _standing(work: Work, task: ToDo) -> str:
    if work.has_done(task):
        return _("✓ Done")
    if isinstance(task, DrillToDo) and task in work.marks:
        return part_of(work.marks[task].asked, task.questions)
    return _("Not yet")


def _item(cell: Cell) -> QStandardItem:
    if isinstance(cell, str):
        return QStandardItem(cell)
    if cell.share is None:
        return QStandardItem("–")
    item = QStandardItem(percent(cell.share))
    item.setForeground(colour("bad" if cell.share < _WEAK else "text"))
    right = _("{right} of {asked} right")
    item.setToolTip(right.format(right=numeral(cell.right), asked=numeral(cell.asked)))
    return item
