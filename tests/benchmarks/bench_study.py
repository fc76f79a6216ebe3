"""In the real window: from a key to the painted chart, before the flop and after it."""

import os
import statistics
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from random import Random

from PySide6.QtWidgets import QApplication

from feltwise.cli.self_test.waiting import wait_until
from feltwise.control.context import Context
from feltwise.control.jobs import wait_for_all
from feltwise.control.routes import PageId
from feltwise.profile import Profile
from feltwise.ui.shell.application import start_qt
from feltwise.ui.shell.window import Window

LINES = "f f f r f c", "r f f f f c", "f f r r f f c", "f f f f r c", "f f r c f c"
BOARDS = 2  # for each line


def main():
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    _application = QApplication.instance() or start_qt()
    with tempfile.TemporaryDirectory() as folder:
        context = Context.open(Profile(Path(folder)))
        window = Window(context)
        window.open_lobby()
        window.show()
        times = walk(window)
        window.close()
        wait_for_all()
        context.room.close()
    for kind, each in times.items():
        middle, worst = (1000 * figure(each) for figure in (statistics.median, max))
        print(f"{kind}: median {middle:,.0f} ms, the worst of {len(each)} {worst:,.0f} ms")


def walk(window):
    times, luck, began = defaultdict(list), Random(1), time.perf_counter()
    window.lobby.open(PageId.STUDY)
    desk = window.lobby.page.view.desk

    def timed(kind, study=None):
        start = time.perf_counter() if study else began
        if study:
            desk.open(study)
        wait_until(lambda: desk.current, kind)
        window.repaint()
        times[kind].append(time.perf_counter() - start)

    timed("Opening the page")
    from feltwise.teach.study.study import Study  # only now, so that the page loads its own
    from tests.support.studies import along

    tables = {
        "Before the flop, on the chart": Study.at_a_table(),
        "Before the flop, with antes": Study.at_a_table(stacks=[4_000] * 6, ante=12),
    }
    for kind, table in tables.items():
        for line in LINES:
            study = along(table, line)
            for at in range(1, len(study.line)):
                timed(kind, study.go(at))
    for line in LINES * BOARDS:
        study = along(Study.at_a_table(), line)
        for street in ("flop", "turn", "river"):
            timed(f"A first answer on the {street}", study := study.dealt_at_random(study.at, luck))
            while study.hand.legal:
                timed("A step within a street", study := along(study, "c"))
    return times


if __name__ == "__main__":
    main()
