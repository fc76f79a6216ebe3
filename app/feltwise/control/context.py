"""All that a screen is given."""

from contextlib import suppress
from dataclasses import dataclass, field
from typing import Self

from feltwise.control.grading.grader import Grader
from feltwise.control.play.opponents import BotFactory, house_bot
from feltwise.control.routes import Routes
from feltwise.control.saving.room import Room
from feltwise.control.settings import BEGINNER, Settings
from feltwise.profile import Profile
from feltwise.records.profiles import Profiles


@dataclass(frozen=True)
class Context:
    profiles: Profiles  # all on this computer
    profile: Profile  # the open one, whose the rest are
    settings: Settings
    room: Room
    grader: Grader
    routes: Routes = field(default_factory=Routes)
    make_bot: BotFactory = house_bot

    @classmethod
    def open(cls, profile: Profile, profiles: Profiles | None = None) -> Self:
        """The caller closes it. With no `profiles`, this is the first of its own."""
        if _is_untouched(profile):  # before the room makes a database
            Settings(profile.settings).change(**BEGINNER)
        room = Room.open(profile.folder, profile.refuges)
        profile.take_restored_settings()
        settings, grader = Settings(profile.settings), Grader(profile.folder)
        return cls(profiles or Profiles(profile), profile, settings, room, grader)

    def close(self) -> None:
        self.grader.close()
        self.room.close()


def _is_untouched(profile: Profile) -> bool:
    with suppress(OSError):
        traces = (path for kind in ("feltwise.*", "*.json") for path in profile.folder.glob(kind))
        return not (profile.settings.exists() or any(traces))
    return False
