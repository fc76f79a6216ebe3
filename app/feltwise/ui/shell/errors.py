"""An unexpected error goes to a log file and a dialog. The game is already saved."""

import logging
import sys
import threading
from contextlib import suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QWidget

from feltwise.ui.widgets.dialogs import tell

LOG_NAME = "feltwise.log"
log = logging.getLogger("feltwise")


def log_to(folder: Path) -> Path | None:
    """Returns the file, or None if none can be written; the log then goes to the terminal."""
    logging.raiseExceptions = False  # or a full disk would put tracebacks in the terminal
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        handler = RotatingFileHandler(folder / LOG_NAME, "a", 2**20, 2, "utf-8")
        handler.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(name)s: %(message)s"))
        log.addHandler(handler)
        return folder / LOG_NAME
    return None


class ErrorReporter(QObject):
    _caught = Signal(object)

    def __init__(self, window: QWidget, log_file: Path | None) -> None:
        super().__init__(window)
        self._window, self._log_file = window, log_file
        self._showing = False
        self._caught.connect(self._show, Qt.ConnectionType.QueuedConnection)

    def install(self) -> None:
        sys.excepthook = self.report
        threading.excepthook = lambda fault: self.report(*fault[:3])

    def report(
        self, kind: type[BaseException], error: BaseException | None, _trace: TracebackType | None
    ) -> None:
        """Safe on any thread."""
        log.error("Unexpected error", exc_info=error)
        self._caught.emit(f"{kind.__name__}: {error}"[:300])

    def _show(self, summary: str) -> None:
        if self._showing:  # an error in every frame must not open a dialog for each
            return
        self._showing = True
        where = f"\n\nThe details are in {self._log_file}" if self._log_file else ""
        text = (
            "Your game is saved. If the table has stopped, go to the lobby and resume it."
            f"\n\n{summary}{where}"
        )
        tell(self._window, "Something went wrong", text).finished.connect(self._dismissed)

    def _dismissed(self) -> None:
        self._showing = False
