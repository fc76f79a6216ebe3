"""Long work on the library, which the person can watch, cancel, or leave running."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QDialog, QLayout, QWidget

from feltwise.base.language import _
from feltwise.control.context import Context
from feltwise.control.jobs import Job, Work
from feltwise.control.timers import timer
from feltwise.ui.widgets.announcing import announce
from feltwise.ui.widgets.controls import button, label, progress_bar
from feltwise.ui.widgets.dialogs import tell
from feltwise.ui.widgets.layouts import STRETCH, column, frame, row
from feltwise.words.numbers import percent

_NOTCHES = 1_000
_SHOWN_AFTER_MS = 250


class JobDialog(QDialog):
    """`then` gets the work's result, if it has one. A failure is told under the second title."""

    def __init__(
        self,
        parent: QWidget,
        context: Context,
        titles: tuple[str, str],
        work: Work,
        then: Callable[[Any], object] = lambda outcome: None,
    ) -> None:
        super().__init__(parent.window())
        title, self._failure = titles
        self._owner, self._room, self._then = parent.window(), context.room, then
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.bar = progress_bar(title, most=_NOTCHES)
        self.words, self.cancel = label(_("Starting…"), "muted"), button(_("Cancel"), self.reject)
        foot = row(self.words, STRETCH, self.cancel)
        body = column(label(title, "heading"), self.bar, foot, gap=14)
        layout = column(frame("dialog", body), margins=20)
        layout.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        self.setLayout(layout)
        self._soon = timer(self, _SHOWN_AFTER_MS, self._appear)
        self._soon.start()
        self._job = Job(self, progressed=self._show_progress, done=self._finish, failed=self._fail)
        context.grader.put_off()
        self._job.start(work)

    def reject(self) -> None:
        """The dialog stays until the job has stopped."""
        self._job.wind_up()
        self.cancel.setEnabled(False)
        self.words.setText(_("Stopping…"))

    def closeEvent(self, event: QCloseEvent) -> None:
        """Not refused, or it would stop the system from quitting the program."""
        self.reject()

    def dismiss(self) -> None:
        self._soon.stop()
        self.accept()
        self.deleteLater()

    def _appear(self) -> None:
        self.show()
        announce(self._owner, f"{self.windowTitle()}.")

    def _show_progress(self, done: float) -> None:
        self.bar.setValue(round(done * _NOTCHES))
        if self.cancel.isEnabled():
            self.words.setText(_("{share} done").format(share=percent(int(done * 100) / 100)))

    def _finish(self, outcome: object) -> None:
        self._close()
        if outcome is not None:
            self._then(outcome)

    def _fail(self, cause: str) -> None:
        self._close()
        tell(self._owner, self._failure, cause)

    def _close(self) -> None:
        self.dismiss()
        self._room.hands_changed.emit()
