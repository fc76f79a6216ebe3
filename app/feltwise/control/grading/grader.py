"""The one grader: first what a screen asks for, and then what has just been played."""

import logging
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from shiboken6 import isValid

from feltwise.control.grading.rounds import Graded, grade_asked, grade_unasked
from feltwise.control.jobs import Job
from feltwise.control.saving.room import Room
from feltwise.control.timers import timer
from feltwise.records.database.search import Search
from feltwise.records.database.sources import OWN_SITE, PLAY, TOURNAMENT, Source

SETTLING_MS = 20_000  # after the launch or an import, before the newest hands are graded

log = logging.getLogger(__name__)


class Grading(QObject):
    """A screen's request. It ends with its owner, and what has been graded stays."""

    progressed = Signal(int, int)  # hands graded, and hands in all
    stored = Signal()  # about once a second: time to read the grades again
    finished = Signal()
    failed = Signal(str)  # why, for the person
    stopped = Signal()

    def __init__(self, search: Search, owner: QObject) -> None:
        super().__init__(owner)
        self.search, self.running = search, True

    def stop(self) -> None:
        if self.running:
            self.running = False
            self.stopped.emit()


class Grader(QObject):
    stored = Signal()  # more grades, whoever asked for them

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._folder = folder
        self._requests: list[Grading] = []  # the last comes first
        self._unasked: list[list[Search]] = []
        self._serving: Grading | list[Search] | None = None
        self._job = Job(self, item=self._hear, done=lambda: self._end(), failed=self._end)
        self._settling = timer(self, SETTLING_MS, partial(self._add_unasked, []))
        self._looking = timer(self, 0, self._go_on)

    def ask(self, search: Search, owner: QObject) -> Grading:
        """Grade the hero's hands that are due, the newest first. Signals come only later."""
        self._requests.append(request := Grading(search, owner))
        for signal in (request.stopped, request.destroyed):
            signal.connect(self._look_soon)
        self._go_on()
        return request

    def follow(self, room: Room) -> None:
        """From now on, grade hands unasked: all that are played, and the newest of the rest."""
        now = datetime.now(UTC)
        played = [Search(source=Source(OWN_SITE, chips), since=now) for chips in (PLAY, TOURNAMENT)]
        room.hand_listed.connect(partial(self._add_unasked, played))
        room.hands_changed.connect(self._settling.start)
        self._settling.start()

    def put_off(self) -> None:
        """The newest hands wait for the next change, so as not to slow the work that makes it."""
        self._settling.stop()

    def close(self) -> None:
        """It waits for nothing."""
        self._job.end()

    def _add_unasked(self, searches: list[Search]) -> None:
        if searches not in self._unasked:
            self._unasked.append(searches)
        self._go_on()

    def _look_soon(self) -> None:
        self._looking.start()

    def _go_on(self) -> None:
        self._requests = [each for each in self._requests if isValid(each) and each.running]
        serving = self._serving
        if self._requests:
            if (request := self._requests[-1]) is not serving:
                if isinstance(serving, list):
                    self._unasked.append(serving)
                self._serving = request
                self._job.start(partial(grade_asked, self._folder, request.search))
        elif isinstance(serving, list):
            return
        elif self._unasked:
            self._serving = self._unasked.pop()
            self._job.start(partial(grade_unasked, self._folder, self._serving))
        else:
            self._serving = None
            self._job.cancel()

    @property
    def _request(self) -> Grading | None:
        """The one being served, if it still listens."""
        serving = self._serving
        if isinstance(serving, Grading) and isValid(serving) and serving.running:
            return serving
        return None

    def _hear(self, graded: Graded) -> None:
        if request := self._request:
            request.progressed.emit(graded.done, graded.total)
            if graded.stored:
                request.stored.emit()
        if graded.stored:
            self.stored.emit()

    def _end(self, trouble: str = "") -> None:
        request, self._serving = self._request, None
        if request:
            request.running = False
            request.failed.emit(trouble) if trouble else request.finished.emit()
        elif trouble:
            log.warning("Hands were not graded: %s", trouble)
        self._go_on()
