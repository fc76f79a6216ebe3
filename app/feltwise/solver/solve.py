"""The solver's front. docs/developing/solver.md gives the methods."""

import threading
from collections.abc import Iterator
from dataclasses import replace
from math import inf

from feltwise.base.language import _
from feltwise.base.work import Progress, stop_if
from feltwise.odds.errors import InvalidRange, InvalidSpot
from feltwise.solver import bucketed, exact
from feltwise.solver.analysis import StreetAnalysis
from feltwise.solver.budget import Budget, Grain, Oversight
from feltwise.solver.combos import combos_of
from feltwise.solver.room import MOST_BYTES, Grower, TooLarge, make_sure_of_room
from feltwise.solver.sharpening import Sharpening
from feltwise.solver.solution import Solution
from feltwise.solver.spot import Spot
from feltwise.solver.tree import Node, follow

USUAL_TARGET = 0.005  # of the pot
_ESTIMATE = Budget(150, 16, Grain(128, 2))


def solve(
    spot: Spot,
    budget: Budget,
    *,
    progress: Progress | None = None,
    cancel: threading.Event | None = None,
) -> Solution:
    """Hand by hand to the showdown, for two players on the turn or river with chips at stake and
    an exact budget; otherwise the one street, over buckets.

    `progress` is told the share done, on the calling thread. Setting `cancel` raises `Cancelled`.
    """
    spot, oversight = spot.checked(), Oversight(progress, cancel)
    if spot.locks:
        raise InvalidSpot(_("Only a solve for two players, hand by hand, can be locked."))
    if budget.exact and _has_two_ranges(spot) and len(spot.board) > 3 and not spot.terms.prizes:
        solution = exact.solve_exactly(spot, budget.exact, oversight)
    else:
        solution = bucketed.solve_over_buckets(spot, budget, oversight)
    if progress:
        progress(1)
    return solution


class Solving:
    """A spot that a person studies. Two ranges are solved in full, for as long as is wished, and
    the tables are kept as long as this is. Omaha and crowds get an estimate, over buckets."""

    def __init__(self, spot: Spot, *, exact: bool = True, most_bytes: int = MOST_BYTES) -> None:
        self.spot = replace(spot, leaks={}, turn_leaks={}, river_leaks={}).checked()
        self._most_bytes = most_bytes
        self.exact = exact and _has_two_ranges(spot)
        self.best: StreetAnalysis | None = None
        self._under_way: tuple[Sharpening, Iterator[Solution | None]] | None = None

    def sharpen(
        self,
        target: float = USUAL_TARGET,
        *,
        progress: Progress | None = None,
        cancel: threading.Event | None = None,
    ) -> Iterator[StreetAnalysis]:
        """Ever sharper answers, until one is within `target` of the pot or no better will come.

        A flop's first is an estimate. Setting `cancel` raises `Cancelled`, and a later call goes
        on from where that one stopped.
        """
        if not self._under_way:
            root = self._tree()
            if self.exact:
                make_sure_of_room(self.spot, self._most_bytes)
            if not self.best and (len(self.spot.board) == 3 or not self.exact):
                self.best = self._estimate(Oversight(None if self.exact else progress, cancel))
                yield self.best
            stop_if(cancel)
            if self.exact:
                try:
                    sharpening = Sharpening(self.spot, root, self.best)
                except MemoryError:
                    raise TooLarge(_("There is too little memory free for this tree.")) from None
                self._under_way = sharpening, sharpening.steps()
        if self._under_way:
            yield from self._go_on(*self._under_way, target, Oversight(progress, cancel))
        if progress:
            progress(1)

    def _tree(self) -> Node:
        """Refuses what cannot be solved."""
        spot = self.spot
        root = Grower().tree(spot.betting, spot.pot, spot.menu)
        if spot.locks and not self.exact:
            raise InvalidSpot(_("Only a solve for two players, hand by hand, can be locked."))
        if any(len(follow(root, line).moves) != len(lock) for line, lock in spot.locks.items()):
            raise InvalidSpot(_("A lock has a share of each move for each hand, none negative."))
        if _has_two_ranges(spot) and not combos_of(spot.variant).can_meet(*spot.ranges.values()):
            raise InvalidRange(_("The two ranges have no hands that can be dealt together."))
        return root

    def _estimate(self, oversight: Oversight) -> StreetAnalysis:
        spot = self.spot
        spot = replace(spot, rollout=spot.rollout or bucketed.rollout_for(spot, _ESTIMATE))
        return StreetAnalysis(spot, bucketed.solve_over_buckets(spot, _ESTIMATE, oversight))

    def _go_on(
        self,
        sharpening: Sharpening,
        steps: Iterator[Solution | None],
        target: float,
        oversight: Oversight,
    ) -> Iterator[StreetAnalysis]:
        sharpening.target, sharpening.cancel, done = target, oversight.cancel, 0.0
        while self._error > target:
            stop_if(oversight.cancel)
            if oversight.progress:
                oversight.progress(done := max(done, sharpening.done))
            if (solution := next(steps)) is None:
                continue
            if (solution.exploitability or 0) < self._error:
                self.best = StreetAnalysis(self.spot, solution)
                yield self.best
            if sharpening.stalled:
                return

    @property
    def _error(self) -> float:
        error = self.best.exploitability if self.best else None
        return inf if error is None else error


def _has_two_ranges(spot: Spot) -> bool:
    return len(spot.betting.live) == 2 and not spot.variant.must_use and bool(spot.board)
