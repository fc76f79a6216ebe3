"""A page to draw on, in half points. Words shrink to their room, as other languages need."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import QLineF, QRectF, QSizeF, Qt
from PySide6.QtGui import QFont, QPainter, QPen

from feltwise.rules.cards import SUITS, Cards
from feltwise.ui.art.canvas import LEFT, RIGHT, fitted, rounded, text_width, write
from feltwise.ui.art.cards import CARD_HEIGHT, draw_printed_card
from feltwise.ui.art.suits import draw_suit
from feltwise.ui.theme import BOLD, REGULAR, Look, colour, font

DOTS_PER_INCH = 144
HEAD, GAP, PAD = 126, 16, 22
_MARGIN, _CORNER, _SMALLEST = 76, 14, 11
_WRAPPED = Qt.TextFlag.TextWordWrap | Qt.TextFlag.TextDontClip | Qt.AlignmentFlag.AlignTop


class Paper:
    """`turn` begins a new page, and says whether that is to be drawn."""

    def __init__(
        self, painter: QPainter, size: QSizeF, four_colours: bool, turn: Callable[[], bool]
    ) -> None:
        self._painter, self._turn, self._inked, self._begun = painter, turn, True, False
        self.width, self.height = size.width() - 2 * _MARGIN, size.height() - 2 * _MARGIN
        self._suit_ink = Look(four_colours=four_colours).suit_colour
        painter.translate(_MARGIN, _MARGIN)

    @contextmanager
    def measuring(self) -> Iterator[None]:
        """Nothing is drawn, but everything says where it would end."""
        inked, self._inked = self._inked, False
        yield
        self._inked = inked

    def begin_page(self, title: str, line: str) -> None:
        if self._begun:
            self._inked = self._turn()
        self._begun = True
        self.say(QRectF(0, 0, self.width - 176, 60), title, 56, BOLD, "print_accent")
        self.say(QRectF(0, 66, self.width - 120, 30), line, 22, ink="print_muted")
        self.say(QRectF(0, 66, self.width, 30), "Feltwise", 22, BOLD, "print_accent", RIGHT)
        self.rule(0, self.width, 106, "print_accent", 3)
        for place, suit in enumerate(SUITS if self._inked else ""):
            sign = QRectF(self.width - 154 + place * 40, 14, 34, 34)
            draw_suit(self._painter, suit, sign, self._suit_ink(suit))

    def panel(
        self, box: QRectF, fill: str = "print_band", edge: str = "", corner: float = _CORNER
    ) -> None:
        if self._inked:
            rounded(self._painter, box, corner, colour(fill) if fill else None, edge, 1.5)

    def rule(
        self, left: float, right: float, at: float, ink: str = "paper_edge", thick: float = 1.5
    ) -> None:
        if self._inked:
            self._painter.setPen(QPen(colour(ink), thick))
            self._painter.drawLine(QLineF(left, at, right, at))

    def say(
        self,
        box: QRectF,
        text: str,
        pixels: float,
        weight: QFont.Weight = REGULAR,
        ink: str = "print_ink",
        align: Qt.AlignmentFlag = LEFT,
    ) -> float:
        """One line, about the box's middle. Returns its width."""
        letters = fitted(text, _font(pixels, weight), box.width())
        if self._inked:
            write(self._painter, box, text, letters, colour(ink), align)
        return text_width(text, letters)

    def tell(
        self,
        box: QRectF,
        text: str,
        pixels: float,
        weight: QFont.Weight = REGULAR,
        ink: str = "print_ink",
    ) -> float:
        """A paragraph, from the top of the box and within any height that it has. Returns where
        it ends."""
        self._painter.setPen(colour(ink))  # with no pen, Qt measures nothing
        for size in range(round(pixels), min(round(pixels), _SMALLEST) - 1, -1):
            self._painter.setFont(_font(size, weight))
            height = self._painter.boundingRect(box, _WRAPPED, text).height()
            if not 0 < box.height() < height:
                break
        if self._inked:
            self._painter.drawText(box, _WRAPPED, text)
        return box.top() + height

    def cards(
        self, cards: Cards, left: float, middle: float, width: float, pale: Cards = ()
    ) -> float:
        """Returns where they end."""
        for card in cards:
            if self._inked:
                box = QRectF(left, middle - CARD_HEIGHT / 2 * width, width, CARD_HEIGHT * width)
                draw_printed_card(self._painter, card, box, self._suit_ink(card.suit), card in pale)
            left += 1.09 * width
        return left


def _font(pixels: float, weight: QFont.Weight) -> QFont:
    letters = font(pixels, weight)
    letters.setFeature(QFont.Tag("calt"), 0)  # alternate glyphs cannot be searched or copied
    return letters


def line_at(line: QRectF, top: float) -> QRectF:
    """As wide as another, further down the page."""
    return QRectF(line.left(), top, line.width(), 0)
