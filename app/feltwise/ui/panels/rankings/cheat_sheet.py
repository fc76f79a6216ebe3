"""The hand rankings on one printable page, drawn as vectors."""

from pathlib import Path

from PySide6.QtCore import QBuffer, QLineF, QMarginsF, QRectF, Qt
from PySide6.QtGui import QFont, QPageSize, QPainter, QPdfWriter, QPen

from feltwise.base.language import _
from feltwise.profile import Profile
from feltwise.records.whole_files import saving
from feltwise.rules.cards import SUITS, Cards
from feltwise.rules.ranking import SHORT_DECK_RANKING, STANDARD_RANKING, Category
from feltwise.teach.reference.rank_chart import Rung, lowest_straight, rungs, ways_to_make
from feltwise.ui.art.canvas import CENTRE, LEFT, RIGHT, rounded, write
from feltwise.ui.art.cards import draw_printed_card
from feltwise.ui.art.suits import draw_suit
from feltwise.ui.theme import BOLD, REGULAR, SEMIBOLD, Look, colour, font, load_fonts, size
from feltwise.words.hands import category_label
from feltwise.words.numbers import numeral

PAPERS = {"a4": QPageSize.PageSizeId.A4, "letter": QPageSize.PageSizeId.Letter}
_DOTS_PER_INCH = 144  # so that a unit below is half a point
_MARGIN, _HEAD, _FOOT, _CORNER = 76, 140, 262, 14
_SMALL_CARD = size("other_card").width()


def save_cheat_sheet(
    path: Path, profile: Profile, paper: str, four_colours: bool = False, overwrite: bool = False
) -> None:
    """Raises `CannotWrite`, leaving any earlier file as it was."""
    load_fonts()
    pdf = QBuffer()
    pdf.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(pdf)
    writer.setTitle("Poker hand rankings")
    writer.setCreator("Feltwise")
    writer.setResolution(_DOTS_PER_INCH)
    writer.setPageSize(QPageSize(PAPERS[paper]))
    writer.setPageMargins(QMarginsF())
    with QPainter(writer) as painter:
        painter.translate(_MARGIN, _MARGIN)
        sheet = _Sheet(painter, writer.width() - 2 * _MARGIN, four_colours)
        sheet.draw(writer.height() - 2 * _MARGIN)
    with saving(path, profile, overwrite) as file:
        file.write(pdf.data().data())


