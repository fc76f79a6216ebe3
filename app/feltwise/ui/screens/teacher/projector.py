"""The full-screen view, with nothing on it that the class need not see."""

from collections.abc import Sequence

from PySide6.QtCore import QByteArray, QObject, Signal
from PySide6.QtWidgets import QMainWindow, QWidget

from feltwise.base.language import _
from feltwise.ui.screens.teacher.keys import TeacherKeys
from feltwise.ui.widgets.controls import button


class Projector(QObject):
    switched = Signal(bool)

    def __init__(self, parent: QObject, backstage: Sequence[QWidget]) -> None:
        super().__init__(parent)
        self._backstage = backstage
        self._window_was: QByteArray | None = None  # while projecting
        self.button = button("", self.toggle, "quiet")
        self._label()

    @property
    def on(self) -> bool:
        return self._window_was is not None

    def toggle(self) -> None:
        window = self.button.window()
        assert isinstance(window, QMainWindow)
        was, self._window_was = self._window_was, None
        for each in (window.menuBar(), *self._backstage):
            each.setVisible(was is not None)
        if was is None:
            self._window_was = window.saveGeometry()
            window.showFullScreen()
        else:  # the size too, and at once: the window may be about to close and remember it
            window.restoreGeometry(was)
        self._label()
        self.switched.emit(self.on)

    def leave(self) -> None:
        if self.on:
            self.toggle()

    def _label(self) -> None:
        leave = TeacherKeys.CLOSE.tip(_("Leave the projector"))
        self.button.setText(leave if self.on else _("Projector"))
        self.button.setToolTip("" if self.on else TeacherKeys.PROJECTOR.tip(_("Fill the screen")))
