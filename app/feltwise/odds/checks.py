"""What must hold of the cards before a kernel sees them."""

from collections.abc import Sequence

from feltwise.odds.errors import InvalidSpot
from feltwise.rules.cards import UNKNOWN, Cards
from feltwise.rules.errors import Rule
from feltwise.rules.variants import Variant

FLOP, RIVER = 3, 5  # cards on the board
MAX_PLAYERS = 9


def check_cards(variant: Variant, holes: Sequence[Cards], board: Cards, dead: Cards = ()) -> None:
    seen = set()
    for cards in (*holes, board, dead):
        for card in cards:
            if card == UNKNOWN:
                raise InvalidSpot("Odds need known cards: for an unknown hand, write 'random'.")
            if card not in variant.ranking.cards:
                raise InvalidSpot(Rule.NOT_IN_DECK.tell(cards=card, game=variant.name))
            if card in seen:
                raise InvalidSpot(Rule.CARD_TWICE.tell(cards=card))
            seen.add(card)
    if len(board) > RIVER:
        raise InvalidSpot(f"A board has at most five cards, not {len(board)}.")
    for hole in holes:
        check_hand_size(variant, len(hole), board)


def check_hand_size(variant: Variant, size: int, board: Cards) -> None:
    discarded = variant.discards and size == variant.hole_cards - 1
    if discarded and len(board) < FLOP:
        raise InvalidSpot(f"A hand in {variant.name} has three cards until the flop is dealt.")
    if size != variant.hole_cards and not discarded:
        raise InvalidSpot(f"A hand in {variant.name} has {variant.hole_cards} cards, not {size}.")


def check_street(board: Cards) -> None:
    if 0 < len(board) < FLOP:
        raise InvalidSpot(f"A flop has three cards, not {len(board)}.")


def check_players(players: int) -> None:
    if not 2 <= players <= MAX_PLAYERS:
        raise InvalidSpot(f"Equity is for 2 to {MAX_PLAYERS} players, not {players}.")
