"""The plate at each chair: a face, a name, a stack and a position."""

from enum import Enum, auto
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter, QPen, QPixmap

from feltwise.game.roster import LEVELS
from feltwise.ui.art.avatars import draw_face, draw_initial, face_art
from feltwise.ui.art.canvas import (
    LEFT,
    RIGHT,
    Density,
    canvas,
    downward,
    felt_font,
    fitted,
    halo,
    rounded,
    shadow,
    text_width,
    write,
)
from feltwise.ui.theme import BOLD, SEMIBOLD, colour, font, length, size

_SMALLEST_NAME = 0.75  # of its usual size. A name that needs less is cut short


class PlateState(Enum):
    IN = auto()
    TO_ACT = auto()
    OUT = auto()
    WON = auto()


@lru_cache(maxsize=24)
def plate_art(
    name: str,
    stack: str,
    position: str,
    standing: PlateState,
    density: Density,
    face: str = "",
    level: str | None = None,
) -> QPixmap:
    plate = QRectF(0, 0, size("plate").width(), size("plate").height())
    height, out = plate.height(), standing is PlateState.OUT
    edge = {PlateState.TO_ACT: "gold", PlateState.WON: "good"}.get(standing)
    with canvas(plate.width(), height, density, margin=10) as (pixmap, painter):
        if edge:
            halo(painter, plate, height / 2, 9, colour(edge, 0.75))
        else:
            shadow(painter, plate, height / 2, 6)
        ground = downward(plate, colour("plate_deep" if out else "plate"), colour("plate_deep"))
        line = "line" if out else "line_strong"
        rounded(painter, plate, height / 2, ground, edge or line, 2 if edge else 1)
        disc = QRectF(3, 3, height - 6, height - 6)
        if face:
            draw_face(painter, disc, face_art(face, disc.width(), density, faded=out))
        else:
            draw_initial(painter, disc, name, faded=out)
        if level:
            _draw_level(painter, disc, level)
        upper = QRectF(height + 1, 6, plate.width() - height - 13, 16)
        _write_lines(painter, upper, name, stack, position, out)
    return pixmap


@lru_cache(maxsize=4)
def empty_plate_art(text: str, density: Density) -> QPixmap:
    plate = QRectF(0, 0, size("plate").width() * 0.7, size("plate").height() * 0.7)
    with canvas(plate.width(), plate.height(), density, margin=2) as (pixmap, painter):
        painter.setBrush(colour("plate_deep"))
        painter.setPen(QPen(colour("line_strong"), 1, Qt.PenStyle.DashLine))
        painter.drawRoundedRect(plate, plate.height() / 2, plate.height() / 2)
        write(painter, plate, text, font(), colour("disabled"))
    return pixmap


def _write_lines(
    painter: QPainter, upper: QRectF, name: str, stack: str, position: str, out: bool
) -> None:
    lower, width = upper.translated(0, 17), upper.width()
    small, letters = felt_font("tiny", BOLD), felt_font("body", SEMIBOLD)
    figures = felt_font("amount", BOLD, figures=True)
    if (wide := text_width(stack, figures)) > width:
        figures = font(int(figures.pixelSize() * (width + 6) / wide), BOLD)
    # The position shares the stack's line, small if need be, unless only the name has room to give.
    if text_width(stack, figures) + text_width(position, small) + 5 > width:
        small = font("tiny", BOLD)
    beside = width - text_width(position, small) - 2
    crowded = text_width(stack, figures) > beside
    room = beside if crowded else width
    if text_width(name, letters) * _SMALLEST_NAME <= room:
        letters = fitted(name, letters, room)
    shown = QFontMetricsF(letters).elidedText(name, Qt.TextElideMode.ElideRight, room)
    write(painter, upper, shown, letters, colour("muted" if out else "text"), LEFT)
    write(painter, lower, stack, figures, colour("muted" if out else "gold"), LEFT)
    write(painter, upper if crowded else lower, position, small, colour("muted"), RIGHT)


def _draw_level(painter: QPainter, disc: QRectF, level: str) -> None:
    """A dot for each level up to the bot's own, on the rim of its face."""
    dots, step = LEVELS.index(level) + 1, length("level_dot")
    tab = QRectF(0, 0, dots * step + 2, step + 2)
    tab.moveCenter(QPointF(disc.center().x(), disc.bottom() - 0.5))
    rounded(painter, tab, tab.height() / 2, colour("plate_deep"))
    painter.setBrush(colour("gold"))
    for dot in range(dots):
        centre = tab.center() + QPointF((dot - (dots - 1) / 2) * step, 0)
        painter.drawEllipse(centre, step * 0.36, step * 0.36)
