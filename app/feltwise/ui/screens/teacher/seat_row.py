"""One chair of the set-up form."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit

from feltwise.base.language import _, pgettext
from feltwise.control.settings import LONGEST_NAME
from feltwise.game.roster import STYLES
from feltwise.ui.widgets.card_picker import CardSlots
from feltwise.ui.widgets.controls import button, label
from feltwise.ui.widgets.forms import ComboBox
from feltwise.ui.widgets.layouts import STRETCH, Frame, frame, row
from feltwise.ui.widgets.reflow import Reflow
from feltwise.words.bots import style_label
from feltwise.words.numbers import numeral


def who_may_play() -> dict[str | None, str]:
    bots = {style: _("{style} bot").format(style=style_label(style)) for style in STYLES}
    return {None: pgettext("who plays a seat", "Teacher")} | bots


class SeatRow(Frame):
    edited = Signal()
    given_button = Signal()

    def __init__(self, chair: int, name: str) -> None:
        super().__init__("pick-row")
        tip = _("Give this player the button")
        self.button = button("D", self.given_button.emit, "dealer", checkable=True, tip=tip)
        self.position = label(kind="position")
        self.name, self.stack = QLineEdit(name, maxLength=LONGEST_NAME), QLineEdit(numeral(1_000))
        self.played_by = ComboBox(who_may_play(), None, lambda _style: self.edited.emit())
        self.played_by.setProperty("kind", "narrow")
        self.slots = CardSlots("", 2)
        fields = {
            _("Seat {seat}'s button"): self.button,
            _("Seat {seat}'s position"): self.position,
            _("Seat {seat}'s name"): self.name,
            _("Seat {seat}'s stack"): self.stack,
            _("Seat {seat}'s player"): self.played_by,
            _("Seat {seat}'s cards"): self.slots,
        }
        for what, field in fields.items():
            field.setAccessibleName(what.format(seat=chair + 1))
        self.stack.setProperty("kind", "stack")
        self.name.setProperty("kind", "name")
        who = row(self.button, self.position, self.name, self.stack, gap=5, grow=self.name)
        who.setStretchFactor(self.stack, 1)
        halves = frame("", who), frame("", row(self.played_by, STRETCH, self.slots, gap=2))
        self.setLayout(row(Reflow(halves, most=2, gap=3, even=False), margins=(5, 1)))
        for box in (self.name, self.stack):
            box.textEdited.connect(self.edited)
            box.editingFinished.connect(partial(box.home, False))  # a long one shows its start
