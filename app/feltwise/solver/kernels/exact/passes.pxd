from feltwise.solver.kernels.exact.payoffs cimport End, Stage
from feltwise.solver.kernels.exact.regrets cimport Choice

cdef enum:  # in place of the player, at an end
    FOLDED = -1
    SHOWN = -2

cdef struct Step:
    int player
    int moves
    int child  # the first; the others follow it
    float stake
    float free  # what the leaks leave to be learnt
    bint held
    float* reach  # the opponent's range, in the pass in hand

cdef struct Tree:
    Step* steps
    int count
    int leaf  # of the turn, which a river's tree follows
    float* leaks  # how often the move to each step is made whatever the cards
    # As [stage][step - 1][slot]; a stage's rows start at its offset:
    float* regrets
    float* averages
    # As [step][slot], for the pass in hand:
    float* reaches
    float* values
    End* ends

cdef struct Pass:
    int player
    bint learns  # or else plays the average strategy
    bint best_response
    float weight  # of this iteration in the average
    float kept  # of positive regrets

cdef void descend(Tree* tree, Stage* stage, Py_ssize_t offset, Pass* run) noexcept nogil
cdef void pay_ends(Tree* tree, Stage* stage, int player) noexcept nogil
cdef void ascend(Tree* tree, Stage* stage, Py_ssize_t offset, Pass* run) noexcept nogil
cdef Choice choice_at(
    Tree* tree, Step* step, Py_ssize_t size, Py_ssize_t offset, bint learns
) noexcept nogil
cdef void add(float* total, float* row, float weight, Py_ssize_t size) noexcept nogil
