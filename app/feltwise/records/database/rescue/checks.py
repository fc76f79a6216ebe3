"""Finding damage that no ordinary read happens to meet."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from threading import Event

from feltwise.base.language import _
from feltwise.base.work import Cancelled
from feltwise.records.database import schema
from feltwise.records.database.connection import model
from feltwise.records.database.errors import Damaged
from feltwise.records.database.search import folded
from feltwise.records.database.statements import select

_PARTS = """sqlite_master AS part LEFT JOIN pragma_table_info(part.name) AS its"""
# SQLite cannot tell that the last page of a long value has been blanked.
BLANKED = "marks WHERE substr(CAST(folded AS BLOB), -1) = x'00'"
_STEPS_BETWEEN_LOOKS = 1_000_000


def check(database: sqlite3.Connection, cancel: Event | None = None) -> None:
    """Reads every page. Raises `Damaged`, or SQLite's own error."""
    with cancellable(database, cancel):
        [(verdict,)] = database.execute("PRAGMA integrity_check(1)").fetchall()
    if verdict != "ok":
        raise Damaged(verdict.splitlines()[-1])
    with closing(model(version := schema.version(database))) as whole:
        if not _parts(whole) <= _parts(database):
            raise Damaged(_("a part of it is missing"))
    if version and select(database, "id", "room WHERE typeof(bankroll) != 'integer'"):
        raise Damaged(_("the bankroll cannot be read"))
    notes = database.execute(f"SELECT note, folded FROM {BLANKED}") if version > 1 else ()
    if any(folded(str(note)) != stored for note, stored in notes):
        raise Damaged(_("a note cannot be read"))


@contextmanager
def cancellable(database: sqlite3.Connection, cancel: Event | None) -> Iterator[None]:
    """Even in the middle of a statement."""
    database.set_progress_handler(cancel.is_set if cancel else None, _STEPS_BETWEEN_LOOKS)
    try:
        yield
    finally:
        database.set_progress_handler(None, 0)
        if cancel and cancel.is_set():
            raise Cancelled


def _parts(database: sqlite3.Connection) -> set[str]:
    return set(select(database, "part.name || ' ' || coalesce(its.name, '')", _PARTS))
