"""Reading and refereeing a long file of each format: hands a second of CPU time, and memory.

Give a number for another length than 10,000 hands.
"""

import resource
import sys
import tempfile
from itertools import cycle, islice, pairwise
from pathlib import Path
from time import process_time

from feltwise.records.formats.hand_files import HandFiles
from feltwise.records.formats.phh.writer import phh_text
from feltwise.records.formats.pokerstars.writer import pokerstars_text
from feltwise.records.record import Record

SHARED = Path(__file__).parents[3] / "shared" / "hands"
TARGET = 2_000
STRETCH = 250
_KEY = "[0]"


def write(path, texts, hands):
    with path.open("w", encoding="utf-8") as file:
        for number, text in enumerate(islice(cycle(texts), hands)):
            file.write(text.replace(_KEY, f"[{number}]", 1))


def peak_megabytes():
    unit = 2**20 if sys.platform == "darwin" else 2**10
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / unit


def measure(path, hands):
    """The speed over the whole file and over its best stretch, as the machine's own drifts."""
    before, marks, count = peak_megabytes(), [process_time()], 0
    for count, record in enumerate(HandFiles([path]), start=1):
        assert isinstance(record, Record), record
        if count % STRETCH == 0:
            marks.append(process_time())
    assert count == hands
    best = STRETCH / min(later - earlier for earlier, later in pairwise(marks))
    return hands / (process_time() - marks[0]), best, peak_megabytes() - before


if __name__ == "__main__":
    hands = int(sys.argv[1]) if sys.argv[1:] else 10_000
    print(f"{hands:,} hands a file; the target is {TARGET:,} a second")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "hands")
        for source in ("pluribus", "pokerstars"):
            for name, writer in (
                ("PHH", lambda hand: phh_text(hand, 0)),
                ("PokerStars", pokerstars_text),
            ):
                records = (
                    hand for hand in HandFiles([SHARED / source]) if isinstance(hand, Record)
                )
                write(path, map(writer, records), hands)
                speed, best, growth = measure(path, hands)
                print(f"{source} as {name}: {speed:,.0f} a second, at best {best:,.0f}", end="; ")
                print(f"peak memory +{growth:.0f} MB")
