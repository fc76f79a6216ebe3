# What each hand wins at the ends of a betting tree, against a whole range.
#
# Exact hands take linear time: in order of strength, a running total of the range is kept, and one
# for each card, to take out the hands that cannot be held (Johanson and others, 2011). That walk
# cannot be vectorised, so four ends share it. Merged hands are few, and use a matrix.

from libc.stdint cimport uint8_t

from feltwise.solver.kernels.exact.quads cimport Quad, four, lane, minus, plus, quad_of, times

cdef enum:
    MAX_HANDS = 1328
    PLACES = 64  # of a card in a set of cards

# The hands on one board, or on a few side by side. Each hand, or merged hand, has a slot.
cdef struct Stage:
    int boards
    int width  # slots to a board
    int size  # slots in all, padded to whole Quads
    float chance  # of a board, once both hands are known
    float* weights[2]  # each player's range before any betting
    # Exact hands, weakest first:
    uint8_t* first
    uint8_t* second
    int* ties_end
    # Merged hands, as [board][theirs][ours]:
    float* meets  # how often the two can be dealt together
    float* beats  # that, times wins less losses
    # Rivers after a turn, as [the turn's slot][board]:
    int* slot
    float* alive  # how often the hand does not hold the river card

cdef struct End:
    float* reach  # the opponent's range
    float* value
    float stake


cdef inline void pay(Stage* stage, End* ends, int count, bint showdown) noexcept nogil:
    # Each value becomes the stake times the range met, or at a showdown the range beaten, net.
    cdef End batch[4]
    cdef float* matrix = stage.beats if showdown else stage.meets
    cdef int end, place
    if matrix and stage.slot:
        pay_buckets(stage, matrix, ends, count)
    elif matrix:
        for end in range(count):
            multiply(matrix, stage.width, ends[end].reach, ends[end].stake, ends[end].value)
    else:
        for end in range(0, count, 4):
            for place in range(4):
                batch[place] = ends[min(end + place, count - 1)]
            if showdown:
                pay_showdowns(stage, batch)
            else:
                pay_folds(stage, batch)


cdef inline void pay_buckets(Stage* stage, float* matrix, End* ends, int count) noexcept nogil:
    cdef Py_ssize_t board, end, at, column, width = stage.width
    cdef float* reach
    cdef float* value
    cdef float stake
    for end in range(count):
        stake = ends[end].stake * stage.chance
        for board in range(stage.boards):
            at, column = board * width, 0
            reach, value = ends[end].reach + at, ends[end].value + at
            while column + 16 <= width:
                columns(matrix + at * width + column, width, 4, reach, stake, value + column)
                column += 16
            if column < width:
                columns(matrix + at * width + column, width, 2, reach, stake, value + column)


