"""A choice of one player among several."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QGridLayout, QPushButton, QSizePolicy, QWidget

from feltwise.base.plain_text import cut_short
from feltwise.ui.widgets.controls import button
from feltwise.ui.widgets.layouts import spaced

_LETTERS = 24  # that fit across the panel


class PlayerPicker(QWidget):
    def __init__(self, names: Sequence[str], choose: Callable[[int], None]) -> None:
        super().__init__()
        across = 2 if len(names) in (2, 4) else 3
        most = _LETTERS // across
        rows = spaced(QGridLayout(self), gap=3)
        self.buttons: list[QPushButton] = []
        for index, name in enumerate(names):
            shown = cut_short(name, most)
            made = button(shown, partial(choose, index), "player", checkable=True, name=name)
            made.setAutoExclusive(True)
            made.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            rows.addWidget(made, *divmod(index, across))
            self.buttons.append(made)
        self.buttons[0].setChecked(True)
