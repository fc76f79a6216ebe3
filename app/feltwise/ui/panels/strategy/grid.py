"""A chart as the grid of starting hands."""

from enum import Enum, auto
from math import sqrt

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter

from feltwise.base.language import _, capitalised
from feltwise.odds.grid import HandClass
from feltwise.teach.charts import telling
from feltwise.teach.charts.chart import Chart, ChartSummary
from feltwise.teach.charts.hands import Mask
from feltwise.teach.coach.holding import class_name
from feltwise.ui.art.canvas import rounded, write
from feltwise.ui.art.moves import draw_shares, tones
from feltwise.ui.theme import REGULAR, SEMIBOLD, colour, font
from feltwise.ui.widgets.announcing import announce
from feltwise.ui.widgets.hand_grid import HandGrid
from feltwise.words.numbers import numeral

_GAP = 0.75
_THINNEST = 2  # so that a hand which is barely in the range can be seen to be
_DEEPEST = 0.34  # of gold, over which text is still clear
_LARGEST_TEXT = 14
_NARROW, _DOT = 21, 6
_DIMMEST = 0.3  # the opacity of a full cell that is barely in the range
_FAINT = 0.06  # a cell's name is dim with less of it in the range


class Figure(Enum):
    STRATEGY = auto()
    VALUE = auto()
    EQUITY = auto()


class StrategyGrid(HandGrid):
    """A cell is split across by its hands' moves, and is as high as they are in the range. If
    `full`, it is as bright instead, so that the few hands late in a line can be read."""

    chosen = Signal(object)  # a class, by a click or an arrow
    fills = True
    inks = "text", "gold"

    def __init__(self, aspect: float | None = None, full: bool = False) -> None:
        super().__init__(self._paint, self._about, aspect)
        self.chart: Chart | None = None
        self.figure, self.full = Figure.STRATEGY, full
        self.own: HandClass | None = None  # has a dot, wherever the mark has gone
        self.shown: dict[HandClass, ChartSummary] = {}
        self._tones: list[str] = []
        self._span, self._fullest = (0.0, 1.0), 1.0
        self.setAccessibleName(_("Every hand in the range"))
        self.setAccessibleDescription(_("The arrows read it off."))
        self.stepped.connect(self._read_out)
        self.stepped.connect(self.chosen)

    def show_chart(
        self, chart: Chart, marked: HandClass | None = None, lit: Mask | None = None
    ) -> None:
        """With `lit`, only those hands."""
        self.chart, self.shown, self._tones = chart, chart.by_cell, tones(chart.moves)
        if lit is not None:
            parts = ((cell, chart.cell_mask(cell) & lit) for cell in chart.by_cell)
            self.shown = {
                cell: (found := chart.summary(part))._replace(
                    weight=chart.by_cell[cell].weight * found.combos / chart.by_cell[cell].combos
                )
                for cell, part in parts
                if chart.held[part].any()
            }
        figures = [self._figure(each) for each in chart.by_cell.values()]
        self._span = max(0, min(figures, default=0)), max(figures, default=0)
        self._fullest = max((each.weight for each in chart.by_cell.values()), default=1)
        self.redraw(chart.variant, marked)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() is Qt.MouseButton.LeftButton and (
            under := self.classes_at(event.position())
        ):
            self.current = under[0]
            self.chosen.emit(self.current)

    def _about(self, cell: HandClass, name: str = "") -> str:
        if not self.chart:
            return ""
        name = name or str(cell)
        name = _("{hands}, the hand held").format(hands=name) if cell == self.own else name
        return telling.about(self.chart, name, self.shown.get(cell), values=True)

    def _read_out(self, cell: HandClass) -> None:
        announce(self, self._about(cell, capitalised(class_name(cell))), urgent=True)

    def _figure(self, found: ChartSummary) -> float:
        assert self.chart
        return found.equity if self.figure is Figure.EQUITY else self.chart.playing_on(found)

    def _paint(self, painter: QPainter, cell: QRectF, hands: HandClass) -> None:
        box = cell.adjusted(_GAP, _GAP, -_GAP, -_GAP)
        size = min(box.width() * 0.39, box.height() * 0.48, _LARGEST_TEXT)
        name = str(hands)
        if box.width() < _NARROW:  # its place tells whether it is suited
            name, size = name[:2], box.width() * 0.56
        rounded(painter, box, 3, colour("panel"))
        self._fill(painter, box, self.shown.get(hands), name, size)
        if hands == self.own:
            dot = QRectF(box.right() - _DOT - 2, box.top() + 2, _DOT, _DOT)
            rounded(painter, dot, _DOT / 2, colour("text"), "room")

    def _fill(
        self, painter: QPainter, box: QRectF, found: ChartSummary | None, name: str, size: float
    ) -> None:
        if not (found and self.chart):
            write(painter, box, name, font(size, REGULAR), colour("disabled"))
            return
        if self.figure is Figure.STRATEGY:
            missing = min(box.height() * (1 - found.weight), box.height() - _THINNEST)
            part = box if self.full else box.adjusted(0, missing, 0, 0)
            painter.save()
            if self.full:
                painter.setOpacity(_DIMMEST + (1 - _DIMMEST) * sqrt(found.weight / self._fullest))
            if self._tones:
                draw_shares(painter, part, self._tones, found.shares)
            else:
                rounded(painter, part, 3, colour("gold", _DEEPEST))
            painter.restore()
            faint = found.weight < _FAINT * (self._fullest if self.full else 1)
            letters = font(size, REGULAR if faint else SEMIBOLD)
            write(
                painter, box, name, letters, colour("muted" if faint and not self.full else "text")
            )
            return
        (least, most), figure = self._span, self._figure(found)
        depth = min(1, max(0, (figure - least) / (most - least or 1)))
        ink = colour("muted" if figure < 0 else "text")
        if figure >= 0:
            rounded(painter, box, 3, colour("raised"))
            rounded(painter, box, 3, colour("gold", _DEEPEST * depth**0.7))
        text = numeral(100 * figure)
        if self.figure is Figure.VALUE:
            text = telling.value_figure(self.chart, figure, 2 + (box.width() > 36))
        half = box.height() * 0.46
        write(painter, box.adjusted(0, 0, 0, -half), name, font(size * 0.92), ink)
        letters = font(size * min(1, 4 / len(text)), SEMIBOLD)
        write(painter, box.adjusted(0, half, 0, 0), text, letters, ink)
