"""The cards that would have come, once a hand is over. Only the felt and the words get them."""

from PySide6.QtWidgets import QWidget

from feltwise.base.language import _
from feltwise.records.record import Record
from feltwise.rules.cards import Cards
from feltwise.teach.explanations.comforts import not_in_play
from feltwise.ui.panels.coach.panel import Coach
from feltwise.ui.table.keys import TableKeys
from feltwise.ui.table.view import TableView
from feltwise.ui.widgets.controls import button
from feltwise.ui.widgets.layouts import STRETCH, row
from feltwise.words.cards import boards_symbols, cards_symbols


class Undealt(QWidget):
    """Its button lies above the bar's three, in a break."""

    def __init__(self, table: TableView, coach: Coach) -> None:
        super().__init__()
        self._table, self._coach = table, coach
        self._last: Record | None = None
        self._cards: Cards = ()
        self._on_the_felt = self._shown = False
        self.holding = False  # the table waits for whoever has asked
        words = TableKeys.UNDEALT.beside(_("See what would have come"))
        self.setLayout(row(STRETCH, button(words, self.ask, "preset")))
        table.bar.add_above(self)
        TableKeys.UNDEALT.bind(table, self.ask, table.bar.isEnabled)

    @property
    def on_offer(self) -> bool:
        return bool(self._on_the_felt and self._cards)

    def hand_ended(self, record: Record, cards: Cards, in_sight: bool) -> None:
        """A party's record has no deck to find the `cards` in."""
        self._last, self._cards, self._on_the_felt = record, cards, in_sight

    def hand_began(self) -> None:
        if self._shown:
            self._coach.say_too(None)
        self._on_the_felt = self._shown = self.holding = False

    def reveal(self) -> None:
        if self._last and self.on_offer and not self._shown:
            self._shown, cards = True, self._cards
            self._table.felt.show_undealt(cards)
            self._table.log.announce(_told(self._last, cards))
            self._coach.say_too(not_in_play(cards))

    def ask(self) -> None:
        table = self._table
        if not self._last:
            table.bar.say(_("The cards to come are a secret until a hand is over."), "notice")
        elif self.on_offer:
            self.holding = True
            self.reveal()
        else:
            table.felt.caption.put_up(told := _told(self._last, self._cards))
            table.commentator.tell(told)


def _told(record: Record, cards: Cards) -> str:
    hand = record.hand
    if not cards:
        text = _("Hand {number} was dealt to the river: {board}.")
    elif hand.board:
        text = _("Not in play: hand {number} ended on {board}, and {cards} would have come.")
    else:
        text = _("Not in play: in hand {number}, {cards} would have come.")
    board = boards_symbols(*hand.boards)
    return text.format(number=record.hand_id, board=board, cards=cards_symbols(cards))
