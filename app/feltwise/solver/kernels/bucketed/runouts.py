"""A list of hands, ranked on each of a set of complete boards, so that a pass in order of
strength sets every hand against a whole range."""

import cython
import numpy as np
from cython.cimports.feltwise.odds.kernels.evaluator import Evaluator
from cython.cimports.feltwise.odds.kernels.hands import Hand, hold, key_of, lowest_bit, value_of
from cython.cimports.feltwise.odds.kernels.standing import discard
from cython.cimports.libc.stdint import uint32_t, uint64_t
from cython.cimports.libc.string import memset


@cython.cclass
class Runouts:
    def __init__(self, evaluator: Evaluator, hands, boards):
        self.evaluator, self.hands, self.boards = evaluator, hands, boards
        self.ranked = np.empty((len(boards), len(hands)), np.uint32)
        self.sizes = np.zeros(len(boards), np.int32)
        spare: cython.uint[::1] = np.zeros(len(hands), np.uint32)
        room: cython.uchar[::1] = bytearray(len(hands) * cython.sizeof(Hand))
        held = cython.cast(cython.pointer[Hand], cython.address(room[0]))
        index: cython.int
        with cython.nogil:
            for index in range(self.hands.shape[0]):
                hold(self.evaluator.tables, held + index, self.hands[index])
            for index in range(self.boards.shape[0]):
                self._rank(index, cython.address(spare[0]), held)

    @cython.cfunc
    @cython.nogil
    def _rank(
        self, runout: cython.int, spare: cython.pointer[uint32_t], held: cython.p_void
    ) -> cython.void:
        """A radix sort, on the low seven bits of the value and then the high six."""
        ranked: cython.pointer[uint32_t] = cython.address(self.ranked[runout, 0])
        hands = cython.cast(cython.pointer[Hand], held)
        board: uint64_t = self.boards[runout]
        key: uint64_t = key_of(self.evaluator.tables, board)
        low = cython.declare(cython.int[129])
        high = cython.declare(cython.int[65])
        memset(low, 0, cython.sizeof(low))
        memset(high, 0, cython.sizeof(high))
        size: cython.int = 0
        index: cython.int
        for index in range(self.hands.shape[0]):
            if not hands[index].cards & board:
                value: uint32_t = value_of(self.evaluator.tables, hands + index, board, key)
                ranked[size] = value << 16 | index
                low[(value & 127) + 1] += 1
                high[(value >> 7) + 1] += 1
                size += 1
        for index in range(128):
            low[index + 1] += low[index]
        for index in range(64):
            high[index + 1] += high[index]
        for index in range(size):
            digit: uint32_t = ranked[index] >> 16 & 127
            spare[low[digit]] = ranked[index]
            low[digit] += 1
        for index in range(size):
            digit = spare[index] >> 23
            ranked[high[digit]] = spare[index]
            high[digit] += 1
        self.sizes[runout] = size

    @cython.cfunc
    @cython.nogil
    def value(self, cards: uint64_t, runout: cython.int) -> cython.int:
        hand = cython.declare(Hand)
        hold(self.evaluator.tables, cython.address(hand), cards)
        board: uint64_t = self.boards[runout]
        key: uint64_t = key_of(self.evaluator.tables, board)
        return value_of(self.evaluator.tables, cython.address(hand), board, key)

    @cython.cfunc
    @cython.nogil
    def tie_end(self, runout: cython.int, place: cython.int) -> cython.int:
        """The place of the next better hand."""
        ranked: cython.pointer[uint32_t] = cython.address(self.ranked[runout, 0])
        limit: uint32_t = ranked[place] | 0xFFFF
        while place < self.sizes[runout] and ranked[place] <= limit:
            place += 1
        return place

    def equity(self, cards: uint64_t, dead: uint64_t, ranges):
        """One hand's share against several ranges, whose blocking of each other is left out."""
        weights: cython.float[:, ::1] = np.array(ranges, np.float32)
        opponent: cython.int
        ties = cython.declare(cython.double[11])  # the weight of not losing, by hands tied with
        won: cython.double = 0
        total: cython.double = 0
        runout: cython.int
        place: cython.int
        with cython.nogil:
            for runout in range(self.boards.shape[0]):
                if self.boards[runout] & (cards | dead):
                    continue
                own: uint32_t = self.value(cards, runout)
                deals: cython.double = 1
                ties[0] = 1
                for opponent in range(weights.shape[0]):
                    worse: cython.double = 0
                    equal: cython.double = 0
                    possible: cython.double = 0
                    for place in range(self.sizes[runout]):
                        entry: uint32_t = self.ranked[runout, place]
                        if not self.hands[entry & 0xFFFF] & (cards | dead):
                            weight: cython.double = weights[opponent, entry & 0xFFFF]
                            worse += weight * (entry >> 16 < own)
                            equal += weight * (entry >> 16 == own)
                            possible += weight
                    ties[opponent + 1] = 0
                    for place in range(opponent + 1, 0, -1):
                        ties[place] = ties[place] * worse + ties[place - 1] * equal
                    ties[0] *= worse
                    deals *= possible
                for place in range(weights.shape[0] + 1):
                    won += ties[place] / (place + 1)
                total += deals
        return won / total if total else 1.0 / (len(ranges) + 1)

    def equities(self, weights: cython.float[::1]):
        """For a list of two-card hands: each one's share against the range, cards removed."""
        count: cython.int = self.hands.shape[0]
        result = np.zeros(count, np.float32)
        shares: cython.float[::1] = result
        won: cython.double[::1] = np.zeros(count, np.float64)
        met: cython.double[::1] = np.zeros(count, np.float64)
        holding = cython.declare(cython.double[64])  # of the weight passed, by card
        runout: cython.int
        place: cython.int
        hand: cython.int
        with cython.nogil:
            for runout in range(self.boards.shape[0]):
                ranked: cython.pointer[uint32_t] = cython.address(self.ranked[runout, 0])
                memset(holding, 0, cython.sizeof(holding))
                passed: cython.double = 0
                first: cython.int = 0
                while first < self.sizes[runout]:
                    end: cython.int = self.tie_end(runout, first)
                    # The weight before and after a tie counts the tie as half a win.
                    for place in range(first, end):
                        hand = ranked[place] & 0xFFFF
                        won[hand] += passed - _blocked(holding, self.hands[hand])
                    for place in range(first, end):
                        hand = ranked[place] & 0xFFFF
                        cards: uint64_t = self.hands[hand]
                        passed += weights[hand]
                        holding[lowest_bit(cards)] += weights[hand]
                        holding[lowest_bit(cards & (cards - 1))] += weights[hand]
                    for place in range(first, end):
                        hand = ranked[place] & 0xFFFF
                        won[hand] += passed - _blocked(holding, self.hands[hand]) + weights[hand]
                    first = end
                for place in range(self.sizes[runout]):
                    hand = ranked[place] & 0xFFFF
                    met[hand] += passed - _blocked(holding, self.hands[hand]) + weights[hand]
            for hand in range(count):
                shares[hand] = won[hand] / (2 * met[hand]) if met[hand] > 1e-14 else 0.5
        return result


