"""Answering by pointing, in a lesson or a drill: at a card or a player."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from PySide6.QtCore import Signal, Slot
from PySide6.QtWidgets import QBoxLayout, QWidget

from feltwise.control.settings import Settings
from feltwise.game.table import PLAYER_CHAIR
from feltwise.rules.button import Chair
from feltwise.rules.cards import Card, Cards
from feltwise.rules.seat_view import SeatView
from feltwise.ui.felt.stage import Key
from feltwise.ui.widgets.announcing import announce
from feltwise.ui.widgets.card_row import CardRow
from feltwise.ui.widgets.controls import label
from feltwise.ui.widgets.layouts import STRETCH, row
from feltwise.words.speech import card_in_words


class Pointed(NamedTuple):
    card: Card | None = None
    chair: Chair | None = None


def pointed_at(keys: Iterable[Key], view: SeatView) -> Pointed:
    """What a click on these pieces of the felt means. The learner's own card is both."""
    for key in keys:
        match key:
            case ("board", int(index)) if index < len(view.hand.board):
                return Pointed(card=view.hand.board[index])
            case ("hole", chair, int(index)) if chair == PLAYER_CHAIR and index < len(view.hole):
                return Pointed(sorted(view.hole, reverse=True)[index], PLAYER_CHAIR)
            case ("hole" | "plate" | "tag", int(chair), *_):
                return Pointed(chair=chair)
    return Pointed()


class CardChoice(QWidget):
    """Named rows of cards to pick from, laid along `layout`."""

    clicked = Signal(object)  # the Card

    def __init__(
        self, hands: Mapping[str, Cards], settings: Settings, width: float, layout: QBoxLayout
    ) -> None:
        super().__init__()
        self._settings = settings
        self.rows = [CardRow(cards, width=width, clickable=True) for cards in hands.values()]
        for name, cards in zip(hands, self.rows, strict=True):
            cards.clicked.connect(self.clicked)
            layout.addLayout(row(label(name, "card-row"), cards, STRETCH, gap=4))
        self.setLayout(layout)
        settings.changed.connect(self._recolour)
        self._recolour()

    def mark(self, picked: frozenset[Card], last: Card) -> None:
        for cards in self.rows:
            cards.mark(picked)
        done = "picked" if last in picked else "put back"
        announce(self, f"{card_in_words(last)} {done}: {len(picked)} so far.", urgent=True)

    def freeze(self, marked: frozenset[Card]) -> None:
        for cards in self.rows:
            cards.set_clickable(False)
            cards.mark(marked, set(cards.cards) - marked)

    @Slot()
    def _recolour(self) -> None:
        for cards in self.rows:
            cards.set_four_colours(self._settings.now.four_colours)
