"""A choice of one player among several."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QGridLayout, QPushButton, QSizePolicy, QWidget

from feltwise.ui.widgets.controls import button
from feltwise.ui.widgets.layouts import spaced


class Players(QWidget):
    def __init__(self, names: Sequence[str], choose: Callable[[int], None]) -> None:
        super().__init__()
        across = 2 if len(names) in (2, 4) else 3
        rows = spaced(QGridLayout(self), gap=3)
        self.buttons: list[QPushButton] = []
        for index, name in enumerate(names):
            made = button(name, partial(choose, index), "player")
            made.setCheckable(True)
            made.setAutoExclusive(True)
            made.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            rows.addWidget(made, *divmod(index, across))
            self.buttons.append(made)
        self.buttons[0].setChecked(True)