class _Sheet:
    def __init__(self, painter: QPainter, width: float, four_colours: bool) -> None:
        self._painter, self._width = painter, width
        self._ink = Look(four_colours=four_colours).suit_colour

    def draw(self, height: float) -> None:
        self._head()
        chart = rungs(STANDARD_RANKING)
        pitch = (height - _HEAD - _FOOT - 16) / len(chart)
        for index, rung in enumerate(chart):
            self._rung(index + 1, rung, QRectF(0, _HEAD + index * pitch, self._width, pitch))
        top, left = height - _FOOT, self._width * 0.42
        self._ties(QRectF(0, top, left, _FOOT))
        self._short_deck(QRectF(left + 16, top, self._width - left - 16, _FOOT))

    def _head(self) -> None:
        self._say(QRectF(0, 0, 0, 60), "Poker hand rankings", 56, BOLD, "print_accent")
        line = "The best five cards win. Each hand beats every hand below it."
        self._say(QRectF(0, 66, 0, 30), line, 22, ink="print_muted")
        for place, suit in enumerate(SUITS):
            sign = QRectF(self._width - 154 + place * 40, 14, 34, 34)
            draw_suit(self._painter, suit, sign, self._ink(suit))
        self._say(QRectF(self._width, 66, 0, 30), "Feltwise", 22, BOLD, "print_accent", RIGHT)
        self._painter.setPen(QPen(colour("print_accent"), 3))
        self._painter.drawLine(QLineF(0, 106, self._width, 106))
        caption = QRectF(self._width - 16, 112, 0, 26)
        self._say(caption, "Chance in five cards", 16, SEMIBOLD, "print_muted", RIGHT)

    def _rung(self, place: int, rung: Rung, box: QRectF) -> None:
        if place % 2:
            rounded(self._painter, box, _CORNER, colour("print_band"))
        middle = box.center().y()
        self._say(QRectF(8, middle, 52, 0), str(place), 32, BOLD, "print_accent", CENTRE)
        width = (box.height() - 18) / 1.4
        left = self._cards(rung.cards, 70, middle, width, rung.kickers) + 22
        self._say(QRectF(left, middle - 26, 0, 0), category_label(rung.category), 29, BOLD)
        self._say(QRectF(left, middle + 5, 0, 0), rung.gist, 20)
        self._say(QRectF(left, middle + 30, 0, 0), rung.tie_break, 17, ink="print_muted")
        ways = ways_to_make(STANDARD_RANKING)
        one_in = ways.total() / ways[rung.category]
        chance = _("1 in {count}").format(count=numeral(one_in, int(one_in < 10), trim=True))
        self._say(QRectF(box.right() - 16, middle, 0, 0), chance, 22, SEMIBOLD, align=RIGHT)

    def _ties(self, box: QRectF) -> None:
        rounded(self._painter, box, _CORNER, colour("print_band"))
        left, top = box.left() + 22, box.top()
        self._say(QRectF(left, top + 32, 0, 0), "Ties and aces", 25, BOLD, "print_accent")
        lines = (
            "Kickers, shown pale, break ties.",
            "Suits and sixth cards never do.",
            "Equal hands split the pot.",
            "Straights do not wrap. The lowest is:",
        )
        for index, line in enumerate(lines):
            self._say(QRectF(left, top + 70 + 29 * index, 0, 0), line, 19)
        self._cards(lowest_straight(STANDARD_RANKING), left, top + 212, _SMALL_CARD)

    def _short_deck(self, box: QRectF) -> None:
        rounded(self._painter, box, _CORNER, colour("print_tint"))
        left, top, width = box.left() + 22, box.top(), _SMALL_CARD
        title = f"Short Deck: {len(SHORT_DECK_RANKING.deck)} cards, six to ace"
        self._say(QRectF(left, top + 32, 0, 0), title, 25, BOLD, "print_accent")
        self._say(QRectF(left, top + 70, 0, 0), "A flush beats a full house.", 19, BOLD)
        examples = {rung.category: rung.cards for rung in rungs(SHORT_DECK_RANKING)}
        right = self._cards(examples[Category.FLUSH], left, top + 122, width)
        self._say(QRectF(right, top + 122, 64, 0), "beats", 19, SEMIBOLD, align=CENTRE)
        self._cards(examples[Category.FULL_HOUSE], right + 68, top + 122, width)
        self._cards(lowest_straight(SHORT_DECK_RANKING), left, top + 212, width)
        lowest = "-".join(card.face for card in lowest_straight(SHORT_DECK_RANKING))
        self._say(QRectF(right + 8, top + 190, 0, 0), f"{lowest} is the lowest straight.", 19, BOLD)
        lines = ("A straight still beats three of a kind,", "though some rooms differ.")
        for index, line in enumerate(lines):
            self._say(QRectF(right + 8, top + 215 + 21 * index, 0, 0), line, 17, ink="print_muted")

    def _cards(
        self, cards: Cards, left: float, middle: float, width: float, pale: Cards = ()
    ) -> float:
        """Returns where they end."""
        for card in cards:
            box = QRectF(left, middle - 0.7 * width, width, 1.4 * width)
            draw_printed_card(self._painter, card, box, self._ink(card.suit), card in pale)
            left += 1.09 * width
        return left

    def _say(
        self,
        box: QRectF,
        text: str,
        pixels: float,
        weight: QFont.Weight = REGULAR,
        ink: str = "print_ink",
        align: Qt.AlignmentFlag = LEFT,
    ) -> None:
        letters = font(pixels, weight)
        letters.setFeature(QFont.Tag("calt"), 0)  # alternate glyphs cannot be searched or copied
        write(self._painter, box, text, letters, colour(ink), align)
