"""Parts that stand side by side while there is room, and one under another when there is not."""

from collections.abc import Iterable

from PySide6.QtCore import QEvent, QSize
from PySide6.QtWidgets import QGridLayout, QWidget

from feltwise.ui.widgets.layouts import STRETCH, Item, frame, row, spaced

_CHANGES = (QEvent.Type.Resize, QEvent.Type.LayoutRequest)


class Reflow(QWidget):
    """In at most `most` columns. They share any spare room, unless it is all for the first."""

    def __init__(
        self, parts: Iterable[QWidget], most: int, gap: int = 14, *, even: bool = True
    ) -> None:
        super().__init__()
        self._parts, self._most, self._even = list(parts), most, even
        self._grid = spaced(QGridLayout(self), gap)
        self.columns = 0
        self._arrange(most)

    def minimumSizeHint(self) -> QSize:
        return QSize(self._width_of(1), super().minimumSizeHint().height())

    def sizeHint(self) -> QSize:
        return super().sizeHint().expandedTo(QSize(self._width_of(self._most), 0))

    def event(self, event: QEvent) -> bool:
        if event.type() in _CHANGES:
            fitting = (n for n in range(self._most, 1, -1) if self._width_of(n) <= self.width())
            self._arrange(next(fitting, 1))
        return super().event(event)

    def _width_of(self, columns: int) -> int:
        least = [
            0 if part.isHidden() else max(part.minimumWidth(), part.minimumSizeHint().width())
            for part in self._parts
        ]
        widths = [max(least[first::columns]) for first in range(columns)]
        return sum(widths) + self._grid.spacing() * (columns - 1)

    def _arrange(self, columns: int) -> None:
        if columns != self.columns:
            self.columns = columns
            for index, part in enumerate(self._parts):
                self._grid.addWidget(part, *divmod(index, columns))
            for place in range(self._most):
                self._grid.setColumnStretch(place, int(place < (columns if self._even else 1)))


def at_both_ends(first: Item, last: Item) -> Reflow:
    """Of one line, or of two where a language's words are too long for one."""
    ends = row(first, STRETCH, gap=0), row(STRETCH, last, gap=0)
    return Reflow((frame("", each) for each in ends), 2, gap=0, even=False)
