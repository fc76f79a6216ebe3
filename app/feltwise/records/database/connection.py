"""The database as files: opening them, and taking turns at them.

Whoever has the database open holds the gate shared, so its files are only ever swapped while
nobody has. A transaction holds the gate's one turn, through its commit and the checkpoint that
may follow. No checkpoint ever runs beside another's commit, then, which is what the WAL-reset
race of SQLite before 3.51.3 needs. The checkpoint on closing runs only in the last connection.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from functools import cache
from pathlib import Path
from threading import Event
from typing import Any

from feltwise.base.language import _
from feltwise.base.work import stop_if
from feltwise.records.database import locks, schema, swap, wal
from feltwise.records.database.errors import (
    Busy,
    Damaged,
    InUse,
    TooNew,
    Unavailable,
    diagnosing,
    kind_of,
)

DATABASE, WAL, LOCK, GATE = "feltwise.db", "feltwise.db-wal", "feltwise.lock", "feltwise.gate"
FILES = (DATABASE, WAL, "feltwise.db-shm", "feltwise.db-journal")
KNOCK = "feltwise.knock"  # comes and goes, to wake a `Store` that is in the way
BACKUPS = "backups"
WAIT_SECONDS = 0.5
# No writer holds the database for more than a moment, and a table must not stand still for long.
_GAME_WAITS, _LIBRARY_WAITS = 3.0, 20.0
_TRIES_TO_BE_ALONE = 30


class Connection(sqlite3.Connection):
    gate: sqlite3.Connection | None = None
    folder: Path | None = None  # if others may write it too
    patience = _LIBRARY_WAITS

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.text_factory = text  # one bad byte must not stop a reader of many rows

    def close(self) -> None:
        super().close()
        if self.gate:
            self.gate.close()


def text(stored: bytes) -> str:
    return stored.decode(errors="replace")


def claim(folder: Path, wait: float = WAIT_SECONDS) -> sqlite3.Connection:
    """Be the only one to save a game until the connection closes."""
    try:
        with diagnosing():
            folder.mkdir(parents=True, exist_ok=True)
            return locks.exclusive(folder / LOCK, wait)
    except Busy:
        raise InUse(_("another copy of Feltwise is open")) from None


@contextmanager
def alone(folder: Path, cancel: Event | None = None) -> Iterator[None]:
    """Wait until nobody has the database open, and let nobody open it. A `Store` gives way."""
    for _try in range(_TRIES_TO_BE_ALONE):
        stop_if(cancel)
        with suppress(Busy), diagnosing(), _knocking(folder):
            gate = locks.exclusive(folder / GATE, 2 * WAIT_SECONDS)
            break
    else:
        raise Busy(_("something else keeps the database open"))
    with closing(gate), diagnosing():
        swap.finish(folder)
        yield


def open_to_write(folder: Path, patience: float = _GAME_WAITS, wait: float = 0.0) -> Connection:
    """Nothing is written to a database that is refused. `wait` is for a swap to end."""
    with ExitStack() as on_failure:
        if gate := _pass_the_gate(folder, wait):
            on_failure.callback(gate.close)
        with closing(_open_to_read(folder, claimed=False)) as found:
            _accepted_version(found)
        database = locks.connect(folder / DATABASE, "mode=rwc", patience, Connection)
        on_failure.callback(close_as_it_is, database, folder)
        database.gate, database.folder, database.patience = gate, folder, patience
        # A commit outlasts a power cut, on macOS too, and no free page keeps a deleted hand.
        for setting in ("fullfsync = ON", "synchronous = FULL", "secure_delete = ON"):
            database.execute(f"PRAGMA {setting}").fetchall()
        with closing(locks.turn(folder / GATE, patience)):
            database.execute("PRAGMA journal_mode = WAL").fetchall()
        database.execute("PRAGMA query_only = ON")  # but in its turn
        if schema.version(database) < len(schema.STEPS):
            with transaction(database):
                schema.migrate(database)
        on_failure.pop_all()
    return database


@contextmanager
def reading(folder: Path, claimed: bool = False) -> Iterator[sqlite3.Connection]:
    """The database in this version's schema, without changing a byte of it or of its WAL."""
    with reading_as_it_is(folder, claimed) as database, _up_to_date(database) as current:
        yield current


@contextmanager
def reading_as_it_is(folder: Path, claimed: bool = False) -> Iterator[sqlite3.Connection]:
    """In the schema that it has."""
    with ExitStack() as stack, diagnosing(folder):
        if gate := _pass_the_gate(folder, WAIT_SECONDS):
            stack.callback(gate.close)
        database = stack.enter_context(closing(_open_to_read(folder, claimed)))
        _accepted_version(database)
        yield database


@contextmanager
def reading_a_copy(path: Path) -> Iterator[sqlite3.Connection]:
    """A database that is one file, and that nobody writes."""
    with diagnosing(), closing(_immutable(path)) as database, _up_to_date(database) as current:
        yield current


@contextmanager
def writing(folder: Path) -> Iterator[sqlite3.Connection]:
    """For the library of hands, which needs no claim: the bankroll and the game are not its."""
    with diagnosing(folder):
        folder.mkdir(parents=True, exist_ok=True)
        database = open_to_write(folder, _LIBRARY_WAITS, WAIT_SECONDS)
        try:
            yield database
        except sqlite3.Error:
            close_as_it_is(database, folder)
            raise
        finally:
            database.close()


