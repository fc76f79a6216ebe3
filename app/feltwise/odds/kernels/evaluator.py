"""Fills the tables of hands.pxd, given the value of every kind of five-card hand."""

import cython
from cython.cimports.feltwise.odds.kernels.hands import (
    LANE,
    PAIRS,
    RANKS,
    SLOTS,
    Hand,
    Tables,
    count_cards,
    hold,
    key_of,
    lowest_bit,
    plain_value,
    slot_of,
    sort_suits,
    value_of,
)
from cython.cimports.libc.stdint import int16_t, uint16_t, uint64_t
from cython.cimports.libc.stdlib import calloc, free

Holding = cython.struct(key=uint64_t, counts=uint64_t, size=cython.int)  # four bits to a rank


@cython.cclass
class Evaluator:
    def __init__(self, values, lowest_rank: cython.int, omaha: cython.bint):
        """`values` pairs five cards with their value. The two has rank 0."""
        self.tables = cython.cast(cython.pointer[Tables], calloc(1, cython.sizeof(Tables)))
        holdings = cython.cast(cython.pointer[Holding], calloc(SLOTS, cython.sizeof(Holding)))
        try:
            if not self.tables or not holdings:
                raise MemoryError
            tables = self.tables
            tables.lowest_rank, tables.omaha = lowest_rank, omaha
            with cython.nogil:
                _fill_keys(tables)
                _fill_slots(tables)
                _list_holdings(tables, holdings, 0, 0, 0, 0)
            _enter_fives(tables, values)
            with cython.nogil:
                _fill_sixes_and_sevens(tables, holdings)
                _fill_boards(tables, holdings)
        finally:
            free(holdings)

    def __dealloc__(self):
        free(self.tables)

    def value(self, hole: uint64_t, board: uint64_t):
        hand = cython.declare(Hand)
        hold(self.tables, cython.address(hand), hole)
        return value_of(self.tables, cython.address(hand), board, key_of(self.tables, board))

    def value_without_flush(self, hole: uint64_t, board: uint64_t):
        hand = cython.declare(Hand)
        hold(self.tables, cython.address(hand), hole)
        return plain_value(self.tables, cython.address(hand), key_of(self.tables, board))


def suit_pattern(cards: uint64_t):
    """What all hands like this one but for the names of suits share, and how many there are."""
    pattern: uint64_t = sort_suits(cards)
    hands: cython.int = 24
    alike: cython.int = 1
    suit: cython.int
    for suit in range(3):
        alike = 1 if ((pattern ^ (pattern >> 16)) >> 16 * suit) & LANE else alike + 1
        hands //= alike
    return pattern, hands


@cython.cfunc
@cython.nogil
def _fill_keys(tables: cython.pointer[Tables]) -> cython.void:
    rank: cython.int
    other: cython.int
    suit: cython.int
    key: uint64_t = 1
    for rank in range(RANKS):
        for suit in range(4):
            tables.key[16 * suit + rank] = key + (cython.cast(uint64_t, 1) << (32 + 4 * suit))
        key = 1 << 17 if rank == 6 else key * 5
        for other in range(rank + 1):
            tables.pair[rank][other] = tables.pair[other][rank] = rank * (rank + 1) // 2 + other


@cython.cfunc
@cython.nogil
def _cards_in(half: cython.int) -> cython.int:
    cards: cython.int = 0
    while half:
        cards += half % 5
        half //= 5
    return cards


@cython.cfunc
@cython.nogil
def _fill_slots(tables: cython.pointer[Tables]) -> cython.void:
    """High halves are numbered fewest cards first; a low half has room for those that fit it."""
    up_to = cython.declare(cython.int[8])
    size: cython.int
    half: cython.int
    taken: cython.int = 0
    for size in range(8):
        for half in range(5**6):
            if _cards_in(half) == size:
                tables.high[half] = taken
                taken += 1
        up_to[size] = taken
    taken = 0
    for half in range(5**7):
        size = _cards_in(half)
        if size <= 7:
            tables.low[half] = taken
            taken += up_to[7 - size]


@cython.cfunc
@cython.nogil
def _list_holdings(
    tables: cython.pointer[Tables],
    holdings: cython.pointer[Holding],
    first: cython.int,
    key: uint64_t,
    counts: uint64_t,
    size: cython.int,
) -> cython.void:
    rank: cython.int
    holding: cython.pointer[Holding] = holdings + slot_of(tables, key)
    holding.key, holding.counts, holding.size = key, counts, size
    if size < 7:
        for rank in range(first, RANKS):
            if _held(holding, rank) < 4:
                more: uint64_t = counts + (cython.cast(uint64_t, 1) << 4 * rank)
                _list_holdings(tables, holdings, rank, key + tables.key[rank], more, size + 1)


@cython.cfunc
@cython.nogil
def _held(holding: cython.pointer[Holding], rank: cython.int) -> cython.int:
    return (holding.counts >> 4 * rank) & 15


