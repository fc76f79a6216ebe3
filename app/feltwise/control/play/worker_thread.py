"""A table's worker on a thread of its own, as the GUI thread sees it."""

from functools import partial

from PySide6.QtCore import QObject, QThread, Signal

from feltwise.control.jobs import leave_to_finish
from feltwise.control.play.opponents import BotFactory
from feltwise.control.play.worker import Worker

_IDLE_THREAD_ENDS_MS = 30


class WorkerThread(QObject):
    """Emit these signals to give the worker a job. It answers by its own."""

    asked = Signal(object)  # a Question
    hand_ended = Signal(object)  # the Ending
    clock_set = Signal(object)

    def __init__(self, parent: QObject, make_bot: BotFactory) -> None:
        super().__init__(parent)
        self.worker, self._thread = Worker(make_bot), QThread(self)
        self.worker.moveToThread(self._thread)
        self.asked.connect(self.worker.decide)
        self.hand_ended.connect(self.worker.take_note)
        self.clock_set.connect(self.worker.watch)
        self._thread.finished.connect(self.worker.rest)

    def start(self) -> None:
        self._thread.start()

    def stop(self) -> None:
        """Does not wait for a bot that is thinking."""
        thread, worker = self._thread, self.worker
        if not worker.stopping.is_set():
            worker.stopping.set()
            thread.quit()
            if not thread.wait(_IDLE_THREAD_ENDS_MS):
                leave_to_finish(thread, partial(_see_out, thread, worker))


def _see_out(thread: QThread, _worker: Worker) -> None:
    """Holds on to the worker, which must not be deleted while its thread runs."""
    thread.wait()
