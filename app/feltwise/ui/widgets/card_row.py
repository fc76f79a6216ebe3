"""A row of small cards, some marked or dimmed, that may be clicked."""

from collections.abc import Collection, Iterable
from math import ceil

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from feltwise.base.language import _
from feltwise.rules.cards import Card, Cards
from feltwise.ui.art.canvas import painting, rounded
from feltwise.ui.art.cards import CARD_HEIGHT, Highlight, draw_small_card
from feltwise.ui.theme import current_scale
from feltwise.ui.widgets.announcing import announce
from feltwise.words.cards import card_in_words, cards_in_words

_GAP, _LIFT, _EDGE = 0.1, 0.12, 0.1  # of a card's width
_STEPS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}


class CardRow(QWidget):
    """`width` is a card's, in the theme's units. A marked card glows and stands proud of the rest.

    With `wrap`, cards that do not fit go on to further lines. A clickable row takes the focus:
    the arrows move along it, and Space is a click.
    """

    clicked = Signal(object)  # the Card

    def __init__(
        self,
        cards: Iterable[Card] = (),
        *,
        width: float = 30,
        marked: Collection[Card] = (),
        dimmed: Collection[Card] = (),
        clickable: bool = False,
        wrap: bool = False,
        two_colours: bool = False,
    ) -> None:
        super().__init__()
        self._width, self._wrap, self._two_colours = width, wrap, two_colours
        across = QSizePolicy.Policy.Preferred if wrap else QSizePolicy.Policy.Fixed
        policy = QSizePolicy(across, across)
        policy.setHeightForWidth(wrap)
        self.setSizePolicy(policy)
        self.set_clickable(clickable)
        self._cursor = 0
        self.show_cards(cards, marked, dimmed)

    def show_cards(
        self, cards: Iterable[Card], marked: Collection[Card] = (), dimmed: Collection[Card] = ()
    ) -> None:
        self.cards: Cards = tuple(cards)
        self._cursor = max(0, min(self._cursor, len(self.cards) - 1))
        self.setAccessibleName(cards_in_words(self.cards))
        self.mark(marked, dimmed)
        self.updateGeometry()

    def mark(self, marked: Collection[Card], dimmed: Collection[Card] = ()) -> None:
        self.marked, self.dimmed = frozenset(marked), frozenset(dimmed)
        chosen = cards_in_words(card for card in self.cards if card in self.marked)
        self.setAccessibleDescription(_("Marked: {cards}").format(cards=chosen) if chosen else "")
        self.update()

    def set_width(self, width: float) -> None:
        self._width = width
        self.updateGeometry()
        self.update()

    def set_clickable(self, clickable: bool) -> None:
        self._clickable = clickable
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if clickable else Qt.FocusPolicy.NoFocus)
        self.setCursor(
            Qt.CursorShape.PointingHandCursor if clickable else Qt.CursorShape.ArrowCursor
        )

    def box(self, index: int) -> QRectF:
        """Where a card lies, in the widget's pixels."""
        unit = self._unit
        line, place = divmod(index, self._in_a_line(self.width()))
        lift = 0 if self.cards[index] in self.marked else _LIFT
        x, y = _EDGE + place * (1 + _GAP), _EDGE + lift + line * (CARD_HEIGHT + _LIFT)
        return QRectF(x * unit, y * unit, unit, CARD_HEIGHT * unit)

    def sizeHint(self) -> QSize:
        return self._size(len(self.cards), 1)

    def minimumSizeHint(self) -> QSize:
        return self._size(1, 1) if self._wrap else self.sizeHint()

    def heightForWidth(self, width: int) -> int:
        return self._size(1, max(1, ceil(len(self.cards) / self._in_a_line(width)))).height()

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            for index, card in enumerate(self.cards):
                light = Highlight.DIMMED if card in self.dimmed else Highlight.PLAIN
                light = Highlight.LIT if card in self.marked else light
                at = self.box(index).center()
                draw_small_card(painter, card, at, self._width, light, self._two_colours)
            if self.hasFocus() and self.cards:
                box = self.box(self._cursor)
                rounded(painter, box, self._unit / 10, None, "link", 3 * current_scale())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        hit = [i for i in range(len(self.cards)) if self.box(i).contains(event.position())]
        if self._clickable and hit and event.button() is Qt.MouseButton.LeftButton:
            self._cursor = hit[0]
            self.clicked.emit(self.cards[hit[0]])
        else:
            event.ignore()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._clickable and self.cards and event.key() in _STEPS:
            self._cursor = (self._cursor + _STEPS[Qt.Key(event.key())]) % len(self.cards)
            card = self.cards[self._cursor]
            told = card_in_words(card)
            if card in self.marked:
                told = _("{card}, chosen").format(card=told)
            announce(self, told, urgent=True)
            self.update()
        elif self._clickable and self.cards and event.key() == Qt.Key.Key_Space:
            self.clicked.emit(self.cards[self._cursor])
        else:
            event.ignore()

    @property
    def _unit(self) -> float:
        return self._width * current_scale()

    def _in_a_line(self, width: int) -> int:
        fit = int((width / self._unit - 2 * _EDGE + _GAP) / (1 + _GAP) + 1e-6)
        return max(1, fit if self._wrap else len(self.cards))

    def _size(self, across: int, down: int) -> QSize:
        width = 2 * _EDGE + across * (1 + _GAP) - _GAP
        return QSize(
            ceil(width * self._unit), ceil((2 * _EDGE + down * (CARD_HEIGHT + _LIFT)) * self._unit)
        )
