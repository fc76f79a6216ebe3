"""Single hands that cannot be read, in a database that is otherwise sound."""

import sqlite3
from contextlib import suppress
from pathlib import Path
from threading import Event

from feltwise.records.database import locks
from feltwise.records.database.connection import reading, reading_a_copy, transaction, writing
from feltwise.records.database.errors import Damaged, TooNew, diagnosing
from feltwise.records.database.forms.hand import read_hand, whole_hands
from feltwise.records.database.forms.play import Form
from feltwise.records.database.rescue import reports, rolling
from feltwise.records.database.rescue.checks import cancellable
from feltwise.records.database.statements import select
from feltwise.records.record import Unreadable

_NEWEST = 50
_ORIGINALS = "hands.txt"
_LET_GO = """hands WHERE id NOT IN (SELECT hand FROM summaries)
    AND id NOT IN (SELECT hand FROM waiting)"""
_KEY = ("site", "sitting", "number")


def mend(folder: Path, cancel: Event | None = None) -> None:
    """From a backup, before a newer one can push that out. The rest stay, and are told of once.

    Refereeing every hand would take too long, so only those that give cause are read.
    """
    with reading(folder) as stored, cancellable(stored, cancel):
        ids = select(stored, "id", f"(SELECT id FROM hands ORDER BY id DESC LIMIT {_NEWEST})")
        ids += select(stored, "id", _LET_GO) + _changed(stored, folder)
        rows = (row for id in set(ids) for row in whole_hands(stored, "WHERE hands.id = ?", id))
        spoilt = [row for row in rows if not is_readable(row)]
        columns = _columns(stored, "main")
    with diagnosing():
        kept = folder.glob(f"{reports.DAMAGED}-*/{_ORIGINALS}")
        known = {line for path in kept for line in path.read_text("utf-8", "replace").splitlines()}
        report, originals = reports.Report(), []
        for row in spoilt:
            original = ascii([row[column] for column in columns])
            mended = _mend(folder, row, columns)
            if mended or original not in known:
                originals.append(original)
                report.from_backup += mended
                report.lost_hands += not mended
        if originals:
            reports.set_aside(folder, report, _ORIGINALS, originals)


def is_readable(row: Form) -> bool:
    with suppress(Unreadable):
        return bool(read_hand(row))
    return False


def _changed(stored: sqlite3.Connection, folder: Path) -> list[int]:
    """Since the newest backup. A stored hand hardly ever does."""
    for backup in rolling.backups(folder)[:1]:
        with suppress(sqlite3.Error):
            stored.execute("ATTACH ? AS old", (f"{locks.uri(backup.absolute())}?immutable=1",))
            differs = " OR ".join(f"h.{c} IS NOT o.{c}" for c in _columns(stored, "old"))
            return select(stored, "id", f"hands h JOIN old.hands o USING (id) WHERE {differs}")
    return []


def _columns(stored: sqlite3.Connection, name: str) -> list[str]:
    return select(stored, "name", "pragma_table_info('hands', ?)", name)


def _mend(folder: Path, spoilt: Form, columns: list[str]) -> bool:
    for backup in rolling.backups(folder):
        with suppress(Damaged, TooNew), reading_a_copy(backup) as old:
            for row in whole_hands(old, "WHERE hands.id = ?", spoilt["id"]):
                if all(row[column] == spoilt[column] for column in _KEY) and is_readable(row):
                    _replace(folder, row, columns)
                    return True
    return False


def _replace(folder: Path, row: Form, columns: list[str]) -> None:
    values = ", ".join(f"{column} = :{column}" for column in columns)
    with writing(folder) as stored, transaction(stored):
        stored.execute(f"UPDATE hands SET {values} WHERE id = :id", row)
        stored.execute(f"INSERT INTO waiting SELECT id FROM {_LET_GO} AND id = :id", row)