@contextmanager
def transaction(database: sqlite3.Connection) -> Iterator[None]:
    with ExitStack() as stack:
        if isinstance(database, Connection) and database.folder:
            stack.enter_context(closing(locks.turn(database.folder / GATE, database.patience)))
            database.execute("PRAGMA query_only = OFF")
            stack.callback(database.execute, "PRAGMA query_only = ON")
        with database:
            database.execute("BEGIN IMMEDIATE")
            database.execute(f"PRAGMA application_id = {wal.next_stamp(_stamp(database))}")
            yield


def scratch(path: Path | None = None) -> Connection:
    """A new database of one file. With no path, it goes when it is closed."""
    if path:
        return locks.connect(path, "mode=rwc", WAIT_SECONDS, Connection)
    return sqlite3.connect("", isolation_level=None, factory=Connection)


def model(version: int) -> Connection:
    """A scratch database with the tables of a version, and nothing stored."""
    _blank(tuple(schema.STEPS[:version])).backup(made := scratch())
    return made


@cache
def _blank(steps: tuple[tuple[str, ...], ...]) -> sqlite3.Connection:
    """Kept, because taking the steps costs twenty times as much as copying what they make."""
    blank = sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False)
    schema.migrate(blank, len(steps))
    return blank


def copy(database: sqlite3.Connection, path: Path, cancel: Event | None = None) -> None:
    """As it stands at one moment, whatever others write meanwhile, and as one file."""
    with closing(scratch(path)) as target, database:
        target.execute("PRAGMA fullfsync = ON")
        database.execute("BEGIN")
        schema.version(database)  # which fixes the moment
        database.backup(target, pages=2_000, progress=lambda *_counts: stop_if(cancel))
        target.execute("PRAGMA journal_mode = DELETE").fetchall()


def close_as_it_is(database: sqlite3.Connection, folder: Path) -> None:
    """The last connection to close copies the WAL over the database, unless it is read-only."""
    with closing(database), suppress(sqlite3.Error):
        last = locks.connect(folder / DATABASE, "mode=ro", WAIT_SECONDS, Connection)
        with closing(last):
            with suppress(sqlite3.Error):
                schema.version(last)
            sqlite3.Connection.close(database)  # the gate stays held until both have closed


def wal_is_a_strangers(folder: Path) -> bool:
    """As when a copy of the database has been put beside the WAL of another."""
    try:
        for _look in range(2):  # a writer may begin the WAL again during one
            with closing(_immutable(folder / DATABASE)) as file_alone:
                # Half way through a checkpoint, the header promises pages that are still to come.
                file_alone.execute("PRAGMA writable_schema = ON")
                stamp = _stamp(file_alone)
            with (folder / WAL).open("rb") as log:
                if wal.follows(log, stamp):
                    return False
    except (sqlite3.Error, FileNotFoundError):
        return False
    return size(folder / DATABASE) > 0


def size(path: Path) -> int:
    try:
        return path.stat().st_size
    except (FileNotFoundError, NotADirectoryError):
        return 0


@contextmanager
def _knocking(folder: Path) -> Iterator[None]:
    with suppress(OSError):
        (folder / KNOCK).touch()
    try:
        yield
    finally:
        with suppress(OSError):
            (folder / KNOCK).unlink()


def _pass_the_gate(folder: Path, wait: float) -> sqlite3.Connection | None:
    """None where there can be no gate, and so no swap either."""
    while True:
        try:
            gate = locks.shared(folder / GATE, wait)
        except sqlite3.Error as error:
            if kind_of(error) is Busy:
                raise
            return None
        if not swap.unfinished(folder):
            return gate
        gate.close()
        with alone(folder):
            if swap.unfinished(folder):
                raise Unavailable(_("a restore or a repair cannot be finished"))


@contextmanager
def _up_to_date(database: sqlite3.Connection) -> Iterator[sqlite3.Connection]:
    if (version := _accepted_version(database)) == len(schema.STEPS):
        yield database
    elif not version:
        with closing(model(len(schema.STEPS))) as empty:
            yield empty
    else:
        with closing(scratch()) as newer:
            database.backup(newer)
            schema.migrate(newer)
            yield newer


def _accepted_version(database: sqlite3.Connection) -> int:
    """Asked in one statement, as another writer may be making the tables at this moment."""
    found, has_tables = database.execute(
        "SELECT user_version, EXISTS (SELECT 1 FROM sqlite_master) FROM pragma_user_version"
    ).fetchone()
    if found > len(schema.STEPS):
        raise TooNew(_("it was written by a newer version of Feltwise"))
    if found < 1 and has_tables:
        raise Damaged(_("it is not a Feltwise database"))
    return int(found)


def _open_to_read(folder: Path, claimed: bool) -> sqlite3.Connection:
    path, has_wal = folder / DATABASE, size(folder / WAL) > 0
    if not size(path):
        if has_wal or any((folder / BACKUPS).glob("*.db")):  # SQLite would delete the WAL
            raise Damaged(_("the database is empty or missing"))
        return scratch()
    if has_wal and wal_is_a_strangers(folder):
        raise Damaged(_("the WAL beside the database belongs to another"))
    if has_wal or not claimed:
        database = locks.connect(path, "mode=ro", WAIT_SECONDS, Connection)
        try:
            schema.version(database)
            return database
        except sqlite3.Error as error:
            database.close()
            if has_wal or kind_of(error) is Busy:
                raise
    # With no WAL and no writer, the file alone is the database. Reading it so creates no files,
    # which a full disk or a read-only folder would refuse.
    return _immutable(path)


def _immutable(path: Path) -> Connection:
    return locks.connect(path, "mode=ro&immutable=1", WAIT_SECONDS, Connection)


def _stamp(database: sqlite3.Connection) -> int:
    return int(database.execute("PRAGMA application_id").fetchone()[0])
