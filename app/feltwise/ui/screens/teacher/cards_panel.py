"""The deck beside the set-up form, from which cards are given to the hands and the board."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from feltwise.base.language import N_, _, pgettext
from feltwise.odds.checks import RIVER
from feltwise.rules.cards import UNKNOWN, Card
from feltwise.ui.screens.teacher.form import SetupForm
from feltwise.ui.widgets.announcing import announce
from feltwise.ui.widgets.card_picker import CardPicker, CardSlots, after_picking
from feltwise.ui.widgets.controls import ElidedLabel, button, forbid, label
from feltwise.ui.widgets.layouts import STRETCH, column, row
from feltwise.words.cards import cards_in_words, cards_symbols

_HOW = N_("Choose a hand or the board, then click cards or type them: ah, 10d.")
_SKIP = N_("Leave the next card of the board to chance, and choose a later one")


class CardsPanel(QWidget):
    changed = Signal()  # the cards, or whose are being chosen
    took = Signal(str)  # a card from another hand, in these words

    def __init__(self, form: SetupForm) -> None:
        super().__init__()
        self._form = form
        self.target = form.every_row[0].slots
        self.picker, self.heading = CardPicker(), ElidedLabel(kind="strong")
        self.skip = button(_("Skip a card"), self._skip)
        top = row(self.heading, button(_("Clear all"), self._clear, "quiet"), grow=self.heading)
        board = row(label(_("Board"), "caption"), form.board, STRETCH)
        how = label(_(_HOW), "muted", wrap=True)
        self.setLayout(column(top, self.picker, board, row(self.skip, STRETCH), how))
        for slots in (form.board, *(seat.slots for seat in form.every_row)):
            slots.chosen.connect(partial(self._aim, slots))
            slots.picked.connect(self._pick)
            slots.removed.connect(self._pick)
        self.picker.picked.connect(self._pick)

    def refresh(self) -> None:
        holders = self._holders
        if self.target not in holders:
            self.target = holders[0]
        for slots in holders:
            slots.hold(slots.cards, self._room_in(slots), slots is self.target)
        taken = {card for slots in holders for card in slots.cards}
        self.picker.offer(self._form.variant, self.target.cards, taken)
        self.heading.setText(self._title(self.target))
        last = len(self._form.board.cards) >= RIVER - 1
        forbid(self.skip, _("There is no later card to skip to.") if last else "", _(_SKIP))

    @property
    def _holders(self) -> list[CardSlots]:
        return [*(seat.slots for seat in self._form.rows), self._form.board]

    def _room_in(self, slots: CardSlots) -> int:
        return RIVER if slots is self._form.board else self._form.variant.hole_cards

    def _owner(self, slots: CardSlots) -> str | None:
        """None for the board."""
        names = (seat.name.text().strip() for seat in self._form.rows if seat.slots is slots)
        return next(names, None)

    def _title(self, slots: CardSlots) -> str:
        name = self._owner(slots)
        return _("Cards for the board") if name is None else _("Cards for {name}").format(name=name)

    def _aim(self, slots: CardSlots) -> None:
        self.target = slots
        self.changed.emit()

    def _pick(self, card: Card) -> None:
        """A hand that is full passes on to the next that is not, and then to the board."""
        target, holders, moved = self.target, self._holders, ""
        room, had = self._room_in(target), len(target.cards)
        for slots, cards in after_picking(card, target, room, holders).items():
            slots.cards = cards
            if slots is not target:
                moved = _("A deck has only one {card}, so it is taken from {name}.")
                if (name := self._owner(slots)) is None:
                    moved = _("A deck has only one {card}, so it is taken from the board.")
                moved = moved.format(card=cards_symbols([card]), name=name)
        if had < len(target.cards) == room:
            later = holders[holders.index(target) + 1 :]
            self.target = next((s for s in later if len(s.cards) < self._room_in(s)), target)
            if target.hasFocus():
                self.target.setFocus()
        self._tell_of(target)
        self.changed.emit()
        if moved:
            self.took.emit(moved)

    def _skip(self) -> None:
        self._form.board.cards += (UNKNOWN,)
        self._tell_of(self._form.board)
        self._aim(self._form.board)

    def _clear(self) -> None:
        self._form.clear_cards()
        self._aim(self._holders[0])

    def _tell_of(self, slots: CardSlots) -> None:
        held = cards_in_words(slots.cards) or pgettext("cards", "none")
        announce(self, f"{self._title(slots)}: {held}.", urgent=True)
