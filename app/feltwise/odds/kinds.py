"""Kinds of hand. A hand is of exactly one kind in each family, and the stronger come first.

Study's saved spots hold the names of the families and of their kinds, so none may change.
"""

from collections import Counter
from enum import Enum, auto
from itertools import pairwise

from feltwise.odds.draws import STRAIGHT_DRAWS, DrawKind, draws, nut_card
from feltwise.rules.best_hand import BestHand
from feltwise.rules.cards import ACE, KING, TEN, Card, Cards
from feltwise.rules.ranking import Category
from feltwise.rules.variants import Variant


class Made(Enum):
    """What the hole cards add to the board: a pair on the board is everyone's."""

    STRAIGHT_FLUSH = auto()
    QUADS = auto()
    FULL_HOUSE = auto()
    NUT_FLUSH = auto()
    LOWER_FLUSH = auto()
    TOP_STRAIGHT = auto()
    LOWER_STRAIGHT = auto()
    SET = auto()
    TOP_SET = auto()  # sets and two pair are told apart in Omaha, where they are common
    LOWER_SET = auto()
    TRIPS = auto()
    TWO_PAIR = auto()
    TOP_TWO_PAIR = auto()
    LOWER_TWO_PAIR = auto()
    OVERPAIR = auto()
    TOP_PAIR = auto()
    UNDER_TOP_CARD = auto()  # a pocket pair, above the board's second rank
    SECOND_PAIR = auto()
    LOW_POCKET_PAIR = auto()
    THIRD_PAIR = auto()
    FOURTH_PAIR = auto()
    BOTTOM_PAIR = auto()
    ACE_HIGH = auto()
    KING_HIGH = auto()
    LOWER_HIGH = auto()
    BOARD = auto()  # its own straight, flush or full house


class Drawing(Enum):
    STRAIGHT_FLUSH = auto()
    NUT_FLUSH_AND_STRAIGHT = auto()
    FLUSH_AND_STRAIGHT = auto()
    NUT_FLUSH = auto()
    FLUSH = auto()
    WRAP = auto()
    OPEN_ENDED = auto()
    DOUBLE_GUTSHOT = auto()
    GUTSHOT = auto()
    OVERCARDS = auto()
    BACKDOOR_FLUSH = auto()
    NONE = auto()


class Starting(Enum):
    """Two cards, before the flop."""

    HIGH_PAIR = auto()
    LOW_PAIR = auto()
    SUITED_ACE = auto()
    OFFSUIT_ACE = auto()
    SUITED_BROADWAY = auto()
    OFFSUIT_BROADWAY = auto()
    SUITED_CONNECTOR = auto()
    OTHER_SUITED = auto()
    OTHER_OFFSUIT = auto()


class Shape(Enum):
    """The ranks of three or four cards, before the flop."""

    ACES = auto()
    KINGS = auto()
    DOUBLE_PAIRED = auto()
    HIGH_PAIR = auto()
    LOW_PAIR = auto()
    BROADWAY = auto()
    RUNDOWN = auto()
    ACE_HIGH = auto()
    RAGGED = auto()
    THREE_ALIKE = auto()


class Suits(Enum):
    """Their suits."""

    DOUBLE_SUITED = auto()
    TO_THE_ACE = auto()
    SINGLE_SUITED = auto()
    RAINBOW = auto()


Kind = Made | Drawing | Starting | Shape | Suits

_BY_CATEGORY = {
    Category.ROYAL_FLUSH: Made.STRAIGHT_FLUSH,
    Category.STRAIGHT_FLUSH: Made.STRAIGHT_FLUSH,
    Category.FOUR_OF_A_KIND: Made.QUADS,
    Category.FULL_HOUSE: Made.FULL_HOUSE,
}
_PAIRS = Made.TOP_PAIR, Made.SECOND_PAIR, Made.THIRD_PAIR, Made.FOURTH_PAIR
_WITH_A_STRAIGHT_DRAW = {
    DrawKind.NUT_FLUSH: Drawing.NUT_FLUSH_AND_STRAIGHT,
    DrawKind.FLUSH: Drawing.FLUSH_AND_STRAIGHT,
}


def own_cards(best: BestHand, hole: Cards) -> list[Card]:
    """The hole cards that play, other than as kickers."""
    return [card for card in best.cards[: len(best.cards) - len(best.kickers)] if card in hole]


