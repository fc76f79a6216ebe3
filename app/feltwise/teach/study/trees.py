"""The streets that have been solved, so that walking about in one solves nothing again."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import lru_cache
from threading import Event

from feltwise.base.work import Progress
from feltwise.solver.analysis import StreetAnalysis
from feltwise.solver.room import MOST_BYTES, TooLarge, bytes_needed
from feltwise.solver.solve import Solving
from feltwise.solver.spot import Spot

TARGETS, FINEST = {3: 0.01, 4: 0.005, 5: 0.002}, 0.0005  # of the pot; by the size of the board
_KEPT = 32


class Tree:
    """A street from one of its decisions on. Its answers are small; its solver may be huge."""

    shown_within = 0.05  # an exact solve that is any further out is no better than an estimate

    def __init__(self, spot: Spot, exact: bool, cancel: Event | None = None) -> None:
        """It has a first answer in well under a second."""
        self.spot, self.refusal, self.stopped = spot, "", False
        self.target = TARGETS[len(spot.board)]
        self.exact = exact and Solving(spot).exact
        self.error: float | None = None  # that the solver has reached, as a share of the pot
        self._solving: Solving | None = None
        self._best: StreetAnalysis | None = None
        if self.exact and (len(spot.board) == 5 or (len(spot.board) == 4 and spot.locks)):
            for _answer in self.sharpen(cancel):
                if len(spot.board) == 4 and self._best:
                    break
        if not self._best:
            # Not cancelled, as the next step is most likely in this same tree.
            self._best = next(Solving(replace(spot, locks={}), exact=False).sharpen())

    @property
    def best(self) -> StreetAnalysis:
        assert self._best
        return self._best

    @property
    def solved(self) -> bool:
        """Whether its best answer is more than an estimate."""
        return self.best.exploitability is not None

    @property
    def cut_short(self) -> bool:
        """Whether it is short of the usual aim for its street."""
        return not self._within(TARGETS[len(self.spot.board)])

    @property
    def can_sharpen(self) -> bool:
        return self.exact and not self.refusal and not self._within(FINEST)

    @property
    def settled(self) -> bool:
        return not self.can_sharpen or self._within(self.target)

    def refine(self) -> None:
        """Aim at under half of the error, once the last aim has been reached."""
        self.stopped = False
        if self.settled:
            self.target = max(FINEST, (self.best.exploitability or self.target) / 2.5)

    def sharpen(
        self, cancel: Event | None, progress: Progress | None = None
    ) -> Iterator[StreetAnalysis]:
        """On from where it was, unless it has been freed. One thread at a time may."""
        solving = self._solving = self._solving or Solving(self.spot, most_bytes=MOST_BYTES)
        try:
            for answer in solving.sharpen(self.target, cancel=cancel, progress=progress):
                if (error := answer.exploitability) is not None:
                    self.error = error
                    if error <= self.shown_within and not self._within(error):
                        self._best = answer
                    yield answer
        except TooLarge as refusal:
            self.refusal = str(refusal)
            self.free()

    def free(self) -> None:
        self._solving = self.error = None

    def _within(self, error: float) -> bool:
        reached = self._best.exploitability if self._best else None
        return reached is not None and reached <= error


@lru_cache(maxsize=8)
def fits(spot: Spot) -> bool:
    try:
        return not Solving(spot).exact or bytes_needed(spot) <= MOST_BYTES
    except TooLarge:
        return False


class Trees:
    def __init__(self) -> None:
        self._kept: dict[tuple[Spot, bool], Tree] = {}

    def of(self, spot: Spot, exact: bool, cancel: Event | None = None) -> Tree:
        key = spot, exact
        tree = self._kept.pop(key) if key in self._kept else Tree(spot, exact, cancel)
        self._kept[key] = tree  # the last to be used is the last to go
        if len(self._kept) > _KEPT:  # an estimate is the quickest to work out again
            older = list(self._kept)[: _KEPT // 2]
            del self._kept[min(older, key=lambda each: self._kept[each].solved)]
        return tree

    def free(self, which: Callable[[Tree], bool] = lambda tree: True) -> None:
        """Their solvers go, and their answers stay."""
        for tree in filter(which, list(self._kept.values())):
            tree.free()
