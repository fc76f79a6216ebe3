# cython: infer_types=True
"""One pass, shared among threads.

The next street's cards are cut into lots. Each lot's values are kept apart, and added up in order,
so the answer is the same whichever thread takes which, and however many there are.
"""

import cython
from cython.cimports.feltwise.solver.kernels.blocks import BlockOwner
from cython.cimports.feltwise.solver.kernels.exact.cfr import ExactCfr, equip, make_room
from cython.cimports.feltwise.solver.kernels.exact.passes import (
    Forest,
    Pass,
    Step,
    Tree,
    cells_of,
    come_up,
    go_down,
    play,
    skip,
)
from cython.cimports.feltwise.solver.kernels.exact.rows import blend
from cython.cimports.libc.string import memcpy, memset

Worker = cython.struct(forests=Forest[2], run=Pass)
Lot = cython.struct(first=cython.int, skipped=cython.Py_ssize_t[2], leaving=cython.p_float)


@cython.cclass
class SharedPass(BlockOwner):
    """Begin it, `deal` each lot once, and `end` it. No two threads may be one worker."""

    cfr: ExactCfr
    run: Pass
    workers: cython.pointer[Worker]
    cut: cython.pointer[Lot]
    sheet: cython.Py_ssize_t  # the floats that leave all the trees
    lots = cython.declare(cython.int, visibility="readonly")

    def __init__(self, cfr: ExactCfr, workers: cython.int, lots: cython.int):
        street, following = cython.address(cfr.hands.street), cfr.forests[0].later
        self.cfr, self.lots = cfr, min(lots, street.later_count)
        if not self.lots:
            return
        for index in range(following.count):
            self.sheet += following.trees[index].crossing
        self.cut = cython.cast(cython.pointer[Lot], self.take(self.lots + 1, cython.sizeof(Lot)))
        skipped = cython.declare(cython.Py_ssize_t[2])
        skipped[0] = skipped[1] = cells_of(cfr.root, street)
        for index in range(self.lots):
            lot = self.cut + index
            lot[1].first = (index + 1) * street.later_count // self.lots
            lot.skipped, lot.leaving = skipped, self.floats(self.sheet)
            for card in range(lot.first, lot[1].first):
                skip(following, street.later + card, skipped)
        self.workers = cython.cast(
            cython.pointer[Worker], self.take(workers, cython.sizeof(Worker))
        )
        for index in range(workers):
            worker = self.workers + index
            equip(self, cython.address(worker.run), cfr.most_steps)
            self._copy(worker.forests, following, False)
            if following.later:
                worker.forests[0].later = worker.forests + 1
                self._copy(worker.forests + 1, following.later, True)

    @cython.cfunc
    def _copy(self, to: cython.pointer[Forest], forest: cython.pointer[Forest], last: cython.bint):
        """With rows of its own to work in. What arrives at the next street is only read."""
        to[0] = forest[0]
        to.trees = cython.cast(cython.pointer[Tree], self.take(to.count, cython.sizeof(Tree)))
        for index in range(to.count):
            tree, size = to.trees + index, forest.trees[index].count * cython.sizeof(Step)
            tree[0] = forest.trees[index]
            tree.steps = cython.cast(cython.pointer[Step], self.take(size, 1))
            memcpy(tree.steps, forest.trees[index].steps, size)
        make_room(self, to, last)

    def begin_learning(self, player: cython.int):
        self._begin(self.cfr.learning(player))

    def begin_judging(self, player: cython.int, best_response: cython.bint):
        self._begin(self.cfr.judging(player, best_response))

    @cython.cfunc
    def _begin(self, run: Pass):
        street, self.run = cython.address(self.cfr.hands.street), run
        self.cfr.root.steps.reach = street.sides[1 - run.player].weights
        go_down(self.cfr.forests, street, cython.address(run))

    def deal(self, worker: cython.int, lot: cython.int):
        own, cut, run = self.workers + worker, self.cut + lot, self.run
        run.ends, run.start, run.room = own.run.ends, own.run.start, own.run.room
        run.regrets += cut.skipped[0]
        run.averages += cut.skipped[1]
        with cython.nogil:
            leaving = cut.leaving
            memset(leaving, 0, self.sheet * cython.sizeof(cython.float))
            for index in range(own.forests[0].count):
                own.forests[0].trees[index].leaving = leaving
                leaving += own.forests[0].trees[index].crossing
            for card in range(cut.first, cut[1].first):
                play(own.forests, self.cfr.hands.street.later + card, cython.address(run))

    def end(self):
        """If the pass judged, returns what `ExactCfr.worth` would."""
        root = cython.address(self.cfr.forests[0])
        for lot in range(self.lots):
            added = self.cut[lot].leaving
            for index in range(root.later.count):
                tree = root.later.trees + index
                blend(tree.leaving, lot > 0, added, 1, tree.crossing)
                added += tree.crossing
        come_up(root, cython.address(self.cfr.hands.street), cython.address(self.run))
        return 0.0 if self.run.lesson.learns else self.cfr.won(self.run.player)
