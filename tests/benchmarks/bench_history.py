"""Opening a long history.

python -m tests.benchmarks.bench_history [--stored N ...]
"""

import argparse
import json
import os
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path
from timeit import timeit

from feltwise.records.database import grades
from feltwise.records.database.connection import DATABASE
from feltwise.records.database.hero_actions import HeroAction
from feltwise.records.database.library import Library
from feltwise.records.database.search import Search, Sort, Spots
from feltwise.records.database.sessions import sessions
from feltwise.records.database.store import hand_rows
from feltwise.records.grades import Verdict
from feltwise.teach.review.version import strategy_version
from tests.support.libraries import FLOP, grade_row
from tests.support.sittings import begin, hands_of, store_hands

DISTINCT, RUNS = 1_000, 3
SEARCHES = {
    "newest": Search(),
    "by pot": Search(sort=Sort.POT),
    "by cards": Search(sort=Sort.CARDS),
    "won": Search(won=True, sort=Sort.RESULT),
    "AK": Search(cards="AK"),
    "a name": Search(text="kofi"),
    "3-bet": Search(action=HeroAction.THREE_BET),
    "mistakes": Search(verdict=Verdict.MISTAKE),
    "a leak": Search(spots=Spots(*FLOP), verdict=Verdict.INACCURACY),
}


def probe(home, *arguments):
    """In a process of its own, which has loaded nothing yet."""
    folders = {f"XDG_{name}_HOME": str(home) for name in ("DATA", "CONFIG", "STATE")}
    command = [sys.executable, "-m", "tests.benchmarks.history_probe", *map(str, arguments)]
    env = os.environ | folders | {"QT_QPA_PLATFORM": "offscreen", "OPENBLAS_NUM_THREADS": "1"}
    env.pop("PYTHONDONTWRITEBYTECODE", None)  # a player's copy has its bytecode
    return json.loads(subprocess.check_output(command, env=env))


def fill(folder, hands):
    """Played hands, and then copies of them that differ in sitting, identity and time. A
    session has 100 hands, and each hand two made-up grades."""
    store_hands(folder, hands_of(begin(), min(hands, DISTINCT)))
    made_up = [grade_row(9, Verdict.BEST), grade_row(20, Verdict.MISTAKE, 2.0, FLOP)]
    graded = [grades.GradedHand(row, made_up) for row in hand_rows(folder)]
    grades.keep_grades(folder, graded, strategy_version())
    changes = {
        "hands": {"id": "id + ?1", "sitting": "sitting || ?1", "played_at": "played_at + ?1"},
        "summaries": {
            "hand": "hand + ?1",
            "identity": "random()",
            "series": "(hand + ?1) / 100",
            "played_at": "played_at + 36 * (hand + ?1)",
        },
        "grades": {"hand": "hand + ?1"},
        "seats": {"hand": "hand + ?1", "played_at": "played_at + ?1"},
    }
    with closing(sqlite3.connect(folder / DATABASE)) as database, database:
        database.execute("PRAGMA cache_size = -200000")
        for table, changed in changes.items():
            names = [column[1] for column in database.execute(f"PRAGMA table_info({table})")]
            key = next(iter(changed))
            database.execute(f"CREATE TEMP TABLE first_{table} AS SELECT * FROM {table}")
            database.executemany(
                f"INSERT INTO {table} SELECT {', '.join(changed.get(n, n) for n in names)} "
                f"FROM first_{table} WHERE {key} + ?1 <= {hands}",
                zip(range(DISTINCT, hands, DISTINCT)),
            )
        database.execute("DELETE FROM waiting")
        database.execute(
            "UPDATE ledgers SET hands = (SELECT count(*) FROM seats WHERE ledger = id)"
        )


def opening(home, hands):
    fill(folder := home / "feltwise", hands)
    print(f"{hands:,} hands stored, {(folder / DATABASE).stat().st_size / 1e6:,.0f} MB:")
    for page in ("History", "Statistics"):
        runs = [probe(home, page, hands) for _ in range(RUNS)]
        times = (f"{what} {statistics.median(run[what] for run in runs):.2f} s" for what in runs[0])
        print(f"  {', '.join(times)}")
    library, times = Library(folder), []
    for name, search in SEARCHES.items():
        start = time.perf_counter()
        ids = library.find(search)
        assert library.rows(ids[len(ids) // 2 :][:100])
        times.append(f"{name} {(time.perf_counter() - start) * 1_000:,.0f}")
    print(f"  a search and a page from its middle, in ms: {', '.join(times)}")
    newest = sessions(folder, strategy_version(), 1)[0].search
    reports = {
        "200 sessions": lambda: sessions(folder, strategy_version(), 200),
        "a session's leaks": lambda: grades.totals_by_kind(folder, newest),
        "all leaks": lambda: grades.totals_by_kind(folder, Search()),
        "the costliest": lambda: grades.costliest(folder, Search(), 50),
    }
    times = (f"{name} {timeit(read, number=1) * 1_000:,.0f}" for name, read in reports.items())
    print(f"  in ms: {', '.join(times)}")


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--stored", type=int, nargs="*", default=[1_000, 100_000, 1_000_000])
options = parser.parse_args()
for hands in options.stored:
    with tempfile.TemporaryDirectory() as name:
        opening(Path(name), hands)
