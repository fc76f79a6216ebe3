"""Taking back what files that were set aside hold. The bankroll and the saved game stay put."""

import sqlite3
from contextlib import closing
from itertools import islice
from pathlib import Path
from threading import Event

from feltwise.base.work import stop_if
from feltwise.records.database import summaries
from feltwise.records.database.changes import add_marks
from feltwise.records.database.connection import DATABASE, scratch, transaction, writing
from feltwise.records.database.errors import diagnosing
from feltwise.records.database.forms.hand import read_hand
from feltwise.records.database.forms.play import Form
from feltwise.records.database.rescue import reports
from feltwise.records.database.rescue.rebuild import carried, rebuild
from feltwise.records.database.rescue.refill import account
from feltwise.records.database.statements import insert_row, rows_of, select
from feltwise.records.database.store import add_own_hand
from feltwise.records.record import Unreadable

_AT_A_TIME = 200
_SAME = """hands WHERE site = :site AND sitting = :sitting AND number = :number
    AND (deck IS NULL OR deck = :deck AND instr(actions, :actions) = 1)"""


def merge(folder: Path, aside: Path, cancel: Event | None = None) -> None:
    """Only what is not stored is added, so one that is interrupted can simply begin again."""
    with closing(scratch()) as old:
        with diagnosing():
            report = account(old, rebuild(aside, old, cancel))
        report.merged = 0
        ids = _merge_hands(folder, old, report, cancel)
        with writing(folder) as stored, transaction(stored):
            for table in set(carried(old)) - {"room", "parked", "hands"}:
                for row in rows_of(old, f"SELECT * FROM {table}"):
                    row.pop("id", None)
                    if "hand" not in row or row["hand"] in ids:
                        row |= {"hand": ids[row["hand"]]} if "hand" in row else {}
                        if table == "marks":
                            add_marks(stored, row["hand"], row["bookmarked"], row["note"])
                        else:
                            insert_row(stored, table, row, "DO NOTHING")
    with diagnosing():
        if not (aside / DATABASE).exists():  # a WAL alone has only some of its database's pages
            report = reports.Report(merged=report.merged)
        reports.write(aside, report)
        if aside.name.startswith(reports.DISPLACED):  # a sync tool may do it again and again
            (aside / DATABASE).unlink(missing_ok=True)


def _merge_hands(
    folder: Path, old: sqlite3.Connection, report: reports.Report, cancel: Event | None
) -> dict[int, int]:
    """Returns the id that each hand now has, by the one that it had, if any row refers to it."""
    referring = [
        table
        for table in carried(old)
        if "hand" in select(old, "name", "pragma_table_info(?)", table)
    ]
    wanted = {id for table in referring for id in select(old, "hand", table)}
    ids, rows = {}, rows_of(old, "SELECT * FROM hands")
    while some := list(islice(rows, _AT_A_TIME)):
        with writing(folder) as stored:
            while summaries.catch_up(stored):  # a waiting hand has no identity yet
                stop_if(cancel)
            stop_if(cancel)
            new = {}
            for row in some:  # before the transaction, as this is the slow part
                try:
                    if not _stored(stored, row):
                        new[row["id"]] = read_hand(row).identity
                except Unreadable:
                    report.lost_hands += 1
            with transaction(stored):
                for row in some:
                    id = _stored(stored, row)
                    if not id and row["id"] in new:
                        id = _add(stored, row, new[row["id"]], report)
                    if id and row["id"] in wanted:
                        ids[row["id"]] = id
    return ids


def _stored(stored: sqlite3.Connection, row: Form) -> int | None:
    return next((id for (id,) in stored.execute(f"SELECT id FROM {_SAME}", row)), None)


def _add(stored: sqlite3.Connection, row: Form, identity: int, report: reports.Report) -> int:
    """It may be there under another key, as when it was exported and imported again."""
    if not (ids := select(stored, "hand", "summaries WHERE identity = ?", identity)):
        add_own_hand(stored, row | {"id": None})
        ids = select(stored, "id", "hands WHERE id = (SELECT max(id) FROM hands)")
        report.merged = (report.merged or 0) + 1
    return int(ids[0])
