"""An unseen widget over each landmark of the felt, for screen readers and the keyboard to find.

They are real widgets, and not interfaces written in Python, so that Qt alone owns what it hands
to each platform. Together they are one stop for Tab, and the arrows move among them.
"""

from collections.abc import Iterator
from functools import partial, reduce
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtWidgets import QLabel, QToolButton, QWidget

from feltwise.base.language import _, lowered
from feltwise.rules.cards import Card
from feltwise.ui.art.cards import CARD_HEIGHT
from feltwise.ui.felt.keys import FeltKeys
from feltwise.ui.felt.layout import FeltLayout, around
from feltwise.ui.felt.stage import Key, Picture
from feltwise.ui.theme import length, size
from feltwise.ui.widgets.commands import KeyPress
from feltwise.words.bots import bot_label
from feltwise.words.cards import card_in_words
from feltwise.words.description import FeltDescription
from feltwise.words.hand_parts import run_label
from feltwise.words.narration import labelled
from feltwise.words.speech import spoken

_STOP, _NO_STOP = Qt.FocusPolicy.TabFocus, Qt.FocusPolicy.ClickFocus
_RING = 3  # between a landmark and the edge of its target


class Landmark(NamedTuple):
    key: Key  # of the piece that a press stands for
    name: str
    centre: QPointF
    size: QSizeF
    description: str = ""


def landmarks(
    description: FeltDescription, layout: FeltLayout, picture: Picture, marked: set[Card | None]
) -> Iterator[Landmark]:
    """In the order in which the arrows visit them."""

    def card(key: Key, what: str, face: Card, at: QPointF, width: float) -> Landmark:
        name = labelled(what, card_in_words(face))
        name = _("{card}, chosen").format(card=name) if face in marked else name
        return Landmark(key, name, at, QSizeF(width, width * CARD_HEIGHT))

    if (seat := description.view.seat) is not None:
        chair, cards = description.table.seating[seat], description.state(seat).cards
        whose = _("Your card {number}"), _("{name}'s card {number}")
        width = layout.card_width(chair)
        plate_top = layout.places[chair].plate.y() - size("plate").height() / 2
        for index, face in enumerate(cards):
            at, _tilt = layout.hole_card(chair, index, len(cards))
            what = description.narrator.say(seat, *whose, number=index + 1)
            held = card(("hole", chair, index), what, face, at, width)
            hidden = at.y() + held.size.height() / 2 + _RING * 2 - plate_top
            yield held._replace(
                centre=at - QPointF(0, hidden / 2), size=held.size - QSizeF(0, hidden)
            )
    hand, board = description.hand, reduce(QRectF.united, layout.slots)
    yield Landmark(
        ("whole board",), description.board(), board.center(), board.size() + QSizeF(6, 6)
    )
    for run, faces in enumerate(hand.boards, 1):
        kind = "board" if run == len(hand.boards) else "first board"
        for index, face in enumerate(faces):
            what, slot = _("Board card {number}"), layout.card_slot(index, run)
            if hand.run and index >= hand.shared:
                what = _("{board}, card {number}")
            elif kind != "board":
                continue  # a card that both share is visited once
            what = what.format(board=run_label(run), number=index + 1)
            yield card((kind, index), what, face, slot.center(), slot.width())
    yield Landmark(
        ("pots",), description.pots(), layout.pots, QSizeF(board.width(), length("pill") - 4)
    )
    for pot in description.hand.pots:
        if pot.side_pots:
            at, extent = picture["pot label", pot.number].at, length("pot_label")
            yield Landmark(
                (f"pot {pot.number}",), description.pot(pot), at, QSizeF(2 * extent, extent)
            )
    for chair, state in enumerate(description.chairs):
        bot = state and state.bot
        who = lowered(bot_label(bot)) if bot else ""
        at = layout.places[chair].plate
        yield Landmark(("plate", chair), description.chair(chair), at, size("plate"), who)


class FocusTargets(QObject):
    pressed = Signal(object)  # the key of a piece

    def __init__(self, cloth: QWidget) -> None:
        super().__init__(cloth)
        self._cloth = cloth
        self._made: dict[Key, QWidget] = {}
        self._order: list[QWidget] = []
        # Always there, so that it keeps the felt's place in the order of Tab.
        self._door = self._target(("whole board",))
        self._door.setFocusPolicy(_STOP)

    def show(self, found: list[Landmark], scale: float) -> None:
        order = [self._target(landmark.key) for landmark in found]
        for landmark, target in zip(found, order, strict=True):
            box = around(
                landmark.centre * scale, (landmark.size + QSizeF(_RING, _RING) * 2) * scale
            )
            target.setGeometry(box.toRect())
            target.setAccessibleName(spoken(landmark.name))
            target.setAccessibleDescription(landmark.description)
        if order != self._order:
            for gone in set(self._order) - set(order):
                if gone.hasFocus():
                    self._door.setFocus()
                gone.hide()
                gone.setAccessibleName("")  # it may have been the last person's card
            for target in order:
                target.raise_()  # which sets the order in which a screen reader finds them
                target.show()
            self._order = order

    def eventFilter(self, target: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind in (QEvent.Type.FocusIn, QEvent.Type.FocusOut) and isinstance(target, QWidget):
            stop = target if kind is QEvent.Type.FocusIn else self._door
            for each in (target, self._door):
                each.setFocusPolicy(_STOP if each is stop else _NO_STOP)
        return False

    def _visit_next(self, target: QWidget, press: KeyPress) -> None:
        if target in self._order:
            place = (self._order.index(target) + press.step) % len(self._order)
            self._order[place].setFocus(Qt.FocusReason.TabFocusReason)

    def _target(self, key: Key) -> QWidget:
        if key not in self._made:
            target: QWidget
            if len(key) > 1:
                target = QToolButton(self._cloth)
                target.clicked.connect(partial(self._press, key))
            else:
                target = QLabel(self._cloth)
            target.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
            target.setFocusPolicy(_NO_STOP)
            target.setUpdatesEnabled(False)  # so it is never painted
            target.installEventFilter(self)
            FeltKeys.VISIT.bind_keys(target, partial(self._visit_next, target))
            if self._made:
                QWidget.setTabOrder(self._door, target)
            self._made[key] = target
        return self._made[key]

    def _press(self, key: Key, *_: object) -> None:
        self.pressed.emit(key)
