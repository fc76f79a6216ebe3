"""Rising blinds: the schedules, and the clock as a value."""

from dataclasses import dataclass, replace
from typing import Self

from feltwise.game.table import Stakes

STARTING_STACK = 1_500
BIG_BLINDS = (20, 30, 50, 100, 150, 200, 300, 400, 600, 800, 1_200, 2_000, 3_000, 5_000, 10_000)
FIRST_ANTE_LEVEL = 4

SCHEDULES = ("regular", "turbo", "hyper")
# Seconds in a level, by seats. docs/playing.md says how long each takes, and how that is measured.
LEVEL_SECONDS = {
    "regular": {2: 180, 6: 480, 9: 420},
    "turbo": {2: 90, 6: 260, 9: 200},
    "hyper": {2: 45, 6: 90, 9: 75},
}


def level_stakes(level: int, antes: bool) -> Stakes:
    """Levels count from 1."""
    big_blind = BIG_BLINDS[level - 1]
    return Stakes(big_blind, big_blind // 10 if antes and level >= FIRST_ANTE_LEVEL else 0)


@dataclass(frozen=True)
class BlindClock:
    """`now` is seconds on any steady clock, real or simulated. Nothing counts ticks."""

    level_seconds: int
    banked: float = 0.0  # played before the clock last started, and credited
    started: float | None = None  # None while it is stopped

    def elapsed(self, now: float) -> float:
        return self.banked + (0 if self.started is None else now - self.started)

    def level(self, now: float) -> int:
        return min(int(self.elapsed(now) // self.level_seconds) + 1, len(BIG_BLINDS))

    def left(self, now: float) -> float | None:
        """Seconds to the next level; None in the last."""
        level = self.level(now)
        return level * self.level_seconds - self.elapsed(now) if level < len(BIG_BLINDS) else None

    def running(self, now: float) -> Self:
        return replace(self, banked=self.elapsed(now), started=now)

    def stopped(self, now: float) -> Self:
        return replace(self, banked=self.elapsed(now), started=None)

    def credited(self, seconds: float) -> Self:
        """Time that was skipped or sped up still counts, or the blinds would fall behind."""
        return replace(self, banked=self.banked + seconds)
