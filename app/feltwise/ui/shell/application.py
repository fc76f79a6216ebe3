"""Starting Qt, and running the window until it closes."""

import ctypes
import os
import signal
import sys
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import (
    QEvent,
    QMessageLogContext,
    QPluginLoader,
    QtMsgType,
    Signal,
    qInstallMessageHandler,
)
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from feltwise.control.context import Context
from feltwise.control.garbage import Collector
from feltwise.control.jobs import end_jobs
from feltwise.profile import SYSTEM_FOLDERS, Profile
from feltwise.ui import theme
from feltwise.ui.shell.errors import ErrorReporter, log_to
from feltwise.ui.shell.window import Window

_M_ARENA_MAX = -8  # glibc's number for the setting


class Application(QApplication):
    file_opened = Signal(object)

    def event(self, event: QEvent) -> bool:
        """macOS sends a file that is double-clicked as an event, and not as an argument."""
        if isinstance(event, QFileOpenEvent) and event.file():
            self.file_opened.emit([Path(event.file())])
            return True
        return super().event(event)


def run(opening: Callable[[Window], None], speed: str | None = None) -> int:
    """`opening` picks the first screen. `speed` is for this run only."""
    sys.setswitchinterval(0.001)  # a thinking bot must hand the interpreter back within a frame
    if sys.platform == "linux":  # else each new table's threads would keep heaps of their own
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # the game is always saved, so just stop
    application = start_qt()
    log_file = log_to(SYSTEM_FOLDERS.user_log_path)
    context = Context.open(Profile.usual())
    room = context.room
    if speed:
        context.settings.change(speed=speed, remember=False)
    window = Window(context)
    ErrorReporter(window, log_file).install()
    application.file_opened.connect(window.open_files)
    opening(window)
    window.show()
    if room.notices:
        window.report_trouble("\n\n".join(room.notices))
    try:
        return application.exec()
    finally:
        end_jobs(window)
        room.close()


def start_qt() -> Application:
    complaints: list[str] = []

    def listen(kind: QtMsgType, _context: QMessageLogContext, message: str) -> None:
        """With no display, Qt would print a page and abort."""
        complaints.append(message)
        if kind is QtMsgType.QtFatalMsg:
            cause = _why_no_window(complaints[0])
            print(f"feltwise: cannot open a window: {cause}.", file=sys.stderr, flush=True)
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
        return "there is no display"
    if not QPluginLoader("platforms/libqxcb").load():  # Qt would blame the wrong library
        return "a system library is missing, and `feltwise self-test` names it"
    return first_complaint.splitlines()[0].strip(". ")
