"""The opponents' likely ranges: a grid of one of them, or a bar for each where there is no grid."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QRectF, Qt
from PySide6.QtGui import QHelpEvent, QPainter, QPaintEvent, QPen, QPixmap
from PySide6.QtWidgets import QToolTip, QWidget

from feltwise.odds.grid import HandClass
from feltwise.odds.ranges import Range
from feltwise.rules.cards import RANK_LETTERS
from feltwise.teach.coach.spot import rough
from feltwise.teach.explanations.explanation import LikelyRange, LikelyRanges
from feltwise.ui.art.canvas import RIGHT, Density, canvas, text_width, write
from feltwise.ui.coach.drawing import LINE, Drawing, write_within
from feltwise.ui.coach.players import Players
from feltwise.ui.odds.range_grid import cells
from feltwise.ui.theme import BOLD, SEMIBOLD, colour, font, scale_of
from feltwise.ui.widgets.controls import label
from feltwise.ui.widgets.layouts import column

_KEY, _BAR = 17, 6
# The strength of a cell's gold, from the least likelihood that earns it. None lies where neither
# dark letters nor light ones could be read.
_SHADES = ((0.66, 1.0, "likely"), (0.33, 0.66, "less"), (0.08, 0.26, "rare"))


class RangesChart(QWidget):
    def __init__(self, figure: LikelyRanges) -> None:
        super().__init__()
        self._ranges = ranges = figure.ranges
        if not all(each.likelihoods for each in ranges):
            source = label("Read from the betting, never from the cards.", "muted", wrap=True)
            self.setLayout(column(_Widths(ranges), source, gap=5))
            return
        self.grid, self.summary = LikelihoodGrid(figure), label(wrap=True)
        choice = [Players([each.player for each in ranges], self._show)] if len(ranges) > 1 else []
        self.setLayout(column(*choice, self.grid, self.summary, gap=5))
        self._show(0)

    def _show(self, index: int) -> None:
        self.grid.shown = self._ranges[index]
        self.grid.update()
        self.summary.setText(self._ranges[index].summary)


class LikelihoodGrid(Drawing):
    def __init__(self, figure: LikelyRanges) -> None:
        super().__init__()
        self.shown = figure.ranges[0]
        self._own, self._empty = figure.own, Range(figure.variant)
        self._art = QPixmap()
        self._drawn_for: object = None
        self.setAccessibleName("Likely range")

    def height_at(self, width: float) -> float:
        return width + _KEY

    def paintEvent(self, event: QPaintEvent) -> None:
        """From a pixmap, as scrolling would paint 169 cells in Python for every frame."""
        density = Density(scale_of(self), self.devicePixelRatioF())
        width = self.width() / density.scale
        if self._drawn_for != (wanted := (self.shown, width, density)):
            self._drawn_for = wanted
            with canvas(width, self.height_at(width), density) as (self._art, painter):
                self.draw(painter, width)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._art)

    def draw(self, painter: QPainter, width: float) -> None:
        boxes = self._cells(width)
        letters = font(next(iter(boxes.values())).width() * 0.5, SEMIBOLD)
        for each, whole in boxes.items():
            box, shade = whole.adjusted(0.5, 0.5, -0.5, -0.5), _shade(self.shown.likelihoods[each])
            self._fill(painter, box, shade)
            ink = "on_gold" if shade > 0.5 else "text" if shade else "muted"
            ranks = RANK_LETTERS[each.high] + RANK_LETTERS[each.low]
            write(painter, box, ranks, letters, colour(ink))
        if self._own:
            self._outline(painter, boxes[self._own])
        self._draw_key(painter, width)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() is QEvent.Type.ToolTip:
            scale = scale_of(self)
            point, boxes = event.pos().toPointF() / scale, self._cells(self.width() / scale)
            under = [each for each, box in boxes.items() if box.contains(point)]
            QToolTip.showText(event.globalPos(), self._tip(under[0]) if under else "", self)
            return True
        return super().event(event)

    def _tip(self, hands: HandClass) -> str:
        likelihood = self.shown.likelihoods[hands]
        if likelihood > 0.99:
            return f"{hands}: as likely as any hand"
        return f"{hands}: {rough(likelihood)} as likely as the likeliest hands"

    def _cells(self, width: float) -> dict[HandClass, QRectF]:
        return cells(self._empty, QRectF(0, 0, width, width))

    def _draw_key(self, painter: QPainter, width: float) -> None:
        left, letters = 1.0, font(11)
        entries = [(shade, name) for _, shade, name in _SHADES]
        for shade, name in [*entries, (0, "yours")] if self._own else entries:
            swatch = QRectF(left, width + 6, 9, 9)
            self._fill(painter, swatch, shade) if shade else self._outline(painter, swatch)
            words = QRectF(left + 13, width + 4, width, 13)
            write_within(painter, words, name, letters, "muted")
            left += 23 + text_width(name, letters)

    def _fill(self, painter: QPainter, box: QRectF, shade: float) -> None:
        for tint in (colour("raised"), colour("gold", shade)):
            painter.setBrush(tint)
            painter.drawRoundedRect(box, 2, 2)

    def _outline(self, painter: QPainter, box: QRectF) -> None:
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for ink, thickness in (("room", 3.6), ("link", 1.8)):  # to show on gold as well
            painter.setPen(QPen(colour(ink), thickness))
            painter.drawRoundedRect(box, 2.5, 2.5)
        painter.setPen(Qt.PenStyle.NoPen)


def _shade(likelihood: float) -> float:
    return next((shade for least, shade, _ in _SHADES if likelihood >= least), 0)


class _Widths(Drawing):
    def __init__(self, ranges: Sequence[LikelyRange]) -> None:
        super().__init__()
        self._ranges = ranges

    def height_at(self, width: float) -> float:
        return len(self._ranges) * (LINE + 2 * _BAR) - _BAR + 1

    def draw(self, painter: QPainter, width: float) -> None:
        for index, each in enumerate(self._ranges):
            line = QRectF(0, index * (LINE + 2 * _BAR), width, LINE)
            words = f"{rough(each.width)} of hands"
            write(painter, line, words, font(), colour("muted"), RIGHT)
            name = line.adjusted(0, 0, -text_width(words, font()) - _BAR, 0)
            write_within(painter, name, each.player, font(weight=BOLD), "text")
            for share, tint in ((1, "raised_hover"), (each.width, "gold")):
                painter.setBrush(colour(tint))
                bar = QRectF(0, line.bottom(), max(_BAR, width * share), _BAR)
                painter.drawRoundedRect(bar, _BAR / 2, _BAR / 2)
