"""The room and the empty table."""

from collections.abc import Iterable
from functools import cache, lru_cache
from random import Random

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QBrush, QColor, QFont, QImage, QPainter, QPen, QPixmap, QRadialGradient

from feltwise.base.language import _
from feltwise.ui.art.canvas import Density, canvas, downward, rounded, write
from feltwise.ui.theme import BOLD, THEME, colour, font, length, look

_GRAIN_TILE, _GRAIN_STRENGTH = 128, 15


def table_art(room: QSizeF, rim: QRectF, felt: str, density: Density, final: bool) -> QPixmap:
    """A `final` table has another cloth, and a gold line."""
    if final:
        felt = "purple" if felt == "red" else "red"
    edges = rim.x(), rim.y(), rim.width(), rim.height()
    return _table((room.width(), room.height()), edges, felt, density, final)


@lru_cache(maxsize=1)  # each is as large as the window, and the next table is most often the same
def _table(
    room: tuple[float, float],
    edges: tuple[float, float, float, float],
    felt: str,
    density: Density,
    final: bool,
) -> QPixmap:
    with canvas(*room, density) as (pixmap, painter):
        rim, floor = QRectF(*edges), QRectF(0, 0, *room).adjusted(0, 0, 1, 1)
        painter.fillRect(floor, _pool_of_light(colour("room_light"), colour("room"), reach=0.72))
        _draw_rail(painter, rim)
        cloth = _inset(rim, length("rail"))
        _draw_cloth(painter, cloth, felt, density)
        if final:
            _outline(painter, cloth, QPen(colour("gold"), 2.5))
    return pixmap


def markings_art(
    area: QRectF, slots: Iterable[QRectF], brand: QPointF | None, density: Density, final: bool
) -> QPixmap:
    """What is printed on that area of the cloth."""
    with canvas(area.width(), area.height(), density) as (pixmap, painter):
        painter.translate(-area.topLeft())
        for slot in slots:
            rounded(painter, slot, slot.width() * 0.09, colour("shadow", 0.07), "felt_line")
        letters = font("amount", BOLD)
        letters.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, 6)
        words, ink = (_("FINAL TABLE"), "gold") if final else ("FELTWISE", "felt_print")
        if brand:
            write(painter, QRectF(brand, QSizeF(6, 0)), words, letters, colour(ink))
    return pixmap


def felt_light(felt: str) -> QRadialGradient:
    lit, shade = map(QColor, THEME["felt"][felt])
    if look().high_contrast:
        lit = shade
    return _pool_of_light(lit, shade, reach=0.66)


def _pool_of_light(lit: QColor, shade: QColor, reach: float) -> QRadialGradient:
    gradient = QRadialGradient(0.5, 0.45, reach)
    gradient.setCoordinateMode(QRadialGradient.CoordinateMode.ObjectMode)
    gradient.setColorAt(0, lit)
    gradient.setColorAt(1, shade)
    return gradient


def _inset(shape: QRectF, by: float) -> QRectF:
    return shape.adjusted(by, by, -by, -by)


def _stadium(painter: QPainter, shape: QRectF) -> None:
    painter.drawRoundedRect(shape, shape.height() / 2, shape.height() / 2)


def _outline(painter: QPainter, shape: QRectF, pen: QPen) -> None:
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(pen)
    _stadium(painter, shape)
    painter.setPen(Qt.PenStyle.NoPen)


def _draw_rail(painter: QPainter, rim: QRectF) -> None:
    rail = length("rail")
    for ring in range(14):
        fading = colour("shadow", 0.42 * (1 - ring / 14) ** 2)
        _outline(painter, _inset(rim, 8 - 2 * ring).translated(0, 8), QPen(fading, 2))
    painter.setBrush(downward(rim, colour("rail"), colour("rail_deep").lighter(135)))
    _stadium(painter, rim)
    # Padded leather: a crown that catches the light, with stitching along it.
    for width in (0.75, 0.5, 0.25):
        _outline(painter, _inset(rim, rail * 0.42), QPen(colour("rail_shine", 0.035), rail * width))
    _outline(painter, _inset(rim, 0.5), QPen(colour("rail_deep"), 1.5))
    _outline(painter, _inset(rim, rail - 2.5), QPen(colour("rail_deep"), 4))
    stitches = QPen(colour("rail_shine"), 0.7)
    stitches.setDashPattern([5, 5])
    _outline(painter, _inset(rim, 4), stitches)


def _draw_cloth(painter: QPainter, cloth: QRectF, felt: str, density: Density) -> None:
    painter.setBrush(felt_light(felt))
    _stadium(painter, cloth)
    dots = density.scale * density.ratio
    painter.save()
    painter.resetTransform()  # the grain is one screen pixel, whatever the scale
    painter.setBrush(QBrush(_grain()))
    _stadium(painter, QRectF(cloth.topLeft() * dots, cloth.size() * dots))
    painter.restore()
    for ring in range(8):
        fading = colour("shadow", 0.3 * (1 - ring / 8) ** 2)
        _outline(painter, _inset(cloth, 1 + 2 * ring), QPen(fading, 2))
    _outline(painter, cloth, QPen(colour("inlay"), 1.6))
    _outline(painter, _inset(cloth, cloth.height() * 0.13), QPen(colour("felt_line"), 1))


@cache
def _grain() -> QImage:
    faint = bytes(byte % _GRAIN_STRENGTH for byte in range(256))
    specks = Random(0).randbytes(_GRAIN_TILE**2).translate(faint)
    tile = QImage(specks, _GRAIN_TILE, _GRAIN_TILE, QImage.Format.Format_Alpha8)
    return tile.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)
