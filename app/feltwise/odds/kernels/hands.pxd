# Ranking a hand. These live in a header so that every kernel inlines them.
#
# A set of cards is 64 bits: a lane of 16 for each suit, with the two at the bottom.
# A key is the sum of its cards' keys. It counts the seven low ranks in base 5 (bits 0-16), the
# six high ranks likewise (bits 17-30), and each suit in four bits (bits 32-47).
# A value is a hand's place among all five-card hands, from 1 for the worst.

from libc.stdint cimport uint8_t, uint16_t, uint32_t, uint64_t

cdef extern from *:
    """
    #ifdef _MSC_VER
    #include <intrin.h>
    static __inline int lowest_bit(unsigned __int64 bits) {
        unsigned long place;
        _BitScanForward64(&place, bits);
        return (int)place;
    }
    #else
    #define lowest_bit __builtin_ctzll
    #endif
    """
    int lowest_bit(uint64_t bits) noexcept nogil

cdef enum:
    RANKS = 13
    LANE = 0x1FFF
    SLOTS = 76155  # ways to hold up to seven cards, by rank alone
    ROWS = 8450  # flops, turns and rivers, by rank alone
    PAIRS = 96  # the 91 ways to hold two ranks, padded for vector instructions
    MAX_PLAYERS = 9

cdef struct Tables:
    bint omaha  # exactly two hole cards play
    int lowest_rank
    int best_plain
    int worst_flush
    uint64_t key[64]
    uint8_t pair[16][16]
    uint32_t low[78125]
    uint16_t high[15625]
    uint16_t plain[SLOTS]  # the value of five to seven cards, flushes aside
    uint16_t flush[LANE + 1]  # the value of one suit's cards, or 0
    uint8_t size[LANE + 1]
    uint16_t row[SLOTS]
    uint16_t made[ROWS][PAIRS]  # the value of two hole cards on a board, flushes aside
    float outlook[ROWS][PAIRS]

cdef struct Hand:
    uint64_t key
    uint64_t cards
    uint64_t dealt  # with the discard, if there was one
    uint8_t pairs[6]  # in Omaha


cdef inline int slot_of(Tables* tables, uint64_t key) noexcept nogil:
    return tables.low[key & 0x1FFFF] + tables.high[(key >> 17) & 0x3FFF]


cdef inline int count_cards(uint64_t cards) noexcept nogil:
    cdef int count = 0
    while cards:
        cards &= cards - 1
        count += 1
    return count


cdef inline int count_rank(uint64_t cards, int rank) noexcept nogil:
    cdef uint64_t twos = 0x0001000100010001ULL
    return <int>((((cards >> rank) & twos) * twos) >> 48)  # the product sums the four lanes


cdef inline uint64_t key_of(Tables* tables, uint64_t cards) noexcept nogil:
    cdef uint64_t key = 0
    while cards:
        key += tables.key[lowest_bit(cards)]
        cards &= cards - 1
    return key


cdef inline int count_suit(uint64_t key, int suit) noexcept nogil:
    return (key >> (32 + 4 * suit)) & 15


cdef inline uint64_t suits_with(uint64_t key, int least) noexcept nogil:
    # The top bit of four is set for each suit that has at least so many cards.
    return ((key >> 32) + 0x1111 * (8 - least)) & 0x8888


cdef inline void list_pairs(Tables* tables, Hand* hand) noexcept nogil:
    cdef uint64_t cards = hand.cards
    cdef int ranks[4]
    cdef int first, second, pair = 0
    for first in range(4):
        ranks[first] = lowest_bit(cards) & 15
        cards &= cards - 1
        for second in range(first):
            hand.pairs[pair] = tables.pair[ranks[first]][ranks[second]]
            pair += 1


cdef inline void hold(Tables* tables, Hand* hand, uint64_t cards) noexcept nogil:
    hand.cards = hand.dealt = cards
    hand.key = key_of(tables, cards)
    if tables.omaha:
        list_pairs(tables, hand)


cdef inline int plain_value(Tables* tables, Hand* hand, uint64_t board_key) noexcept nogil:
    cdef uint16_t* made
    cdef int pair, best = 0
    if not tables.omaha:
        return tables.plain[slot_of(tables, hand.key + board_key)]
    made = tables.made[tables.row[slot_of(tables, board_key)]]
    for pair in range(6):
        best = max(best, <int>made[hand.pairs[pair]])
    return best


cdef inline int omaha_flush(Tables* tables, uint32_t own, uint32_t shared) noexcept nogil:
    # Drops cards of the suit, in every way, until two and three are left.
    cdef uint32_t rest, card
    cdef int best = 0
    if tables.size[own] == 2 and tables.size[shared] == 3:
        return tables.flush[own | shared]
    rest = own if tables.size[own] > 2 else shared
    while rest:
        card = rest & (0 - rest)
        rest ^= card
        best = max(best, omaha_flush(tables, own & ~card, shared & ~card))
    return best


cdef inline int flush_value(Tables* tables, Hand* hand, uint64_t board, int lane) noexcept nogil:
    cdef uint32_t own = (hand.cards >> lane) & LANE, shared = (board >> lane) & LANE
    if not tables.omaha:
        return tables.flush[own | shared]
    if (tables.size[own] < 2) | (tables.size[shared] < 3):
        return 0
    return omaha_flush(tables, own, shared)


cdef inline int value_of_any_five(Tables* tables, uint64_t cards, uint64_t key) noexcept nogil:
    # Seven cards with five of a suit hold no full house or four of a kind.
    cdef uint64_t suit = suits_with(key, 5)
    if suit:
        return tables.flush[(cards >> 4 * (lowest_bit(suit) - 3)) & LANE]
    return tables.plain[slot_of(tables, key)]


cdef inline int value_of(
    Tables* tables, Hand* hand, uint64_t board, uint64_t board_key
) noexcept nogil:
    if not tables.omaha:
        return value_of_any_five(tables, hand.cards | board, hand.key + board_key)
    # Only a suit with three cards on the board makes flushes. If there is none, any lane gives 0.
    cdef int lane = 4 * (lowest_bit(suits_with(board_key, 3) | 0x8000) - 3)
    return max(plain_value(tables, hand, board_key), flush_value(tables, hand, board, lane))


cdef inline uint64_t sort_suits(uint64_t cards) noexcept nogil:
    # The same cards for all hands that differ only in the names of their suits.
    cdef uint64_t a = cards & LANE, b = (cards >> 16) & LANE
    cdef uint64_t c = (cards >> 32) & LANE, d = cards >> 48
    a, b, c, d = min(a, b), max(a, b), min(c, d), max(c, d)
    a, c, b, d = min(a, c), max(a, c), min(b, d), max(b, d)
    return a | (min(b, c) << 16) | (max(b, c) << 32) | (d << 48)
