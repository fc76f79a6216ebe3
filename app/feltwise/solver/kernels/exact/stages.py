# cython: infer_types=True
"""Two ranges on a turn or a river, laid out in the stages that the solver works on."""

import cython
import numpy as np
from cython.cimports.feltwise.odds.kernels.evaluator import Evaluator
from cython.cimports.feltwise.odds.kernels.hands import (
    count_cards,
    key_of,
    lowest_bit,
    value_of_any_five,
)
from cython.cimports.feltwise.solver.kernels.exact.payoffs import MAX_HANDS, Stage
from cython.cimports.libc.stdint import uint8_t, uint64_t
from cython.cimports.libc.stdlib import calloc, free, qsort

# The share of a range that is spread over all hands, so that each learns how it would play.
FLOOR = cython.declare(cython.double, 1e-5)


@cython.cclass
class BlockOwner:
    """Zeroed blocks that last as long as their owner. Each starts with a link to the one before."""

    def __dealloc__(self):
        while block := self.last:
            self.last = cython.cast(cython.pp_void, block[0])
            free(block)

    def take(self, count, size):
        block = cython.cast(cython.pp_void, calloc(count * size + 16, 1))
        if not block:
            raise MemoryError
        block[0], self.last = self.last, block
        return cython.cast(cython.p_char, block) + 16

    def floats(self, count):
        return cython.cast(cython.p_float, self.take(count, cython.sizeof(cython.float)))

    def ints(self, count):
        return cython.cast(cython.p_int, self.take(count, cython.sizeof(cython.int)))


@cython.cclass
class Layout(BlockOwner):
    """`street` holds the hands as they are now, and on the turn `rivers` as they will be."""

    def __init__(self, evaluator: Evaluator, deck: list, board: uint64_t, ranges):
        self.evaluator, self.board = evaluator, board
        self.unseen = [card for card in deck if not card & board]
        for place in range(len(deck)):
            first: uint64_t = deck[place]
            for later in range(place + 1, len(deck)):
                second: uint64_t = deck[later]
                self.cards[self.count] = first | second
                self.slot[self.count] = -1
                self.count += 1
        for player in range(2):
            given: cython.float[::1] = ranges[player]
            total: cython.double = 0
            for hand in range(self.count):
                if not self.cards[hand] & board:
                    total += given[hand]
            for hand in range(self.count):
                if not self.cards[hand] & board:
                    self.weights[player][hand] = given[hand] / total + FLOOR / self.count

    def slots(self):
        """Each hand's slot on the street, or -1 if it clashes with the board."""
        return np.array([self.slot[hand] for hand in range(self.count)], np.int16)

    def strength(self, cards):
        tables = self.evaluator.tables
        return value_of_any_five(tables, cards, key_of(tables, cards))

    def open_stage(self, stage, boards, width, river):
        stage.boards, stage.width, stage.chance = boards, width, 1
        stage.size = (boards * width + 3) // 4 * 4
        stage.weights[0], stage.weights[1] = self.floats(stage.size), self.floats(stage.size)
        if river:
            stage.chance = 1.0 / (len(self.unseen) - 4)
            stage.slot = self.ints(self.street.size * boards)
            stage.alive = self.floats(self.street.size * boards)
        return 0

    def weigh(self):
        """Carries the ranges into the stages, once every hand has its slots."""
        for player in range(2):
            weights = self.street.weights[player]
            for hand in range(self.count):
                if self.slot[hand] >= 0:
                    weights[self.slot[hand]] += self.weights[player][hand]
            for index in range(self.river_stages):
                river = self.rivers + index
                for link in range(self.street.size * river.boards):
                    weight = weights[link // river.boards] * river.alive[link]
                    river.weights[player][river.slot[link]] += weight


@cython.cclass
class ExactLayout(Layout):
    """Every hand has a slot of its own, and every river card a stage."""

    def __init__(self, evaluator, deck, board, ranges):
        Layout.__init__(self, evaluator, deck, board, ranges)
        self._line_up(cython.address(self.street), 0)
        if count_cards(self.board) == 4:
            self.river_stages = len(self.unseen)
            stages = self.take(self.river_stages, cython.sizeof(Stage))
            self.rivers = cython.cast(cython.pointer[Stage], stages)
            for index in range(self.river_stages):
                self._line_up(self.rivers + index, self.unseen[index])
        self.weigh()

    @cython.cfunc
    @cython.exceptval(-1)
    def _line_up(self, stage: cython.pointer[Stage], river: uint64_t) -> cython.int:
        order = cython.declare(cython.int[MAX_HANDS])  # strength, and below it the hand
        board = self.board | river
        size: cython.int = 0
        for hand in range(self.count):
            if not self.cards[hand] & board:
                order[size] = self.strength(self.cards[hand] | board) << 11 | hand
                size += 1
        self.open_stage(stage, 1, size, river != 0)
        stage.first = cython.cast(cython.pointer[uint8_t], self.take(size, 1))
        stage.second = cython.cast(cython.pointer[uint8_t], self.take(size, 1))
        stage.ties_end = self.ints(size)
        with cython.nogil:
            qsort(order, size, cython.sizeof(cython.int), _compare)
            for slot in range(size - 1, -1, -1):
                hand = order[slot] & 2047
                cards = self.cards[hand]
                stage.first[slot] = lowest_bit(cards)
                stage.second[slot] = lowest_bit(cards & (cards - 1))
                tied: cython.bint = slot + 1 < size and order[slot + 1] >> 11 == order[slot] >> 11
                stage.ties_end[slot] = stage.ties_end[slot + 1] if tied else slot + 1
                if river:
                    stage.slot[self.slot[hand]], stage.alive[self.slot[hand]] = slot, 1
                else:
                    self.slot[hand] = slot
        return 0


@cython.cfunc
@cython.nogil
def _compare(one: cython.p_const_void, other: cython.p_const_void) -> cython.int:
    return cython.cast(cython.p_int, one)[0] - cython.cast(cython.p_int, other)[0]
