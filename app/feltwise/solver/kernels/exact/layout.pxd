from libc.stdint cimport uint8_t, uint64_t

cdef extern from "feltwise/solver/kernels/exact/layout.h" nogil:
    enum:
        LANES
        MAX_HANDS
        PLACES

    ctypedef struct Held:
        uint8_t first, second
        short hand, ties_end, weaker, no_stronger, same, twin, twins

    ctypedef struct Link:
        short before, slot
        float alive

    ctypedef struct Side:
        int width, link_count
        short* slot
        float* weights
        Held* hands
        Link* links

    ctypedef struct Stage:
        Side sides[2]
        uint64_t cards
        float chance
        bint has_twins
        float* meets
        float* beats
        float* clashes
        Stage* later
        int later_count

    int part_for(Py_ssize_t lines)
    Py_ssize_t padded(Py_ssize_t cells)
