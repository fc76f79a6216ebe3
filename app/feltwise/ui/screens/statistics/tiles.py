"""A figure on a card, and a table of figures."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QGridLayout, QScrollArea, QWidget

from feltwise.ui.art.canvas import LEFT, RIGHT
from feltwise.ui.widgets.controls import label, restyle
from feltwise.ui.widgets.layouts import STRETCH, Item, column, row, spaced
from feltwise.words.numbers import NOTHING


class Tile(QFrame):
    def __init__(self, name: str, meaning: str = "") -> None:
        super().__init__()
        self.setProperty("kind", "card")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAccessibleName(name)
        self.setAccessibleDescription(meaning)
        self._name = name
        self.value, self.detail = label(kind="statistic"), label(kind="muted", wrap=True)
        name_label = label(name, "caption")
        parts: list[Item] = [name_label, self.value, self.detail]
        if meaning:
            parts = [row(name_label, STRETCH, self.value), self.detail, label(meaning, wrap=True)]
        self.setLayout(column(*parts, STRETCH, gap=2, margins=(12, 9)))

    def tell(self, value: str, detail: str = "", gain: float = 0) -> None:
        self.value.setText(value)
        self.detail.setText(detail)
        restyle(self.value, gain=_gain(gain))
        self.setAccessibleName(", ".join(filter(None, [f"{self._name}: {_said(value)}", detail])))


class Breakdown(QFrame):
    """Plain labels, as there are never more than a dozen rows."""

    def __init__(self, headings: Sequence[str], widths: Sequence[int]) -> None:
        super().__init__()
        self.setProperty("kind", "card")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAccessibleName(f"By {headings[0].lower()}")
        self._headings = headings
        self._grid = spaced(QGridLayout(self), gap=6, margins=(12, 10))
        for across, width in enumerate(widths):
            self._grid.setColumnStretch(across, width)
        self.rows: list[Sequence[str]] = []

    def tell(self, rows: Sequence[Sequence[str]]) -> None:
        self.rows = list(rows)
        self.setAccessibleDescription(" ".join(map(self._in_words, rows)))
        while (item := self._grid.takeAt(0)) and (cell := item.widget()):
            cell.hide()
            cell.deleteLater()
        for down, texts in enumerate([self._headings, *rows]):
            for across, text in enumerate(texts):
                cell = label(text, "caption" if not down else "" if across else "hand")
                cell.setProperty("gain", {"+": "up", "−": "down"}.get(text[:1], ""))
                self._grid.addWidget(cell, down, across, RIGHT if across else LEFT)

    def _in_words(self, texts: Sequence[str]) -> str:
        cells = zip(self._headings[1:], texts[1:], strict=True)
        told = (f"{heading} {_said(text)}" for heading, text in cells if text != NOTHING)
        return f"{texts[0]}: {', '.join(told)}."


def tile_grid(tiles: Sequence[Tile], across: int) -> QGridLayout:
    grid = spaced(QGridLayout(), gap=8)
    for index, tile in enumerate(tiles):
        grid.addWidget(tile, *divmod(index, across))
        grid.setColumnStretch(index % across, 1)
    return grid


def scrolling(*items: Item) -> QScrollArea:
    body = QWidget()
    body.setLayout(column(*items, STRETCH, gap=8))
    area = QScrollArea(widgetResizable=True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # its cards take the focus, and it follows them
    area.setWidget(body)
    return area


def _said(figure: str) -> str:
    return "none" if figure == NOTHING else figure.removesuffix(" ± ?")


def _gain(amount: float) -> str:
    return "up" if amount > 0 else "down" if amount < 0 else ""
