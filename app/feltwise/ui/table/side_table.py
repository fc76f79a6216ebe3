"""Rows to read in the side panel, which leave the keys of play to the poker table."""

from PySide6.QtCore import QAbstractItemModel, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QTableView


class SideTable(QTableView):
    def __init__(self, name: str, model: QAbstractItemModel) -> None:
        super().__init__(showGrid=False)
        self.setAccessibleName(name)
        self.setModel(model)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setTabKeyNavigation(False)
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.verticalHeader().hide()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Qt would take whatever is typed for a search of the rows."""
        if event.text() and event.text().isprintable():
            event.ignore()
        else:
            super().keyPressEvent(event)
