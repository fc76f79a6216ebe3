"""The graph of winnings. pyqtgraph is slow to load and large, so import this module late."""

from collections.abc import Sequence
from math import floor, log10
from typing import Any

import pyqtgraph
from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QPen, QResizeEvent, QWheelEvent

from feltwise.ui.statistics.curves import Curves
from feltwise.ui.theme import THEME, colour, font, scale_of

_STEPS = (1, 2, 5, 10)
_MOST_TICKS = 6


class _Axis(pyqtgraph.AxisItem):  # type: ignore[misc]
    """A few round numbers, written in full."""

    def __init__(self, side: str, finest: float) -> None:
        super().__init__(side, pen=colour("line_strong"), textPen=colour("muted"))
        self._finest = finest

    def tickSpacing(self, least: float, most: float, size: float) -> list[tuple[float, float]]:
        wanted = max((most - least) / _MOST_TICKS, self._finest)
        power = 10.0 ** floor(log10(wanted))
        return [(next(step * power for step in _STEPS if step * power >= wanted), 0)]

    def tickStrings(self, values: Sequence[float], scale: float, spacing: float) -> list[str]:
        places = 0 if spacing >= 1 else 2
        return [f"{value + 0:,.{places}f}".replace("-", "−") for value in values]


class Graph(pyqtgraph.PlotWidget):  # type: ignore[misc]
    pointed = Signal(int)  # at the result after this many hands

    def __init__(self) -> None:
        axes = {"left": _Axis("left", 0.01), "bottom": _Axis("bottom", 1)}
        super().__init__(background=colour("card"), axisItems=axes, enableMenu=False)
        self.setAccessibleName("Winnings, hand by hand")
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setMouseEnabled(x=False, y=False)
        self.hideButtons()
        self.showGrid(y=True, alpha=0.35)
        self.addLine(y=0, pen=colour("line_strong"))
        self._cursor = self.addLine(x=0, pen=colour("muted"))
        self._cursor.hide()
        self.won, self.adjusted = self.plot(antialias=True), self.plot(antialias=True)
        self._hands = 0
        self.scene().sigMouseMoved.connect(self._point)

    def draw(self, curves: Curves) -> None:
        self._hands = curves.hands
        self.won.setData(*curves.outline(curves.won))
        self.adjusted.setData(*curves.outline(curves.adjusted))
        self._cursor.hide()
        self.setXRange(0, max(curves.hands, 1), padding=0.02)

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        super().resizeEvent(event)
        if event and (scale := scale_of(self)) != self.property("drawn_at"):
            self.setProperty("drawn_at", scale)
            self.won.setPen(_pen("good", 2 * scale, Qt.PenStyle.SolidLine))
            self.adjusted.setPen(_pen("gold", 1.5 * scale, Qt.PenStyle.DashLine))
            letters = font(THEME["text"]["body"] * scale, figures=True)
            for side in ("left", "bottom"):
                self.getAxis(side).setStyle(tickFont=letters, tickTextOffset=round(6 * scale))
            self.getAxis("bottom").setHeight(24 * scale)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # the page scrolls

    def leaveEvent(self, event: Any) -> None:
        super().leaveEvent(event)
        self._cursor.hide()
        self.pointed.emit(self._hands)

    def _point(self, at: QPointF) -> None:
        hand = min(max(round(self.getViewBox().mapSceneToView(at).x()), 0), self._hands)
        self._cursor.setValue(hand)
        self._cursor.show()
        self.pointed.emit(hand)


def _pen(name: str, width: float, style: Qt.PenStyle) -> QPen:
    pen = QPen(colour(name), width, style)
    pen.setCosmetic(True)
    return pen
