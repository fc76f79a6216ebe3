"""What each action is worth, and how often the strategy takes it."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from feltwise.teach.explanations.explanation import Value, Values
from feltwise.ui.art.canvas import LEFT, RIGHT, text_width, write
from feltwise.ui.coach.drawing import Drawing, write_within
from feltwise.ui.theme import BOLD, REGULAR, colour, font

_HEAD, _ROW, _SIGN, _SHARE, _GAP = 15, 25, 15, 38, 4


class ValuesChart(Drawing):
    """Under each action runs a bar, from the worst value to the best."""

    def __init__(self, values: Values) -> None:
        super().__init__()
        self._rows = values.rows
        chips = [row.chips for row in self._rows]
        self._least, self._span = min(chips), max(chips) - min(chips)
        self.setToolTip(
            "✓ is the coach's choice, and ≈ is about equal to it.\n"
            "Plays: how often the expert takes the action with this hand."
        )

    def height_at(self, width: float) -> float:
        return _HEAD + _ROW * len(self._rows) + _GAP

    def draw(self, painter: QPainter, width: float) -> None:
        head = QRectF(0, 0, width, _HEAD)
        write(painter, head, "plays", font(11), colour("muted"), RIGHT)
        write(painter, head.adjusted(0, 0, -_SHARE, 0), "value", font(11), colour("muted"), RIGHT)
        for index, row in enumerate(self._rows):
            self._draw_row(painter, QRectF(0, _HEAD + index * _ROW, width, _ROW - 6), row)

    def _draw_row(self, painter: QPainter, line: QRectF, row: Value) -> None:
        ink = "gold" if row.best else "text" if row.as_good or row.played else "muted"
        weight = BOLD if row.best else REGULAR
        figures, value = font(weight=weight, figures=True), line.adjusted(0, 0, -_SHARE, 0)
        sign = "✓" if row.best else "≈" if row.as_good else ""
        write(painter, line, sign, font(weight=BOLD), colour(ink), LEFT)
        write(painter, value, row.amount, figures, colour(ink), RIGHT)
        share = f"{row.share:.0%}" if row.share >= 0.005 else "–"
        write(painter, line, share, font(12), colour("muted"), RIGHT)
        name = value.adjusted(_SIGN, 0, -text_width(row.amount, figures) - _GAP, 0)
        words = f"{row.action} (you)" if row.played else row.action
        write_within(painter, name, words, font(weight=weight), ink)

        track = QRectF(_SIGN, line.bottom(), line.width() - _SIGN, 3)
        reach = (row.chips - self._least) / self._span if self._span else 1
        for part, tint in ((1, "raised"), (reach, "gold" if row.best else "line_strong")):
            painter.setBrush(colour(tint))
            bar = QRectF(track.left(), track.top(), max(3, track.width() * part), track.height())
            painter.drawRoundedRect(bar, 1.5, 1.5)
