# cython: infer_types=True
"""Two ranges, laid out in the stages that the solver works on: one for each board."""

import cython
import numpy as np
from cython.cimports.feltwise.odds.kernels.evaluator import Evaluator
from cython.cimports.feltwise.odds.kernels.hands import (
    count_cards,
    key_of,
    lowest_bit,
    value_of_any_five,
)
from cython.cimports.feltwise.solver.kernels.blocks import BlockOwner
from cython.cimports.feltwise.solver.kernels.exact.layout import (
    MAX_HANDS,
    Held,
    Link,
    Side,
    Stage,
)
from cython.cimports.libc.stdint import uint64_t
from cython.cimports.libc.stdlib import qsort
from cython.cimports.libc.string import memcpy, memset

# The share of a range that is spread over all hands, so that each learns how it would play.
FLOOR = cython.declare(cython.double, 1e-5)


@cython.cclass
class Layout(BlockOwner):
    """`street` holds the hands as they are now, and its later stages as they will be."""

    def __init__(self, evaluator: Evaluator, deck: list, board: uint64_t, ranges, every_hand=True):
        self.evaluator, self.board = evaluator, board
        self.unseen = [card for card in deck if not card & board]
        for place in range(len(deck)):
            first: uint64_t = deck[place]
            for later in range(place + 1, len(deck)):
                second: uint64_t = deck[later]
                self.cards[self.count] = first | second
                self.count += 1
        floor: cython.double = FLOOR / self.count if every_hand else 0
        for player in range(2):
            given: cython.float[::1] = ranges[player]
            total: cython.double = 0
            for hand in range(self.count):
                if not self.cards[hand] & board:
                    total += given[hand]
            for hand in range(self.count):
                if not self.cards[hand] & board:
                    self.weights[player][hand] = given[hand] / total + floor

    def slots(self):
        """For each player, each hand's slot on the street, or -1 if it has none."""
        return [_slots(self.street.sides + player, self.count) for player in range(2)]

    def river_slots(self):
        """For each stage after a turn, the cards that lead to it, and both players' slots."""
        return [
            (self.street.later[index].cards, _slots(self.street.later[index].sides, self.count))
            for index in range(self.street.later_count)
        ]

    def strength(self, cards):
        tables = self.evaluator.tables
        return value_of_any_five(tables, cards, key_of(tables, cards))

    def open_side(self, side, width, links):
        side.width, side.weights = width, self.floats(width)
        side.slot = cython.cast(cython.p_short, self.take(self.count, cython.sizeof(cython.short)))
        memset(side.slot, -1, self.count * cython.sizeof(cython.short))
        side.link_count = links
        side.links = cython.cast(cython.pointer[Link], self.take(links, cython.sizeof(Link)))
        return 0

    def open_later(self, stage, count):
        stage.later_count = count
        stage.later = cython.cast(cython.pointer[Stage], self.take(count, cython.sizeof(Stage)))
        return 0

    def weigh(self):
        """Carries the ranges into the stages, once every hand has its slots."""
        for player in range(2):
            side = self.street.sides + player
            for hand in range(self.count):
                if side.slot[hand] >= 0:
                    side.weights[side.slot[hand]] += self.weights[player][hand]
            _weigh_later(cython.address(self.street), player)


@cython.cfunc
@cython.nogil
def _weigh_later(stage: cython.pointer[Stage], player: cython.int) -> cython.void:
    for index in range(stage.later_count):
        side = stage.later[index].sides + player
        for each in range(side.link_count):
            link = side.links[each]
            side.weights[link.slot] += stage.sides[player].weights[link.before] * link.alive
        _weigh_later(stage.later + index, player)


@cython.cfunc
def _slots(side: cython.pointer[Side], count: cython.int):
    copy: cython.short[::1] = np.empty(count, np.int16)
    memcpy(cython.address(copy[0]), side.slot, count * cython.sizeof(cython.short))
    return copy.base


