"""An unseen widget over each thing on the felt, for screen readers and the keyboard to find.

They are real widgets, and not interfaces written in Python, so that Qt alone owns what it hands
to each platform. Together they are one stop for Tab, and the arrows move among them.
"""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLabel, QToolButton, QWidget

from feltwise.game.roster import STYLES
from feltwise.rules.cards import Card
from feltwise.ui.felt.description import FeltDescription
from feltwise.ui.felt.layout import Layout
from feltwise.ui.felt.stage import Key
from feltwise.ui.theme import length, size
from feltwise.words.speech import card_in_words, spoken

_STEPS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Up: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Down: 1}
_STOP, _NO_STOP = Qt.FocusPolicy.TabFocus, Qt.FocusPolicy.ClickFocus
_RING = 3  # between a thing and the edge of its spot


class Thing(NamedTuple):
    key: Key  # of the piece that a press stands for
    name: str
    centre: QPointF
    size: QSizeF
    description: str = ""


def things(
    description: FeltDescription, layout: Layout, marked: set[Card | None]
) -> Iterator[Thing]:
    """In the order in which the arrows visit them."""

    def card(key: Key, what: str, face: Card, at: QPointF, width: float) -> Thing:
        name = f"{what}: {card_in_words(face)}{', chosen' * (face in marked)}"
        return Thing(key, name, at, QSizeF(width, width * 1.4))

    if (seat := description.view.seat) is not None:
        chair, cards = description.table.seating[seat], description.state(seat).cards
        whose, width = description.narrator.whose(seat, opening=True), layout.card_width(chair)
        plate_top = layout.places[chair].plate.y() - size("plate").height() / 2
        for index, face in enumerate(cards):
            at, _ = layout.hole_card(chair, index, len(cards))
            held = card(("hole", chair, index), f"{whose} card {index + 1}", face, at, width)
            hidden = at.y() + held.size.height() / 2 + _RING * 2 - plate_top
            yield held._replace(
                centre=at - QPointF(0, hidden / 2), size=held.size - QSizeF(0, hidden)
            )
    board = layout.board_slot(0).united(layout.board_slot(4))
    yield Thing(("whole board",), description.board(), board.center(), board.size() + QSizeF(6, 6))
    for index, face in enumerate(description.hand.board):
        what = f"Board card {index + 1}"
        yield card(("board", index), what, face, layout.board(index), layout.board_card)
    yield Thing(
        ("pots",), description.pots(), layout.pots, QSizeF(board.width(), length("pill") - 4)
    )
    for chair, state in enumerate(description.chairs):
        bot = state and state.bot
        who = f"{bot.level} {STYLES.get(bot.style or '', '')}" if bot else ""
        at = layout.places[chair].plate
        yield Thing(("plate", chair), description.chair(chair), at, size("plate"), who)


class Spots(QObject):
    pressed = Signal(object)  # the key of a piece

    def __init__(self, cloth: QWidget) -> None:
        super().__init__(cloth)
        self._cloth = cloth
        self._made: dict[Key, QWidget] = {}
        self._order: list[QWidget] = []
        # Always there, so that it keeps the felt's place in the order of Tab.
        self._door = self._spot(("whole board",))
        self._door.setFocusPolicy(_STOP)

    def show(self, found: list[Thing], scale: float) -> None:
        order = [self._spot(thing.key) for thing in found]
        for thing, spot in zip(found, order, strict=True):
            box = QRectF(QPointF(), (thing.size + QSizeF(_RING, _RING) * 2) * scale)
            box.moveCenter(thing.centre * scale)
            spot.setGeometry(box.toRect())
            spot.setAccessibleName(spoken(thing.name))
            spot.setAccessibleDescription(thing.description)
        if order != self._order:
            for gone in set(self._order) - set(order):
                if gone.hasFocus():
                    self._door.setFocus()
                gone.hide()
            for spot in order:
                spot.raise_()  # which sets the order in which a screen reader finds them
                spot.show()
            self._order = order

    def eventFilter(self, spot: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind in (QEvent.Type.FocusIn, QEvent.Type.FocusOut) and isinstance(spot, QWidget):
            stop = spot if kind is QEvent.Type.FocusIn else self._door
            for each in (spot, self._door):
                each.setFocusPolicy(_STOP if each is stop else _NO_STOP)
        elif kind is QEvent.Type.KeyPress and isinstance(event, QKeyEvent):
            return isinstance(spot, QWidget) and self._move_on(spot, Qt.Key(event.key()))
        return False

    def _move_on(self, spot: QWidget, key: Qt.Key) -> bool:
        if moves := key in _STEPS and spot in self._order:
            place = (self._order.index(spot) + _STEPS[key]) % len(self._order)
            self._order[place].setFocus(Qt.FocusReason.TabFocusReason)
        return moves

    def _spot(self, key: Key) -> QWidget:
        if key not in self._made:
            spot: QWidget
            if len(key) > 1:
                spot = QToolButton(self._cloth)
                spot.clicked.connect(partial(self._press, key))
            else:
                spot = QLabel(self._cloth)
            spot.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
            spot.setFocusPolicy(_NO_STOP)
            spot.setUpdatesEnabled(False)  # so it is never painted
            spot.installEventFilter(self)
            if self._made:
                QWidget.setTabOrder(self._door, spot)
            self._made[key] = spot
        return self._made[key]

    def _press(self, key: Key, *_: object) -> None:
        self.pressed.emit(key)
