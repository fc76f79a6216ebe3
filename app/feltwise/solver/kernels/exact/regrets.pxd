# Regret matching at one decision, for all hands. Each move has a row, and the rows are adjacent.
#
# Subnormal numbers are slow on many processors, so regrets and shares are kept clear of them.

from feltwise.solver.kernels.exact.quads cimport Quad, four, larger, minus, over, plus, times

cdef struct Choice:
    Py_ssize_t quads  # to a row
    Quad* source  # regrets or averages: moves are made in proportion to their positive part
    Quad* averages
    float* leaks  # how often each move is made whatever the cards
    float free  # what the leaks leave
    bint learns


cdef inline Quad positive(Quad regret) noexcept nogil:
    return larger(regret, four(1e-20))  # never 0, so moves are alike until one is regretted


cdef inline void divide_among(
    Choice at, int moves, Quad* reach, Quad* start, float weight, Quad* after
) noexcept nogil:
    cdef Quad total, scale, counted, share
    # In learning, a speck of a share is rounded to 0. After it, some hands reach every node.
    cdef Quad lift = four(1e-6 if at.learns else 1e-12), drop = four(1e-6 if at.learns else 0)
    cdef Py_ssize_t quad, move, cell
    for quad in range(at.quads):
        total = positive(at.source[quad])
        for move in range(1, moves):
            total = plus(total, positive(at.source[move * at.quads + quad]))
        scale = over(four(at.free), total)
        # The whole range counts a little, so that a hand knows what to do where it never goes.
        counted = times(four(weight), plus(reach[quad], times(four(1e-3), start[quad])))
        for move in range(moves):
            cell = move * at.quads + quad
            share = minus(plus(times(positive(at.source[cell]), scale), lift), drop)
            if at.free < 1:
                share = plus(share, four(at.leaks[move]))
            if at.learns:
                at.averages[cell] = plus(at.averages[cell], times(counted, share))
            after[cell] = times(reach[quad], share)


cdef inline void divide(
    Choice at, int moves, float* reach, float* start, float weight, float* after
) noexcept nogil:
    # Splits a range among the moves and, in learning, adds to the averages with this weight.
    if moves == 2:  # the commonest counts are constants, so that their loops unroll
        divide_among(at, 2, <Quad*>reach, <Quad*>start, weight, <Quad*>after)
    elif moves == 3:
        divide_among(at, 3, <Quad*>reach, <Quad*>start, weight, <Quad*>after)
    else:
        divide_among(at, moves, <Quad*>reach, <Quad*>start, weight, <Quad*>after)


cdef inline void expect_among(
    Choice at, int moves, Quad* after, float kept, Quad* value
) noexcept nogil:
    cdef Quad total, won, part, regret, keep = four(kept), half = four(0.5), drift = four(1e-30)
    cdef Py_ssize_t quad, move, cell
    for quad in range(at.quads):
        total = positive(at.source[quad])
        won = times(total, after[quad])
        for move in range(1, moves):
            cell = move * at.quads + quad
            part = positive(at.source[cell])
            total, won = plus(total, part), plus(won, times(part, after[cell]))
        value[quad] = won = over(won, total)
        if at.learns:
            for move in range(moves):
                cell = move * at.quads + quad
                regret = plus(minus(at.source[cell], drift), minus(after[cell], won))
                at.source[cell] = larger(times(regret, keep), times(regret, half))


cdef inline void expect(
    Choice at, int moves, float* after, float kept, float* value
) noexcept nogil:
    # The value of the strategy, leaks aside. In learning, adds each move's regret; then positive
    # regrets are cut to `kept`, which is at least a half, and negative ones are halved.
    if moves == 2:
        expect_among(at, 2, <Quad*>after, kept, <Quad*>value)
    elif moves == 3:
        expect_among(at, 3, <Quad*>after, kept, <Quad*>value)
    else:
        expect_among(at, moves, <Quad*>after, kept, <Quad*>value)
