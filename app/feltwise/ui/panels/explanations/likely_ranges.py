"""The opponents' likely ranges: a grid of one of them, or a bar for each where there is no grid."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QRectF, Qt
from PySide6.QtGui import QHelpEvent, QKeyEvent, QPainter, QPaintEvent, QPen, QPixmap, QTransform
from PySide6.QtWidgets import QToolTip, QWidget

from feltwise.odds.grid import HandClass, grid
from feltwise.odds.ranges import Range
from feltwise.rules.cards import RANK_LETTERS
from feltwise.teach.coach.facts import rough
from feltwise.teach.coach.holding import class_name
from feltwise.teach.explanations.explanation import LikelyRange, LikelyRanges
from feltwise.ui.art.canvas import RIGHT, Density, canvas, text_width, write
from feltwise.ui.panels.explanations.player_picker import PlayerPicker
from feltwise.ui.theme import BOLD, SEMIBOLD, colour, font, scale_of
from feltwise.ui.widgets.announcing import announce
from feltwise.ui.widgets.controls import label
from feltwise.ui.widgets.drawing import LINE, Drawing, write_within
from feltwise.ui.widgets.layouts import column
from feltwise.ui.widgets.range_grid import cells

_KEY, _BAR = 17, 6
_SQUAT = 0.8  # the grid's height for its width, to leave the cards above it in sight
_ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (0, -1),
    Qt.Key.Key_Right: (0, 1),
    Qt.Key.Key_Up: (-1, 0),
    Qt.Key.Key_Down: (1, 0),
}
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
        choice = (
            [PlayerPicker([each.player for each in ranges], self._show)] if len(ranges) > 1 else []
        )
        self.setLayout(column(*choice, self.summary, self.grid, gap=5))
        self._show(0)

    def _show(self, index: int) -> None:
        self.grid.show_range(self._ranges[index])
        self.summary.setText(self._ranges[index].summary)


class LikelihoodGrid(Drawing):
    def __init__(self, figure: LikelyRanges) -> None:
        super().__init__()
        self.shown = figure.ranges[0]
        self._own, self._empty = figure.own, Range(figure.variant)
        self._art = QPixmap()
        self._drawn_for: object = None
        self._rows, self._cursor = grid(figure.variant), (0, 0)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def show_range(self, shown: LikelyRange) -> None:
        self.shown = shown
        likely = (str(each) for each, share in shown.likelihoods.items() if share >= _SHADES[0][0])
        self.setAccessibleName(f"The likely range of {shown.player}. {shown.summary}")
        self.setAccessibleDescription(f"The arrows read it off. Likeliest: {', '.join(likely)}.")
        self.update()

    def height_at(self, width: float) -> float:
        return width * _SQUAT + _KEY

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
            if self.hasFocus():
                painter.scale(density.scale, density.scale)
                self._outline(painter, self._cells(width)[self._pointed_at], "text")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not (move := _ARROWS.get(event.key())):
            event.ignore()
            return
        (down, across), side = self._cursor, len(self._rows)
        self._cursor = (down + move[0]) % side, (across + move[1]) % side
        hands, scale = self._pointed_at, scale_of(self)
        corner = self._cells(self.width() / scale)[hands].bottomLeft() * scale
        QToolTip.showText(self.mapToGlobal(corner.toPoint()), f"{hands}: {self._odds(hands)}", self)
        announce(self, f"{class_name(hands)}: {self._odds(hands)}", urgent=True)
        self.update()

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
            tip = f"{under[0]}: {self._odds(under[0])}" if under else ""
            QToolTip.showText(event.globalPos(), tip, self)
            return True
        return super().event(event)

    @property
    def _pointed_at(self) -> HandClass:
        return self._rows[self._cursor[0]][self._cursor[1]]

    def _odds(self, hands: HandClass) -> str:
        likelihood = self.shown.likelihoods[hands]
        if likelihood > 0.99:
            return "as likely as any hand"
        return f"{rough(likelihood)} as likely as the likeliest hands"

    def _cells(self, width: float) -> dict[HandClass, QRectF]:
        square = cells(self._empty, QRectF(0, 0, width, width))
        squash = QTransform.fromScale(1, _SQUAT)
        return {each: squash.mapRect(box) for each, box in square.items()}

    def _draw_key(self, painter: QPainter, width: float) -> None:
        left, top, letters = 1.0, width * _SQUAT, font(11)
        entries = [(shade, name) for _, shade, name in _SHADES]
        for shade, name in [*entries, (0, "yours")] if self._own else entries:
            swatch = QRectF(left, top + 6, 9, 9)
            self._fill(painter, swatch, shade) if shade else self._outline(painter, swatch)
            words = QRectF(left + 13, top + 4, width, 13)
            write_within(painter, words, name, letters, "muted")
            left += 23 + text_width(name, letters)

    def _fill(self, painter: QPainter, box: QRectF, shade: float) -> None:
        for tint in (colour("raised"), colour("gold", shade)):
            painter.setBrush(tint)
            painter.drawRoundedRect(box, 2, 2)

    def _outline(self, painter: QPainter, box: QRectF, tint: str = "link") -> None:
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for ink, thickness in (("room", 3.6), (tint, 1.8)):  # to show on gold as well
            painter.setPen(QPen(colour(ink), thickness))
            painter.drawRoundedRect(box, 2.5, 2.5)
        painter.setPen(Qt.PenStyle.NoPen)


def _shade(likelihood: float) -> float:
    return next((shade for least, shade, _ in _SHADES if likelihood >= least), 0)


class _Widths(Drawing):
    def __init__(self, ranges: Sequence[LikelyRange]) -> None:
        super().__init__()
        self._ranges = ranges
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAccessibleName(" ".join(f"{each.player}: {each.summary}" for each in ranges))

    def height_at(self, width: float) -> float:
        return len(self._ranges) * (LINE + 2 * _BAR) - _BAR + 1

    def draw(self, painter: QPainter, width: float) -> None:
        for index, each in enumerate(self._ranges):
            line = QRectF(0, index * (LINE + 2 * _BAR), width, LINE)
            words = f"{rough(each.width)} of hands"
            write(painter, line, words, font(), colour("muted"), RIGHT)
            name = line.adjusted(0, 0, -text_width(words, font()) - _BAR, 0)
            write_within(painter, name, each.player, font(weight=BOLD), "text")
            for share, tint in ((1, "track"), (each.width, "gold")):
                painter.setBrush(colour(tint))
                bar = QRectF(0, line.bottom(), max(_BAR, width * share), _BAR)
                painter.drawRoundedRect(bar, _BAR / 2, _BAR / 2)
