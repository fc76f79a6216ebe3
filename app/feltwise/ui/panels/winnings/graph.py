"""The graph of winnings. pyqtgraph is slow to load and large, so import this module late."""

from collections.abc import Sequence
from itertools import zip_longest
from math import floor, log10
from typing import Any

import pyqtgraph
from PySide6.QtCore import QEvent, QPointF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPen, QShowEvent, QWheelEvent

from feltwise.base.language import _
from feltwise.ui.panels.winnings import keys
from feltwise.ui.panels.winnings.curves import Curves
from feltwise.ui.theme import THEME, colour, current_scale, font
from feltwise.ui.widgets.commands import KeyPress
from feltwise.words.numbers import numeral

_STEPS = (1, 2, 5, 10)
_MOST_TICKS = 6
_PRESSES = 20  # of an arrow, to cross the graph


class _Axis(pyqtgraph.AxisItem):  # type: ignore[misc]
    """A few round numbers, written in full."""

    def __init__(self, side: str, finest: float) -> None:
        super().__init__(side)
        self._finest = finest

    def tickSpacing(self, least: float, most: float, size: float) -> list[tuple[float, float]]:
        wanted = max((most - least) / _MOST_TICKS, self._finest)
        power = 10.0 ** floor(log10(wanted))
        return [(next(step * power for step in _STEPS if step * power >= wanted), 0)]

    def tickStrings(self, values: Sequence[float], scale: float, spacing: float) -> list[str]:
        places = 0 if spacing >= 1 else 2
        return [numeral(value, places) for value in values]


class Graph(pyqtgraph.PlotWidget):  # type: ignore[misc]
    pointed = Signal(int)  # at the result after this many hands
    stepped = Signal()  # there, by a key

    def __init__(self) -> None:
        axes = {"left": _Axis("left", 0.01), "bottom": _Axis("bottom", 1)}
        super().__init__(background=None, axisItems=axes, enableMenu=False)
        self.setAccessibleName(_("Winnings, hand by hand"))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setMouseEnabled(x=False, y=False)
        self.hideButtons()
        self.showGrid(y=True, alpha=0.35)
        self._zero, self._cursor = self.addLine(y=0), self.addLine(x=0)
        self._cursor.hide()
        self.parts = self.plot(antialias=True), self.plot(antialias=True)  # under the others
        self.won, self.adjusted = self.plot(antialias=True), self.plot(antialias=True)
        self._hands = self._at = 0
        self.scene().sigMouseMoved.connect(self._point)
        keys.READ.bind_keys(self, self._step)
        keys.START.bind(self, lambda: self._step_to(0))
        keys.END.bind(self, lambda: self._step_to(self._hands))

    def draw(self, curves: Curves) -> None:
        self._hands = self._at = curves.hands
        self.won.setData(*curves.outline(curves.won))
        self.adjusted.setData(*curves.outline(curves.adjusted))
        for line, totals in zip_longest(self.parts, curves.parts):
            line.setData(*(() if totals is None else curves.outline(totals)))
        self._cursor.hide()
        self.setXRange(0, max(curves.hands, 1), padding=0.02)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._dress()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() is QEvent.Type.StyleChange and self.isVisible():
            self._dress()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()  # pyqtgraph would keep every key

    def _step(self, press: KeyPress) -> None:
        hands = 1 if press.shifted else max(1, self._hands // _PRESSES)
        self._step_to(self._at + press.step * hands)

    def _step_to(self, hands: int) -> None:
        self._go(hands)
        self.stepped.emit()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._rest()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # the page scrolls

    def leaveEvent(self, event: Any) -> None:
        super().leaveEvent(event)
        self._rest()

    def _dress(self) -> None:
        scale = current_scale()
        self.setBackground(colour("card"))
        thickness = scale * self.devicePixelRatioF()  # a cosmetic pen counts the screen's pixels
        self.won.setPen(_pen("good", 2 * thickness, Qt.PenStyle.SolidLine))
        self.adjusted.setPen(_pen("gold", 1.5 * thickness, Qt.PenStyle.DashLine))
        self.parts[0].setPen(_pen("link", 1.3 * thickness, Qt.PenStyle.DashDotLine))
        self.parts[1].setPen(_pen("bad", 1.5 * thickness, Qt.PenStyle.DotLine))
        self._zero.setPen(colour("line_strong"))
        self._cursor.setPen(colour("muted"))
        letters = font(THEME["text"]["body"] * scale, figures=True)
        for axis in map(self.getAxis, ("left", "bottom")):
            axis.setPen(colour("line_strong"))
            axis.setTextPen(colour("muted"))
            axis.setStyle(tickFont=letters, tickTextOffset=round(6 * scale))
        self.getAxis("bottom").setHeight(24 * scale)

    def _point(self, at: QPointF) -> None:
        self._go(round(self.getViewBox().mapSceneToView(at).x()))

    def _go(self, hand: int) -> None:
        self._at = min(max(hand, 0), self._hands)
        self._cursor.setValue(self._at)
        self._cursor.show()
        self.pointed.emit(self._at)

    def _rest(self) -> None:
        self._go(self._hands)
        self._cursor.hide()


def _pen(name: str, width: float, style: Qt.PenStyle) -> QPen:
    pen = QPen(colour(name), width, style)
    pen.setCosmetic(True)
    return pen
