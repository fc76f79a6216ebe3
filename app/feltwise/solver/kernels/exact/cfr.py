# cython: infer_types=True
"""Discounted CFR (Brown and Sandholm, 2019) over whole ranges, with alternating updates.

Alpha is 1.5 and beta 0, as in the paper; gamma is 4, which forgets the wild start sooner.
"""

import cython
import numpy as np
from cython.cimports.feltwise.solver.kernels.exact.passes import (
    FOLDED,
    SHOWN,
    Pass,
    Step,
    Tree,
    add,
    ascend,
    choice_at,
    descend,
    pay_ends,
)
from cython.cimports.feltwise.solver.kernels.exact.payoffs import End, Stage, pay
from cython.cimports.feltwise.solver.kernels.exact.regrets import divide
from cython.cimports.feltwise.solver.kernels.exact.stages import BlockOwner, Layout
from cython.cimports.libc.math import sqrt
from cython.cimports.libc.string import memcpy, memset

FOLD, SHOWDOWN = FOLDED, SHOWN


@cython.cclass
class ExactCfr(BlockOwner):
    """A tree lists (player, moves, stake, leak) for each node, breadth first.

    A stake is what the player to act would lose by folding; at a fold, what player 0 wins; and at
    a showdown, what the better hand wins. `rivers` pairs leaves of the turn with their trees.
    """

    hands: Layout
    street: Tree
    rivers: cython.pointer[Tree]
    river_count: cython.int
    head_start: cython.int  # iterations learnt by another solver
    met: cython.p_float  # room for one row
    iterations = cython.declare(cython.int, visibility="readonly")

    def __init__(self, hands: Layout, tree, rivers):
        self.met = self.floats(hands.street.size)
        self.hands, self.river_count = hands, len(rivers)
        self._plant(cython.address(self.street), tree, hands.street.size)
        self._make_room(cython.address(self.street), len(tree), hands.street.size)
        self.rivers = cython.cast(cython.pointer[Tree], self.take(len(rivers), cython.sizeof(Tree)))
        if not rivers:
            return
        room = cython.declare(Tree)
        self._make_room(
            cython.address(room), max([len(steps) for _, steps in rivers]), hands.rivers.size
        )
        slots: cython.int = 0
        for index in range(hands.river_stages):
            slots += hands.rivers[index].size
        for index in range(self.river_count):
            self.rivers[index] = room
            self.rivers[index].leaf, steps = rivers[index]
            self._plant(self.rivers + index, steps, slots)

    @cython.cfunc
    @cython.exceptval(-1)
    def _plant(self, tree: cython.pointer[Tree], steps, slots: cython.size_t) -> cython.int:
        tree.count = len(steps)
        tree.steps = cython.cast(cython.pointer[Step], self.take(tree.count, cython.sizeof(Step)))
        tree.regrets = self.floats((tree.count - 1) * slots)
        tree.averages = self.floats((tree.count - 1) * slots)
        tree.leaks = self.floats(tree.count)
        child: cython.int = 1
        for index in range(tree.count):
            step = tree.steps + index
            step.player, step.moves, step.stake, tree.leaks[index] = steps[index]
            step.child, step.free = child, 1
            child += step.moves
        for index in range(tree.count):
            step = tree.steps + index
            for child in range(step.child, step.child + step.moves):
                step.free -= tree.leaks[child]
        return 0

    @cython.cfunc
    @cython.exceptval(-1)
    def _make_room(
        self, tree: cython.pointer[Tree], steps: cython.size_t, slots: cython.size_t
    ) -> cython.int:
        tree.reaches, tree.values = self.floats(steps * slots), self.floats((steps + 1) * slots)
        tree.ends = cython.cast(cython.pointer[End], self.take(steps + 1, cython.sizeof(End)))
        return 0

    def learn(self, iterations: cython.int):
        run = cython.declare(Pass)
        run.learns, run.best_response = True, False
        with cython.nogil:
            for _ in range(iterations):
                self.iterations += 1
                age: cython.double = self.iterations
                aged = age + self.head_start
                run.kept = aged * sqrt(aged) / (aged * sqrt(aged) + 1)
                for player in range(2):
                    # A pass averages the opponent, and by the second pass player 0 has moved on.
                    squared = (age + player) * (age + player)
                    run.player, run.weight = player, squared * squared
                    self._run(cython.address(run))

    def start_from(self, solver):
        """Goes on from a solver that has learnt the same river with merged hands."""
        rough: ExactCfr = solver
        ours, theirs = self.hands, rough.hands
        self.head_start = rough.iterations
        # Its average weighs only as much as six iterations: enough for moves never made again.
        scale: cython.float = 10_000 / cython.cast(cython.double, rough.iterations + 1) ** 5
        for index in range(self.street.count):
            step = self.street.steps + index
            for row in range(step.child - 1, step.child + step.moves - 1):
                for hand in range(ours.count):
                    slot, merged = ours.slot[hand], theirs.slot[hand]
                    if slot >= 0:
                        part = (
                            ours.weights[step.player][hand]
                            / theirs.street.weights[step.player][merged]
                        )
                        to, source = (
                            row * ours.street.size + slot,
                            row * theirs.street.size + merged,
                        )
                        self.street.regrets[to] = rough.street.regrets[source]
                        self.street.averages[to] = scale * part * rough.street.averages[source]

    def worth(self, player: cython.int, best_response: cython.bint):
        """What the player wins beyond half of the pot, against the other's average strategy."""
        met = self.met
        run = Pass(player=player, learns=False, best_response=best_response, weight=0, kept=0)
        stage = cython.address(self.hands.street)
        won: cython.double = 0
        deals: cython.double = 0
        with cython.nogil:
            self._run(cython.address(run))
            _meet(stage, stage.weights[1 - player], met)
            for slot in range(stage.size):
                won += stage.weights[player][slot] * self.street.values[slot]
                deals += stage.weights[player][slot] * met[slot]
        return won / deals

    def results(self):
        """The strategy and the values, as [move][slot], of each decision on the street."""
        found = {}
        for player in range(2):
            self.worth(player, False)
            for index in range(self.street.count):
                if self.street.steps[index].player == player:
                    found[index] = self._result(self.street.steps + index)
        return found

    @cython.cfunc
    def _result(self, step: cython.pointer[Step]):
        met = self.met
        size = self.hands.street.size
        shares, values = (
            self.street.reaches + step.child * size,
            self.street.values + step.child * size,
        )
        for slot in range(size):
            met[slot] = 1
        choice = choice_at(cython.address(self.street), step, size, 0, False)
        divide(choice, step.moves, met, met, 0, shares)
        _meet(cython.address(self.hands.street), step.reach, met)
        for move in range(step.moves):
            row = values + move * size
            for slot in range(size):
                row[slot] = (row[slot] + step.stake * met[slot]) / met[slot] if met[slot] > 0 else 0
        return _copied(shares, step.moves, size), _copied(values, step.moves, size)

    def hold(self, index: cython.int, strategy: cython.float[:, ::1]):
        """Fixes a decision's strategy, given as [move][hand], to measure what it gives away."""
        step, hands = self.street.steps + index, self.hands
        step.held = True
        for move in range(step.moves):
            row = self.street.regrets + (step.child + move - 1) * hands.street.size
            for hand in range(hands.count):
                if hands.slot[hand] >= 0:
                    row[hands.slot[hand]] = strategy[move, hand]

    @cython.cfunc
    @cython.nogil
    def _run(self, run: cython.pointer[Pass]) -> cython.void:
        street, stage = cython.address(self.street), cython.address(self.hands.street)
        street.steps.reach = stage.weights[1 - run.player]
        descend(street, stage, 0, run)
        pay_ends(street, stage, run.player)
        if not stage.beats:  # exact hands are paid river by river
            for index in range(self.river_count):
                _clear(street.values + self.rivers[index].leaf * stage.size, stage.size)
        before: cython.Py_ssize_t = 0
        for each in range(self.hands.river_stages):
            river = self.hands.rivers + each
            for index in range(self.river_count):
                tree = self.rivers + index
                self._play_river(tree, river, before * (tree.count - 1), run)
            before += river.size
        ascend(street, stage, 0, run)

    @cython.cfunc
    @cython.nogil
    def _play_river(
        self,
        tree: cython.pointer[Tree],
        stage: cython.pointer[Stage],
        offset: cython.Py_ssize_t,
        run: cython.pointer[Pass],
    ) -> cython.void:
        leaf, hands, boards = self.street.steps + tree.leaf, self.hands.street.size, stage.boards
        reach = tree.steps.reach = tree.reaches
        _clear(reach, stage.size)
        reached: cython.bint = False
        for hand in range(hands):
            if weight := leaf.reach[hand]:
                reached = True
                for link in range(hand * boards, (hand + 1) * boards):
                    reach[stage.slot[link]] += weight * stage.alive[link]
        descend(tree, stage, offset, run)
        if not reached:
            return
        pay_ends(tree, stage, run.player)
        ascend(tree, stage, offset, run)
        if stage.beats:
            # The turn has paid for checking down, more exactly than buckets can: add only the rest.
            checked = End(
                reach=reach, value=tree.values + tree.count * stage.size, stake=-leaf.stake
            )
            pay(stage, cython.address(checked), 1, True)
            add(tree.values, checked.value, 1, stage.size)
        values = self.street.values + tree.leaf * hands
        for hand in range(hands):
            value: cython.float = 0
            for link in range(hand * boards, (hand + 1) * boards):
                value += stage.alive[link] * tree.values[stage.slot[link]]
            values[hand] += value


@cython.cfunc
@cython.inline
@cython.nogil
def _clear(row: cython.p_float, size: cython.Py_ssize_t) -> cython.void:
    memset(row, 0, size * cython.sizeof(cython.float))


@cython.cfunc
@cython.nogil
def _meet(stage: cython.pointer[Stage], reach: cython.p_float, met: cython.p_float) -> cython.void:
    """How much of a range each hand can meet."""
    end = End(reach=reach, value=met, stake=1)
    pay(stage, cython.address(end), 1, False)


@cython.cfunc
def _copied(cells: cython.p_float, rows: cython.Py_ssize_t, size: cython.Py_ssize_t):
    copy: cython.float[:, ::1] = np.empty((rows, size), np.float32)
    memcpy(cython.address(copy[0, 0]), cells, rows * size * cython.sizeof(cython.float))
    return copy.base
