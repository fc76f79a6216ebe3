"""10,000 hands in the real window on a virtual screen, with the coach, the HUD and saving on.

Seven hands in ten go round the six games, a new table for each, which finds what a closed table
leaves behind. The rest are at one table, which finds what grows while it stays open. It fails if
anything keeps growing. `python -m tests.benchmarks.bench_soak 1000` is a shorter run.
"""

import ctypes
import gc
import os
import subprocess
import sys
import tempfile
import time
from functools import lru_cache
from statistics import linear_regression

import psutil
import shiboken6
from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication

from feltwise.game.options import GAMES, HOLDEM
from feltwise.profile import SYSTEM_FOLDERS
from feltwise.records.database.store import count_hands
from feltwise.ui.shell import application
from feltwise.ui.shell.launch import Launch
from tests.benchmarks.soak_player import SoakPlayer
from tests.support.profiles import data_folder

HANDS, READINGS, AT_ONE_TABLE, WARMING_UP = 10_000, 20, 6, 4
# The most that each may gain along its line of best fit, over the hands that are measured.
ALLOWED = {"resident MB": 10, "heap MB": 3, "Python objects": 10_000, "QObjects": 100}
ALLOWED |= {"threads": 6, "files": 6}
_CACHED = type(lru_cache(print))


class Heap(ctypes.Structure):
    _fields_ = (("figures", ctypes.c_size_t * 10),)


def heap_in_use():
    """What glibc has handed out. The resident size also counts what it keeps for later."""
    info = ctypes.CDLL(None).mallinfo2
    info.restype = Heap
    figures = info().figures
    return (figures[4] + figures[7]) / 1e6  # mapped apart, and within its arenas


def reading():
    """Objects are counted with the bounded caches emptied, as their swings would hide a leak."""
    process = psutil.Process()
    resident = process.memory_info().rss / 1e6
    for cached in [each for each in gc.get_objects() if type(each) is _CACHED]:
        if cached.cache_info().maxsize:
            cached.cache_clear()
    gc.collect()
    ours = filter(shiboken6.ownedByPython, shiboken6.getAllValidWrappers())
    roots = [QApplication.instance(), *(each for each in ours if isinstance(each, QObject))]
    qobjects = len({id(each) for root in roots for each in (root, *root.findChildren(QObject))})
    counts = len(gc.get_objects()), qobjects, process.num_threads(), process.num_fds()
    return resident, heap_in_use(), *counts


def soak(player, hands, readings):
    between = hands // READINGS
    print(f"{'hands':>7}", *(f"{name:>15}" for name in (*ALLOWED, "seconds of CPU")))
    for index in range(READINGS):
        if index < READINGS - AT_ONE_TABLE:
            for turn, game in enumerate(reversed(GAMES), 1):  # so Hold'em is open at each reading
                yield from player.play(game, index * between + turn * between // len(GAMES))
        else:
            yield from player.play(HOLDEM.key, (index + 1) * between)
        yield from player.rest()
        readings.append((player.hands, *reading()))
        figures = (*readings[-1][1:], time.process_time())
        print(f"{player.hands:>7,}", *(f"{figure:>15,.0f}" for figure in figures), flush=True)


def growing(title, readings):
    hands, *columns = zip(*readings, strict=True)
    print(f"{title}, from hand {hands[0]:,} to {hands[-1]:,}, for each 1,000 hands:")
    for (name, allowed), column in zip(ALLOWED.items(), columns, strict=True):
        slope = linear_regression(hands, column).slope
        print(f"  {name} {1_000 * slope:+,.1f}")
        if slope * (hands[-1] - hands[0]) > allowed:
            yield f"{name} ({title.lower()})"


def run(hands):
    readings = []

    class Soaking(Launch):
        def open(self, window):
            player = SoakPlayer(window)
            player.follow(soak(player, hands, readings))

    application.run(Soaking())
    log = (SYSTEM_FOLDERS.user_log_path / "feltwise.log").read_text()
    if log or len(readings) < READINGS:
        sys.exit(f"The soak went wrong.\n{log}")
    print(f"{count_hands(data_folder()):,} hands are stored.")
    grown = [
        *growing("Across the games", readings[WARMING_UP:-AT_ONE_TABLE]),
        *growing("At one table", readings[-AT_ONE_TABLE:]),
    ]
    if grown:
        sys.exit(f"Not flat: {', '.join(grown)}.")
    print("Flat.")


if __name__ == "__main__":
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1920x1080x24", "-nolisten", "tcp"]
    with (
        subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as screen,
        tempfile.TemporaryDirectory() as profile,
    ):
        os.environ |= dict.fromkeys(("XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_STATE_HOME"), profile)
        try:
            os.environ |= {"DISPLAY": f":{int(screen.stdout.readline())}", "QT_QPA_PLATFORM": "xcb"}
            run(int(sys.argv[1]) if sys.argv[1:] else HANDS)
        finally:
            if qt := QApplication.instance():
                qt.shutdown()  # while it still has a screen
            screen.terminate()
