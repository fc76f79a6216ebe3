"""Opening a long history, what a change costs the GUI thread, and export."""

import statistics
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QEventLoop

from feltwise.control.saving.room import Room
from feltwise.records.database.connection import DATABASE
from feltwise.records.database.export import export_hands
from feltwise.records.database.forms.hand import hand_row
from feltwise.records.database.holdings import Holdings
from feltwise.records.database.store import Store
from tests.support.sittings import begin, hands_of

SITTINGS = list(hands_of(begin(), 200))
ROWS = [hand_row(sitting, False, time.time()) for sitting in SITTINGS]


def fill(folder, hands):
    rows = (ROWS[n % len(ROWS)] | {"number": n} for n in range(hands))
    with closing(Store(folder)) as store:
        store.write(Holdings(10_000, SITTINGS[0]), rows)


def opening_ms(folder):
    start = time.perf_counter()
    with closing(Room.open(folder)):
        return (time.perf_counter() - start) * 1_000


def keeping_ms(folder):
    asking, waiting, loop = [], [], QEventLoop()
    with closing(Room.open(folder)) as room:
        for sitting in SITTINGS:
            start, cpu = time.perf_counter(), time.thread_time()
            room.keep(sitting, loop.quit)
            asking.append((time.thread_time() - cpu) * 1_000)
            loop.exec()
            waiting.append((time.perf_counter() - start) * 1_000)
    return statistics.median(asking), statistics.median(waiting)


app = QCoreApplication(sys.argv)
for hands in (2_000, 100_000):
    with tempfile.TemporaryDirectory() as name:
        fill(folder := Path(name), hands)
        size = (folder / DATABASE).stat().st_size
        opening = statistics.median(opening_ms(folder) for _ in range(15))
        print(f"{hands:,} hands: {size / 1e6:.1f} MB, opened in {opening:.1f} ms")
        if hands < 10_000:
            start = time.process_time()
            export_hands(folder, path := folder / "all.phhs")
            rate, each = hands / (time.process_time() - start), path.stat().st_size / hands
            print(f"  export: {rate:,.0f} hands a CPU second, {each:.0f} bytes each")
        print(
            "  a hand: {:.2f} ms on the GUI thread, committed in {:.1f} ms".format(
                *keeping_ms(folder)
            )
        )
