"""The grid, with its brush and its slider of the best hands."""

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QSlider, QWidget

from feltwise.base.language import _, ngettext
from feltwise.odds.grid import HandClass
from feltwise.odds.ranges import Range, top_classes
from feltwise.ui.art.canvas import RIGHT
from feltwise.ui.widgets.announcing import announce
from feltwise.ui.widgets.controls import label
from feltwise.ui.widgets.layouts import STRETCH, column, grid, row
from feltwise.ui.widgets.range_grid import RangeGrid
from feltwise.words.numbers import numeral, percent

_BRUSH_STEP = 5  # per cent


def size_of(hands: Range) -> str:
    combos = round(hands.combos, 1)
    text = ngettext("{count} combo, {share}", "{count} combos, {share}", 1 if combos == 1 else 2)
    return text.format(count=numeral(combos, 1, trim=True), share=percent(hands.fraction, 1))


class RangeEditor(QWidget):
    changed = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.grid = RangeGrid()
        self.best, self.brush = (QSlider(Qt.Orientation.Horizontal) for _n in range(2))
        self.best.setRange(0, 100)
        self.brush.setRange(1, 100 // _BRUSH_STEP)
        self.brush.setPageStep(5)
        self.summary, self._pointed = label(kind="caption"), label(_("Drag to paint"), "muted")
        self._best_figure = label(kind="percent", align=RIGHT)
        self._brush_figure = label(kind="percent", align=RIGHT)
        self.best.setAccessibleName(_("Best hands"))
        self.brush.setAccessibleName(_("Brush weight"))
        lines = (self.best, self._best_figure), (self.brush, self._brush_figure)
        sliders = grid([(label(line[0].accessibleName(), "muted"), *line) for line in lines], gap=6)
        words = row(self.summary, STRETCH, self._pointed)
        self.setLayout(column(self.grid, words, sliders, gap=6, grow=self.grid))
        self.grid.painted.connect(self.changed)
        self.grid.pointed.connect(self._describe)
        self.best.valueChanged.connect(lambda share: self.changed.emit(self._best(share)))
        self.brush.valueChanged.connect(self._set_brush)
        self.brush.setValue(self.brush.maximum())

    def hold(self, hands: Range) -> None:
        self.grid.hold(hands)
        self.summary.setText(size_of(hands))
        self._best_figure.setText(percent(hands.fraction))
        if hands != self._best(self.best.value()):  # or an arrow key could be undone by rounding
            with QSignalBlocker(self.best):
                self.best.setValue(round(100 * hands.fraction))

    def _best(self, percent: int) -> Range:
        variant = self.grid.hands.variant
        return Range(variant).painted(top_classes(variant, percent / 100))

    def _set_brush(self, steps: int) -> None:
        self.grid.brush = steps * _BRUSH_STEP / 100
        self._brush_figure.setText(percent(self.grid.brush))

    def _describe(self, each: HandClass) -> None:
        text, weight = _("{hands}: {count} combos at {weight}"), self.grid.hands.weight(each)
        self._pointed.setText(
            text.format(hands=each, count=len(each.combos), weight=percent(weight))
        )
        if self.grid.hasFocus() and not self.grid.underMouse():
            announce(self, self._pointed.text(), urgent=True)
