"""Running totals for the graph. NumPy is slow to load, so import this module late."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from feltwise.records.statistics.hands import ResultSeries

Totals = NDArray[np.float64]
_STRETCHES = 400


@dataclass(frozen=True)
class Curves:
    """After no hands, after one, and so on: in chips, in money, or in big blinds."""

    won: Totals
    adjusted: Totals
    parts: tuple[Totals, ...]  # won at showdown and without one, if the results tell them apart

    @classmethod
    def of(cls, results: ResultSeries, in_big_blinds: bool) -> Self:
        unit = np.array(results.big_blinds, float) if in_big_blinds else 100
        won, adjusted = (np.array(each, float) / unit for each in results[:2])
        shown = None if results.showdowns is None else np.array(results.showdowns, bool)
        parts = () if shown is None else (won * shown, won * ~shown)
        lines = [np.append(0, each).cumsum() for each in (won, adjusted, *parts)]
        return cls(lines[0], lines[1], tuple(lines[2:]))

    @property
    def hands(self) -> int:
        return len(self.won) - 1

    def outline(self, totals: Totals) -> tuple[NDArray[np.intp], Totals]:
        """The points worth drawing: both ends, and the high and the low of each stretch."""
        length = -(-len(totals) // _STRETCHES)
        stretches = np.pad(totals, (0, -len(totals) % length), "edge").reshape(-1, length)
        starts = np.arange(len(stretches)) * length
        extremes = starts + stretches.argmin(axis=1), starts + stretches.argmax(axis=1)
        kept = np.sort(np.concatenate([[0, self.hands], *extremes]))
        kept = kept[np.diff(kept, prepend=-1) > 0]
        return kept, totals[kept]
