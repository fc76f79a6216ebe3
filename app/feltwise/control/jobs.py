"""Slow work off the GUI thread."""

import logging
import threading
from collections.abc import Callable, Generator
from functools import cache, partial

from PySide6.QtCore import QObject, Qt, Signal, SignalInstance, Slot

from feltwise.base.language import _
from feltwise.base.work import Cancelled, Progress
from feltwise.rules.errors import Refused

Work = Callable[[threading.Event, Progress], object]
"""A function or a generator function, given its `cancel` event and where to tell its progress."""

_NOTCHES = 200  # finer progress would only flood the event loop
_LONGEST_CAUSE = 300

log = logging.getLogger(__name__)


class Job(QObject):
    """Runs one piece of work at a time, and only the latest matters.

    Signals arrive on the GUI thread, and never from work that was cancelled or replaced. Any
    other ends in `done` or `failed`. The job ends with its owner, which never waits for it.
    """

    item = Signal(object)  # what a generator yielded
    progressed = Signal(float)
    done = Signal(object)  # what the work returned
    failed = Signal(str)  # why, for the person

    def __init__(self, owner: QObject, **slots: Callable[..., object] | SignalInstance) -> None:
        """`slots` are connected to the signals of their names."""
        super().__init__(owner)
        for signal, slot in slots.items():
            getattr(self, signal).connect(slot)
        self._latest: list[_Run] = []  # apart from the job, so that it outlasts its deletion
        self._ended = False
        self.destroyed.connect(partial(_drop, self._latest))

    def start(self, work: Work) -> None:
        if not self._ended:
            self.cancel()
            self._latest[:] = [run := _Run(self, work, *self._latest)]
            _runs.add(run)
            run.start()

    def wind_up(self) -> None:
        """Ask the work to stop, and still hear from it. If it raises `Cancelled`, it gave None."""
        for run in self._latest:
            run.cancel.set()

    def cancel(self) -> None:
        _drop(self._latest)

    def end(self) -> None:
        """Cancel, and start nothing more."""
        self._ended = True
        self.cancel()


def end_jobs(owner: QObject) -> None:
    """For an owner that has closed, and is yet to be deleted."""
    for job in owner.findChildren(Job):
        job.end()


def any_running() -> bool:
    """Until all that the work had to tell has been heard."""
    return bool(_runs)


def wait_for_all() -> None:
    """Before removing files that cancelled work may still have open."""
    for run in list(_runs):
        run.join()


class _Run(threading.Thread):
    """Its work may hold a QObject, which only the GUI thread may let go of (see `garbage`)."""

    def __init__(self, job: Job, work: Work, replaced: "_Run | None" = None) -> None:
        super().__init__(name="job")
        self.cancel, self.wanted = threading.Event(), True
        self._job, self._work, self._replaced = job, work, replaced
        self._post = _mailbox().posted.emit
        self._notch = 0

    def run(self) -> None:
        if self._replaced:
            self._replaced.join()
        try:
            if self.wanted:
                self._tell("done", self._result())
        except Cancelled:
            self._tell("done", None)
        except Refused as refusal:
            self._tell("failed", str(refusal))
        except Exception as error:
            log.exception("Unexpected error")
            cause = f"{type(error).__name__}: {error}"[:_LONGEST_CAUSE]
            self._tell("failed", _("Something went wrong: {cause}").format(cause=cause))
        self._post(self._let_go)

    def _result(self) -> object:
        items = self._work(self.cancel, self._progress)
        if not isinstance(items, Generator):
            return items
        try:
            while not self.cancel.is_set():
                self._tell("item", next(items))
        except StopIteration as end:
            return end.value
        items.close()
        raise Cancelled

    def _progress(self, done: float) -> None:
        if (notch := int(done * _NOTCHES)) != self._notch:
            self._notch = notch
            self._tell("progressed", done)

    def _tell(self, signal: str, value: object) -> None:
        self._post(partial(self._deliver, signal, value))

    def _deliver(self, signal: str, value: object) -> None:
        if self.wanted:
            getattr(self._job, signal).emit(value)

    def _let_go(self) -> None:
        _runs.remove(self)
        del self._job, self._work, self._replaced


class _Mailbox(QObject):
    """Outlives every job, so that no thread ever signals through a deleted object."""

    posted = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.posted.connect(self._open, Qt.ConnectionType.QueuedConnection)

    @Slot(object)
    def _open(self, call: Callable[[], None]) -> None:
        call()


_mailbox = cache(_Mailbox)
_runs: set[_Run] = set()


def _drop(runs: list[_Run], *_destroyed: object) -> None:
    for run in runs:
        run.wanted = False
        run.cancel.set()
