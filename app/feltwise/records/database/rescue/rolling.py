"""A few copies of the database from times when it was sound, for what salvage cannot read.

Beside each is a list of the hands deleted since it was made, which must not come back from it.
"""

import json
import shutil
import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path

from feltwise.records.database import locks
from feltwise.records.database.connection import BACKUPS, DATABASE, GATE, size
from feltwise.records.database.statements import CHOSEN, select

MOST, MOST_BYTES = 3, 500 * 10**6  # though the newest is kept whatever its size
_SECONDS_APART = 3_600
_BYTES_AN_HOUR = 50 * 10**6  # a larger database is copied less often
_WAIT_SECONDS = 20

Key = tuple[str, str, int]  # a hand's site, sitting and number


def backups(folder: Path) -> list[Path]:
    """The newest first."""
    numbered = (path for path in (folder / BACKUPS).glob("*.db") if path.stem.isdecimal())
    return sorted(numbered, key=lambda path: -int(path.stem))


def due(folder: Path) -> bool:
    with suppress(IndexError, OSError):
        age = abs(time.time() - backups(folder)[0].stat().st_mtime)
        return age > _SECONDS_APART * max(1, size(folder / DATABASE) / _BYTES_AN_HOUR)
    return size(folder / DATABASE) > 0


def has_room(folder: Path) -> bool:
    """A backup must not be what fills the disk."""
    return shutil.disk_usage(folder).free > 3 * size(folder / DATABASE)


def begin(folder: Path) -> Path:
    """Returns the next backup's path. Deletions are listed for it from now on."""
    (folder / BACKUPS).mkdir(exist_ok=True)
    number = max((int(path.stem) for path in backups(folder)), default=0) + 1
    path = folder / BACKUPS / f"{number}.db"
    with closing(locks.turn(folder / GATE, _WAIT_SECONDS)):  # so between two deletions
        _deletions(path).write_bytes(b"")
    return path


def add(folder: Path, path: Path, sound: Path) -> None:
    """The oldest go only now."""
    sound.rename(path)
    total = 0
    for place, backup in enumerate(backups(folder)):
        total += size(backup)
        if place >= MOST or (place and total > MOST_BYTES):
            backup.unlink()
            _deletions(backup).unlink(missing_ok=True)


def note_deleting(folder: Path, stored: sqlite3.Connection, ids: str) -> None:
    """Within the transaction that deletes the hands of these ids, given as JSON."""
    if lists := list((folder / BACKUPS).glob("*.deleted")):
        keys = select(stored, "json_array(site, sitting, number)", f"hands WHERE id {CHOSEN}", ids)
        for path in lists:
            with path.open("a", encoding="utf-8") as file:
                file.write(f"\n{json.dumps(keys)}")


def deleted_since(backup: Path) -> set[Key]:
    keys: set[Key] = set()
    with suppress(FileNotFoundError), _deletions(backup).open("rb") as lines:
        for line in lines:
            with suppress(ValueError, TypeError):  # cut short, so nothing was deleted
                keys.update((site, sitting, number) for site, sitting, number in json.loads(line))
    return keys


def _deletions(backup: Path) -> Path:
    return backup.with_suffix(".deleted")
