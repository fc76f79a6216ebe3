from feltwise.solver.kernels.exact.layout cimport Stage

cdef extern from "feltwise/solver/kernels/exact/payoffs.h" nogil:
    enum:
        ROOM

    ctypedef struct End:
        float* reach
        float* value
        float* stakes
        float* prizes

    void pay(Stage* stage, int player, bint showdown, End* ends, int count, int lines, float* room)