@cython.cclass
class ExactLayout(Layout):
    """Every hand has a slot of its own, and every board of the `runout` a stage."""

    def __init__(self, evaluator, deck, board, ranges, runout, every_hand):
        Layout.__init__(self, evaluator, deck, board, ranges, every_hand)
        self._line_up(cython.address(self.street), cython.NULL, self.board, runout)
        self.weigh()

    @cython.cfunc
    @cython.exceptval(-1)
    def _line_up(
        self, stage: cython.pointer[Stage], before: cython.pointer[Stage], board: uint64_t, runout
    ) -> cython.int:
        first = cython.declare(cython.int[MAX_HANDS])  # strength, and below it the hand
        second = cython.declare(cython.int[MAX_HANDS])
        orders = cython.declare(cython.p_int[2])
        orders[0], orders[1] = first, second
        for player in range(2):
            side = stage.sides + player
            with cython.nogil:
                width = self._rank(player, board, orders[player])
            self.open_side(side, width, width if before else 0)
            side.hands = cython.cast(cython.pointer[Held], self.take(width, cython.sizeof(Held)))
            for slot in range(width):
                hand = orders[player][slot] & 2047
                side.slot[hand], side.hands[slot].hand = slot, hand
                if before:
                    side.links[slot] = Link(before.sides[player].slot[hand], slot, 1)
        for player in range(2):
            self._compare(stage, player, orders[player], orders[1 - player])
            if runout.twins is not None:
                stage.has_twins = True
                _pair_twins(stage.sides + player, orders[player], runout.twins)
        self.open_later(stage, len(runout.later))
        unseen: cython.int = len(self.unseen) - count_cards(board ^ self.board)
        for index in range(stage.later_count):
            later, following = stage.later + index, runout.later[index]
            later.cards = following.cards
            later.chance = count_cards(later.cards) / cython.cast(cython.double, unseen - 4)
            self._line_up(later, stage, board | later.cards & ~(later.cards - 1), following)
        return 0

    @cython.cfunc
    @cython.nogil
    def _rank(self, player: cython.int, board: uint64_t, order: cython.p_int) -> cython.int:
        count: cython.int = 0
        for hand in range(self.count):
            if self.weights[player][hand] and not self.cards[hand] & board:
                order[count] = self.strength(self.cards[hand] | board) << 11 | hand
                count += 1
        qsort(order, count, cython.sizeof(cython.int), _difference)
        return count

    @cython.cfunc
    @cython.nogil
    def _compare(
        self,
        stage: cython.pointer[Stage],
        player: cython.int,
        order: cython.p_int,
        others: cython.p_int,
    ) -> cython.void:
        """Places each hand among the other player's."""
        ours, theirs = stage.sides + player, stage.sides + 1 - player
        weaker = no_stronger = theirs.width
        for slot in range(ours.width - 1, -1, -1):
            held, hand, strength = ours.hands + slot, order[slot] & 2047, order[slot] >> 11
            while no_stronger and others[no_stronger - 1] >> 11 > strength:
                no_stronger -= 1
            while weaker and others[weaker - 1] >> 11 >= strength:
                weaker -= 1
            cards = self.cards[hand]
            held.first, held.second = lowest_bit(cards), lowest_bit(cards & (cards - 1))
            held.weaker, held.no_stronger, held.same = weaker, no_stronger, theirs.slot[hand]
            tied: cython.bint = slot + 1 < ours.width and order[slot + 1] >> 11 == strength
            held.ties_end = held[1].ties_end if tied else slot + 1


@cython.cfunc
def _pair_twins(side: cython.pointer[Side], order: cython.p_int, twins: cython.ushort[::1]):
    for slot in range(side.width):
        side.hands[slot].twin = side.slot[twins[order[slot] & 2047]]
        side.hands[side.hands[slot].twin].twins += 1
    for slot in range(side.width):
        side.hands[slot].twins = side.hands[side.hands[slot].twin].twins


@cython.cfunc
@cython.nogil
def _difference(one: cython.p_const_void, other: cython.p_const_void) -> cython.int:
    return cython.cast(cython.p_int, one)[0] - cython.cast(cython.p_int, other)[0]
