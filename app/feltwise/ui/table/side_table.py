"""Rows to read in the side panel, which leave the keys of play to the poker table."""

from PySide6.QtCore import QAbstractItemModel, QSize, Qt
from PySide6.QtWidgets import QTableView

from feltwise.ui.widgets.commands import leave_letters


class SideTable(QTableView):
    def __init__(self, name: str, model: QAbstractItemModel) -> None:
        super().__init__(showGrid=False)
        self.setAccessibleName(name)
        self.setModel(model)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setTabKeyNavigation(False)
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.verticalHeader().hide()
        leave_letters(self)

    def sizeHint(self) -> QSize:
        """It scrolls by itself, so the window need not for the sake of more rows."""
        return self.minimumSizeHint()
