"""Locks between threads and processes, each on a file that stays empty.

They are SQLite's own, and so the operating system's: a lock ends when its connection closes or
its process does, however that ends, and needs no room on the disk.
"""

import os
import sqlite3
from contextlib import ExitStack, closing, suppress
from pathlib import Path, PurePath
from typing import TypeVar
from urllib.parse import quote

Kind = TypeVar("Kind", bound=sqlite3.Connection)
_LOOK_SECONDS = 0.05


def shared(path: Path, wait: float) -> sqlite3.Connection:
    """Held by any number, and refused from the moment that someone waits for `exclusive`."""
    return _lock(path, wait, "BEGIN", "SELECT count(*) FROM sqlite_master")


def turn(path: Path, wait: float) -> sqlite3.Connection:
    """Held by one at a time, beside any that are `shared`."""
    for _look in range(round(wait / _LOOK_SECONDS)):
        try:
            return _lock(path, _LOOK_SECONDS, "BEGIN IMMEDIATE")
        except sqlite3.OperationalError:
            shared(path, 0).close()  # whoever waits for `exclusive` is waiting for us to give up
    return _lock(path, 0, "BEGIN IMMEDIATE")


def exclusive(path: Path, wait: float) -> sqlite3.Connection:
    # On a read-only file SQLite would settle for a shared lock, until asked to write.
    return _lock(path, wait, "BEGIN EXCLUSIVE", "PRAGMA user_version = 1")


def connect(path: Path, options: str, wait: float, kind: type[Kind]) -> Kind:
    """Opened by one thread and then used by another, never by two at once."""
    address = f"{uri(path.absolute())}?{options}"
    return sqlite3.connect(
        address, timeout=wait, isolation_level=None, check_same_thread=False, factory=kind, uri=True
    )


def uri(path: PurePath) -> str:
    """SQLite refuses a host, so the server of a UNC path stays in the path."""
    text = path.as_posix()
    return "file://" + quote(os.fsencode(text if text.startswith("/") else f"/{text}"), safe="/:")


def _lock(path: Path, wait: float, *statements: str) -> sqlite3.Connection:
    with suppress(FileNotFoundError):
        if path.stat().st_size:
            path.write_bytes(b"")
    with ExitStack() as on_failure:
        lock = connect(path, "mode=rwc", wait, sqlite3.Connection)
        on_failure.enter_context(closing(lock))
        for statement in ("PRAGMA journal_mode = OFF", *statements):
            lock.execute(statement).fetchall()
        on_failure.pop_all()
    return lock
