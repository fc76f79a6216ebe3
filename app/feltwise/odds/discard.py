"""The card that a Pineapple player throws away, knowing only their own cards and the flop."""

from feltwise.base.language import _
from feltwise.odds.checks import FLOP, check_cards
from feltwise.odds.errors import InvalidSpot
from feltwise.odds.kernels.standing import kept_cards
from feltwise.odds.tables import BITS, bits, evaluator
from feltwise.rules.cards import Card, Cards
from feltwise.rules.variants import PINEAPPLE, Variant

_BACKDOOR = 3  # of the five cards of a straight or a flush, with two to come


def best_discard(hole: Cards, flop: Cards) -> Card:
    """The Pineapple card to throw away. Every equity assumes that players choose this way."""
    if len(hole) != PINEAPPLE.hole_cards or len(flop) != FLOP:
        raise InvalidSpot(_("A discard is chosen from three hole cards, on a flop of three."))
    check_cards(PINEAPPLE, [hole], flop)
    kept = kept_cards(evaluator(PINEAPPLE), bits(hole), bits(flop))
    return next(card for card in hole if not BITS[card] & kept)


def dominated(kept: Cards, discard: Card, flop: Cards) -> bool:
    """Whether a card is kept that is lower than the discard, and draws to nothing more."""
    return any(_outclassed(card, discard, (other, *flop)) for card, other in (kept, kept[::-1]))


def _outclassed(card: Card, by: Card, rest: Cards) -> bool:
    ranks = {each.rank for each in rest}
    if card.rank >= by.rank or card.rank in ranks:
        return False
    if card.suit != by.suit and sum(each.suit == card.suit for each in (card, *rest)) >= _BACKDOOR:
        return False
    return all(
        len(run & {card.rank, *ranks}) <= max(_BACKDOOR - 1, len(run & {by.rank, *ranks}))
        for run in PINEAPPLE.ranking.straights.values()
    )


def playing_cards(variant: Variant, hole: Cards, board: Cards) -> Cards:
    """The hole cards less any discard that is still to be made. Needs the flop."""
    if not variant.discards or len(hole) < variant.hole_cards:
        return hole
    discard = best_discard(hole, board[:FLOP])
    return tuple(card for card in hole if card != discard)
