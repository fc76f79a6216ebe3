"""Starting Qt, and running the window until it closes."""

import ctypes
import gc
import os
import sys
from contextlib import closing
from functools import partial
from pathlib import Path

from PySide6.QtCore import (
    QEvent,
    QMessageLogContext,
    QPluginLoader,
    Qt,
    QtMsgType,
    Signal,
    qInstallMessageHandler,
)
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from feltwise.base.language import _
from feltwise.control.context import Context
from feltwise.control.garbage import Collector
from feltwise.profile import SYSTEM_FOLDERS
from feltwise.records.profiles import Profiles
from feltwise.ui import theme
from feltwise.ui.shell.errors import ErrorReporter, log_to
from feltwise.ui.shell.launch import FirstWindow, Launch
from feltwise.ui.shell.signals import exit_on_signals
from feltwise.ui.shell.speaking import speak_to
from feltwise.ui.shell.window import Window

_M_ARENA_MAX = -8  # glibc's number for the setting


class Application(QApplication):
    launched = Signal(Launch)

    def event(self, event: QEvent) -> bool:
        """macOS sends a file that is double-clicked as an event, and not as an argument."""
        if isinstance(event, QFileOpenEvent) and event.file():
            self.launched.emit(Launch(files=(Path(event.file()),)))
            return True
        return super().event(event)


def run(launch: Launch) -> int:
    sys.setswitchinterval(0.001)  # a thinking bot must hand the interpreter back within a frame
    if sys.platform == "linux":  # else each new table's threads would keep heaps of their own
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)
    gc.freeze()  # the modules stay to the end, so no collection of cycles need look at them
    application, profiles = start_qt(), Profiles.usual()
    with closing(FirstWindow(profiles.first)) as first:
        if first.hand_over(launch):
            return 0
        exit_on_signals(application)
        log_file = log_to(SYSTEM_FOLDERS.user_log_path)
        profile = launch.named(profiles) or profiles.last_opened()
        profiles.note_opened(profile)
        speak_to(profile)
        window = Window(Context.open(profile, profiles))
        try:
            ErrorReporter(window, log_file).install()
            for launched in (application.launched, first.launched):
                launched.connect(partial(_bring_forward, window))
            # At logout, Windows may end the program before `exec` returns.
            application.aboutToQuit.connect(partial(_close, window))
            window.switched.connect(partial(_grade_unasked, window))
            launch.open(window)
            window.show()
            _grade_unasked(window)
            window.report_notices()
            return application.exec()
        finally:
            window.context.close()


def _grade_unasked(window: Window) -> None:
    window.context.grader.follow(window.room)


def _bring_forward(window: Window, launch: Launch) -> None:
    window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
    window.raise_()
    window.activateWindow()
    launch.open(window)


def _close(window: Window) -> None:
    if window.isVisible():
        window.not_saving.close_without_asking()
    window.context.close()


def start_qt() -> Application:
    complaints: list[str] = []

    def listen(kind: QtMsgType, _context: QMessageLogContext, message: str) -> None:
        """With no display, Qt would print a page and abort."""
        complaints.append(message)
        if kind is QtMsgType.QtFatalMsg:
            text = _("feltwise: cannot open a window: {cause}.")
            print(text.format(cause=_why_no_window(complaints[0])), file=sys.stderr, flush=True)
            os._exit(1)

    qInstallMessageHandler(listen)
    application = Application(["feltwise"])
    qInstallMessageHandler(None)
    Collector(application)
    application.setApplicationName("Feltwise")
    application.setDesktopFileName("feltwise")
    application.setStyle("Fusion")
    theme.load_fonts()
    application.setFont(theme.font())
    return application


def _why_no_window(first_complaint: str) -> str:
    if not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
        return _("there is no display")
    if not QPluginLoader("platforms/libqxcb").load():  # Qt would blame the wrong library
        return _("a system library is missing, and `feltwise self-test` names it")
    return first_complaint.splitlines()[0].strip(". ")
