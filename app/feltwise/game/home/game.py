"""A tournament that is played with real cards, as a value.

`now` is the time of day in seconds, and not a steady clock's: only that goes on while the computer
sleeps, or Feltwise is closed.
"""

from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from feltwise.base.language import _
from feltwise.game.clock import BlindClock
from feltwise.game.structure import Structure
from feltwise.rules.errors import InvalidSetup
from feltwise.rules.prizes import prize_ladder

PLAYERS = range(2, 501)
LARGEST_BUY_IN, MOST_REBUYS = 10**9, 9_999
CENTS = 100
ABANDONED_AFTER = 6 * 3_600  # seconds with nobody to see the clock


class ClockStage(NamedTuple):
    """A level, or the break that follows it."""

    level: int
    on_break: bool
    begins: int  # seconds on the clock
    ends: int


@dataclass(frozen=True)
class Breaks:
    every: int = 0  # seconds of play, to the nearest level; 0 for no breaks
    seconds: int = 600

    def levels_between(self, level_seconds: int) -> int:
        return max(1, round(self.every / level_seconds)) if self.every else 0

    def start_of(self, level: int, level_seconds: int) -> int:
        between = self.levels_between(level_seconds)
        return (level - 1) * level_seconds + (between and (level - 1) // between) * self.seconds


@dataclass(frozen=True, kw_only=True)
class HomeGame:
    """Raises `InvalidSetup`."""

    structure: Structure
    entrants: int
    buy_in: int = 0  # and the price of a rebuy, which brings a starting stack
    in_cents: bool = False  # whether that and the prizes count hundredths
    breaks: Breaks = Breaks()
    rebuy_seconds: int = 0  # of play, to the nearest level
    out: int = 0
    rebuys: int = 0
    banked: float = 0.0  # as a `BlindClock` has them
    started: float | None = None

    def __post_init__(self) -> None:
        if self.entrants not in PLAYERS:
            text = _("A tournament has {least} to {most} players.")
            raise InvalidSetup(text.format(least=PLAYERS[0], most=PLAYERS[-1]))
        if not 0 <= self.buy_in <= LARGEST_BUY_IN:
            raise InvalidSetup(_("A buy-in is at most a thousand million."))
        if not (0 <= self.out < self.entrants and 0 <= self.rebuys <= MOST_REBUYS):
            raise InvalidSetup(_("There cannot be so many players out, or so many rebuys."))

    @property
    def left(self) -> int:
        return self.entrants - self.out

    @property
    def chips(self) -> int:
        return (self.entrants + self.rebuys) * self.structure.stack

    @property
    def average_stack(self) -> int:
        return round(self.chips / self.left)

    @property
    def prizes(self) -> tuple[int, ...]:
        ladder = prize_ladder(self.entrants, self.buy_in, self.structure.shares, self.rebuys)
        return ladder if self.buy_in else ()

    @property
    def last_rebuy_level(self) -> int:
        """0 where there are no rebuys."""
        return self.rebuy_seconds and max(1, round(self.rebuy_seconds / self.structure.seconds))

    @property
    def running(self) -> bool:
        return self.started is not None

    def elapsed(self, now: float) -> float:
        """If the computer's clock is set back, no time that was banked is lost."""
        return max(self.banked, self._clock.elapsed(now))

    def start_of(self, level: int) -> int:
        return self.breaks.start_of(level, self.structure.seconds)

    def stage(self, now: float) -> ClockStage:
        return self._stage_at(self.elapsed(now))

    def after(self, stage: ClockStage) -> ClockStage:
        return self._stage_at(stage.ends)

    def next_break(self, now: float) -> float | None:
        """Seconds until it begins."""
        if not (between := self.breaks.levels_between(self.structure.seconds)):
            return None
        stage = self.stage(now)
        last = ((stage.level + stage.on_break - 1) // between + 1) * between
        return self.start_of(last) + self.structure.seconds - self.elapsed(now)

    def resumed(self, now: float) -> Self:
        return replace(self, banked=self.elapsed(now), started=now)

    def paused(self, now: float) -> Self:
        return replace(self, banked=self.elapsed(now), started=None)

    def caught_up(self, now: float) -> Self:
        """A clock that was left overnight waits where it was last seen."""
        if self.started is None or now - self.started > ABANDONED_AFTER:
            return replace(self, started=None)
        return self.resumed(now)

    def skipped(self, now: float) -> Self:
        return self._set_to(self.stage(now).ends, now)

    def turned_back(self, now: float) -> Self:
        """To the start of the stage before."""
        return self._set_to(self._stage_at(max(0, self.stage(now).begins - 1)).begins, now)

    def lengthened(self, seconds: int, now: float) -> Self:
        """It stays within its stage."""
        stage = self.stage(now)
        return self._set_to(
            min(max(self.elapsed(now) - seconds, stage.begins), stage.ends - 1), now
        )

    def credited(self, seconds: float, now: float) -> Self:
        return self._set_to(max(0, self.elapsed(now) + seconds), now)

    def _set_to(self, elapsed: float, now: float) -> Self:
        return replace(self, banked=float(elapsed), started=now if self.running else None)

    @property
    def _clock(self) -> BlindClock:
        return BlindClock(self.structure.seconds, self.banked, self.started)

    def _stage_at(self, elapsed: float) -> ClockStage:
        seconds = self.structure.seconds
        level = int(elapsed // seconds) + 1
        if between := self.breaks.levels_between(seconds):
            rounds, into = divmod(int(elapsed), between * seconds + self.breaks.seconds)
            level = rounds * between + min(into // seconds + 1, between)
        ends = self.start_of(level) + seconds
        if elapsed < ends:
            return ClockStage(level, False, ends - seconds, ends)
        return ClockStage(level, True, ends, ends + self.breaks.seconds)
