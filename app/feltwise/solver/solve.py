"""The solver's front. docs/developing/solver.md gives the methods."""

import threading
from collections.abc import Iterator
from dataclasses import replace

from feltwise.base.language import _
from feltwise.base.work import Progress, stop_if
from feltwise.odds.errors import InvalidSpot
from feltwise.solver import bucketed, exact
from feltwise.solver.analysis import Analysis
from feltwise.solver.budget import Budget, Grain, Oversight
from feltwise.solver.room import MOST_BYTES, Grower, make_sure_of_room
from feltwise.solver.solution import Solution
from feltwise.solver.spot import Spot

_ESTIMATE = Budget(150, 16, Grain(128, 2))


def solve(
    spot: Spot,
    budget: Budget,
    *,
    progress: Progress | None = None,
    cancel: threading.Event | None = None,
) -> Solution:
    """Hand by hand to the showdown, for two players on the turn or river with chips at stake and
    an exact budget, and on the flop if that asks for it; otherwise the one street, over buckets.

    `progress` is told the share done, on the calling thread. Setting `cancel` raises `Cancelled`.
    """
    spot, oversight = spot.checked(), Oversight(progress, cancel)
    two = len(spot.betting.live) == 2 and not spot.variant.must_use
    cards = 3 if budget.exact and budget.exact.flop_iterations else 4
    if budget.exact and two and len(spot.board) >= cards and not spot.terms.prizes:
        solution = exact.solve_exactly(spot, budget.exact, oversight)
    else:
        solution = bucketed.solve_over_buckets(spot, budget, oversight)
    if progress:
        progress(1)
    return solution


class Solving:
    """A spot that a person studies: solved in full, for as long as is wished."""

    def __init__(self, spot: Spot, *, exact: bool = True, most_bytes: int = MOST_BYTES) -> None:
        self.spot, self._most_bytes = spot.checked(), most_bytes
        self.exact = exact and _has_two_ranges(spot) and not spot.terms.prizes
        self.best: Analysis | None = None
        self._prepared: exact.Prepared | None = None

    def sharpen(
        self,
        target: float = 0.005,
        *,
        progress: Progress | None = None,
        cancel: threading.Event | None = None,
    ) -> Iterator[Analysis]:
        """Ever sharper answers, until one is within `target` of the pot."""
        spot = self.spot
        if spot.locks and not self.exact:
            raise InvalidSpot(_("Only a solve for two players, hand by hand, can be locked."))
        root = Grower().tree(spot.betting, spot.pot, spot.menu)
        if self.exact and not self._prepared:
            make_sure_of_room(spot, self._most_bytes)
        if not self.best and (len(spot.board) == 3 or not self.exact):
            spot = replace(spot, rollout=spot.rollout or bucketed._rollout(spot, _ESTIMATE))
            self.best = Analysis(spot, solve(spot, _ESTIMATE, cancel=cancel))
            yield self.best
        while self.exact:
            self._prepared = self._prepared or exact.prepare(spot, root, 1326, 10**10)
            cfr = self._prepared.cfr
            for _iteration in range(10 + cfr.iterations // 4):
                stop_if(cancel)
                cfr.learn(1)
            error = (cfr.worth(0, True) + cfr.worth(1, True)) / 2 / root.pot
            found = exact._Found.of(self._prepared, spot, root)
            self.best = Analysis(spot, Solution(root, found.strategy, cfr.iterations, error))
            yield self.best
            if error <= target:
                return


def _has_two_ranges(spot: Spot) -> bool:
    return len(spot.betting.live) == 2 and not spot.variant.must_use and bool(spot.board)
