"""The cards that a question is about, for someone who cannot see the table."""

from feltwise.base.language import _
from feltwise.game.table import Table
from feltwise.rules.cards import UNKNOWN
from feltwise.rules.hand import Hand
from feltwise.words.cards import cards_symbols


def cards_on_show(table: Table, hand: Hand) -> str:
    hands = [*zip(table.names, hand.holes, strict=True)]
    seen = (each for each in (*hands, (_("Board"), hand.board)) if set(each[1]) - {UNKNOWN})
    return " ".join(f"{whose}: {cards_symbols(cards)}." for whose, cards in seen)
