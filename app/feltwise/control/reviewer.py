"""Runs a review on the thread pool, and hands over its grades as they come."""

import threading
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from itertools import islice
from queue import SimpleQueue

from PySide6.QtCore import QObject, Signal

from feltwise.control.jobs import Background, Progress
from feltwise.odds.errors import Cancelled
from feltwise.records.record import Record
from feltwise.teach.review.grades import MOST_HANDS, Grade, gradable, grades

Load = Callable[[], Iterable[Record]]


@dataclass(frozen=True)
class _Reviewed:
    grades: list[Grade | None] | None  # None for a hand that could not be graded at all


class Reviewer(QObject):
    graded = Signal(object)  # one hand's Grades
    changed = Signal()

    def __init__(self, load: Load, count: int, parent: QObject) -> None:
        super().__init__(parent)
        self.offered, self.total = count, min(count, MOST_HANDS)
        self.hands = self.without_hero = self.failures = 0
        self.running, self.stopped, self.trouble = True, False, ""
        self._inbox: SimpleQueue[_Reviewed] = SimpleQueue()
        self._pool = Background(self)
        self._pool.progressed.connect(self._collect)
        self._pool.finished.connect(self._end)
        self._pool.refused.connect(self._refused)
        self._pool.start(partial(_review, load, self._inbox))

    def stop(self) -> None:
        """What has been graded stays."""
        if self.running:
            self._pool.cancel()
            self.stopped = True
            self._end()

    def close(self) -> None:
        self._pool.abandon()

    def _collect(self) -> None:
        while not self._inbox.empty():
            found = self._inbox.get().grades
            self.hands += 1
            if found is None:
                self.without_hero += 1
            else:
                self.failures += sum(grade is None for grade in found)
                self.graded.emit([grade for grade in found if grade])
        self.changed.emit()

    def _end(self) -> None:
        self.running = False
        self._collect()

    def _refused(self, why: str) -> None:
        self.trouble = why
        self._end()


def _review(
    load: Load, inbox: SimpleQueue[_Reviewed], cancel: threading.Event, progress: Progress
) -> None:
    for record in islice(load(), MOST_HANDS):
        inbox.put(_Reviewed(_grade(record, cancel) if gradable(record) else None))
        progress(0)  # only a nudge: the inbox tells how far it has got


def _grade(record: Record, cancel: threading.Event) -> list[Grade | None]:
    found = []
    for grade in grades(record):
        if cancel.is_set():
            raise Cancelled
        found.append(grade)
    return found
