# Gives each range a hand, with no card dealt twice.
#
# Every range picks, and if two want the same card they all pick again: picking again for only one
# would favour the others. Where that would nearly always happen the ranges are crowded. Each then
# picks among the hands still free, and the trial is weighted by how much of each range was free
# (sequential importance sampling), which gives the same answer.

from libc.stdint cimport uint16_t, uint32_t, uint64_t

from feltwise.odds.kernels.dealing cimport Deck, next_bits, random_fractions, random_share
from feltwise.odds.kernels.hands cimport MAX_PLAYERS, Hand
from feltwise.odds.kernels.matchup cimport Alias, Matchup

cdef enum:
    BATCH = 128
    ATTEMPTS = 512

cdef struct Seat:
    Hand hands[BATCH]

cdef struct Deals:
    int known  # the first so many players have one hand each, which is not in the deck
    int ranged  # those up to here have ranges, and the rest random hands
    Seat seats[MAX_PLAYERS]
    uint64_t held[BATCH]

cdef struct Attempts:
    int clean  # how many had no clash, and are not yet used
    uint16_t numbers[ATTEMPTS]  # of the clean ones
    uint64_t held[ATTEMPTS]  # by the clean ones
    uint16_t places[MAX_PLAYERS][ATTEMPTS]  # of the hands picked, by the attempt's number


cdef inline uint64_t pick(uint64_t fraction, uint64_t size, Alias* aliases) noexcept nogil:
    # The whole part of `fraction * size` is a place, and the rest may pass it to its alias.
    cdef uint64_t place = (fraction * size) >> 32, passed
    if not aliases:
        return place
    passed = <uint32_t>(fraction * size) >= aliases[place].kept
    return place ^ ((place ^ aliases[place].other) & (0 - passed))


cdef inline void pick_alone(
    Matchup matchup, Deck* deck, Deals* deals, int player, int count
) noexcept nogil:
    # With no regard to the others. One random number picks for two deals: BATCH is even.
    cdef Hand* hands = deals.seats[player].hands
    cdef Hand* choices = matchup.hands[player]
    cdef Alias* aliases = matchup.aliases[player]
    cdef uint64_t size = matchup.sizes[player], state = deck.state, bits
    cdef int pair
    for pair in range((count + 1) >> 1):
        bits = next_bits(&state)
        hands[2 * pair] = choices[pick(bits >> 32, size, aliases)]
        hands[2 * pair + 1] = choices[pick(<uint32_t>bits, size, aliases)]
    deck.state = state


cdef inline void attempt(
    Matchup matchup, Deck* deck, Deals* deals, Attempts* attempts, size_t count
) noexcept nogil:
    # Each range in turn picks for every attempt that is still clean. A clash cannot be predicted,
    # so nothing branches on one: the next attempt is written over it.
    cdef uint32_t fractions[ATTEMPTS]
    cdef Hand* choices
    cdef Alias* aliases
    cdef uint64_t size, place, cards, held
    cdef size_t each, number, clean
    cdef int player
    for each in range(count):
        attempts.numbers[each], attempts.held[each] = <uint16_t>each, 0
    for player in range(deals.known, deals.ranged):
        choices, aliases = matchup.hands[player], matchup.aliases[player]
        size, clean = matchup.sizes[player], 0
        random_fractions(deck, fractions, <int>count)
        for each in range(count):
            place = pick(fractions[each], size, aliases)
            cards, held, number = choices[place].dealt, attempts.held[each], attempts.numbers[each]
            attempts.places[player][number] = <uint16_t>place
            attempts.numbers[clean], attempts.held[clean] = <uint16_t>number, held | cards
            clean += held & cards == 0
        count = clean
    attempts.clean = <int>count


cdef inline void pick_together(
    Matchup matchup, Deck* deck, Deals* deals, Attempts* attempts, int count
) noexcept nogil:
    # Every range is seated at once, and each deal with a clash is replaced by a clean attempt.
    # Never returns if none is clean. Those that are left over wait in `attempts`.
    cdef uint16_t clashed[BATCH]
    cdef uint16_t* numbers
    cdef Hand* hands
    cdef Hand* choices
    cdef uint64_t held, added
    cdef int player, each, some, left = 0
    for player in range(deals.known, deals.ranged):
        pick_alone(matchup, deck, deals, player, count)
    for each in range(count):
        held = added = 0
        for player in range(deals.known, deals.ranged):
            held |= deals.seats[player].hands[each].dealt
            added += deals.seats[player].hands[each].dealt
        deals.held[each], clashed[left] = held, <uint16_t>each
        left += added != held  # a shared card would carry
    while left:
        if not attempts.clean:
            attempt(matchup, deck, deals, attempts, ATTEMPTS)
        some = min(attempts.clean, left)
        attempts.clean, left = attempts.clean - some, left - some
        numbers = attempts.numbers + attempts.clean
        for each in range(some):
            deals.held[clashed[left + each]] = attempts.held[attempts.clean + each]
        for player in range(deals.known, deals.ranged):
            hands, choices = deals.seats[player].hands, matchup.hands[player]
            for each in range(some):
                hands[clashed[left + each]] = choices[attempts.places[player][numbers[each]]]


cdef inline double pick_free(Matchup matchup, Deck* deck, Deals* deals, int deal) noexcept nogil:
    # Returns the deal's weight, which is 0 if some range had no hand left.
    cdef double weight = 1, free, passed
    cdef double* weights
    cdef Hand* hands
    cdef uint64_t held = 0
    cdef int player, place = 0
    for player in range(deals.known, deals.ranged):
        hands, weights = matchup.hands[player], matchup.weights[player]
        free = passed = 0
        for place in range(matchup.sizes[player]):
            free += weights[place] * (held & hands[place].dealt == 0)
        if not free:
            return 0
        weight *= free
        free *= 1 - random_share(deck)
        for place in range(matchup.sizes[player]):
            passed += weights[place] * (held & hands[place].dealt == 0)
            if passed >= free and passed:
                break
        deals.seats[player].hands[deal] = hands[place]
        held |= hands[place].dealt
    deals.held[deal] = held
    return weight
