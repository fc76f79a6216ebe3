"""Drawing in the theme's sizes onto a pixmap of any density."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from math import ceil

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QLinearGradient,
    QPaintDevice,
    QPainter,
    QPen,
    QPixmap,
)

from feltwise.ui.theme import THEME, Look, colour, font, look

CENTRE = Qt.AlignmentFlag.AlignCenter
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
TOP = Qt.AlignmentFlag.AlignTop


@dataclass(frozen=True)
class Density:
    """All that art depends on but its subject, so whatever is kept by it is never stale."""

    scale: float  # window pixels for each unit of the theme
    ratio: float  # screen pixels for each window pixel
    look: Look = field(default_factory=look)


@contextmanager
def painting(device: QPaintDevice, scale: float = 1) -> Iterator[QPainter]:
    """With smooth edges, and no outline until one is asked for."""
    with QPainter(device) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.scale(scale, scale)
        yield painter


@contextmanager
def canvas(
    width: float, height: float, density: Density, margin: float = 0
) -> Iterator[tuple[QPixmap, QPainter]]:
    """A clear pixmap and its painter. The margin, for shadows, lies outside the coordinates."""
    dots = density.scale * density.ratio
    pixmap = QPixmap(ceil((width + 2 * margin) * dots), ceil((height + 2 * margin) * dots))
    pixmap.fill(Qt.GlobalColor.transparent)
    with painting(pixmap, dots) as painter:
        painter.translate(margin, margin)
        yield pixmap, painter
    pixmap.setDevicePixelRatio(density.ratio)


@contextmanager
def stretched(painter: QPainter, box: QRectF, size: QSizeF) -> Iterator[None]:
    """What is drawn at this size fills the box. The painter is then as it was."""
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(box.topLeft())
    painter.scale(box.width() / size.width(), box.height() / size.height())
    yield
    painter.restore()


def rounded(
    painter: QPainter,
    box: QRectF,
    radius: float,
    fill: QColor | QLinearGradient | None,
    edge: str = "",
    width: float = 1,
) -> None:
    """`edge` is the name of the outline's colour."""
    painter.setBrush(Qt.BrushStyle.NoBrush if fill is None else fill)
    painter.setPen(QPen(colour(edge), width) if edge else Qt.PenStyle.NoPen)
    painter.drawRoundedRect(box, radius, radius)


def halo(painter: QPainter, shape: QRectF, radius: float, reach: float, tint: QColor) -> None:
    """A soft edge round a rounded shape: a shadow or a glow, as strong as the tint's alpha."""
    rings = 7
    faint = QColor(tint)
    faint.setAlphaF(tint.alphaF() / rings)
    for ring in range(rings):
        out = reach * ((ring + 1) / rings) ** 1.5
        rounded(painter, shape.adjusted(-out, -out, out, out), radius + out, faint)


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


def felt_font(size: str, weight: QFont.Weight, *, figures: bool = False) -> QFont:
    return font(THEME["text"][size] * look().lettering, weight, figures=figures)


def text_width(text: str, font: QFont) -> float:
    return QFontMetricsF(font).horizontalAdvance(text)


def fitted(text: str, font: QFont, width: float) -> QFont:
    """Made smaller, if the text would be wider than that."""
    smaller = QFont(font)
    if (wanted := text_width(text, font)) > width:
        smaller.setPixelSize(max(1, int(font.pixelSize() * width / wanted)))
    return smaller
