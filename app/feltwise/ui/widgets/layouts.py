"""Rows and columns whose gaps grow with the window."""

from typing import TypeVar

from PySide6.QtWidgets import QBoxLayout, QFrame, QHBoxLayout, QLayout, QVBoxLayout, QWidget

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


def frame(kind: str, layout: QLayout) -> QFrame:
    """`kind` picks the frame's look in the style sheet."""
    made = QFrame()
    made.setProperty("kind", kind)
    made.setLayout(layout)
    return made


def spaced(layout: AnyLayout, gap: int, margins: Margins = 0) -> AnyLayout:
    across, down = (margins, margins) if isinstance(margins, int) else margins
    layout.setProperty("spacing_unscaled", [gap, across, down])
    _space(layout)
    return layout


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
