"""The History page over a long history: opening, sorting, scrolling and selecting.

The first 200 hands are played, and their rows are then copied, which is far quicker than an import.
"""

import os
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path
from random import Random

SIZES = (0, 100_000, 1_000_000)
PLAYED = 200


def fill(folder, hands):
    from feltwise.records.database.connection import DATABASE
    from feltwise.records.database.store import count_hands
    from tests.support.sittings import begin, hands_of, store_hands

    if not count_hands(folder):
        store_hands(folder, hands_of(begin(), PLAYED))
    with closing(sqlite3.connect(folder / DATABASE)) as database, database:
        while (have := database.execute("SELECT max(id) FROM hands").fetchone()[0]) < hands:
            for table, key in (("hands", "id"), ("summaries", "hand")):
                moved = (key, "number", "played_at", "identity")
                names = [row[1] for row in database.execute(f"PRAGMA table_info({table})")]
                values = ", ".join(f"{name} + {have}" if name in moved else name for name in names)
                some = f"{table} WHERE {key} <= {hands - have}"
                database.execute(f"INSERT INTO {table} SELECT {values} FROM {some}")
        database.execute("DELETE FROM waiting")


def now():
    return time.perf_counter(), time.process_time()


def since(start):
    return tuple((end - begin) * 1_000 for begin, end in zip(start, now(), strict=True))


def measure(folder):
    """In a process of its own, so that the page's modules are still to be imported."""
    start = now()
    from feltwise.cli.self_test.waiting import wait_until
    from feltwise.control.context import Context
    from feltwise.control.routes import PageId
    from feltwise.profile import Profile
    from feltwise.ui.shell.application import start_qt
    from feltwise.ui.shell.window import Window

    def ms(act, done=lambda: True):
        start = now()
        act()
        wait_until(done, "it never finishes")
        window.repaint()
        return since(start)

    def listed():
        return not window.lobby.page.searching

    app = start_qt()
    with closing((context := Context.open(Profile(folder))).room):
        window = Window(context)
        window.open_lobby()
        window.show()
        app.processEvents()
        figures = {"launch": since(start)}
        figures["open"] = ms(lambda: window.lobby.open(PageId.HISTORY), listed)
        page = window.lobby.page
        if count := page.hands.rowCount():
            bar, places = page.table.verticalScrollBar(), Random(1).sample(range(count), 30)
            figures["scroll"] = statistics.median_low(
                ms(lambda n=n: bar.setValue(n)) for n in places
            )
            figures["select all"] = ms(page.table.selectAll)
            clicked = page.table.horizontalHeader().sectionClicked
            figures["slowest sort"] = max(ms(lambda n=n: clicked.emit(n), listed) for n in range(9))
        told = (f"{name} {wall:.0f} ({cpu:.0f})" for name, (wall, cpu) in figures.items())
        print(f"{count:,} hands, in ms (of CPU):", ", ".join(told))
        window.close()


if os.environ.get("HISTORY_FOLDER"):
    measure(Path(os.environ["HISTORY_FOLDER"]))
else:
    with tempfile.TemporaryDirectory() as name:
        for hands in SIZES:
            if hands:
                fill(Path(name), hands)
            settings = {"QT_QPA_PLATFORM": "offscreen", **os.environ, "HISTORY_FOLDER": name}
            settings.pop("PYTHONDONTWRITEBYTECODE", None)  # a player's copy has its bytecode
            subprocess.run([sys.executable, __file__], env=settings, check=True)
