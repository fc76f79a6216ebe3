"""All that a screen is given."""

from contextlib import suppress
from dataclasses import dataclass, field
from typing import Self

from feltwise.control.grading.grader import Grader
from feltwise.control.play.opponents import BotFactory, house_bot
from feltwise.control.routes import Routes
from feltwise.control.saving.room import Room
from feltwise.control.settings import BEGINNER, Settings
from feltwise.control.watcher import Watcher
from feltwise.profile import Profile
from feltwise.records.database.errors import StoreError
from feltwise.records.database.store import count_hands
from feltwise.records.profiles import Profiles
from feltwise.teach.coach.learner import BY_PROGRESS, Learner
from feltwise.teach.lessons.course import Course

MANY_HANDS = 30


@dataclass(frozen=True)
class Context:
    profiles: Profiles  # all on this computer
    profile: Profile  # the open one, whose the rest are
    settings: Settings
    room: Room
    grader: Grader
    watcher: Watcher
    routes: Routes = field(default_factory=Routes)
    make_bot: BotFactory = house_bot

    @classmethod
    def open(cls, profile: Profile, profiles: Profiles | None = None) -> Self:
        """The caller closes it. With no `profiles`, this is the first of its own."""
        if _is_untouched(profile):  # before the room makes a database
            Settings(profile.settings).change(**BEGINNER)
        profiles = profiles or Profiles(profile)
        room = Room.open(profile.folder, profile.refuges, profiles)
        profile.take_restored_settings()
        settings, grader = Settings(profile.settings), Grader(profile.folder)
        if not (settings.has("coach_depth") or room.notices):
            _go_on_as_before(profile, settings, room)
        watcher = Watcher(profile.folder, settings, room)
        return cls(profiles, profile, settings, room, grader, watcher)

    def learner(self) -> Learner:
        """As the lessons stand now."""
        return Learner.of(Course(self.profile), self.settings.now.coach_depth)

    def close(self) -> None:
        self.watcher.stop()
        self.grader.close()
        self.room.close()


def _go_on_as_before(profile: Profile, settings: Settings, room: Room) -> None:
    """For someone from before the path and the depths. If they are used to the whole coach, they
    keep it, whatever their lessons. That is stored when they next meet the coach."""
    with suppress(StoreError):
        if (hands := count_hands(profile.folder)) < MANY_HANDS:
            settings.change(coach_depth=BY_PROGRESS, remember=False)
        if hands or room.saved:
            Course(profile).begin_as_the_first_edition()


def _is_untouched(profile: Profile) -> bool:
    with suppress(OSError):
        traces = (path for kind in ("feltwise.*", "*.json") for path in profile.folder.glob(kind))
        return not (profile.settings.exists() or any(traces))
    return False
