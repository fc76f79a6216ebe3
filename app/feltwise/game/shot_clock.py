"""The time that the person has for a decision, as a value."""

from dataclasses import dataclass, replace
from typing import Self

TURN_SECONDS = (0, 10, 15, 30, 60)  # 0 for no clock
FULL_BANK, EARNED_A_HAND = 60.0, 2.0  # seconds


@dataclass(frozen=True)
class ShotClock:
    """The turn's own seconds go first, and then the bank's. `now` is on any steady clock."""

    turn: float
    bank: float
    started: float | None = None  # None while it is stopped

    def stopped(self, now: float) -> Self:
        used = 0 if self.started is None else now - self.started
        turn, bank = max(0, self.turn - used), max(0, self.bank - max(0, used - self.turn))
        return replace(self, turn=turn, bank=bank, started=None)

    def running(self, now: float) -> Self:
        return replace(self.stopped(now), started=now)

    @property
    def left(self) -> float:
        return self.turn + self.bank


def refilled(bank: float) -> float:
    """For the next hand."""
    return min(FULL_BANK, bank + EARNED_A_HAND)
