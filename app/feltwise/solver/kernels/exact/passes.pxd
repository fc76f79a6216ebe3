from feltwise.solver.kernels.exact.layout cimport LANES, Stage
from feltwise.solver.kernels.exact.packed cimport Lesson
from feltwise.solver.kernels.exact.payoffs cimport End
from feltwise.solver.kernels.exact.rows cimport Choice

cdef enum:  # in place of the player, at an end
    FOLDED = -1
    SHOWN = -2

cdef struct Step:
    int player
    int moves
    int child  # the first; the others follow it
    int row  # of its first move, among the player's
    float free  # what the leaks leave to be learnt
    float* lock  # if given, shares as [move][slot], which hold for each slot that has any
    float* prizes  # if given, at a showdown, as [player][win, tie][line]
    float* reach  # the opponent's range, in the pass in hand
    float stakes[2][LANES]  # by player and line

cdef struct Leaf:
    int tree
    int step
    int line

# The trees of one shape that follow a few lines of the street before.
cdef struct Tree:
    Step* steps
    int count
    int lines
    int rows[2]  # each player's moves; if packed, decisions
    bint packed  # into words, which lie among the regrets
    float* leaks  # how often the move to each step is made whatever the cards
    Leaf follows[LANES]
    int places[LANES]  # of each line, among the street's
    # For the stage in hand, as [player][row][slot][line]:
    float* regrets
    float* averages
    # For the pass in hand, as [step][slot][line]:
    float* reaches
    float* values
    # and as [slot of the street before][lane of its part]:
    Py_ssize_t crossing  # the floats in each
    float* arriving
    float* leaving

cdef struct Forest:  # a street's trees
    Tree* trees
    int count
    Forest* later
    int widest[2]  # the most slots of a side, on the street before and on this
    float* worth  # if given, takes what each hand starts the street with, as [stage][line][slot]

# Hands beside a player's range, each of which plays on or takes what it was promised (Burch,
# Johanson and Bowling, 2014).
cdef struct Gadget:
    float* weights
    float* promised
    # With a row for each of those two moves:
    float* regrets
    float* averages
    float* reaches
    float* values

cdef struct Pass:
    int player
    Lesson lesson  # unless it learns, the average strategy is played
    bint best_response
    float weight  # of this iteration in the average
    float* met  # if given, takes how much of the opponent's whole range each hand meets
    # Every pass goes through these in the same order:
    float* regrets
    float* averages
    # Room to work in:
    End* ends
    float* start
    float* room

cdef void play(Forest* forest, Stage* stage, Pass* run) noexcept nogil
cdef void go_down(Forest* forest, Stage* stage, Pass* run) noexcept nogil
cdef void come_up(Forest* forest, Stage* stage, Pass* run) noexcept nogil
cdef void skip(Forest* forest, Stage* stage, Py_ssize_t* cells) noexcept nogil
cdef Py_ssize_t row_size(Tree* tree, Stage* stage, int player) noexcept nogil
cdef Py_ssize_t cells_of(Tree* tree, Stage* stage) noexcept nogil
cdef Choice choice_at(Tree* tree, Stage* stage, Step* step, bint learns) noexcept nogil
cdef void meet(Stage* stage, float* reach, float* met, int lines, Pass* run) noexcept nogil
