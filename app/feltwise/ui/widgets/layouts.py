"""Rows and columns whose gaps grow with the window."""

from collections.abc import Iterable
from typing import TypeVar

from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QLayout,
    QVBoxLayout,
    QWidget,
)

from feltwise.ui.theme import current_scale

STRETCH = None
Item = QWidget | QLayout | None
Margins = int | tuple[int, int]  # all round; or at the sides, then above and below
AnyLayout = TypeVar("AnyLayout", bound=QLayout)


def row(*items: Item, gap: int = 8, margins: Margins = 0, grow: Item = None) -> QBoxLayout:
    """`grow` is the item that takes any spare room."""
    return _filled(spaced(QHBoxLayout(), gap, margins), items, grow)


def column(*items: Item, gap: int = 8, margins: Margins = 0, grow: Item = None) -> QBoxLayout:
    return _filled(spaced(QVBoxLayout(), gap, margins), items, grow)


def centred(widget: QWidget, margins: Margins = 0) -> QBoxLayout:
    return column(STRETCH, row(STRETCH, widget, STRETCH), STRETCH, margins=margins)


def grid(
    rows: Iterable[Iterable[Item]], gap: int = 8, margins: Margins = 0, shares: Iterable[int] = ()
) -> QGridLayout:
    """None is an empty cell. The columns take any spare room by their `shares`."""
    layout = spaced(QGridLayout(), gap, margins)
    for down, cells in enumerate(rows):
        for across, cell in enumerate(cells):
            if isinstance(cell, QLayout):
                layout.addLayout(cell, down, across)
            elif cell:
                layout.addWidget(cell, down, across)
    for across, share in enumerate(shares):
        layout.setColumnStretch(across, share)
    return layout


class Frame(QFrame):
    """`kind` picks its look in the style sheet."""

    def __init__(self, kind: str, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setProperty("kind", kind)


def frame(kind: str, layout: QLayout) -> Frame:
    made = Frame(kind)
    made.setLayout(layout)
    return made


def spaced(layout: AnyLayout, gap: int, margins: Margins = 0) -> AnyLayout:
    across, down = (margins, margins) if isinstance(margins, int) else margins
    layout.setProperty("spacing_unscaled", [gap, across, down])
    _space(layout)
    return layout


def main_window(widget: QWidget) -> QWidget:
    """Even of a widget in a dialog."""
    while parent := widget.parentWidget():
        widget = parent
    return widget


def rescale(root: QWidget) -> None:
    """For when the scale changes. A new layout is made at the scale of the moment."""
    for layout in root.findChildren(QLayout):
        if layout.property("spacing_unscaled"):
            _space(layout)


def _space(layout: QLayout) -> None:
    gap, across, down = (round(px * current_scale()) for px in layout.property("spacing_unscaled"))
    layout.setSpacing(gap)
    layout.setContentsMargins(across, down, across, down)


def _filled(layout: QBoxLayout, items: tuple[Item, ...], grow: Item) -> QBoxLayout:
    for item in items:
        if item is STRETCH:
            layout.addStretch(1)
        elif isinstance(item, QLayout):
            layout.addLayout(item, int(item is grow))
        else:
            layout.addWidget(item, int(item is grow))
    return layout
