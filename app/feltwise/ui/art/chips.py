"""Piles of chips, and the dealer's button."""

from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap

from feltwise.ui.art.canvas import Density, canvas, downward, shadow, write
from feltwise.ui.theme import BOLD, THEME, colour, font, length

_CLAYS = {int(value): clay for value, clay in THEME["chips"].items()}
_MOST_STACKS, _TALLEST, _LOW = 3, 6, 4
_STACK_STEP, _THICKNESS, _TILT = 0.55, 0.125, 0.6  # of a chip's width

Pile = tuple[tuple[int, int], ...]  # the value and height of each stack


def pile_of(chips: int) -> Pile:
    """The largest chips of the amount. The label beside a pile has the exact figure."""
    stacks = []
    for value in sorted(_CLAYS, reverse=True):
        count, chips = divmod(chips, value)
        if count:
            stacks.append((value, min(count, _TALLEST)))
    return tuple(stacks[:_MOST_STACKS])


def stack_of(chips: int) -> Pile:
    """One low stack, for where several pots share little room."""
    value = max((value for value in _CLAYS if chips >= _LOW * value), default=min(_CLAYS))
    return ((value, min(chips // value, _LOW)),)


def pile_width(pile: Pile) -> float:
    return length("chip") * (1 + _STACK_STEP * (len(pile) - 1))


@lru_cache(maxsize=64)
def pile_art(pile: Pile, density: Density) -> QPixmap:
    chip = length("chip")
    with canvas(pile_width(pile), chip * 2, density, margin=3) as (pixmap, painter):
        # The middle stack stands in front of the others.
        for index in sorted(range(len(pile)), key=lambda index: index % 2):
            value, count = pile[index]
            x, y = chip * (0.5 + _STACK_STEP * index), chip * (1.25 if index % 2 else 1.05)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(colour("shadow", 0.3))
            painter.drawEllipse(QPointF(x, y + 3.5), chip / 2 + 1.5, chip * _TILT / 2 + 1)
            for level in range(count):
                _draw_chip(painter, QPointF(x, y - level * chip * _THICKNESS), value, level)
    return pixmap


def _draw_chip(painter: QPainter, centre: QPointF, value: int, level: int) -> None:
    clay, spots = map(QColor, _CLAYS[value])
    radius = length("chip") / 2
    painter.save()
    painter.translate(centre)
    painter.scale(1, _TILT)
    # The edge is the face again, lower and darker. Each chip is turned a little.
    for drop, shade in ((2 * radius * _THICKNESS / _TILT, 150), (0, 100)):
        painter.save()
        painter.translate(0, drop)
        painter.rotate(level * 23)
        painter.setPen(QPen(clay.darker(shade + 50), 0.6))
        painter.setBrush(clay.darker(shade))
        painter.drawEllipse(QPointF(), radius, radius)
        painter.setPen(QPen(spots.darker(shade), radius * 0.28, c=Qt.PenCapStyle.FlatCap))
        rim = radius * 0.85
        for spot in range(6):
            painter.drawArc(QRectF(-rim, -rim, 2 * rim, 2 * rim), spot * 60 * 16, 24 * 16)
        painter.restore()
    painter.setPen(QPen(spots, 0.6))
    painter.setBrush(clay.lighter(118))
    painter.drawEllipse(QPointF(), radius * 0.52, radius * 0.52)
    painter.restore()


@lru_cache(maxsize=2)
def button_art(density: Density) -> QPixmap:
    disc = QRectF(0, 0, length("button"), length("button"))
    with canvas(disc.width(), disc.height(), density, margin=5) as (pixmap, painter):
        shadow(painter, disc, disc.width() / 2, 3)
        painter.setBrush(downward(disc, colour("paper"), colour("paper_deep")))
        painter.drawEllipse(disc)
        painter.setPen(QPen(colour("inlay"), 1))
        painter.drawEllipse(disc.adjusted(2, 2, -2, -2))
        write(painter, disc, "D", font("tag", BOLD), colour("spades"))
    return pixmap
