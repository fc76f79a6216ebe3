"""One player at the showdown: a name, the cards, and what they put in."""

from decimal import Decimal

from PySide6.QtCore import Signal

from feltwise.base.language import _
from feltwise.rules.chips import LONGEST
from feltwise.teach.explanations.ruling import Entry, player_name
from feltwise.ui.widgets.card_picker import CardSlots
from feltwise.ui.widgets.controls import button
from feltwise.ui.widgets.forms import line_edit
from feltwise.ui.widgets.layouts import Frame, row
from feltwise.ui.widgets.wrong_field import marking, read_field
from feltwise.words.typed import typed_amount

_LONGEST_NAME = 20


class EntryRow(Frame):
    edited = Signal()
    dismissed = Signal()

    def __init__(self, number: int) -> None:
        super().__init__("pick-row")
        self._usual = player_name(number)
        name, cards, amount, remove = (
            text.format(number=number)
            for text in (
                _("Player {number}'s name"),
                _("Player {number}'s cards"),
                _("What player {number} put in"),
                _("Remove player {number}"),
            )
        )
        self.name = line_edit(name=name, hint=self._usual, most=_LONGEST_NAME, kind="name")
        self.slots = CardSlots(cards, 2)
        tip = _("Over the whole hand. With an amount and no cards, a player has folded.")
        self.amount = line_edit(name=amount, hint=_("Put in"), most=LONGEST, kind="chips", tip=tip)
        self.dismiss = button("×", self.dismissed.emit, "dismiss", name=remove)
        parts = self.name, self.slots, self.amount, self.dismiss
        self.setLayout(row(*parts, gap=6, margins=(6, 1), grow=self.name))
        self.name.textEdited.connect(self.edited)
        self.amount.textEdited.connect(self.edited)

    @property
    def player(self) -> str:
        return " ".join(self.name.text().split()) or self._usual

    def entry(self) -> Entry:
        """Raises `WrongField`."""
        with marking([self.amount]):
            put_in = read_field(self.amount, _amount_of, self.player)
        return Entry(self.player, self.slots.cards, put_in)

    def copy(self, other: "EntryRow | None") -> None:
        """With no other, it is emptied."""
        self.name.setText(other.name.text() if other else "")
        self.amount.setText(other.amount.text() if other else "")
        self.slots.cards = other.slots.cards if other else ()


def _amount_of(text: str) -> Decimal | None:
    return typed_amount(text.strip()) if text.strip() else None
