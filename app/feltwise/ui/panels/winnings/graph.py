"""The graph of winnings."""

from itertools import starmap
from math import ceil, floor, log10
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QLineF, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QFont,
    QFontMetricsF,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPixmap,
    QPolygonF,
    QTransform,
)
from PySide6.QtWidgets import QSizePolicy, QWidget

from feltwise.base.language import _
from feltwise.ui.art.canvas import CENTRE, RIGHT, Density, canvas
from feltwise.ui.panels.winnings import keys
from feltwise.ui.theme import THEME, colour, current_scale, font
from feltwise.ui.widgets.commands import KeyPress
from feltwise.words.numbers import numeral

if TYPE_CHECKING:
    from feltwise.ui.panels.winnings.curves import Curves

_STEPS = (1, 2, 5, 10)
_MOST_TICKS = 6
_PRESSES = 20  # of an arrow, to cross the graph
_GAP = 6
_PENS = (  # won, adjusted, at showdown, and without one
    ("good", 2, Qt.PenStyle.SolidLine),
    ("gold", 1.5, Qt.PenStyle.DashLine),
    ("link", 1.3, Qt.PenStyle.DashDotLine),
    ("bad", 1.5, Qt.PenStyle.DotLine),
)


class Graph(QWidget):
    pointed = Signal(int)  # at the result after this many hands
    stepped = Signal()  # there, by a key

    def __init__(self) -> None:
        super().__init__(mouseTracking=True)
        self.setAccessibleName(_("Winnings, hand by hand"))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.lines: list[list[tuple[int, float]]] = []  # in the order of `_PENS`
        self._hands, self._low, self._high = 0, -1.0, 1.0
        self._at: int | None = None  # where the cursor is
        self._plot = QRectF()  # within the axes, as last drawn
        self._picture, self._drawn_for = QPixmap(), object()
        keys.READ.bind_keys(self, self._step)
        keys.START.bind(self, lambda: self._step_to(0))
        keys.END.bind(self, lambda: self._step_to(self._hands))

    def draw(self, curves: "Curves") -> None:
        outlines = map(curves.outline, (curves.won, curves.adjusted, *curves.parts))
        self.lines = [list(zip(x.tolist(), y.tolist(), strict=True)) for x, y in outlines]
        totals = [total for line in self.lines for _hands, total in line]
        air = (max(totals) - min(totals)) / 25 or 1
        self._low, self._high = min(totals) - air, max(totals) + air
        self._hands, self._at, self._drawn_for = curves.hands, None, None
        self.update()

    def place_of(self, hands: int, total: float) -> QPointF:
        return self._onto_the_plot().map(QPointF(hands, total))

    def paintEvent(self, event: QPaintEvent) -> None:
        """Dashed lines are slow to draw, so the cursor moves over a picture of them."""
        if not self.lines:
            return
        density = Density(1, self.devicePixelRatioF())
        if self._drawn_for != (wanted := (self.size(), density, current_scale())):
            with canvas(self.width(), self.height(), density) as (self._picture, painter):
                self._paint_axes(painter)
                self._paint_lines(painter)
            self._drawn_for = wanted
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._picture)
            if self._at is not None:
                painter.setPen(colour("muted"))
                ends = (self.place_of(self._at, total) for total in (self._low, self._high))
                painter.drawLine(QLineF(next(ends), next(ends)))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._plot.isValid():
            across = (event.position().x() - self._plot.left()) / self._plot.width()
            self._go(round(across * self._hands))

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._rest()

    def leaveEvent(self, event: QEvent) -> None:
        self._rest()

    def _onto_the_plot(self) -> QTransform:
        plot = self._plot
        across, up = plot.width() / max(self._hands, 1), plot.height() / (self._high - self._low)
        return QTransform(across, 0, 0, -up, plot.left(), plot.bottom() + up * self._low)

    def _paint_axes(self, painter: QPainter) -> None:
        gap, metrics = _GAP * current_scale(), QFontMetricsF(_letters())
        text = metrics.height()
        height = max(1, self.height() - 1.5 * text - gap)
        totals = _ticks(self._low, self._high, 0.01, height / text)
        left = max(map(metrics.horizontalAdvance, totals.values()), default=0) + gap
        widest = metrics.horizontalAdvance(numeral(self._hands)) + 2 * gap
        self._plot = plot = QRectF(left, text / 2, self.width() - left - widest / 2, height)
        painter.setFont(_letters())
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        for total, words in totals.items():
            y = self.place_of(0, total).y()
            painter.setPen(colour("line" if total else "line_strong"))
            painter.drawLine(QLineF(left, y, plot.right(), y))
            painter.setPen(colour("muted"))
            painter.drawText(QRectF(0, y - text / 2, left - gap, text), RIGHT, words)
        for hands, words in _ticks(0, self._hands, 1, plot.width() / widest).items():
            x = self.place_of(round(hands), 0).x()
            painter.drawText(
                QRectF(x - widest / 2, plot.bottom() + gap, widest, text), CENTRE, words
            )
        painter.setPen(colour("line_strong"))
        painter.drawPolyline([plot.topLeft(), plot.bottomLeft(), plot.bottomRight()])

    def _paint_lines(self, painter: QPainter) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        drawn = list(zip(self.lines, _PENS, strict=False))
        for line, (ink, width, dashes) in drawn[2:] + drawn[:2]:  # the parts go underneath
            painter.setPen(QPen(colour(ink), width * current_scale(), dashes))
            painter.drawPolyline(self._onto_the_plot().map(QPolygonF([*starmap(QPointF, line)])))

    def _step(self, press: KeyPress) -> None:
        hands = 1 if press.shifted else max(1, self._hands // _PRESSES)
        self._step_to((self._hands if self._at is None else self._at) + press.step * hands)

    def _step_to(self, hands: int) -> None:
        self._go(hands)
        self.stepped.emit()

    def _go(self, hands: int) -> None:
        self._at = min(max(hands, 0), self._hands)
        self.update()
        self.pointed.emit(self._at)

    def _rest(self) -> None:
        self._go(self._hands)
        self._at = None


def _letters() -> QFont:
    return font(THEME["text"]["body"] * current_scale(), figures=True)


def _ticks(least: float, most: float, finest: float, room: float) -> dict[float, str]:
    """A few round numbers, written in full, and no more than there is room for."""
    wanted = max((most - least) / min(_MOST_TICKS, max(room, 1)), finest)
    power = 10.0 ** floor(log10(wanted))
    step = next(each * power for each in _STEPS if each * power >= wanted)
    values = (count * step for count in range(ceil(least / step), floor(most / step) + 1))
    return {value: numeral(value, 0 if step >= 1 else 2) for value in values}
