"""Two ranges solved in full: nothing merged, on every core, and for as long as is wished."""

from collections import deque
from collections.abc import Generator, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from math import inf, pow
from threading import Event

import numpy as np

from feltwise.base.work import cores
from feltwise.solver.analysis import StreetAnalysis
from feltwise.solver.exact import KernelRows, deal_of
from feltwise.solver.kernels.exact.cfr import ExactCfr
from feltwise.solver.kernels.exact.merging import MergedLayout
from feltwise.solver.kernels.exact.sharing import SharedPass
from feltwise.solver.kernels.exact.stages import ExactLayout
from feltwise.solver.room import runout_in_full
from feltwise.solver.solution import Solution
from feltwise.solver.spot import Spot
from feltwise.solver.streets import in_pairs, streets_of
from feltwise.solver.tree import Node, breadth_first, follow
from feltwise.solver.weights import Floats

_MOST_THREADS = 8
_LOTS = {3: 49, 4: 8, 5: 0}  # by the cards on the board
_ROUGH = {4: (96, 16), 5: (48, 8)}  # the hands and buckets of a head start
_ROUGH_STRIDES = (10,) * 12  # its iterations
_FIRST_CHECK = 10  # iterations; a check costs as much as one and a half
# With a head start and without: the usual error at the first check, and the power of the
# iterations by which it then falls.
_AHEAD, _AFRESH = (0.02, 0.8), (0.2, 2.0)
_PATIENCE = 1_000  # iterations
_TRUST = 0.3  # of the pot: the regret that a flop's estimate starts with


class Sharpening:
    """`target` and `cancel` may be changed between steps."""

    def __init__(self, spot: Spot, root: Node, estimate: StreetAnalysis | None) -> None:
        self.target = 0.0
        self.cancel: Event | None = None
        self._spot, self._root, self._estimate = spot, root, estimate
        streets, packed = streets_of(spot, root), len(spot.board) < 5
        if packed:
            streets[-1] = [(leaf, in_pairs(steps)) for leaf, steps in streets[-1]]
        self._threads = min(cores(), _MOST_THREADS)
        self._pool = ThreadPoolExecutor(self._threads, "solver")  # whose threads end with it
        self._rough = None
        if len(spot.board) in _ROUGH and not spot.terms.prizes:
            merged = MergedLayout(*deal_of(spot), *_ROUGH[len(spot.board)])
            self._rough = ExactCfr(merged, streets, packed)
        self._layout = ExactLayout(*deal_of(spot), runout_in_full(spot), every_hand=False)
        self._cfr = ExactCfr(self._layout, streets, packed)
        self._pass = SharedPass(self._cfr, self._threads, _LOTS[len(spot.board)])
        first_error, self._fall = _AHEAD if self._rough else _AFRESH
        self._checked = _FIRST_CHECK, first_error
        self._bettered = 0, inf  # the last check whose error was well under those before it

    @property
    def done(self) -> float:
        """A guess at the share of the work."""
        return self._cfr.iterations / max(self._needed(), self._cfr.iterations + 2)

    @property
    def stalled(self) -> bool:
        """Figures are held to so few digits that the error has a floor."""
        return self._cfr.iterations > _PATIENCE + 2 * self._bettered[0]

    def _needed(self) -> int:
        iterations, error = self._checked
        return round(iterations * pow(error / max(self.target, 1e-6), 1 / self._fall))

    def steps(self) -> Iterator[Solution | None]:
        """Without end. Yields None wherever it can pause, which it does at once when cancelled.

        The later streets first learn to follow the estimate's flop, which is then set free.
        """
        if self._rough:
            self._hold(self._rough, None)
            for iterations in _ROUGH_STRIDES:
                self._rough.learn(iterations)
                yield None
            self._cfr.start_from(self._rough)
        self._hold(self._cfr, self._estimate)
        yield from self._learn(_FIRST_CHECK)
        self._hold(self._cfr, None)
        while True:
            yield (yield from self._check())
            done = self._cfr.iterations
            most = max(_FIRST_CHECK, done // 2 if self._estimate else 2 * done)
            yield from self._learn(min(max(self._needed() + 1 - done, done // 10 + 2), most))

    def _hold(self, cfr: ExactCfr, estimate: StreetAnalysis | None) -> None:
        held: dict[Node, Floats] = {}
        if self._estimate:
            trust = np.float32(_TRUST * self._root.pot if estimate else 0)
            held = {
                follow(self._root, each.line): trust * each.shares
                for each in self._estimate.decisions()
            }
        for line, lock in self._spot.locks.items():
            node = follow(self._root, line)
            held[node] = np.where(lock.any(axis=0), lock, held.get(node, np.float32(0)))
        for index, node in enumerate(breadth_first(self._root)):
            if node in held:
                cfr.hold(index, np.ascontiguousarray(held[node]))

    def _learn(self, iterations: int) -> Iterator[None]:
        for player in (0, 1) * iterations:
            self._pass.begin_learning(player)
            yield from self._finish()

    def _check(self) -> Generator[None, None, Solution]:
        """The error is the mean of what each seat's best response would gain."""
        gained, reads = 0.0, []
        for player in 0, 1:
            for best_response, sign in (True, 1), (False, -1):
                self._pass.begin_judging(player, best_response)
                gained += sign * (yield from self._finish())
            reads.append(self._cfr.read(player, ends=True))
        found = KernelRows.of(reads, self._layout, self._spot, self._root)
        self._checked = self._cfr.iterations, max(gained / 2 / self._root.pot, 0)
        if self._checked[1] < 0.8 * self._bettered[1]:
            self._bettered = self._checked
        return Solution(self._root, found.strategy, *self._checked, worth_at=found.worth)

    def _finish(self) -> Generator[None, None, float]:
        lots = deque(range(self._pass.lots))
        while lots:
            yield None
            others = [self._pool.submit(self._deal, n, lots) for n in range(1, self._threads)]
            try:
                self._deal(0, lots)
            except BaseException:  # Ctrl-C, which is not to wait for the rest
                lots.clear()
                raise
            for other in others:
                if not other.cancel():
                    other.result()
        return self._pass.end()

    def _deal(self, worker: int, lots: deque[int]) -> None:
        with suppress(IndexError):  # another took the last
            while lots and not (self.cancel and self.cancel.is_set()):
                self._pass.deal(worker, lots.popleft())
