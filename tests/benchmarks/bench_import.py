"""Importing by the command and in the window, beside pokerkit's loader.

python -m tests.benchmarks.bench_import [--hands N ...] [--kinds K ...] [--bundle PROGRAM]

Times are of the whole command, its start included, and memory is that of all its processes.
"""

import argparse
import os
import re
import sys
import tempfile
import time
import warnings
import zipfile
from contextlib import suppress
from dataclasses import replace
from itertools import cycle, islice
from pathlib import Path
from subprocess import PIPE

import psutil
from pokerkit import HandHistory

from feltwise.base.work import in_lots
from feltwise.records.database.library import Library
from feltwise.records.database.store import count_hands
from feltwise.records.formats.hand_files import HandFiles
from feltwise.records.formats.registry import WRITERS
from feltwise.records.units import Units
from tests.support.sittings import begin, hands_of, store_hands

SHARED = Path(__file__).parents[3] / "shared" / "hands"
PLURIBUS, GGPOKER = SHARED / "pluribus", SHARED / "ggpoker"
KINDS = ["phh", "pokerstars", *(["ggpoker"] if GGPOKER.is_dir() else [])]
DISTINCT, FOR_POKERKIT, TO_A_FILE = 1_000, 300, 200
MARK = 987_654_321_012  # a hand number that each copy replaces with its own


def real_hands(home):
    """Those of the Pluribus match, at 50 cents and a dollar; or else some played here."""
    if PLURIBUS.is_dir():
        records = list(islice(HandFiles([PLURIBUS]), DISTINCT))
    else:
        store_hands(home / "played", hands_of(begin(), DISTINCT))
        records = Library(home / "played").records(range(1, DISTINCT + 1))
    facts = {"site": "PokerStars", "hand_id": str(MARK), "hero": 0, "units": Units(2, "USD")}
    return [replace(record, **facts) for record in records]


def texts_of(kind, home):
    if kind == "ggpoker":
        files = (path.read_text("utf-8-sig") for path in sorted(GGPOKER.rglob("*.txt")))
        hands = (hand for file in files for hand in re.split(r"Poker Hand #\w+", file)[1:])
        return [f"Poker Hand #HD{MARK}{hand.rstrip()}\n\n\n" for hand in hands]
    lines = (WRITERS[kind](record, MARK).splitlines(keepends=True) for record in real_hands(home))
    return ["".join(x for x in text if not x.startswith("_identity")) for text in lines]


def write_copies(path, texts, count):
    numbered = enumerate(islice(cycle(texts), count), start=10**11)
    copies = [text.replace(str(MARK), str(number)) for number, text in numbered]
    if path.suffix != ".zip":
        path.write_text("".join(copies), "utf-8")
        return path
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for place, some in enumerate(in_lots(copies, TO_A_FILE)):
            archive.writestr(f"{place:05}.txt", "".join(some))
    return path


def pokerkit_rate(path, format):
    """It loads and plays each hand, and stores nothing."""
    start = time.process_time()
    with warnings.catch_warnings(action="ignore"):
        text = path.read_text("utf-8")
        loaded = (HandHistory.loads_all if format == "phh" else HandHistory.from_pokerstars)(text)
        played = sum(not list(history)[-1].status for history in loaded)
    return played / (time.process_time() - start)


def measure(command, home):
    """Seconds, CPU seconds and the most megabytes. The window prints the seconds of its own."""
    env = os.environ | {f"XDG_{name}_HOME": str(home) for name in ("DATA", "CONFIG", "STATE")}
    env.pop("PYTHONDONTWRITEBYTECODE", None)  # a player's copy has its bytecode
    start, before, most = time.perf_counter(), sum(os.times()[2:4]), 0
    with psutil.Popen(command, env=env | {"QT_QPA_PLATFORM": "offscreen"}, stdout=PIPE) as process:
        while process.poll() is None:
            with suppress(psutil.Error):
                every = (process, *process.children(recursive=True))
                most = max(most, sum(each.memory_info().rss for each in every))
                process.wait(0.25)
        seconds = time.perf_counter() - start
        with suppress(ValueError):
            seconds = float(process.stdout.read())
    return seconds, sum(os.times()[2:4]) - before, most / 1e6


def importing(home, kind, counts, ways):
    texts = texts_of(kind, home)
    if kind != "ggpoker":
        theirs = pokerkit_rate(write_copies(home / "few.txt", texts, FOR_POKERKIT), kind)
        print(f"{kind}: pokerkit loads {theirs:,.0f} a CPU second")
    for count in counts:
        path = write_copies(home / ("many.zip" if kind == "ggpoker" else "many.txt"), texts, count)
        for way, command in ways.items():
            with tempfile.TemporaryDirectory(dir=home) as profile:
                seconds, cpu, memory = measure([*command, str(path)], profile)
                assert count_hands(Path(profile, "feltwise")) == count
            print(
                f"{kind}, {count:,} hands, {way}: {count / seconds:,.0f} a second (target: 3,000), "
                f"{count / cpu:,.0f} a CPU second, {memory:.0f} MB at most",
                flush=True,
            )


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--hands", type=int, nargs="+", default=[10_000, 100_000])
parser.add_argument("--kinds", choices=KINDS, nargs="+", default=KINDS)
parser.add_argument("--bundle", help="its program, as dist/feltwise/feltwise")
options = parser.parse_args()
ways = {
    "command": [sys.executable, "-m", "feltwise", "history", "import"],
    "window": [sys.executable, "-m", "tests.benchmarks.history_probe", "import"],
} | ({"bundle": [options.bundle, "history", "import"]} if options.bundle else {})
for kind in options.kinds:
    with tempfile.TemporaryDirectory() as name:
        importing(Path(name), kind, options.hands, ways)
