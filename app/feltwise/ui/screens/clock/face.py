"""The face of the clock, to be read across a room. It is drawn at one size, and scaled to fit."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFont, QPainter, QPaintEvent, QRadialGradient
from PySide6.QtWidgets import QSizePolicy, QWidget

from feltwise.base.language import _
from feltwise.ui.art.canvas import CENTRE, LEFT, RIGHT, fitted, painting, rounded, write
from feltwise.ui.theme import BOLD, SEMIBOLD, colour, font
from feltwise.ui.widgets.drawing import draw_bar
from feltwise.words.home_game import ClockFigure, ClockReading

_WIDTH, _HEIGHT, _MARGIN, _SIDE, _PAD = 1_600, 860, 30, 300, 20
_MOST_PRIZES = 9


class ClockFace(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.reading: ClockReading | None = None
        self._on_break = False
        self.setAccessibleName(_("Blind clock"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_reading(self, reading: ClockReading, on_break: bool) -> None:
        self.reading, self._on_break = reading, on_break
        self.setAccessibleDescription(reading.news)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        scale = min(self.width() / _WIDTH, self.height() / _HEIGHT)
        width, height = self.width() / scale, self.height() / scale
        with painting(self, scale) as painter:
            glow = QRadialGradient(QPointF(width / 2, height / 2), width / 2)
            glow.setColorAt(0, colour("room_light"))
            glow.setColorAt(1, colour("room"))
            painter.fillRect(QRectF(0, 0, width, height), glow)
            painter.translate(0, (height - _HEIGHT) / 2)
            if reading := self.reading:
                side = QRectF(_MARGIN, _MARGIN, _SIDE, _HEIGHT - 2 * _MARGIN)
                _draw_figures(painter, side, reading.figures)
                left = side.right() + _MARGIN
                right = width - (left if reading.prizes else _MARGIN)
                self._draw_middle(painter, left, right - left, reading)
                if reading.prizes:
                    side.moveRight(width - _MARGIN)
                    _draw_prizes(painter, side, reading.prizes)

    def _draw_middle(
        self, painter: QPainter, left: float, width: float, reading: ClockReading
    ) -> None:
        def line(middle: float, text: str, pixels: float, ink: str) -> None:
            _say(painter, QRectF(left, middle, width, 0), text, pixels, ink)

        accent = "link" if self._on_break else "gold"
        title = " · ".join(filter(None, (reading.stage, reading.state)))
        line(72, title, 72, "warning" if reading.state else "link" if self._on_break else "text")
        line(272, reading.time, 310, "muted" if reading.state else "text")
        track = QRectF(left + _PAD, 440, width - 2 * _PAD, 14)
        draw_bar(painter, track, 1, "track")
        draw_bar(painter, track, reading.done, accent)
        line(565 if reading.ante else 595, reading.blinds, 170, accent)
        line(690, reading.ante, 64, accent)
        line(790, reading.following, 60, "muted")


def _draw_figures(painter: QPainter, side: QRectF, figures: list[ClockFigure]) -> None:
    pitch = (side.height() + _PAD) / len(figures)
    for place, (name, value, note) in enumerate(figures):
        card = QRectF(side.left(), side.top() + place * pitch, side.width(), pitch - _PAD)
        rounded(painter, card, _PAD, colour("card"), "line", 2)
        middle = card.center().y() + (0 if note else _PAD)
        line = QRectF(card.left() + _PAD, middle, card.width() - 2 * _PAD, 0)
        _say(painter, line.translated(0, -60), name, 32, "muted", SEMIBOLD)
        _say(painter, line, value, 70, "text")
        _say(painter, line.translated(0, 60), note, 32, "gold", SEMIBOLD)


def _draw_prizes(painter: QPainter, card: QRectF, prizes: list[ClockFigure]) -> None:
    """Of a long list, the first places and the last."""
    if len(prizes) > _MOST_PRIZES:
        prizes = [*prizes[: _MOST_PRIZES - 2], ClockFigure("…", ""), prizes[-1]]
    rounded(painter, card, _PAD, colour("card"), "line", 2)
    pitch = min(110, (card.height() - 90) / len(prizes))
    top = card.center().y() - (pitch * len(prizes) + 50) / 2
    line = QRectF(card.left() + _PAD, top + _PAD, card.width() - 2 * _PAD, 0)
    _say(painter, line, _("Prizes"), 32, "muted", SEMIBOLD)
    for row, (place, prize, _note) in enumerate(prizes):
        line.moveTop(top + 50 + pitch * (row + 0.5))
        _say(painter, line.adjusted(0, 0, -180, 0), place, 38, "muted", SEMIBOLD, LEFT)
        _say(painter, line.adjusted(90, 0, 0, 0), prize, 62, "text", align=RIGHT)


def _say(
    painter: QPainter,
    line: QRectF,
    text: str,
    pixels: float,
    ink: str,
    weight: QFont.Weight = BOLD,
    align: Qt.AlignmentFlag = CENTRE,
) -> None:
    letters = fitted(text, font(pixels, weight, figures=True), line.width())
    write(painter, line, text, letters, colour(ink), align)
