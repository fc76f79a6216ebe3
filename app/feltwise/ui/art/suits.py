"""The four suit signs, each drawn in a box of 100 by 100."""

from functools import cache

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath

from feltwise.ui.art.canvas import stretched

Curve = tuple[float, float, float, float, float, float]

# The right half of each outline, from the top of the centre line down.
_STEM: list[Curve] = [(55, 82, 60, 92, 68, 98), (68, 98, 50, 98, 50, 98)]
_HALVES: dict[str, tuple[float, list[Curve]]] = {
    "h": (23, [(54, 12, 63, 5, 74, 5), (87, 5, 98, 15, 98, 31), (98, 54, 68, 68, 50, 97)]),
    "d": (0, [(61, 18, 75, 35, 91, 50), (75, 65, 61, 82, 50, 100)]),
    "s": (
        1,
        [(62, 22, 96, 38, 96, 60), (96, 73, 86, 81, 75, 81), (66, 81, 58, 76, 54, 69), *_STEM],
    ),
    "c": (38, [(60, 40, 62, 52, 54, 62), *_STEM]),
}
_CLUB_LEAVES = ((50, 25), (25, 58), (75, 58))


def draw_suit(painter: QPainter, suit: str, box: QRectF, ink: QColor) -> None:
    with stretched(painter, box, QSizeF(100, 100)):
        painter.fillPath(_outline(suit), ink)


@cache
def _outline(suit: str) -> QPainterPath:
    top, curves = _HALVES[suit]
    path = QPainterPath(QPointF(50, top))
    path.setFillRule(Qt.FillRule.WindingFill)
    for curve in curves:
        path.cubicTo(*curve)
    starts = [(50, top), *(curve[4:] for curve in curves[:-1])]
    for (x1, y1, x2, y2, _, _), (x, y) in zip(curves[::-1], starts[::-1], strict=True):
        path.cubicTo(100 - x2, y2, 100 - x1, y1, 100 - x, y)
    if suit == "c":
        for x, y in _CLUB_LEAVES:
            path.addEllipse(QPointF(x, y), 23, 23)
    return path
