from libc.stdint cimport uint64_t

from feltwise.odds.kernels.hands cimport Hand, Tables

cdef double standing(Tables* tables, Hand* hand, uint64_t board) noexcept nogil
cdef void discard(Tables* tables, Hand* hand, uint64_t flop) noexcept nogil
