"""Work for the thread pool, where only the latest question matters."""

import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from PySide6.QtCore import QCoreApplication, QObject, Qt, QThreadPool, Signal, Slot

from feltwise.odds.errors import Cancelled
from feltwise.rules.errors import Refused

Progress = Callable[[float], None]
Job = Callable[[threading.Event, Progress], object]

# No other thread may let go of a QObject last, for the reason in `garbage`. So these are held here.
_left: dict[threading.Thread, tuple[QObject, object]] = {}


def leave_to_finish(owner: QObject, wait: Callable[[], object]) -> None:
    """A bot cannot be interrupted, and the window must not wait for it. So the thread's `owner`
    outlives its screen at least until `wait` returns. Only the program's exit waits too."""
    for waiter in [waiter for waiter in _left if not waiter.is_alive()]:
        _left.pop(waiter)[0].deleteLater()
    owner.setParent(QCoreApplication.instance())
    waiter = threading.Thread(target=wait)
    _left[waiter] = owner, wait
    waiter.start()


class Background(QObject):
    """Signals arrive on the GUI thread, and never from a job that was cancelled or replaced."""

    finished = Signal(object)
    refused = Signal(str)
    progressed = Signal(float)

    _heard = Signal(object, object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._cancel = threading.Event()
        self._jobs: list[Job] = []  # one may hold a QObject, which the pool must not let go of last
        self._abandoned = False
        self._pool = QThreadPool(self, maxThreadCount=1)
        self._heard.connect(self._pass_on, Qt.ConnectionType.QueuedConnection)

    def start(self, job: Job) -> None:
        self.cancel()
        self._cancel = threading.Event()
        if not self._pool.activeThreadCount():
            self._jobs.clear()
        self._jobs.append(job)
        self._pool.start(partial(self._run, job, self._cancel))

    def cancel(self) -> None:
        self._cancel.set()

    def stop(self) -> None:
        """The owner calls this before it is deleted."""
        self.cancel()
        self._pool.waitForDone()

    def abandon(self) -> None:
        """In place of `stop`, where a job may be slow to notice. Nothing may be started after."""
        self.cancel()
        if not self._abandoned:  # a window may be closed twice
            self._abandoned = True
            leave_to_finish(self, self._pool.waitForDone)

    def _run(self, job: Job, cancel: threading.Event) -> None:
        def report(done: float) -> None:
            self._heard.emit(cancel, partial(self.progressed.emit, done))

        if cancel.is_set():
            return
        try:
            with suppress(Cancelled):
                self._heard.emit(cancel, partial(self.finished.emit, job(cancel, report)))
        except Refused as refusal:
            self._heard.emit(cancel, partial(self.refused.emit, str(refusal)))

    @Slot(object, object)
    def _pass_on(self, cancel: threading.Event, tell: Callable[[], None]) -> None:
        if not cancel.is_set():
            tell()
