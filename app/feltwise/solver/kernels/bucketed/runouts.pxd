from libc.stdint cimport uint32_t, uint64_t

from feltwise.odds.kernels.evaluator cimport Evaluator


cdef class Runouts:
    cdef Evaluator evaluator
    cdef unsigned long long[::1] hands
    cdef unsigned long long[::1] boards
    cdef unsigned int[:, ::1] ranked  # by board, worst first: a value, over the hand's index
    cdef int[::1] sizes  # by board: the hands that it leaves possible

    cdef void _rank(self, int runout, uint32_t* spare, void* held) noexcept nogil
    cdef int value(self, uint64_t cards, int runout) noexcept nogil
    cdef int tie_end(self, int runout, int place) noexcept nogil
