"""One measurement for a benchmark, from a fresh start: imports are part of the cost."""

import json
import sys
import time
from pathlib import Path

STARTED = time.perf_counter()


def importing(path):
    """As when the file is dropped on the window."""
    from PySide6.QtCore import QCoreApplication, QTimer

    from feltwise.ui.panels.transfers import begin_import
    from feltwise.ui.shell.application import run
    from feltwise.ui.shell.launch import Launch

    times = []

    class Measured(Launch):
        def open(self, window):
            window.open_lobby()
            window.room.hands_changed.connect(lambda: times.append(time.perf_counter()))
            window.room.hands_changed.connect(lambda: QCoreApplication.exit())
            QTimer.singleShot(0, lambda: drop(window))  # once the launch has ended

    def drop(window):
        times.append(time.perf_counter())
        begin_import(window, window.context, [Path(path)])

    run(Measured())
    return times[1] - times[0]


def opening(name, hands):
    from PySide6.QtCore import QTimer

    from feltwise.cli.self_test.waiting import wait_until
    from feltwise.control.routes import PageId
    from feltwise.ui.shell.application import run
    from feltwise.ui.shell.launch import Launch

    times, cpu = {}, {}

    def painted(what, window, since, ready):
        wait_until(ready, f"{what} never came")
        window.repaint()
        times[what] = time.perf_counter() - since
        cpu[what] = time.process_time(), time.thread_time()

    def measure(window):
        try:
            painted("launch", window, STARTED, window.isVisible)
            start = time.perf_counter()
            window.lobby.open(PageId[name.upper()])
            page = window.lobby.page
            if name == "History":
                painted(name, window, start, lambda: page.shown and len(page.shown.ids) == hands)
            else:
                painted(name, window, start, lambda: page.hands.winnings.curves)
                assert page.hands.winnings.curves.hands == hands
                used = (b - a for a, b in zip(cpu["launch"], cpu[name], strict=True))
                times["of CPU"], times["of that on the GUI thread"] = used
        finally:
            window.close()

    class Measured(Launch):
        def open(self, window):
            window.open_lobby()
            QTimer.singleShot(0, lambda: measure(window))

    run(Measured())
    return times


if __name__ == "__main__":  # an import's other processes load this module too
    task, argument = sys.argv[1:]
    print(json.dumps(importing(argument) if task == "import" else opening(task, int(argument))))
