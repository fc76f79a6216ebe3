"""Choosing cards: the whole deck laid out to click, and the slots that the cards go into."""

from collections.abc import Collection, Iterable
from contextlib import suppress
from typing import Protocol, TypeVar

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QResizeEvent,
)
from PySide6.QtWidgets import QSizePolicy, QWidget

from feltwise.base.language import _
from feltwise.rules.cards import RANK_LETTERS, UNKNOWN, Card, Cards
from feltwise.rules.errors import InvalidCard
from feltwise.rules.variants import HOLDEM, Variant
from feltwise.ui.art.canvas import painting, rounded, write
from feltwise.ui.art.suits import draw_suit
from feltwise.ui.theme import BOLD, colour, current_scale, font, look, size
from feltwise.ui.widgets.announcing import announce
from feltwise.ui.widgets.commands import KeyPress
from feltwise.ui.widgets.keys import MOVE_IN_GRID, PICK, TAKE_BACK
from feltwise.words.cards import card_in_words, cards_in_words
from feltwise.words.typed import typed_cards

SUIT_ROWS = "shdc"
_GAP = 3


class _HasCards(Protocol):
    @property
    def cards(self) -> Cards: ...


_Holder = TypeVar("_Holder", bound=_HasCards)


def toggled(cards: Cards, card: Card, room: int) -> Cards:
    """A card that is there leaves. A new one in a full hand pushes out the oldest."""
    if card not in cards:
        return (*cards, card)[-room:]
    last = max(place for place, each in enumerate(cards) if each == card)  # UNKNOWN may repeat
    return cards[:last] + cards[last + 1 :]


def after_picking(
    card: Card, target: _Holder, room: int, holders: Iterable[_Holder]
) -> dict[_Holder, Cards]:
    """The cards of each holder that changes, as a card that is in use elsewhere moves."""
    losers = (each for each in holders if each is not target and card in each.cards)
    return {each: toggled(each.cards, card, room) for each in (*losers, target)}


class _Tiles(QWidget):
    """Takes a card typed as a rank and then a suit."""

    picked = Signal(object)

    def __init__(self, name: str) -> None:
        super().__init__()
        self._typed = ""
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        letter = event.text()
        if not letter.isalnum() or event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            event.ignore()
            return
        typed = self._typed + letter
        self._typed = typed if typed == "10" else letter
        with suppress(InvalidCard):
            card, self._typed = typed_cards(typed)[0], ""
            self.picked.emit(card)
        self.update()

    def _draw(self, painter: QPainter, card: Card, box: QRectF) -> None:
        width, height = box.width(), box.height()
        rounded(painter, box, width / 7, colour("paper"))
        ink, sign = look().suit_colour(card.suit), height * 0.36
        rank = QRectF(box.left(), box.top(), width, height * 0.56)
        write(painter, rank, card.face, font(min(height * 0.43, width * 0.7), BOLD), ink)
        below = QRectF(box.center().x() - sign / 2, rank.bottom(), sign, sign)
        draw_suit(painter, card.suit, below, ink)

    def _ring(self, painter: QPainter, box: QRectF, ink: str, width: float) -> None:
        rounded(painter, box, box.width() / 7, None, ink, width * current_scale())


