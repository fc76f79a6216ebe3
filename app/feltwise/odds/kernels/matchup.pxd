from libc.stdint cimport uint32_t, uint64_t

from feltwise.odds.kernels.evaluator cimport Evaluator
from feltwise.odds.kernels.hands cimport MAX_PLAYERS, Hand, Tables

# Walker's alias method: every place is as likely, and a light hand's passes a part to a heavy one.
cdef struct Alias:
    uint32_t kept  # as a 32-bit fraction
    uint32_t other

cdef struct Sums:
    double trials
    double weight
    double share[MAX_PLAYERS]
    double win[MAX_PLAYERS]
    double tie[MAX_PLAYERS]
    # For the standard error: each deal's squared weight, times 1, its share and its share squared.
    double spread
    double spread_share[MAX_PLAYERS]
    double spread_square[MAX_PLAYERS]


cdef class Matchup:
    cdef Evaluator evaluator
    cdef Tables* tables
    cdef int players, hole_cards
    cdef bint discards
    cdef uint64_t flop, board, deck
    cdef int sizes[MAX_PLAYERS]
    cdef Hand* hands[MAX_PLAYERS]
    cdef double* weights[MAX_PLAYERS]
    cdef Alias* aliases[MAX_PLAYERS]  # for a range with a weight below 1


cdef class Tally:
    cdef Sums sums
    cdef void add_winners(self, double* by_winners, double* squared, int players) noexcept nogil


cdef inline int winners_of(int* values, int players) noexcept nogil:
    # A bit for each player who holds the best value.
    cdef int player, best = 0, winners = 0
    if players == 2:
        return (values[0] >= values[1]) | ((values[1] >= values[0]) << 1)
    for player in range(players):
        best = max(best, values[player])
    for player in range(players):
        winners |= (values[player] == best) << player
    return winners
