"""Long work on the library, which the person can watch, cancel, or leave running."""

import logging
import threading
from collections.abc import Callable
from typing import Any

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QDialog, QLayout, QProgressBar, QWidget

from feltwise.control.jobs import Background, Job, Progress
from feltwise.odds.errors import Cancelled
from feltwise.rules.errors import Refused
from feltwise.ui.widgets.announcing import announce
from feltwise.ui.widgets.controls import button, label
from feltwise.ui.widgets.dialogs import tell
from feltwise.ui.widgets.layouts import STRETCH, column, frame, rescale, row
from feltwise.ui.widgets.links import Links

_NOTCHES = 1_000
_SHOWN_AFTER_MS = 250

log = logging.getLogger(__name__)


class JobDialog(QDialog):
    """`then` gets the job's result, unless the job raised. A refusal is told under `failure`."""

    def __init__(
        self,
        parent: QWidget,
        links: Links,
        titles: tuple[str, str],
        job: Job,
        then: Callable[[Any], object],
    ) -> None:
        super().__init__(parent.window())
        title, self._failure = titles
        self._owner, self._links, self._job, self._then = parent.window(), links, job, then
        self._cancel = threading.Event()
        self._notch = 0
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.bar = QProgressBar(textVisible=False, maximum=_NOTCHES)
        self.bar.setAccessibleName(title)
        self.words, self.cancel = label("Starting…", "muted"), button("Cancel", self.reject)
        body = column(
            label(title, "heading"), self.bar, row(self.words, STRETCH, self.cancel), gap=14
        )
        layout = column(frame("dialog", body), margins=20)
        layout.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        self.setLayout(layout)
        rescale(self)
        self._soon = QTimer(self, singleShot=True)
        self._soon.timeout.connect(self._appear)
        self._soon.start(_SHOWN_AFTER_MS)
        self._background = Background(self)
        self._background.progressed.connect(self._show_progress)
        self._background.finished.connect(self._finish)
        links.closing.connect(self._abandon)
        self._background.start(self._run)

    def reject(self) -> None:
        """The dialog stays until the job has stopped."""
        self._cancel.set()
        self.cancel.setEnabled(False)
        self.words.setText("Stopping…")

    def closeEvent(self, event: QCloseEvent) -> None:
        """Not refused, or it would stop the system from quitting the program."""
        self.reject()

    def _appear(self) -> None:
        self.show()
        announce(self._owner, f"{self.windowTitle()}.")

    def _run(self, _replaced: threading.Event, progress: Progress) -> object:
        def now_and_then(done: float) -> None:
            if (notch := int(done * _NOTCHES)) != self._notch:
                self._notch = notch
                progress(done)

        try:
            return self._job(self._cancel, now_and_then)
        except (Cancelled, Refused) as end:
            return end
        except Exception as error:  # the dialog must not wait for ever
            log.exception("Unexpected error")
            return Refused(f"Something went wrong: {type(error).__name__}: {error}"[:300])

    def _show_progress(self, done: float) -> None:
        self.bar.setValue(round(done * _NOTCHES))
        if not self._cancel.is_set():
            self.words.setText(f"{int(done * 100)}% done")

    def _finish(self, outcome: object) -> None:
        self._background.stop()
        self._close()
        self._links.hands_changed.emit()
        if isinstance(outcome, Cancelled):
            return
        if isinstance(outcome, Refused):
            tell(self._owner, self._failure, str(outcome))
        else:
            self._then(outcome)

    def _abandon(self) -> None:
        self._cancel.set()
        self._background.abandon()
        self._close()

    def _close(self) -> None:
        self._soon.stop()
        self._links.closing.disconnect(self._abandon)
        self.accept()
        self.deleteLater()
