"""A table's worker on a thread of its own, as the GUI thread sees it."""

from PySide6.QtCore import QCoreApplication, QObject, QThread, Signal

from feltwise.control.jobs import Job
from feltwise.control.play.opponents import BotFactory, TurnRequest
from feltwise.control.play.worker import Worker

_IDLE_THREAD_ENDS_MS = 30


class WorkerThread(QObject):
    """Call `ask` or emit a signal to give the worker a job. It answers by its own signals."""

    _asked = Signal(object)
    hand_ended = Signal(object)  # the FinishedHand
    clock_set = Signal(object)
    work_found = Signal(object)  # an iterator, to be run through between the bots' turns

    def __init__(self, parent: QObject, make_bot: BotFactory) -> None:
        super().__init__(parent)
        self.worker, self._thread = Worker(make_bot), QThread(self)
        self.worker.moveToThread(self._thread)
        self._asked.connect(self.worker.decide)
        self.hand_ended.connect(self.worker.take_note)
        self.clock_set.connect(self.worker.watch)
        self.work_found.connect(self.worker.work_ahead)
        self._thread.finished.connect(self.worker.rest)

    def start(self) -> None:
        self._thread.start()

    def ask(self, request: TurnRequest) -> None:
        self.worker.awaited = request
        self._asked.emit(request)

    def stop(self) -> None:
        """Does not wait for a bot that is thinking."""
        thread, worker = self._thread, self.worker
        if not worker.stopping.is_set():
            worker.stopping.set()
            thread.requestInterruption()
            thread.quit()
            if not thread.wait(_IDLE_THREAD_ENDS_MS):
                _leave_to_finish(thread, worker)


def _leave_to_finish(thread: QThread, worker: Worker) -> None:
    """A bot cannot be interrupted, so its thread and worker outlive the table."""
    thread.setParent(QCoreApplication.instance())
    job = Job(thread)
    job.done.connect(thread.deleteLater)
    job.start(lambda *_: (thread.wait(), worker))
