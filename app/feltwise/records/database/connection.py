"""The database as files: opening them, claiming them, and setting damaged ones aside."""

import json
import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from itertools import chain
from pathlib import Path
from tempfile import mkdtemp
from typing import Any

from feltwise.records.database import schema
from feltwise.records.record import Unreadable
from feltwise.rules.errors import Refused

DATABASE, WAL, LOCK = "feltwise.db", "feltwise.db-wal", "feltwise.lock"
FILES = (DATABASE, WAL, "feltwise.db-shm", "feltwise.db-journal")
CHOSEN = "IN (SELECT value FROM json_each(?))"  # of a list, given as JSON
_WAIT_SECONDS = 0.5
# No writer holds the database for more than a moment, and a table must not stand still for long.
_GAME_WAITS_MS, _LIBRARY_WAITS_MS = 3_000, 20_000
_MOST_VALUES = 30_000  # in one statement
_DAMAGE = (
    sqlite3.SQLITE_CORRUPT,
    sqlite3.SQLITE_NOTADB,
    sqlite3.SQLITE_ERROR,  # a table or a column is missing
)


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


@contextmanager
def diagnosing() -> Iterator[None]:
    """Turn whatever goes wrong into a `StoreError`."""
    try:
        yield
    except (Unreadable, UnicodeDecodeError) as error:
        raise Damaged(str(error)) from error
    except sqlite3.Error as error:
        raise (Damaged if _code(error) in _DAMAGE else Unavailable)(str(error)) from error
    except OSError as error:
        raise Unavailable(error.strerror or str(error)) from error


def claim(folder: Path) -> sqlite3.Connection:
    """Be the only one to save a game until the connection closes.

    The lock is the operating system's, on a file that stays empty: it ends with the process,
    however that ends, and needs no room on the disk.
    """
    folder.mkdir(parents=True, exist_ok=True)
    if _size(folder / LOCK):
        (folder / LOCK).write_bytes(b"")
    with ExitStack() as on_failure:
        lock = on_failure.enter_context(closing(_connect(folder / LOCK, "mode=rwc")))
        try:
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN EXCLUSIVE")
            lock.execute("PRAGMA user_version = 1")  # fails if read-only, when the lock is shared
        except sqlite3.OperationalError as error:
            if _code(error) == sqlite3.SQLITE_BUSY:
                raise InUse("another copy of Feltwise is open") from error
            raise
        on_failure.pop_all()
    return lock


def open_to_write(folder: Path, wait_ms: int = _GAME_WAITS_MS) -> sqlite3.Connection:
    """Only once the database has been accepted, as `reading` does."""
    with ExitStack() as on_failure:
        database = on_failure.enter_context(closing(_connect(folder / DATABASE, "mode=rwc")))
        database.execute(f"PRAGMA busy_timeout = {wait_ms}")
        database.execute("PRAGMA journal_mode = WAL")
        database.execute("PRAGMA synchronous = FULL")  # a commit outlasts a power cut too
        schema.migrate(database)
        on_failure.pop_all()
    return database


@contextmanager
def reading(folder: Path, claimed: bool = False) -> Iterator[sqlite3.Connection]:
    """The database in this version's schema, without changing a byte of it or of its WAL."""
    with diagnosing(), ExitStack() as stack:
        database = stack.enter_context(closing(_open_to_read(folder, claimed)))
        if _accepted_version(database) < len(schema.STEPS):
            older, database = database, stack.enter_context(closing(_temporary()))
            older.backup(database)
            schema.migrate(database)
        yield database


@contextmanager
def writing(folder: Path) -> Iterator[sqlite3.Connection]:
    """For the library of hands, which needs no claim: the bankroll and the game are not its."""
    with diagnosing():
        folder.mkdir(parents=True, exist_ok=True)
        with closing(_open_to_read(folder, claimed=False)) as database:
            _accepted_version(database)
        with closing(open_to_write(folder, _LIBRARY_WAITS_MS)) as database:
            yield database


@contextmanager
def transaction(database: sqlite3.Connection) -> Iterator[None]:
    with database:
        database.execute("BEGIN IMMEDIATE")
        yield


def insert(
    database: sqlite3.Connection, into: str, rows: Sequence[Sequence[object]], if_stored: str = ""
) -> None:
    """Many rows to a statement: see `select`."""
    if rows:
        places, most = f"({','.join('?' * len(rows[0]))})", _MOST_VALUES // len(rows[0])
        for start in range(0, len(rows), most):
            some = rows[start : start + most]
            statement = f"INSERT INTO {into} VALUES {','.join([places] * len(some))} {if_stored}"
            database.execute(statement, list(chain.from_iterable(some)))


def select(database: sqlite3.Connection, item: str, source: str, *values: object) -> list[Any]:
    """One item from each row, which may be a `json_array`.

    They come as a single result because Python lets other threads run at every row, and beside
    a busy one would wait a millisecond for each.
    """
    [text] = database.execute(f"SELECT json_group_array({item}) FROM {source}", values).fetchone()
    items: list[Any] = json.loads(text)
    return items


def close_as_it_is(database: sqlite3.Connection, folder: Path) -> None:
    """The last connection to close copies the WAL over the database, unless it is read-only."""
    with closing(database), suppress(sqlite3.Error):
        last = _connect(folder / DATABASE, "mode=ro")
        with suppress(sqlite3.Error):
            schema.version(last)
        database.close()
        last.close()


def set_aside(folder: Path) -> Path:
    """Move the database's files to a new folder, where they can still be opened together."""
    aside = Path(mkdtemp(prefix=time.strftime("damaged-%Y-%m-%d-"), dir=folder))
    try:
        for name in FILES:
            with suppress(FileNotFoundError):
                (folder / name).rename(aside / name)
    finally:
        if not any(aside.iterdir()):
            aside.rmdir()
    return aside


def _accepted_version(database: sqlite3.Connection) -> int:
    """Asked in one statement, as another writer may be making the tables at this moment."""
    found, has_tables = database.execute(
        "SELECT user_version, EXISTS (SELECT 1 FROM sqlite_master) FROM pragma_user_version"
    ).fetchone()
    if found > len(schema.STEPS):
        raise TooNew("it was written by a newer version of Feltwise")
    if found < 1 and has_tables:
        raise Damaged("it is not a Feltwise database")
    return int(found)


def _open_to_read(folder: Path, claimed: bool) -> sqlite3.Connection:
    path, has_wal = folder / DATABASE, _size(folder / WAL) > 0
    if not _size(path):
        if has_wal:  # SQLite would delete it
            raise Damaged("the database is empty, but its WAL is not")
        return _temporary()
    if has_wal or not claimed:
        database = _connect(path, "mode=ro")
        try:
            schema.version(database)
            return database
        except sqlite3.Error:
            database.close()
            if has_wal:
                raise
    # With no WAL and no writer, the file alone is the database. Reading it so creates no files,
    # which a full disk or a read-only folder would refuse.
    return _connect(path, "immutable=1")


def _connect(path: Path, options: str) -> sqlite3.Connection:
    """Opened by one thread and then used by another, never by two at once."""
    uri = f"{path.absolute().as_uri()}?{options}"
    return sqlite3.connect(
        uri, timeout=_WAIT_SECONDS, uri=True, isolation_level=None, check_same_thread=False
    )


def _temporary() -> sqlite3.Connection:
    return sqlite3.connect("", isolation_level=None)


def _size(path: Path) -> int:
    return path.stat().st_size if path.exists() else 0


def _code(error: sqlite3.Error) -> int:
    """Python raises an error with no code for text that is not UTF-8."""
    return getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
