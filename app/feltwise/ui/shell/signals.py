"""Leaving the event loop when the system asks, so that everything is closed properly."""

import os
import signal
import sys

from PySide6.QtCore import QCoreApplication, QSocketNotifier


def exit_on_signals(application: QCoreApplication) -> None:
    """A second signal ends the program at once."""
    if sys.platform == "win32":  # it logs out by a message, which Qt turns into `aboutToQuit`
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        return
    statuses = {signal.SIGTERM: 0, signal.SIGHUP: 0, signal.SIGINT: 130}
    heeded = [each for each in statuses if signal.getsignal(each) is not signal.SIG_IGN]  # nohup
    heard, told = os.pipe()
    os.set_blocking(told, False)

    def leave() -> None:
        for each in heeded:
            signal.signal(each, signal.SIG_DFL)
        application.exit(statuses[signal.Signals(os.read(heard, 1)[0])])

    # Python would run a handler only once it next ran anything, so the pipe wakes Qt.
    signal.set_wakeup_fd(told)
    for each in heeded:
        signal.signal(each, lambda *_: None)
    QSocketNotifier(heard, QSocketNotifier.Type.Read, application).activated.connect(leave)
