"""A figure on a card, and a table of figures."""

from collections.abc import Sequence

from PySide6.QtWidgets import QGridLayout, QScrollArea

from feltwise.base.language import _
from feltwise.rules.positions import Position
from feltwise.ui.art.canvas import LEFT, RIGHT
from feltwise.ui.widgets.controls import label, restyle
from feltwise.ui.widgets.figure_card import FigureCard
from feltwise.ui.widgets.layouts import STRETCH, Item, column, frame, grid, row
from feltwise.ui.widgets.scroller import card_area
from feltwise.words.hand_parts import position_label
from feltwise.words.narration import labelled
from feltwise.words.numbers import NOTHING
from feltwise.words.statistics import Statistic


class Tile(FigureCard):
    def __init__(self, name: str, meaning: str = "") -> None:
        super().__init__(name)
        self.setAccessibleDescription(meaning)
        self._name = name
        self.value, self.detail = label(kind="statistic"), label(kind="muted", wrap=True)
        name_label = label(name, "caption")
        parts: list[Item] = [name_label, self.value, self.detail]
        if meaning:
            parts = [row(name_label, STRETCH, self.value), self.detail, label(meaning, wrap=True)]
        self.setLayout(column(*parts, STRETCH, gap=2, margins=(12, 9)))

    def tell(self, value: str, detail: str = "", gain: float = 0, spoken: str = "") -> None:
        self.value.setText(value)
        self.detail.setText(detail)
        restyle(self.value, gain=_way(gain))
        said = _("none") if value == NOTHING else spoken or value
        self.setAccessibleName(", ".join(filter(None, [labelled(self._name, said), detail])))


class Breakdown(FigureCard):
    """Plain labels, as there are never more than a dozen rows."""

    def __init__(self, name: str, headings: Sequence[str], widths: Sequence[int]) -> None:
        super().__init__(name)
        self._headings = headings
        self._grid = grid([], gap=6, margins=(12, 10), shares=widths)
        self.setLayout(self._grid)
        self.rows: list[Sequence[str]] = []

    def tell(self, rows: Sequence[Sequence[Statistic]]) -> None:
        self.rows = [tuple(cell.text for cell in cells) for cells in rows]
        self.setAccessibleDescription(" ".join(map(self._in_words, rows)))
        while (item := self._grid.takeAt(0)) and (cell := item.widget()):
            cell.hide()
            cell.deleteLater()
        for down, figures in enumerate([list(map(Statistic, self._headings)), *rows]):
            for across, figure in enumerate(figures):
                cell = label(figure.text, "caption" if not down else "" if across else "hand")
                cell.setProperty("gain", _way(figure.gain))
                cell.setProperty("flagged", figure.flagged)
                cell.setToolTip("" if across else figure.spoken)
                self._grid.addWidget(cell, down, across, RIGHT if across else LEFT)

    def _in_words(self, figures: Sequence[Statistic]) -> str:
        cells = zip(self._headings[1:], figures[1:], strict=True)
        told = (
            f"{heading} {each.spoken or each.text}"
            for heading, each in cells
            if each.text != NOTHING
        )
        return f"{figures[0].spoken or figures[0].text}: {', '.join(told)}."


def position_heading(position: Position) -> Statistic:
    return Statistic(position_label(position), spoken=position_label(position, in_full=True))


def tile_grid(tiles: Sequence[Tile], across: int) -> QGridLayout:
    rows = (tiles[first : first + across] for first in range(0, len(tiles), across))
    return grid(rows, shares=[1] * across)


def scrolling(*items: Item) -> QScrollArea:
    return card_area(frame("", column(*items, STRETCH)))


def _way(gain: float) -> str:
    return "up" if gain > 0 else "down" if gain < 0 else ""
