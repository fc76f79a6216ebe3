"""Short texts on rounded labels: actions, amounts and pots."""

from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QFont, QPixmap

from feltwise.ui.art.canvas import Density, canvas, felt_font, rounded, text_width, write
from feltwise.ui.theme import BOLD, SEMIBOLD, Look, colour, length, look


class Pill(NamedTuple):
    text: str
    ground: str = "felt_pill"  # a colour's name
    ink: str = "text"
    size: str = "pill"  # or "tag", the smaller kind under a seat
    heading: str = ""  # a line above the text

    @property
    def font(self) -> QFont:
        return felt_font("tag", BOLD) if self.size == "tag" else felt_font("body", SEMIBOLD)


def gold_pill(text: str, size: str = "pill") -> Pill:
    return Pill(text, "gold", "on_gold", size)


def pill_width(pill: Pill) -> float:
    return _width(pill, look())


@lru_cache(maxsize=256)
def _width(pill: Pill, _look: Look) -> float:
    if pill.heading:
        return max(text_width(line, pill.font) for line in (pill.heading, pill.text)) + 12
    return text_width(pill.text, pill.font) + length(pill.size) * 0.8


@lru_cache(maxsize=64)
def pill_art(pill: Pill, density: Density) -> QPixmap:
    shape = QRectF(0, 0, pill_width(pill), length("pot_label" if pill.heading else pill.size))
    with canvas(shape.width(), shape.height(), density, margin=1) as (pixmap, painter):
        radius = 7 if pill.heading else shape.height() / 2
        rounded(painter, shape, radius, colour(pill.ground), "edge")
        if pill.heading:
            half = shape.height() / 2 - 1
            write(painter, shape.adjusted(0, 0, 0, -half), pill.heading, pill.font, colour("gold"))
            shape.setTop(half)
        write(painter, shape, pill.text, pill.font, colour(pill.ink))
    return pixmap
