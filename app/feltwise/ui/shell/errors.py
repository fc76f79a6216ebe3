"""An unexpected error goes to a log file and a dialog."""

import logging
import sys
import threading
from contextlib import suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QObject, Qt, Signal

from feltwise.base.language import _
from feltwise.ui.shell.window import Window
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

    def __init__(self, window: Window, log_file: Path | None) -> None:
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
        stoppage = self._window.room.stoppage
        saved = stoppage.warning if stoppage else _("Your game is saved.")
        parts = [
            saved + " " + _("If the table has stopped, go to the lobby and resume it."),
            summary,
        ]
        if self._log_file:
            parts.append(_("The details are in {path}").format(path=self._log_file))
        tell(self._window, _("Something went wrong"), "\n\n".join(parts)).finished.connect(
            self._dismissed
        )

    def _dismissed(self) -> None:
        self._showing = False
