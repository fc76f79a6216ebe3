"""Drawing in the theme's sizes onto a pixmap of any density."""

from collections.abc import Iterator
from contextlib import contextmanager
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QLinearGradient, QPainter, QPixmap

from feltwise.ui.theme import colour

CENTRE = Qt.AlignmentFlag.AlignCenter
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class Density(NamedTuple):
    scale: float  # window pixels for each unit of the theme
    ratio: float  # screen pixels for each window pixel


@contextmanager
def canvas(
    width: float, height: float, density: Density, margin: float = 0
) -> Iterator[tuple[QPixmap, QPainter]]:
    """A clear pixmap and its painter. The margin, for shadows, lies outside the coordinates."""
    dots = density.scale * density.ratio
    pixmap = QPixmap(ceil((width + 2 * margin) * dots), ceil((height + 2 * margin) * dots))
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.scale(dots, dots)
        painter.translate(margin, margin)
        yield pixmap, painter
    pixmap.setDevicePixelRatio(density.ratio)


def halo(painter: QPainter, shape: QRectF, radius: float, reach: float, tint: QColor) -> None:
    """A soft edge round a rounded shape: a shadow or a glow, as strong as the tint's alpha."""
    rings = 7
    faint = QColor(tint)
    faint.setAlphaF(tint.alphaF() / rings)
    painter.setBrush(faint)
    for ring in range(rings):
        out = reach * ((ring + 1) / rings) ** 1.5
        painter.drawRoundedRect(shape.adjusted(-out, -out, out, out), radius + out, radius + out)


def shadow(painter: QPainter, shape: QRectF, radius: float, reach: float) -> None:
    halo(painter, shape.translated(0, reach / 3), radius, reach, colour("shadow", 0.5))


def downward(shape: QRectF, top: QColor, bottom: QColor) -> QLinearGradient:
    gradient = QLinearGradient(shape.topLeft(), shape.bottomLeft())
    gradient.setColorAt(0, top)
    gradient.setColorAt(1, bottom)
    return gradient


def write(
    painter: QPainter,
    box: QRectF,
    text: str,
    font: QFont,
    ink: QColor,
    align: Qt.AlignmentFlag = CENTRE,
) -> None:
    painter.save()
    painter.setFont(font)
    painter.setPen(ink)
    painter.drawText(box, align | Qt.TextFlag.TextDontClip | Qt.TextFlag.TextSingleLine, text)
    painter.restore()


def text_width(text: str, font: QFont) -> float:
    return QFontMetricsF(font).horizontalAdvance(text)
