"""What must hold of the cards before a kernel sees them."""

from collections.abc import Sequence
from itertools import chain

from feltwise.base.language import _
from feltwise.odds.errors import InvalidSpot
from feltwise.rules.cards import UNKNOWN, Cards
from feltwise.rules.errors import IllegalAction
from feltwise.rules.events import Street
from feltwise.rules.referee import require_fresh
from feltwise.rules.variants import Variant

FLOP, RIVER = Street.FLOP.value, Street.RIVER.value  # cards on the board
MAX_PLAYERS = 9


def check_cards(variant: Variant, holes: Sequence[Cards], board: Cards, dead: Cards = ()) -> None:
    if UNKNOWN in (cards := tuple(chain(*holes, board, dead))):
        raise InvalidSpot(_("Odds need known cards: for an unknown hand, write 'random'."))
    try:
        require_fresh(variant, cards)
    except IllegalAction as fault:
        raise InvalidSpot(str(fault)) from None
    if len(board) > RIVER:
        raise InvalidSpot(
            _("A board has at most five cards, not {count}.").format(count=len(board))
        )
    for hole in holes:
        check_hand_size(variant, len(hole), board)


def check_hand_size(variant: Variant, size: int, board: Cards) -> None:
    discarded = variant.discards and size == variant.cards_kept
    if discarded and len(board) < FLOP:
        raise InvalidSpot(
            _("A hand in {game} has three cards until the flop is dealt.").format(game=variant.name)
        )
    if size != variant.hole_cards and not discarded:
        raise InvalidSpot(
            _("A hand in {game} has {hole_cards} cards, not {size}.").format(
                game=variant.name, hole_cards=variant.hole_cards, size=size
            )
        )


def check_street(board: Cards) -> None:
    if 0 < len(board) < FLOP:
        raise InvalidSpot(_("A flop has three cards, not {count}.").format(count=len(board)))


def check_players(players: int) -> None:
    if not 2 <= players <= MAX_PLAYERS:
        raise InvalidSpot(
            _("Equity is for 2 to {most} players, not {players}.").format(
                most=MAX_PLAYERS, players=players
            )
        )
