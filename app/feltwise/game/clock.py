"""The blind clock, as a value."""

from dataclasses import dataclass, replace
from typing import Self


@dataclass(frozen=True)
class BlindClock:
    """`now` is seconds on any steady clock, real or simulated. Nothing counts ticks."""

    blind_level_seconds: int
    banked: float = 0.0  # played before the clock last started, and credited
    started: float | None = None  # None while it is stopped

    def elapsed(self, now: float) -> float:
        return self.banked + (0 if self.started is None else now - self.started)

    def blind_level(self, now: float) -> int:
        return int(self.elapsed(now) // self.blind_level_seconds) + 1

    def left(self, now: float) -> float:
        """Seconds to the next level."""
        return self.blind_level(now) * self.blind_level_seconds - self.elapsed(now)

    def running(self, now: float) -> Self:
        return replace(self, banked=self.elapsed(now), started=now)

    def stopped(self, now: float) -> Self:
        return replace(self, banked=self.elapsed(now), started=None)

    def credited(self, seconds: float) -> Self:
        """Time that was skipped or sped up still counts, or the blinds would fall behind."""
        return replace(self, banked=self.banked + seconds)
