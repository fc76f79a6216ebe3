"""Playing cards."""

from enum import Enum, auto

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPainterPath, QPen, QPixmap

from feltwise.base.language import per_language
from feltwise.rules.cards import UNKNOWN, Card
from feltwise.ui.art.canvas import (
    CENTRE,
    Density,
    canvas,
    downward,
    halo,
    rounded,
    shadow,
    stretched,
    write,
)
from feltwise.ui.art.suits import draw_suit
from feltwise.ui.theme import BOLD, Look, colour, current_scale, font, look

CARD_HEIGHT = 1.4  # of its width
_CARD = QRectF(0, 0, 100, 100 * CARD_HEIGHT)  # every card is drawn at this size, and scaled
_CORNER = 9
_MARGIN = 0.16  # of the width, for the glow


class Highlight(Enum):
    PLAIN = auto()
    LIT = auto()  # one of the winning five
    DIMMED = auto()
    MARKED = auto()  # a hole card that plays, or is chosen


@per_language(96)
def card_art(card: Card, width: float, density: Density, light: Highlight, tilt: float) -> QPixmap:
    """UNKNOWN is drawn face down. The tilt is drawn in, as a turned pixmap would blur."""
    height = width * CARD_HEIGHT
    with canvas(width, height, density, width * (_MARGIN + abs(tilt) / 80)) as (pixmap, painter):
        painter.translate(width / 2, height / 2)
        painter.rotate(tilt)
        box = QRectF(-width / 2, -height / 2, width, height)
        draw_card(painter, card, box, light, density.look)
    return pixmap


def draw_card(
    painter: QPainter,
    card: Card,
    box: QRectF,
    light: Highlight = Highlight.PLAIN,
    inks: Look | None = None,
) -> None:
    with stretched(painter, box, _CARD.size()):
        if light is Highlight.LIT:
            halo(painter, _CARD, _CORNER, 15, colour("gold", 1))
        else:
            shadow(painter, _CARD, _CORNER, 7)
        edge = ("gold", 5) if light in (Highlight.LIT, Highlight.MARKED) else ("paper_edge", 1)
        paper = downward(_CARD, colour("paper"), colour("paper_deep"))
        rounded(painter, _CARD, _CORNER, paper, *edge)
        if card == UNKNOWN:
            _draw_back(painter)
        else:
            _draw_face(painter, card, (inks or look()).suit_colour(card.suit))
        if light is Highlight.DIMMED:
            rounded(painter, _CARD, _CORNER, colour("card_dimmed"), "card_dimmed")


def draw_small_card(
    painter: QPainter,
    card: Card,
    centre: QPointF,
    width: float,
    light: Highlight = Highlight.PLAIN,
    two_colours: bool = False,
) -> None:
    """From its pixmap, on a widget. `width` is in the theme's units."""
    inks = look()._replace(four_colours=False) if two_colours else look()
    density = Density(current_scale(), painter.device().devicePixelRatioF(), inks)
    art = card_art(card, width, density, light, 0)
    half = art.deviceIndependentSize() / 2
    painter.drawPixmap((centre - QPointF(half.width(), half.height())).toPoint(), art)


def draw_printed_card(painter: QPainter, card: Card, box: QRectF, ink: QColor, pale: bool) -> None:
    """For paper: an outline in place of the shadow and the shading."""
    with stretched(painter, box, _CARD.size()):
        edge = "paper_edge" if pale else "print_muted"
        rounded(painter, _CARD, _CORNER, colour("paper"), edge, 1.6)
        painter.setOpacity(0.38 if pale else 1)
        _draw_face(painter, card, ink)


def draw_line_card(painter: QPainter, card: Card, box: QRectF) -> None:
    """A card small enough to stand in a line of text."""
    height = box.height()
    rounded(painter, box, height / 5, colour("paper"))
    ink = look().suit_colour(card.suit)
    sign = height * 0.56
    left = box.right() - sign - height * 0.12
    rank = QRectF(box.left(), box.top(), left - box.left() + 1, height)
    write(painter, rank, card.face, _rank_font(card, height * 0.72), ink)
    draw_suit(painter, card.suit, QRectF(left, box.center().y() - sign / 2, sign, sign), ink)


def _rank_font(card: Card, pixels: float) -> QFont:
    letters = font(pixels, BOLD)
    if len(card.face) > 1:
        letters.setLetterSpacing(QFont.SpacingType.PercentageSpacing, 86)
    return letters


def _draw_face(painter: QPainter, card: Card, ink: QColor) -> None:
    index = QRectF(5, 6, 44 if len(card.face) > 1 else 38, 44)
    write(painter, index, card.face, _rank_font(card, 47), ink, CENTRE)
    draw_suit(painter, card.suit, QRectF(10, 53, 28, 28), ink)
    draw_suit(painter, card.suit, QRectF(38, 77, 54, 54), ink)


def _draw_back(painter: QPainter) -> None:
    panel = _CARD.adjusted(6, 6, -6, -6)
    outline = QPainterPath()
    outline.addRoundedRect(panel, 5, 5)
    painter.fillPath(outline, downward(panel, colour("card_back"), colour("card_back_deep")))
    painter.save()
    lattice = panel.adjusted(6, 6, -6, -6)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(colour("card_back_lines"), 1.6))
    painter.drawRect(lattice)
    painter.setClipRect(lattice, Qt.ClipOperation.IntersectClip)
    for x in range(-146, 110, 14):
        painter.drawLine(QLineF(x, 0, x + 140, 140))
        painter.drawLine(QLineF(x + 140, 0, x, 140))
    painter.setBrush(colour("card_back_deep"))
    painter.setPen(QPen(colour("inlay"), 2.5))
    painter.drawEllipse(QPointF(50, 70), 21, 21)
    draw_suit(painter, "s", QRectF(38, 57, 24, 24), colour("inlay"))
    painter.restore()
