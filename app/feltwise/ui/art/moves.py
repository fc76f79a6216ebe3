"""The colour and the pattern of each action, wherever it is shown."""

from collections.abc import Sequence
from functools import lru_cache

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QBrush, QColor, QPainter, QPainterPath, QPen, QPixmap, QTransform

from feltwise.rules.events import Acted, Move
from feltwise.ui.art.canvas import painting
from feltwise.ui.theme import colour

_TONES = {
    Move.FOLD: "fold",
    Move.CHECK: "check",
    Move.CALL: "call",
    Move.BET: "raise",
    Move.RAISE: "raise",
}
_SIZES = ("raise", "raise_large", "raise_largest")
_TILE, _STROKE = 6, 1.1
_RISING = [(-1, 1, 1, -1), (0, 6, 6, 0), (5, 7, 7, 5)]
_FALLING = [(-1, 5, 1, 7), (0, 0, 6, 6), (5, -1, 7, 1)]
_DARK, _LIGHT = ("shadow", 0.24), ("paper", 0.14)
_PATTERNS: dict[str, tuple[tuple[str, float], Sequence[tuple[float, float, float, float]]]] = {
    "check": (_DARK, [(3, 0, 3, 6)]),
    "call": (_DARK, [(0, 3, 6, 3)]),
    "raise": (_DARK, _RISING),
    "raise_large": (_DARK, [(1.2, 1.5, 1.8, 1.5), (4.2, 4.5, 4.8, 4.5)]),
    "raise_largest": (_LIGHT, _FALLING),
    "all_in": (_LIGHT, _RISING + _FALLING),
}


def tone(move: Move, all_in: bool = False) -> str:
    """The name of its colour. A call is a call, even for every chip."""
    return "all_in" if all_in and move.aggressive else _TONES[move]


def tones(moves: Sequence[Acted]) -> list[str]:
    """Of one decision's moves. Its sizes of bet run from amber to dark red; where there are more
    than three, the three come round again, so that no two neighbours are alike."""
    sizes = sorted(each.to for each in moves if tone(each.move, each.all_in) == _SIZES[0])
    ramp = {to: _SIZES[place % len(_SIZES)] for place, to in enumerate(sizes)}
    usual = (tone(each.move, each.all_in) for each in moves)
    return [ramp[m.to] if t == _SIZES[0] else t for m, t in zip(moves, usual, strict=True)]


def draw_shares(
    painter: QPainter, box: QRectF, tones: Sequence[str], shares: Sequence[float], radius: float = 3
) -> None:
    """From the left, a length of the box for each tone."""
    outline, left = QPainterPath(), box.left()
    outline.addRoundedRect(box, radius, radius)
    dots = round(_TILE * painter.deviceTransform().m11())
    painter.save()
    painter.setClipPath(outline)
    for name, share in zip(tones, shares, strict=True):
        part = QRectF(left, box.top(), box.width() * share, box.height())
        painter.fillRect(part, _brush(name, colour(name).rgba(), dots))
        left = part.right()
    painter.restore()


@lru_cache(maxsize=32)
def _brush(name: str, ground: int, dots: int) -> QBrush:
    tile = QPixmap(dots, dots)
    tile.fill(QColor.fromRgba(ground))
    if name in _PATTERNS:
        ink, strokes = _PATTERNS[name]
        with painting(tile, dots / _TILE) as painter:
            painter.setPen(QPen(colour(*ink), _STROKE))
            for each in strokes:
                painter.drawLine(QLineF(*each))
    brush = QBrush(tile.toImage())
    brush.setTransform(QTransform.fromScale(_TILE / dots, _TILE / dots))
    return brush
