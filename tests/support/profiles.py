"""The throw-away profile that each test has, and windows on it."""

from feltwise.control.context import Context
from feltwise.control.grading.grader import Grader
from feltwise.control.saving.room import Room
from feltwise.control.settings import Settings
from feltwise.control.watcher import Watcher
from feltwise.profile import Profile
from feltwise.records.profiles import Profiles


def data_folder():
    return Profile.usual().folder


def context_in(settings_folder, room=None):
    """With no room, play is not stored."""
    profile = Profile(data_folder(), settings_folder)
    settings, grader = Settings(profile.settings), Grader(profile.folder)
    watcher = Watcher(profile.folder, settings, room := room or Room())
    return Context(Profiles(profile), profile, settings, room, grader, watcher)
