from libc.stdint cimport uint8_t


cdef extern from "feltwise/solver/kernels/bucketed/lookahead.h" nogil:
    enum:
        LANES
        MOST_PLAYERS
        MOST_STEPS
        NEXT_BUCKETS
        LAST_BUCKETS
        MOST_RIVERS
        NEXT_ROW
        LOOKAHEAD_ROOM

    ctypedef struct Deal:
        int* ends
        uint8_t* targets
        float* odds
        float* alive

    ctypedef struct Step:
        pass

    ctypedef struct Later:
        int streets
        int crowd[2]
        int pot_limit, rivers
        float fixed_bet
        Deal* deals
        float pot_ends[3]
        float* leaks

    ctypedef struct Lookahead:
        int players, count, cells
        int seats[4]
        float pot, stack
        float prize[4]
        float won[4]
        float lost[4]
        Step* steps
        float* regrets
        float* sums

    int padded(int size)
    void plan(Later* later, Lookahead* ahead)
