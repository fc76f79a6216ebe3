"""Quick judgements for a player who knows only their own cards and the board."""

from array import array
from collections.abc import Sequence

from feltwise.odds.checks import FLOP, check_cards, check_players, check_street
from feltwise.odds.errors import InvalidSpot
from feltwise.odds.kernels.rollout import roll_out
from feltwise.odds.kernels.standing import kept_cards
from feltwise.odds.starting_hands import StartingOrder, starting_order
from feltwise.odds.tables import BITS, bits, evaluator
from feltwise.rules.cards import Card, Cards
from feltwise.rules.variants import PINEAPPLE, Variant

MAX_TRIALS = 10_000_000
_HANDS_DEALT = {2: 24_000, 3: 10_000, 4: 10_000}  # by hole cards: about a millisecond's work
_NO_ORDER = StartingOrder(array("Q", [0]), array("d", [0]))


def equity_against_top(
    variant: Variant,
    hole: Cards,
    board: Cards,
    fractions: Sequence[float],
    *,
    seed: int = 0,
    trials: int | None = None,
    dead: Cards = (),
) -> float:
    """Equity against one opponent for each fraction, who holds a hand from that top share.

    Hands rank by starting order before the flop, and then by what they have made or may make.
    A fraction of 1 is a random hand. Where the best hands cannot go round, the next best serve.
    """
    check_cards(variant, [hole], board, dead)
    check_street(board)
    players = len(fractions) + 1
    check_players(players)
    if not all(0 <= fraction <= 1 for fraction in fractions):
        raise InvalidSpot("A fraction of hands runs from 0 to 1.")
    trials = _HANDS_DEALT[variant.hole_cards] // players if trials is None else trials
    if not 1 <= trials <= MAX_TRIALS:
        raise InvalidSpot(f"Trials run from 1 to {MAX_TRIALS:,}, and {trials:,} is outside that.")
    unseen = bits(variant.deck) - bits(hole + board + dead)
    if unseen.bit_count() + len(board) < len(fractions) * variant.hole_cards + 5:
        raise InvalidSpot("There are too few cards left to deal these hands and a board.")
    order = _NO_ORDER if board else starting_order(variant)
    cards = bits(hole), bits(board[:FLOP]), bits(board), unseen
    return roll_out(
        evaluator(variant), *cards, variant.hole_cards, *order, fractions, trials, seed % 2**64
    )


def best_discard(hole: Cards, flop: Cards) -> Card:
    """The Pineapple card to throw away. Every equity assumes that players choose this way."""
    if len(hole) != PINEAPPLE.hole_cards or len(flop) != FLOP:
        raise InvalidSpot("A discard is chosen from three hole cards, on a flop of three.")
    check_cards(PINEAPPLE, [hole], flop)
    kept = kept_cards(evaluator(PINEAPPLE), bits(hole), bits(flop))
    return next(card for card in hole if not BITS[card] & kept)


def playing_cards(variant: Variant, hole: Cards, board: Cards) -> Cards:
    """The hole cards less any discard that is still to be made. Needs the flop."""
    if not variant.discards or len(hole) < variant.hole_cards:
        return hole
    discard = best_discard(hole, board[:FLOP])
    return tuple(card for card in hole if card != discard)