def unblocked_by_each(hands: cython.ulonglong[::1], weights: cython.float[::1]):
    """For each two-card hand, the weight of the range that holds neither of its cards."""
    result = np.zeros(hands.shape[0], np.float32)
    left: cython.float[::1] = result
    holding = cython.declare(cython.double[64])
    memset(holding, 0, cython.sizeof(holding))
    total: cython.double = 0
    hand: cython.int
    for hand in range(hands.shape[0]):
        total += weights[hand]
        holding[lowest_bit(hands[hand])] += weights[hand]
        holding[lowest_bit(hands[hand] & (hands[hand] - 1))] += weights[hand]
    for hand in range(hands.shape[0]):
        left[hand] = max(0.0, total - _blocked(holding, hands[hand]) + weights[hand])
    return result


def kept_pairs(
    evaluator: Evaluator, dealt: cython.ulonglong[::1], pairs: cython.ulonglong[::1], flop: uint64_t
):
    """Which pair each three-card hand keeps; one past the last, if the flop rules it out."""
    result = np.zeros(dealt.shape[0], np.uint16)
    kept: cython.ushort[::1] = result
    places = cython.declare(cython.ushort[4096])
    hand = cython.declare(Hand)
    index: cython.int
    with cython.nogil:
        for index in range(pairs.shape[0]):
            places[_pair_key(pairs[index])] = index
        for index in range(dealt.shape[0]):
            kept[index] = pairs.shape[0]
            if not dealt[index] & flop:
                hand.dealt = dealt[index]
                discard(evaluator.tables, cython.address(hand), flop)
                kept[index] = places[_pair_key(hand.cards)]
    return result


@cython.cfunc
@cython.inline
@cython.nogil
def _pair_key(cards: uint64_t) -> cython.int:
    return lowest_bit(cards) << 6 | lowest_bit(cards & (cards - 1))


@cython.cfunc
@cython.inline
@cython.nogil
def _blocked(holding: cython.p_double, cards: uint64_t) -> cython.double:
    return holding[lowest_bit(cards)] + holding[lowest_bit(cards & (cards - 1))]