def made_kind(variant: Variant, best: BestHand, hole: Cards, board: Cards) -> Made:
    """`hole` is the cards that play, after any discard."""
    own = own_cards(best, hole)
    if not own and not best.kickers:
        return Made.BOARD
    if not own or best.category is Category.HIGH_CARD:
        return {ACE: Made.ACE_HIGH, KING: Made.KING_HIGH}.get(max(hole).rank, Made.LOWER_HIGH)
    held = sorted({card.rank for card in own}, reverse=True)
    shared = sorted({card.rank for card in board}, reverse=True)
    match best.category:
        case Category.PAIR | Category.TWO_PAIR if len(held) == 1:
            return _pair(held[0], len(own) == 2, shared)
        case Category.TWO_PAIR if variant.must_use:
            return Made.TOP_TWO_PAIR if held == shared[:2] else Made.LOWER_TWO_PAIR
        case Category.TWO_PAIR:
            return Made.TWO_PAIR
        case Category.THREE_OF_A_KIND if len(own) == 1:
            return Made.TRIPS
        case Category.THREE_OF_A_KIND if variant.must_use:
            return Made.TOP_SET if held == shared[:1] else Made.LOWER_SET
        case Category.THREE_OF_A_KIND:
            return Made.SET
        case Category.STRAIGHT:
            top = best.strength.ranks[0] == _highest_straight(variant, shared)
            return Made.TOP_STRAIGHT if top else Made.LOWER_STRAIGHT
        case Category.FLUSH:
            nuts = nut_card(variant, own[0].suit, board) in own
            return Made.NUT_FLUSH if nuts else Made.LOWER_FLUSH
        case _:
            return _BY_CATEGORY[best.category]


def draw_kind(variant: Variant, hole: Cards, board: Cards) -> Drawing:
    """The best of its draws, or a flush draw and a straight draw together."""
    found = [draw.kind for draw in draws(variant, hole, board)]
    if not found:
        return Drawing.NONE
    if found[0] in _WITH_A_STRAIGHT_DRAW and STRAIGHT_DRAWS.intersection(found):
        return _WITH_A_STRAIGHT_DRAW[found[0]]
    return Drawing[found[0].name]


def most_of_a_suit(board: Cards) -> int:
    return max(Counter(card.suit for card in board).values())


def wet(board: Cards) -> bool:
    """Whether it offers both a flush draw and an open-ended straight draw, or has made one."""
    ranks = sorted({card.rank for card in board})
    suited = most_of_a_suit(board)
    close = any(high - low <= 3 and high < ACE for low, high in pairwise(ranks))
    in_a_row = any(high - low <= 4 for low, high in zip(ranks, ranks[2:], strict=False))
    return suited > 2 or in_a_row or (suited == 2 and close)


def starting_kind(hole: Cards) -> Starting:
    low, high = sorted(card.rank for card in hole)
    suited = hole[0].suit == hole[1].suit
    if low == high:
        return Starting.HIGH_PAIR if low >= TEN else Starting.LOW_PAIR
    if high == ACE:
        return Starting.SUITED_ACE if suited else Starting.OFFSUIT_ACE
    if low >= TEN:
        return Starting.SUITED_BROADWAY if suited else Starting.OFFSUIT_BROADWAY
    if suited:
        return Starting.SUITED_CONNECTOR if high - low == 1 else Starting.OTHER_SUITED
    return Starting.OTHER_OFFSUIT


def shape(hole: Cards) -> Shape:
    ranks = Counter(card.rank for card in hole)
    if max(ranks.values()) > 2:
        return Shape.THREE_ALIKE
    if pairs := [rank for rank, count in ranks.items() if count == 2]:
        if max(pairs) >= KING:
            return Shape.ACES if max(pairs) == ACE else Shape.KINGS
        if len(pairs) == 2:
            return Shape.DOUBLE_PAIRED
        return Shape.HIGH_PAIR if pairs[0] >= TEN else Shape.LOW_PAIR
    if min(ranks) >= TEN:
        return Shape.BROADWAY
    if max(ranks) - min(ranks) < 5:  # all in one straight
        return Shape.RUNDOWN
    return Shape.ACE_HIGH if ACE in ranks else Shape.RAGGED


def suits(hole: Cards) -> Suits:
    suited = [suit for suit, count in Counter(card.suit for card in hole).items() if count > 1]
    if len(suited) != 1:
        return Suits.DOUBLE_SUITED if suited else Suits.RAINBOW
    return Suits.TO_THE_ACE if Card(ACE, suited[0]) in hole else Suits.SINGLE_SUITED


def _pair(rank: int, pocket: bool, shared: list[int]) -> Made:
    above = sum(each > rank for each in shared)
    if pocket:
        return (Made.OVERPAIR, Made.UNDER_TOP_CARD, Made.LOW_POCKET_PAIR)[min(above, 2)]
    return Made.BOTTOM_PAIR if above > 1 and rank == shared[-1] else _PAIRS[above]


def _highest_straight(variant: Variant, shared: list[int]) -> int:
    """The top card of the best that two hole cards could make."""
    straights = variant.ranking.straights
    return max(top for top in straights if len(straights[top].intersection(shared)) >= 3)
