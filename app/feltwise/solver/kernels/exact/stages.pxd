from libc.stdint cimport uint64_t

from feltwise.solver.kernels.exact.payoffs cimport MAX_HANDS, Stage
from feltwise.odds.kernels.evaluator cimport Evaluator


cdef class BlockOwner:
    cdef void** last
    cdef void* take(self, size_t count, size_t size) except NULL
    cdef float* floats(self, size_t count) except NULL
    cdef int* ints(self, size_t count) except NULL


cdef class Layout(BlockOwner):
    cdef Evaluator evaluator
    cdef uint64_t board
    cdef list unseen
    cdef int count
    cdef uint64_t cards[MAX_HANDS]
    cdef float weights[2][MAX_HANDS]
    cdef int slot[MAX_HANDS]
    cdef Stage street
    cdef Stage* rivers
    cdef int river_stages
    cdef int strength(self, uint64_t cards) noexcept nogil
    cdef int open_stage(self, Stage* stage, int boards, int width, bint river) except -1
    cdef void weigh(self) noexcept nogil
