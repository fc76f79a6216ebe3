"""What can go wrong with the database: telling damage from trouble that may pass."""

import re
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from feltwise.records.record import Unreadable
from feltwise.rules.errors import Refused

SUSPECT = "feltwise.suspect"  # there from when damage is met until it has been looked into
_MISSING = re.compile("no such (table|column)|has no column|malformed JSON|unsupported file format")


class StoreError(Refused):
    """The message is the cause alone, as the system gave it."""


class Damaged(StoreError):
    """The database holds something that Feltwise did not write."""


class TooNew(StoreError):
    """A later version of Feltwise wrote the database."""


class InUse(StoreError):
    """Another copy of Feltwise has the database."""


class Unavailable(StoreError):
    """The disk is full, the folder is read-only, or the like. It may pass."""


class Busy(Unavailable):
    """Someone else is at work on the database. It will pass."""


@contextmanager
def diagnosing(folder: Path | None = None) -> Iterator[None]:
    """Turn whatever goes wrong into a `StoreError`. Damage is noted in the folder, for salvage."""
    try:
        try:
            yield
        except (Unreadable, UnicodeDecodeError) as error:
            raise Damaged(str(error)) from error
        except sqlite3.Error as error:
            raise kind_of(error)(str(error)) from error
        except OSError as error:
            raise Unavailable(error.strerror or str(error)) from error
    except Damaged:
        if folder:
            suspect(folder)
        raise


def suspect(folder: Path) -> None:
    with suppress(OSError):
        (folder / SUSPECT).touch()


def kind_of(error: sqlite3.Error) -> type[StoreError]:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB) or _MISSING.search(str(error)):
        return Damaged
    return Busy if code == sqlite3.SQLITE_BUSY else Unavailable
