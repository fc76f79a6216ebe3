"""A figure that is painted in the theme's units, so that it grows with the window."""

from math import ceil

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from feltwise.ui.art.canvas import LEFT, painting, rounded, write
from feltwise.ui.theme import colour, current_scale

LINE = 19  # the height of a line of text


class DrawnWidget(QWidget):
    def __init__(self) -> None:
        super().__init__()
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def height_at(self, width: float) -> float:
        raise NotImplementedError

    def draw(self, painter: QPainter, width: float) -> None:
        raise NotImplementedError

    def heightForWidth(self, width: int) -> int:
        scale = current_scale()
        return ceil(self.height_at(width / scale) * scale)

    def sizeHint(self) -> QSize:
        return QSize(self.width(), self.heightForWidth(self.width()))

    def paintEvent(self, event: QPaintEvent) -> None:
        scale = current_scale()
        with painting(self, scale) as painter:
            self.draw(painter, self.width() / scale)


def draw_bar(painter: QPainter, track: QRectF, share: float, ink: str) -> None:
    """With round ends, from the left of its track, and never shorter than it is thick."""
    thick = track.height()
    bar = QRectF(track.left(), track.top(), max(thick, track.width() * share), thick)
    rounded(painter, bar, thick / 2, colour(ink))


def write_within(
    painter: QPainter,
    box: QRectF,
    text: str,
    letters: QFont,
    ink: str,
    align: Qt.AlignmentFlag = LEFT,
) -> None:
    """Cut short if it would not fit."""
    fitted = QFontMetricsF(letters).elidedText(text, Qt.TextElideMode.ElideRight, box.width())
    write(painter, box, fitted, letters, colour(ink), align)
