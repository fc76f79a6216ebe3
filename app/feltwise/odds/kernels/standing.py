"""How good a hand looks on a board, from its own cards alone, and the discard that follows.

The measure is the expected square of the share of hands beaten on the river. It is tabled by
rank, which covers pairs and straight draws, and then adjusted for suits.
"""

import cython
from cython.cimports.feltwise.odds.kernels.evaluator import Evaluator
from cython.cimports.feltwise.odds.kernels.hands import (
    LANE,
    RANKS,
    Hand,
    Tables,
    count_cards,
    count_rank,
    count_suit,
    flush_value,
    hold,
    key_of,
    lowest_bit,
    plain_value,
    slot_of,
    suits_with,
    value_of,
)
from cython.cimports.libc.stdint import uint64_t


def kept_cards(evaluator: Evaluator, hole: uint64_t, flop: uint64_t):
    hand = cython.declare(Hand)
    hold(evaluator.tables, cython.address(hand), hole)
    discard(evaluator.tables, cython.address(hand), flop)
    return hand.cards


@cython.cfunc
@cython.nogil
def discard(
    tables: cython.pointer[Tables], hand: cython.pointer[Hand], flop: uint64_t
) -> cython.void:
    """Keeps the two of three cards that stand best. A hand of two is left alone."""
    if count_cards(hand.dealt) != 3:
        return
    two = cython.declare(Hand)
    dealt: uint64_t = hand.dealt
    untried: uint64_t = dealt
    dealt_key: uint64_t = key_of(tables, dealt)
    flop_key: uint64_t = key_of(tables, flop)
    best: cython.double = -1
    while untried:
        place: cython.int = lowest_bit(untried)
        untried &= untried - 1
        two.cards, two.key = (
            dealt ^ (cython.cast(uint64_t, 1) << place),
            dealt_key - tables.key[place],
        )
        worth: cython.double = _before_river(tables, cython.address(two), flop, flop_key, 2)
        if worth > best:
            best, hand.key, hand.cards = worth, two.key, two.cards


@cython.cfunc
@cython.nogil
def standing(
    tables: cython.pointer[Tables], hand: cython.pointer[Hand], board: uint64_t
) -> cython.double:
    """Greater is better. Only hands on the same board can be compared."""
    key: uint64_t = key_of(tables, board)
    to_come: cython.int = 5 - count_cards(board)
    if not to_come:
        return value_of(tables, hand, board, key)
    return _before_river(tables, hand, board, key, to_come)


@cython.cfunc
@cython.inline
@cython.nogil
def _before_river(
    tables: cython.pointer[Tables],
    hand: cython.pointer[Hand],
    board: uint64_t,
    key: uint64_t,
    to_come: cython.int,
) -> cython.double:
    worth: cython.double = _outlook(tables, hand, board, key)
    if suits_with(key, 3) and plain_value(tables, hand, key) < tables.worst_flush:
        worth *= 0.45 if suits_with(key, 4) else 0.8  # someone else may hold the flush
    drawing: uint64_t = suits_with(key + hand.key, 5 - to_come)
    while drawing:
        suit: cython.int = lowest_bit(drawing) // 4
        drawing &= drawing - 1
        playing: cython.int = min(count_suit(hand.key, suit), 2)
        missing: cython.int = 5 - playing - count_suit(key, suit)
        if missing <= 0 and flush_value(tables, hand, board, 16 * suit) > tables.best_plain:
            return 1
        if playing > tables.omaha and missing <= to_come:
            flush: cython.double = _flush_worth((hand.cards >> 16 * suit) & LANE, playing)
            worth += _flush_chance(tables, missing, to_come) * max(flush - worth, 0.0)
    return worth


@cython.cfunc
@cython.nogil
def _outlook(
    tables: cython.pointer[Tables], hand: cython.pointer[Hand], board: uint64_t, key: uint64_t
) -> cython.double:
    pair: cython.int
    if not tables.omaha:
        second: uint64_t = hand.cards & (hand.cards - 1)
        pair = tables.pair[lowest_bit(hand.cards) & 15][lowest_bit(second) & 15]
        return tables.outlook[tables.row[slot_of(tables, key)]][pair]
    # The best pair is chosen after the next card, so that a wrap counts all of its outs.
    seen: uint64_t = board | hand.cards
    total: cython.double = 0
    unseen: cython.int = 0
    rank: cython.int
    for rank in range(tables.lowest_rank, RANKS):
        left: cython.int = 4 - count_rank(seen, rank)
        if left:
            row: cython.int = tables.row[slot_of(tables, key + tables.key[rank])]
            best: cython.float = 0
            for pair in range(6):
                best = max(best, tables.outlook[row][hand.pairs[pair]])
            total += left * best
            unseen += left
    return total / unseen


@cython.cfunc
@cython.nogil
def _flush_worth(own: uint64_t, playing: cython.int) -> cython.double:
    """Near 1 with the ace. A low card counts for little when the board has four of the suit."""
    while own & (own - 1):
        own &= own - 1
    top: cython.int = lowest_bit(own)
    return 0.87 + 0.01 * top if playing == 2 else 0.45 + 0.044 * top


@cython.cfunc
@cython.nogil
def _flush_chance(
    tables: cython.pointer[Tables], missing: cython.int, to_come: cython.int
) -> cython.double:
    if missing <= 0:
        return 1
    outs: cython.double = RANKS - tables.lowest_rank - 5 + missing
    unseen: cython.double = 4 * (RANKS - tables.lowest_rank) - 7 + to_come
    if missing == 2:
        return outs / unseen * (outs - 1) / (unseen - 1)
    if to_come == 1:
        return outs / unseen
    return 1 - (1 - outs / unseen) * (1 - outs / (unseen - 1))
