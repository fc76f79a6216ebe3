"""The days in a row on which the person has finished a lesson, a test or a round."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date, datetime, timedelta

from feltwise.profile import Profile
from feltwise.records.progress import ProgressFile

LocalClock = Callable[[], datetime]  # with the offset of wherever the person is


def local_time() -> datetime:
    return datetime.now().astimezone()


class Streak:
    """A day is the calendar's, wherever the person is. After a journey, one is missed only if it
    was missed in both time zones."""

    def __init__(self, profile: Profile, clock: LocalClock = local_time) -> None:
        self.progress, self._clock = ProgressFile(profile, "streak"), clock

    @property
    def days(self) -> int:
        days, passed = self._standing()
        return days if passed <= 1 else 0

    @property
    def kept_today(self) -> bool:
        days, passed = self._standing()
        return days > 0 and passed <= 0

    @property
    def week(self) -> dict[date, bool]:
        """The last seven days, and whether each is in the streak."""
        today, gap = self._clock().date(), not self.kept_today
        return {today - timedelta(ago): gap <= ago < self.days + gap for ago in range(6, -1, -1)}

    def keep(self) -> None:
        self.progress.read()
        days = self.days + (not self.kept_today)
        self.progress.save({"streak": {"days": days, "last": self._clock().isoformat()}})

    def _standing(self) -> tuple[int, int]:
        """Its length, and the midnights since it was last kept."""
        now = self._clock()
        match self.progress.entries.get("streak"):
            case {"days": int(days), "last": str(written)} if days > 0:
                with suppress(ValueError, OverflowError):
                    last = datetime.fromisoformat(written)
                    here = now.date() - last.astimezone(now.tzinfo).date()
                    there = now.astimezone(last.tzinfo).date() - last.date()
                    passed = (now.date() - last.date()).days
                    return days, min(passed, max(1, min(here, there).days))
        return 0, 0
