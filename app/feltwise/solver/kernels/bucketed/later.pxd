# What the betting still to come is worth. Solvers of a single street assume that when two hands
# reach the river, the better collects `presses(its strength) * pays(the other's)`, in units that
# grow with the stacks. A strength is the share of the hands in play that are beaten.
#
# The curves follow the solution of a river between equal ranges: the best hand gains one unit,
# a hand that beats three in four breaks even, and those in the middle lose most.

from libc.math cimport sqrtf


cdef inline float presses(float strength) noexcept nogil:
    cdef float above = max(0.0, (strength - 0.55) / 0.45)
    return above * sqrtf(above)


cdef inline float pays(float strength) noexcept nogil:
    return min(1.5 * sqrtf(strength), 5 * strength)


cdef inline void add_scaled(float* total, float* row, float factor, int size) noexcept nogil:
    cdef int place
    for place in range(size):
        total[place] += factor * row[place]
