"""The rule book, opened over a table or a lesson."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent

from feltwise.control.context import Context
from feltwise.ui.screens.reference.page import ReferencePage
from feltwise.ui.widgets.controls import button, label
from feltwise.ui.widgets.layouts import STRETCH, column, frame, row
from feltwise.ui.widgets.screen import Screen


class ReferenceScreen(Screen):
    def __init__(self, topic: str, context: Context) -> None:
        super().__init__(context)
        self.page = ReferencePage(context, topic)
        back = button("‹  Back", self.done.emit, "quiet")
        header = frame("header", row(back, label("Rule book", "strong"), STRETCH, margins=(6, 2)))
        self.setLayout(column(header, self.page, gap=0, grow=self.page))

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Not by a focus proxy, which would make Tab miss the header."""
        self.page.box.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.done.emit()
        else:
            event.ignore()
