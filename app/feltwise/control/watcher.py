"""Bringing in the watched folder's finished hands, for as long as the window is open.

It looks every few seconds: the systems' own notices miss shared disks, and cost a handle a file.
"""

from functools import cached_property
from pathlib import Path
from threading import Event
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from feltwise.base.language import _
from feltwise.base.work import Progress
from feltwise.control.jobs import Job
from feltwise.control.saving.room import Room
from feltwise.control.settings import Settings
from feltwise.control.timers import timer
from feltwise.records.record import BadRecord
from feltwise.rules.errors import Refused

if TYPE_CHECKING:
    from feltwise.records.database.claims import UnclaimedLog
    from feltwise.records.database.watched import FolderLook, Watch
    from feltwise.words.skips import Skips

FIRST_MS = 1_000  # so that the launch comes first
BETWEEN_MS = 2_000
_AFTER_TROUBLE = 5  # times as long
_REST = 50  # times as long as a large folder took to list


class Vigil:
    """One folder, since it was chosen or the window opened. The readers are slow to load, so the
    first look does that."""

    def __init__(self, folder: Path, watched: Path) -> None:
        self._folder, self.watched = folder, watched
        self.added = self.skipped = 0
        self.reading = True  # until all that the folder held has been gone through
        self.trouble = ""
        self.unclaimed: dict[str, UnclaimedLog] = {}  # by file
        self._told: set[int] = set()

    @cached_property
    def skips(self) -> "Skips":
        from feltwise.words.skips import Skips

        return Skips()

    @cached_property
    def _watch(self) -> "Watch":
        from feltwise.records.database.watched import Watch

        return Watch(self._folder, self.watched)

    def look(self, cancel: Event, _progress: Progress) -> "FolderLook":
        try:
            return self._watch.look(cancel, self._skip)
        except OSError as error:
            cause = _("The folder cannot be read: {cause}. Feltwise will keep trying.")
            raise Refused(cause.format(cause=error.strerror)) from None

    def _skip(self, bad: BadRecord) -> None:
        """The end of a growing file is read many times, and told of once."""
        if (place := hash((bad.file, bad.line))) not in self._told:
            self._told.add(place)
            self.skips.add(bad)


class Watcher(QObject):
    """It follows the setting, between `start` and `stop`."""

    changed = Signal()

    def __init__(self, folder: Path, settings: Settings, room: Room) -> None:
        super().__init__()
        self._folder, self._settings, self._room = folder, settings, room
        self.vigil: Vigil | None = None
        self._started = False
        self._job = Job(self, done=self._take, failed=self._fail)
        self._next = timer(self, 0, self._look)
        settings.changed.connect(self._follow_the_setting)

    def start(self) -> None:
        self._started = True
        self._follow_the_setting(FIRST_MS)

    def stop(self) -> None:
        """It waits for nothing."""
        self._started = False
        self._follow_the_setting()

    def take_unclaimed(self) -> list["UnclaimedLog"]:
        """For asking who saved them."""
        if not self.vigil:
            return []
        logs, self.vigil.unclaimed = list(self.vigil.unclaimed.values()), {}
        self.changed.emit()
        return logs

    def _follow_the_setting(self, after_ms: int = 0) -> None:
        named = self._settings.now.watched_folder
        wanted = Path(named) if named and self._started else None
        if wanted != (self.vigil and self.vigil.watched):
            self._job.cancel()
            self.vigil = Vigil(self._folder, wanted) if wanted else None
            self._next.start(after_ms) if wanted else self._next.stop()
            self.changed.emit()

    def _look(self) -> None:
        if self.vigil:
            self._job.start(self.vigil.look)

    def _take(self, look: "FolderLook") -> None:
        assert self.vigil is not None
        vigil, imported = self.vigil, look.imported
        news = vigil.reading or vigil.trouble or imported.added or imported.skipped
        vigil.unclaimed |= {log.file: log for log in imported.unclaimed}
        vigil.added += imported.added
        vigil.skipped = len(vigil.skips) if imported.skipped else vigil.skipped
        vigil.reading, vigil.trouble = look.more, ""
        self._next.start(0 if look.more else max(BETWEEN_MS, round(look.seconds * _REST * 1_000)))
        if imported.added or imported.updated:
            self._room.hands_changed.emit()
        if news or imported.unclaimed:
            self.changed.emit()

    def _fail(self, cause: str) -> None:
        assert self.vigil is not None
        self._next.start(BETWEEN_MS * _AFTER_TROUBLE)
        if cause != self.vigil.trouble:
            self.vigil.trouble = cause
            self.changed.emit()