cdef inline void columns(
    float* matrix, Py_ssize_t width, int quads, float* reach, float stake, float* value
) noexcept nogil:
    cdef Quad sums[4]
    cdef Quad weight
    cdef Py_ssize_t quad, row, block
    for quad in range(quads):
        sums[quad] = four(0)
    for block in range(width // 4):
        for row in range(4):
            weight = four(reach[row])
            for quad in range(quads):
                sums[quad] = plus(sums[quad], times(weight, (<Quad*>matrix)[quad]))
            matrix += width
        reach += 4
    for quad in range(quads):
        (<Quad*>value)[quad] = times(sums[quad], four(stake))


cdef inline void multiply(
    float* matrix, int width, float* reach, float stake, float* value
) noexcept nogil:
    cdef Quad* rows[MAX_HANDS]
    cdef Quad weights[MAX_HANDS]
    cdef Quad* out = <Quad*>value
    cdef Quad* row
    cdef Quad a, b, c, d, weight, scale = four(stake)
    cdef Py_ssize_t hand, held = 0, at = 0, quads = width // 4
    for hand in range(width):  # most of a range takes another line
        rows[held], weights[held] = <Quad*>(matrix + hand * width), four(reach[hand])
        held += reach[hand] > 0
    while at + 4 <= quads:
        a = b = c = d = four(0)
        for hand in range(held):
            row, weight = rows[hand] + at, weights[hand]
            a, b = plus(a, times(weight, row[0])), plus(b, times(weight, row[1]))
            c, d = plus(c, times(weight, row[2])), plus(d, times(weight, row[3]))
        out[at], out[at + 1] = times(a, scale), times(b, scale)
        out[at + 2], out[at + 3] = times(c, scale), times(d, scale)
        at += 4
    while at < quads:
        a = b = four(0)
        for hand in range(held):
            row, weight = rows[hand] + at, weights[hand]
            a, b = plus(a, times(weight, row[0])), plus(b, times(weight, row[1]))
        out[at], out[at + 1] = times(a, scale), times(b, scale)
        at += 2


cdef inline Quad reach_of(End* ends, Py_ssize_t hand) noexcept nogil:
    return quad_of(
        ends[0].reach[hand], ends[1].reach[hand], ends[2].reach[hand], ends[3].reach[hand]
    )


cdef inline void settle(
    Stage* stage, End* ends, Quad* sums, Quad total, Quad* holding, float sign
) noexcept nogil:
    # Adds to each sum, or takes from it, all the range that holds neither of the hand's cards.
    cdef Quad stakes = quad_of(ends[0].stake, ends[1].stake, ends[2].stake, ends[3].stake)
    cdef Quad value
    cdef uint8_t* first = stage.first
    cdef uint8_t* second = stage.second
    cdef Py_ssize_t hand, card
    stakes = times(stakes, four(stage.chance))
    for card in range(PLACES):
        holding[card] = times(four(sign), minus(times(total, four(0.5)), holding[card]))
    for hand in range(stage.width):
        value = times(stakes, plus(sums[hand], plus(holding[first[hand]], holding[second[hand]])))
        ends[0].value[hand], ends[1].value[hand] = lane(value, 0), lane(value, 1)
        ends[2].value[hand], ends[3].value[hand] = lane(value, 2), lane(value, 3)


cdef inline void pay_folds(Stage* stage, End* ends) noexcept nogil:
    cdef Quad same[MAX_HANDS]  # the hand itself is taken out twice
    cdef Quad holding[PLACES]
    cdef Quad reach, total = four(0)
    cdef Py_ssize_t hand, first, second
    for first in range(PLACES):
        holding[first] = total
    for hand in range(stage.width):
        first, second = stage.first[hand], stage.second[hand]
        same[hand] = reach = reach_of(ends, hand)
        total = plus(total, reach)
        holding[first] = plus(holding[first], reach)
        holding[second] = plus(holding[second], reach)
    settle(stage, ends, same, total, holding, 1)


cdef inline void pay_showdowns(Stage* stage, End* ends) noexcept nogil:
    # Wins less losses is: the weaker hands, and the hands no stronger, less all hands.
    cdef Quad sums[MAX_HANDS]
    cdef Quad holding[PLACES]
    cdef Quad reach, before, total = four(0)
    cdef uint8_t* first = stage.first
    cdef uint8_t* second = stage.second
    cdef Py_ssize_t hand, end, start = 0
    for hand in range(PLACES):
        holding[hand] = total
    while start < stage.width:
        end, before = stage.ties_end[start], total
        for hand in range(start, end):
            sums[hand] = plus(holding[first[hand]], holding[second[hand]])
        for hand in range(start, end):
            reach = reach_of(ends, hand)
            total = plus(total, reach)
            holding[first[hand]] = plus(holding[first[hand]], reach)
            holding[second[hand]] = plus(holding[second[hand]], reach)
        before = plus(before, total)
        for hand in range(start, end):
            reach = plus(holding[first[hand]], holding[second[hand]])
            sums[hand] = minus(before, plus(sums[hand], reach))
        start = end
    settle(stage, ends, sums, total, holding, -1)
