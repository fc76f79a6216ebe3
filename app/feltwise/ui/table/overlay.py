"""A sheet over the felt, such as that of a pause."""

from collections.abc import Sequence

from PySide6.QtWidgets import QLayout, QPushButton, QWidget

from feltwise.ui.art.canvas import CENTRE
from feltwise.ui.widgets.controls import label
from feltwise.ui.widgets.layouts import STRETCH, Frame, centred, column, frame, row


class Overlay(Frame):
    def __init__(
        self, title: str, line: str, buttons: Sequence[QPushButton], body: QLayout | None = None
    ) -> None:
        super().__init__("veil")
        self.setAccessibleName(f"{title}{'.' if title[-1].isalnum() else ''} {line}")
        self.title = label(title, "title", align=CENTRE)
        self.line = label(line, "muted", align=CENTRE)
        parts: list[QWidget | QLayout] = [column(self.title, self.line, gap=3)]
        parts += [body] if body else []
        sheet = frame(
            "sheet", column(*parts, row(STRETCH, *buttons, STRETCH), gap=16, margins=(26, 20))
        )
        self.setLayout(centred(sheet))
