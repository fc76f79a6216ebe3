from feltwise.solver.kernels.blocks cimport BlockOwner
from feltwise.solver.kernels.exact.passes cimport Forest, Gadget, Pass, Step, Tree
from feltwise.solver.kernels.exact.rows cimport Choice
from feltwise.solver.kernels.exact.stages cimport Layout


cdef class ExactCfr(BlockOwner):
    cdef Layout hands
    cdef Forest forests[3]
    cdef Tree* root
    cdef Gadget gadgets[2]
    cdef Pass fresh
    cdef object tables  # NumPy asks the system for large pages
    cdef int later_lines, most_steps
    cdef int head_start  # iterations learnt by another solver
    cdef double averaged[2]  # the weight of all of each player's passes
    cdef float* met  # room for one row
    cdef readonly int iterations
    cdef Pass learning(self, int player) noexcept nogil
    cdef Pass judging(self, int player, bint best_response) noexcept nogil
    cdef double won(self, int player) noexcept nogil
    cdef _plant_street(self, Forest* forest, list lines, before, bint packed)
    cdef int _plant(self, Tree* tree, steps) except -1
    cdef void _run(self, Pass run) noexcept nogil
    cdef float* _range(self, int player, bint learns, float weight) noexcept nogil
    cdef Choice _opting(self, int player, bint learns) noexcept nogil
    cdef void _weigh_promises(self, int player, float kept) noexcept nogil
    cdef _copy(self, Choice to, ExactCfr rough, Choice source, int player)
    cdef _shares(self, Step* step)
    cdef _values(self, int player, Step* step, int first)

cdef int make_room(BlockOwner owner, Forest* forest, bint follows) except -1
cdef int equip(BlockOwner owner, Pass* run, int steps) except -1