class CardPicker(_Tiles):
    """Cards in the chosen hand are ringed. Those in use elsewhere are faint and struck through."""

    def __init__(self) -> None:
        super().__init__(_("Deck"))
        self.setAccessibleDescription(
            _("Use the arrows and Space, or type a rank and then a suit.")
        )
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self._variant = HOLDEM
        self._chosen: Collection[Card] = ()
        self._taken: Collection[Card] = ()
        self._cursor, self._keyed = (0, 0), False
        MOVE_IN_GRID.bind_keys(self, self._visit)
        PICK.bind(self, lambda: self.picked.emit(self._under_cursor))

    def offer(self, variant: Variant, chosen: Collection[Card], taken: Collection[Card]) -> None:
        self._variant, self._chosen, self._taken = variant, chosen, taken
        self._move(0, 0)

    def sizeHint(self) -> QSize:
        """A wider deck is taller too."""
        card = size("picker_card")
        grown = self.width() / len(RANK_LETTERS) / (card.width() + _GAP)
        return QSize(0, round(4 * (card.height() + _GAP) * max(grown, current_scale())))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.updateGeometry()

    def box_of(self, card: Card) -> QRectF:
        ranks, gap = self._ranks, _GAP * current_scale() / 2
        width, height = self.width() / len(ranks), self.height() / 4
        left, top = ranks.index(card.rank) * width, SUIT_ROWS.index(card.suit) * height
        return QRectF(left, top, width, height).adjusted(gap, gap, -gap, -gap)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            for card in self._variant.deck:
                box, taken = self.box_of(card), card in self._taken and card not in self._chosen
                painter.setOpacity(0.25 if taken else 1)
                self._draw(painter, card, box)
                painter.setOpacity(1)
                if taken:
                    painter.setPen(QPen(colour("muted"), current_scale()))
                    painter.drawLine(box.bottomLeft(), box.topRight())
                elif card in self._chosen:
                    painter.fillRect(box, colour("gold", 0.45))
                    self._ring(painter, box, "gold", 3)
            if self.hasFocus() and self._keyed:
                self._ring(painter, self.box_of(self._under_cursor), "link", 3)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._keyed = False
        for card in self._variant.deck:
            if self.box_of(card).contains(event.position()):
                self._cursor = SUIT_ROWS.index(card.suit), self._ranks.index(card.rank)
                self.picked.emit(card)
                return  # a pick can move the layout, and put another card under the pointer

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._keyed = event.reason() is not Qt.FocusReason.MouseFocusReason
        super().focusInEvent(event)

    def _visit(self, press: KeyPress) -> None:
        self._keyed = True
        self._move(*press.arrow)
        card = self._under_cursor
        told = card_in_words(card)
        if card in self._chosen:
            told = _("{card}, chosen").format(card=told)
        elif card in self._taken:
            told = _("{card}, in use").format(card=told)
        announce(self, told, urgent=True)

    @property
    def _ranks(self) -> tuple[int, ...]:
        return self._variant.ranks[::-1]

    @property
    def _under_cursor(self) -> Card:
        return Card(self._ranks[self._cursor[1]], SUIT_ROWS[self._cursor[0]])

    def _move(self, across: int, down: int) -> None:
        suit, rank = self._cursor
        self._cursor = (suit + down) % 4, (rank + across) % len(self._ranks)
        self.update()


class CardSlots(_Tiles):
    """A hand or a board. Once it is chosen, a click on a card takes that card back."""

    chosen = Signal()
    removed = Signal(object)

    def __init__(self, name: str, slots: int) -> None:
        super().__init__(name)
        self.cards: Cards = ()
        self._slots, self._card, self._active = slots, size("slot_card"), False
        TAKE_BACK.bind(self, self._take_back, lambda: self.cards)

    def hold(self, cards: Cards, slots: int, active: bool) -> None:
        self.cards, self._slots, self._active = cards, max(slots, len(cards)), active
        self.setAccessibleDescription(cards_in_words(cards))
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        corner = self.box_of(self._slots - 1).bottomRight() + QPointF(2, 2) * current_scale()
        return QSize(round(corner.x()), round(corner.y()))

    def box_of(self, slot: int) -> QRectF:
        scale, corner = current_scale(), QPointF(2 + slot * (self._card.width() + _GAP), 2)
        return QRectF(corner * scale, self._card * scale)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            for slot in range(self._slots):
                box, next_up = self.box_of(slot), self._active and slot == len(self.cards)
                if slot < len(self.cards) and self.cards[slot] != UNKNOWN:
                    self._draw(painter, self.cards[slot], box)
                    if self.hasFocus():
                        self._ring(painter, box, "gold", 2)
                    continue
                ink = "gold" if next_up else "line_strong"
                self._ring(painter, box, ink, 2 if next_up else 1)
                mark = (self._typed.upper() or "+") if next_up else "?"
                letters = font(box.height() * 0.4, BOLD)
                write(painter, box, mark, letters, colour("gold" if next_up else "disabled"))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for slot, card in enumerate(self.cards):
            if self._active and self.box_of(slot).contains(event.position()):
                self.removed.emit(card)
                break
        self.chosen.emit()

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self.chosen.emit()
        super().focusInEvent(event)

    def _take_back(self) -> None:
        """A click on a button can aim at other slots, and leave the focus here."""
        last = self.cards[-1]
        self.chosen.emit()
        self.removed.emit(last)