@cython.cfunc
@cython.exceptval(-1)
def _enter_fives(tables: cython.pointer[Tables], values) -> cython.int:
    cards: uint64_t
    value: cython.int
    tables.worst_flush = 0xFFFF
    for cards, value in values:
        suited: uint64_t = (cards >> (lowest_bit(cards) & 48)) & LANE
        if count_cards(suited) == 5:
            tables.flush[suited] = value
            tables.worst_flush = min(tables.worst_flush, value)
        else:
            tables.plain[slot_of(tables, key_of(tables, cards))] = value
            tables.best_plain = max(tables.best_plain, value)
    return 0


@cython.cfunc
@cython.nogil
def _fill_sixes_and_sevens(
    tables: cython.pointer[Tables], holdings: cython.pointer[Holding]
) -> cython.void:
    """A hand is worth the best of the hands with one card fewer."""
    size: cython.int
    slot: cython.int
    rank: cython.int
    suited: cython.int
    for size in range(6, 8):
        for slot in range(SLOTS):
            if holdings[slot].size == size:
                for rank in range(RANKS):
                    if _held(holdings + slot, rank):
                        fewer: cython.int = slot_of(tables, holdings[slot].key - tables.key[rank])
                        tables.plain[slot] = max(tables.plain[slot], tables.plain[fewer])
    for suited in range(LANE + 1):
        tables.size[suited] = count_cards(suited)
        for rank in range(RANKS):
            tables.flush[suited] = max(tables.flush[suited], tables.flush[suited & ~(1 << rank)])


@cython.cfunc
@cython.nogil
def _fill_boards(tables: cython.pointer[Tables], holdings: cython.pointer[Holding]) -> cython.void:
    size: cython.int
    slot: cython.int
    row: cython.int = 0
    for size in range(3, 6):
        for slot in range(SLOTS):
            if holdings[slot].size == size:
                tables.row[slot] = row
                _fill_made(tables, holdings + slot, tables.made[row])
                row += 1
    for size in range(5, 2, -1):
        for slot in range(SLOTS):
            if holdings[slot].size == size == 5:
                _fill_river_outlook(tables, holdings + slot, tables.row[slot])
            elif holdings[slot].size == size:
                _fill_earlier_outlook(tables, holdings + slot, tables.row[slot])


@cython.cfunc
@cython.nogil
def _fill_made(
    tables: cython.pointer[Tables], board: cython.pointer[Holding], made: cython.pointer[uint16_t]
) -> cython.void:
    rank: cython.int
    other: cython.int
    pair: cython.int
    for rank in range(RANKS):
        if not tables.omaha or board.size == 3:
            for other in range(rank + 1):
                if _ways_to_hold(board, rank, other):
                    key: uint64_t = board.key + tables.key[rank] + tables.key[other]
                    made[tables.pair[rank][other]] = tables.plain[slot_of(tables, key)]
        elif _held(board, rank):
            fewer: cython.int = tables.row[slot_of(tables, board.key - tables.key[rank])]
            for pair in range(PAIRS):
                made[pair] = max(made[pair], tables.made[fewer][pair])


@cython.cfunc
@cython.nogil
def _ways_to_hold(
    board: cython.pointer[Holding], rank: cython.int, other: cython.int
) -> cython.int:
    left: cython.int = 4 - _held(board, rank)
    return left * (left - 1) // 2 if rank == other else left * (4 - _held(board, other))


@cython.cfunc
@cython.nogil
def _fill_river_outlook(
    tables: cython.pointer[Tables], board: cython.pointer[Holding], row: cython.int
) -> cython.void:
    """The share of hands beaten, squared: an average of squares gives draws their due."""
    ways = cython.declare(int16_t[96])
    made: cython.pointer[int16_t] = cython.cast(cython.pointer[int16_t], tables.made[row])
    rank: cython.int
    other: cython.int
    pair: cython.int
    hands: cython.int = 0
    for pair in range(PAIRS):
        ways[pair] = 0
    for rank in range(tables.lowest_rank, RANKS):
        for other in range(tables.lowest_rank, rank + 1):
            ways[tables.pair[rank][other]] = _ways_to_hold(board, rank, other)
            hands += _ways_to_hold(board, rank, other)
    for pair in range(PAIRS):
        halves: int16_t = 0
        for other in range(PAIRS):
            won: int16_t = (made[pair] > made[other]) + (made[pair] >= made[other])
            halves += ways[other] * won
        beaten: cython.double = 0.5 * halves / hands
        tables.outlook[row][pair] = beaten * beaten


@cython.cfunc
@cython.nogil
def _fill_earlier_outlook(
    tables: cython.pointer[Tables], board: cython.pointer[Holding], row: cython.int
) -> cython.void:
    """The average over the next card."""
    unseen: cython.float = 4 * (RANKS - tables.lowest_rank) - board.size - 2
    coming: cython.int
    rank: cython.int
    other: cython.int
    for coming in range(tables.lowest_rank, RANKS):
        left: cython.int = 4 - _held(board, coming)
        if not left:
            continue
        later: cython.int = tables.row[slot_of(tables, board.key + tables.key[coming])]
        for rank in range(RANKS):
            for other in range(rank + 1):
                pair: cython.int = tables.pair[rank][other]
                ways: cython.int = left - (rank == coming) - (other == coming)
                tables.outlook[row][pair] += ways * tables.outlook[later][pair] / unseen
