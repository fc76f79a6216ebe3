"""Putting imported hands in the database, new or in place of what is there.

A change is worked out beforehand, as that is slow, and made only if its row is still as it was.
"""

import sqlite3
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from feltwise.records.database import summaries
from feltwise.records.database.connection import transaction, writing
from feltwise.records.database.forms.hand import imported_row, whole_hands
from feltwise.records.database.forms.play import Form, storable, to_json
from feltwise.records.database.library import marks_of
from feltwise.records.database.search import folded
from feltwise.records.database.statements import CHOSEN, insert
from feltwise.records.database.summaries import SummaryRows, summarise
from feltwise.records.record import Record


@dataclass(frozen=True)
class Change:
    was: Form | None  # None for a new hand
    row: Form
    summary: SummaryRows

    @classmethod
    def of(cls, was: Form | None, record: Record, now: float) -> Self:
        """`now` stands for the time of a hand that has none."""
        row = imported_row(record, now)
        return cls(was, row, summarise(record, row))


def rows_by_id(database: sqlite3.Connection, ids: Iterable[int]) -> dict[int, Form]:
    rows = whole_hands(database, f"WHERE hands.id {CHOSEN}", to_json(list(ids)))
    return {row["id"]: row for row in rows}


def untouched(database: sqlite3.Connection, rows: Sequence[Form]) -> bool:
    by_id = {row["id"]: row for row in rows}
    return rows_by_id(database, by_id) == by_id


def make(database: sqlite3.Connection, changes: Sequence[Change]) -> list[int]:
    """Within a transaction. Returns the hands' ids. A hand keeps its id and its marks."""
    [last] = database.execute("SELECT coalesce(max(id), 0) FROM hands").fetchone()
    ids = [change.was["id"] if change.was else (last := last + 1) for change in changes]
    by_id = dict(zip(ids, changes, strict=True))
    columns = list(changes[0].row) if changes else []
    new = [(id, *change.row.values()) for id, change in by_id.items() if not change.was]
    insert(database, f"hands (id, {', '.join(columns)})", new)
    if old := {id: change.row for id, change in by_id.items() if change.was}:
        settings = ", ".join(f"{column} = :{column}" for column in columns)
        database.executemany(
            f"UPDATE hands SET deck = NULL, {settings} WHERE id = :id",
            [row | {"id": id} for id, row in old.items()],
        )
        summaries.remove(database, list(old))
    summaries.add(database, {id: change.summary for id, change in by_id.items()})
    return ids


def amend(folder: Path, changes: Sequence[Change]) -> int:
    """Of stored hands, in one transaction. Returns how many were still as they had been."""
    with writing(folder) as database, transaction(database):
        sound = [each for each in changes if each.was and untouched(database, [each.was])]
        return len(make(database, sound))


def add_marks(database: sqlite3.Connection, id: int, bookmarked: bool, note: str) -> bool:
    """No word of either note is lost. Returns whether anything was new."""
    _id, was_marked, old = marks_of(database, id)
    note = storable(note)
    if old not in note:
        note = old if note in old else f"{old}\n\n{note}"
    if (bookmarked or was_marked, note) == (was_marked, old):
        return False
    values = (id, bookmarked or was_marked, note, folded(note))
    database.execute("REPLACE INTO marks (hand, bookmarked, note, folded) VALUES (?,?,?,?)", values)
    return True
