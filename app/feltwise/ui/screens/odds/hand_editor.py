"""The means to fill one hand of the calculator: the deck, or the grid of a range."""

from collections.abc import Collection
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedWidget

from feltwise.base.language import N_, _, pgettext
from feltwise.odds.equity import Equity
from feltwise.odds.range_text import parse_range
from feltwise.odds.ranges import Range
from feltwise.rules.cards import Card, cards_text
from feltwise.rules.errors import Refused
from feltwise.rules.variants import Variant
from feltwise.ui.panels.range_editor import RangeEditor
from feltwise.ui.screens.odds.answer import EquityQuery
from feltwise.ui.screens.odds.next_card import NextCard
from feltwise.ui.screens.odds.player_row import PlayerRow
from feltwise.ui.widgets.card_picker import CardPicker, CardSlots
from feltwise.ui.widgets.controls import button, label
from feltwise.ui.widgets.layouts import STRETCH, Frame, column, frame, row
from feltwise.ui.widgets.wrap import Wrap

Holder = PlayerRow | CardSlots
_HOW = N_(
    "Click a card, or type it as a rank and a suit. Click it again to take it back.\n\n"
    "Equity is a player's share of the pot, on average, if the hand is dealt to its end."
)
_RANGES = N_("A player's box also takes a range, such as QQ+, AKs, A5s-A2s, KQo:0.5 or 15%.")
_GAME_NOTES = {
    "omaha": N_(
        "Omaha plays exactly two cards from the hand. It takes exact or random hands only."
    ),
    "short-deck": N_(
        "Short Deck has 36 cards, and a flush beats a full house. A player's box also takes a "
        "range, such as QQ+, AKs, A5s-A2s, KQo:0.5 or 15%."
    ),
    "holdem": _RANGES,
    "pineapple": N_(
        "The discard: on the flop, each three-card or random hand keeps the two cards that stand "
        "to do best by the river, without seeing the turn, the river or any other hand. The "
        "discard is dead. Once there is a flop, two cards or a range mean the cards kept."
    ),
}


class HandEditor(Frame):
    switched = Signal()  # between cards and a range
    emptied = Signal()

    def __init__(self) -> None:
        super().__init__("odds-editor")
        self.painting = False  # a range, where the target can hold one
        self.picker, self.ranges, self.next_card = CardPicker(), RangeEditor(), NextCard()
        self.heading, self.note = label(kind="strong"), label(kind="muted", wrap=True)
        self._as_cards = button(_("Cards"), partial(self._switch, False), "segment", checkable=True)
        self._as_range = button(_("Range"), partial(self._switch, True), "segment", checkable=True)
        self._empty = button(_("Random"), self.emptied.emit, "segment")
        self._editors = QStackedWidget()
        self._how = label(_(_HOW), "muted", wrap=True)
        cards = column(self.picker, self.next_card, self._how, STRETCH, gap=12)
        self._editors.addWidget(frame("", cards))
        self._editors.addWidget(self.ranges)
        ways = frame("", row(self._as_cards, self._as_range, self._empty, gap=4))
        top = Wrap(self.heading, ways, gap=4, grow=[self.heading])
        self.setLayout(column(top, self._editors, self.note, margins=10, grow=self._editors))

    def edit(self, target: Holder, variant: Variant, taken: Collection[Card]) -> None:
        player = target if isinstance(target, PlayerRow) else None
        painting = player is not None and self.painting and not variant.must_use
        self.heading.setText(name_of(target))
        self._empty.setText(_("Random") if player else pgettext("take the cards away", "Empty"))
        for segment, on in ((self._as_cards, not painting), (self._as_range, painting)):
            segment.setChecked(on)
            segment.setVisible(player is not None and not variant.must_use)
        self._editors.setCurrentIndex(painting)
        self.note.setText(_(_GAME_NOTES[variant.key]))
        self.note.setVisible(variant.discards or not painting)
        self.picker.offer(variant, target.cards, taken)
        if player and painting:
            self.ranges.hold(_as_range(player, variant))

    def chart(self, question: EquityQuery | None, odds: Equity | None, player: int) -> None:
        self.next_card.follow(question, odds, player)
        self._how.setVisible(self.next_card.isHidden())

    def _switch(self, painting: bool) -> None:
        self.painting = painting
        self.switched.emit()


def name_of(holder: Holder) -> str:
    return holder.name if isinstance(holder, PlayerRow) else holder.accessibleName()


def _as_range(player: PlayerRow, variant: Variant) -> Range:
    """An exact hand is a range of one, and anything else an empty grid to paint on."""
    if isinstance(player.holding, Range):
        return player.holding
    try:
        return parse_range(cards_text(player.cards), variant)
    except Refused:
        return Range(variant)
