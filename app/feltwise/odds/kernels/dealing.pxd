# Seeded dealing, by SplitMix64 (Steele, Lea and Flood, 2014).

from libc.stdint cimport uint32_t, uint64_t

from feltwise.odds.kernels.hands cimport Hand, Tables, list_pairs, lowest_bit

cdef struct Packet:
    uint64_t cards
    uint64_t key

cdef struct Deck:
    uint64_t state
    int size
    int pairs
    Packet ones[52]
    Packet twos[1326]  # every two cards, so that a board takes three draws


cdef inline void open_deck(
    Tables* tables, Deck* deck, uint64_t cards, uint64_t seed
) noexcept nogil:
    cdef Packet one
    cdef int other
    deck.state = seed
    deck.size = deck.pairs = 0
    while cards:
        one.cards, one.key = cards & (0 - cards), tables.key[lowest_bit(cards)]
        cards ^= one.cards
        for other in range(deck.size):
            deck.twos[deck.pairs].cards = one.cards | deck.ones[other].cards
            deck.twos[deck.pairs].key = one.key + deck.ones[other].key
            deck.pairs += 1
        deck.ones[deck.size] = one
        deck.size += 1


cdef inline uint64_t next_bits(uint64_t* state) noexcept nogil:
    state[0] += 0x9E3779B97F4A7C15ULL
    cdef uint64_t bits = state[0]
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9ULL
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EBULL
    return bits ^ (bits >> 31)


cdef inline uint64_t random_bits(Deck* deck) noexcept nogil:
    return next_bits(&deck.state)


cdef inline void random_fractions(Deck* deck, uint32_t* fractions, int count) noexcept nogil:
    # Of 32 bits each. They come in twos, so there must be room for an even number.
    cdef uint64_t bits, state = deck.state
    cdef int pair
    for pair in range((count + 1) >> 1):
        bits = next_bits(&state)
        fractions[2 * pair], fractions[2 * pair + 1] = <uint32_t>(bits >> 32), <uint32_t>bits
    deck.state = state


cdef inline int random_below(Deck* deck, int limit) noexcept nogil:
    return <int>(((random_bits(deck) >> 32) * <uint64_t>limit) >> 32)


cdef inline double random_share(Deck* deck) noexcept nogil:
    return <double>(random_bits(deck) >> 11) / 9007199254740992.0


cdef inline Packet* draw(
    Deck* deck, Packet* packets, int size, uint64_t* fraction, uint64_t taken
) noexcept nogil:
    # One random 53-bit fraction serves a whole deal, a digit at a time in the base of `size`.
    # Drawing again when a card is taken is quicker than shuffling.
    fraction[0] = (fraction[0] & 0x1FFFFFFFFFFFFFULL) * size
    cdef Packet* packet = packets + (fraction[0] >> 53)
    while packet.cards & taken:
        packet = packets + random_below(deck, size)
    return packet


cdef inline uint64_t deal(Deck* deck, int count, uint64_t held, uint64_t* key) noexcept nogil:
    # Returns up to five cards that are not `held`, and adds them to `key`.
    cdef uint64_t taken = held, added = 0, fraction = random_bits(deck)
    cdef Packet* packet
    if count >= 2:
        packet = draw(deck, deck.twos, deck.pairs, &fraction, taken)
        taken, added = taken | packet.cards, packet.key
    if count >= 4:
        packet = draw(deck, deck.twos, deck.pairs, &fraction, taken)
        taken, added = taken | packet.cards, added + packet.key
    if count & 1:
        packet = draw(deck, deck.ones, deck.size, &fraction, taken)
        taken, added = taken | packet.cards, added + packet.key
    key[0] += added
    return taken ^ held


cdef inline bint try_board(Deck* deck, uint64_t held, uint64_t* board, uint64_t* key) noexcept nogil:
    # Deals five cards blindly, and says whether they will do. Where few cards are held, throwing
    # a board away costs less than the mispredicted branches of drawing again.
    cdef uint64_t fraction = random_bits(deck)
    cdef Packet* first = draw(deck, deck.twos, deck.pairs, &fraction, 0)
    cdef Packet* second = draw(deck, deck.twos, deck.pairs, &fraction, 0)
    cdef Packet* last = draw(deck, deck.ones, deck.size, &fraction, 0)
    cdef uint64_t four = first.cards | second.cards
    board[0], key[0] = four | last.cards, first.key + second.key + last.key
    return not ((first.cards & second.cards) | (four & last.cards) | (board[0] & held))


cdef inline void deal_runs(
    Deck* deck, uint64_t held, int runs, uint64_t* boards, uint64_t* keys, int stride
) noexcept nogil:
    # Boards with no card in common, by Fisher and Yates's shuffle. They are `stride` apart.
    cdef Packet stub[52]
    cdef Packet* card
    cdef uint64_t fraction, board, key, left = 0
    cdef int each, run
    for each in range(deck.size):
        stub[left] = deck.ones[each]
        left += deck.ones[each].cards & held == 0
    for run in range(runs):
        fraction, board, key = random_bits(deck), 0, 0
        for each in range(5):
            fraction = (fraction & 0x1FFFFFFFFFFFFFULL) * left
            card = stub + (fraction >> 53)
            board, key, left = board | card.cards, key + card.key, left - 1
            card[0] = stub[left]
        boards[run * stride], keys[run * stride] = board, key


cdef inline void deal_hand(
    Tables* tables, Deck* deck, Hand* hand, int count, uint64_t held
) noexcept nogil:
    hand.key = 0
    hand.cards = hand.dealt = deal(deck, count, held, &hand.key)
    if tables.omaha:
        list_pairs(tables, hand)
