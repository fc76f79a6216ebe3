"""A player's habits beside sound play's, in the same seats at the same kinds of table."""

from collections.abc import Iterable
from enum import Enum
from math import sqrt
from typing import NamedTuple

from feltwise.game.habits import PREFLOP, Habits, Stat
from feltwise.game.intervals import Sample, rate_interval, student_t
from feltwise.records.statistics.sound_play import SoundSeat

# Some sixty figures are compared at once, of which 95% intervals would flag a few by chance.
ERRORS = 3.0
FEWEST_CHANCES = 10
# Sound strategies differ, and more so after the flop. The odds of a move may be this many times
# ours, or as many times less, and still be sound.
_ROOM_PREFLOP, _ROOM_POSTFLOP = 1.3, 1.5
_LEAST_ROOM = 0.02  # for a move so rare that a factor would leave none


class HabitStanding(Enum):
    TOO_FEW = "too few"
    LOW = "low"
    UNSURE = "unsure"  # the figure is outside the band, but its interval reaches in
    SOUND = "sound"
    HIGH = "high"


class Comparison(NamedTuple):
    times: int
    chances: int
    sound: float
    band: tuple[float, float]  # all that would be sound

    @property
    def share(self) -> float:
        return self.times / self.chances

    @property
    def interval(self) -> tuple[float, float]:
        return rate_interval(self.times, self.chances, ERRORS)

    @property
    def standing(self) -> HabitStanding:
        (low, high), (least, most) = self.interval, self.band
        if self.chances < FEWEST_CHANCES:
            return HabitStanding.TOO_FEW
        if low > most or high < least:
            return HabitStanding.HIGH if low > most else HabitStanding.LOW
        return HabitStanding.SOUND if least <= self.share <= most else HabitStanding.UNSURE

    @property
    def flagged(self) -> bool:
        return self.standing in (HabitStanding.LOW, HabitStanding.HIGH)


def compare(stat: Stat, seats: Iterable[tuple[Habits, SoundSeat]]) -> Comparison | None:
    """Each seat counts for as many chances as the player had there. None if there were none."""
    times = chances = 0
    sound = leeway = error = 0.0
    for habits, seat in seats:
        (taken, had), norm = stat.counts(habits), seat.norms[stat]
        times, chances = times + taken, chances + had
        sound, leeway = sound + had * norm.share, leeway + had * norm.leeway
        error += had * sqrt(norm.share * (1 - norm.share) / norm.chances)
    if not chances:
        return None
    room = _ROOM_PREFLOP if stat in PREFLOP else _ROOM_POSTFLOP
    least, most = (sound - error) / chances, (sound + error + leeway) / chances
    low = max(0, min(_scaled(least, 1 / room), least - _LEAST_ROOM))
    high = min(1, max(_scaled(most, room), most + _LEAST_ROOM))
    return Comparison(times, chances, sound / chances, (low, high))


def is_apart(winnings: Sample, sound: float) -> bool:
    """Whether the big blinds won in 100 hands are clearly not sound play's."""
    if winnings.per_100 is None or winnings.margin is None:
        return False
    error = winnings.margin / student_t(winnings.count - 1)
    return abs(winnings.per_100 - sound) > ERRORS * error + (_ROOM_POSTFLOP - 1) * abs(sound)


def _scaled(share: float, factor: float) -> float:
    """The share whose odds are so many times these."""
    share = min(max(share, 0), 1)
    return share * factor / (share * factor + 1 - share)
