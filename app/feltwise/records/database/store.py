"""The store: the bankroll, the game in progress, every hand, and results."""

import sqlite3
from collections.abc import Generator, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from feltwise.game.sitting import Sitting
from feltwise.records.database import connection, summaries
from feltwise.records.database.connection import InUse, diagnosing, reading, select
from feltwise.records.database.forms.hand import whole_hands
from feltwise.records.database.forms.play import Form, decoding, typed
from feltwise.records.database.forms.sitting import read_sitting, write_sitting
from feltwise.records.database.sources import OWN_SITE

# A hand can grow after its end, when the winner shows.
_HAND_AGAIN = """ON CONFLICT (site, sitting, number) DO UPDATE SET actions = excluded.actions
    WHERE length(excluded.actions) > length(actions)"""
_RESULT_AGAIN = "ON CONFLICT (sitting) DO NOTHING"


@dataclass(frozen=True)
class Holdings:
    """All of the person's chips: those in the bank, and those on a table."""

    bankroll: int
    sitting: Sitting | None = None


class Store:
    """The one writer of the bankroll and the game. Every method may raise a `StoreError`."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._claim: sqlite3.Connection | None = None
        self._database: sqlite3.Connection | None = None
        self._last_read: Holdings | None = None

    def claim(self) -> None:
        if not self._claim:
            with diagnosing():
                self._claim = connection.claim(self.folder)

    def read(self) -> Holdings | None:
        """None if nothing is stored yet. The cost does not grow with the hands."""
        with reading(self.folder, claimed=bool(self._claim)) as stored:
            for table in ("hands", "results"):
                stored.execute(f"SELECT * FROM {table} ORDER BY id DESC LIMIT 1").fetchone()
            bankroll = _bankroll(stored)
            if bankroll is not None:
                [text] = stored.execute("SELECT sitting FROM room").fetchone()
                self._last_read = Holdings(bankroll, None if text is None else read_sitting(text))
            else:
                self._last_read = None
        return self._last_read

    def read_bankroll(self) -> int | None:
        """This much can often be read from a damaged database."""
        with reading(self.folder, claimed=bool(self._claim)) as stored:
            return _bankroll(stored)

    def write(
        self, holdings: Holdings, hands: Iterable[Form] = (), results: Iterable[Form] = ()
    ) -> None:
        """One transaction. A hand or a result that is already stored is not added again."""
        sitting = holdings.sitting and write_sitting(holdings.sitting)
        with diagnosing(), self._transaction() as stored:
            stored.execute("REPLACE INTO room VALUES (1, ?, ?)", (holdings.bankroll, sitting))
            for row in hands:
                _insert(stored, "hands", row, _HAND_AGAIN)
            for row in results:
                _insert(stored, "results", row, _RESULT_AGAIN)

    def summarise(self, most: int) -> None:
        """Have the newest hands listed. It follows a `write`, so that the table need not wait."""
        if self._database:
            with diagnosing():
                summaries.catch_up(self._database, most)

    def set_aside(self) -> Path:
        """Returns where the database went. The next write starts a new one."""
        self.claim()
        with diagnosing():
            self._disconnect()
            return connection.set_aside(self.folder)

    def close(self) -> None:
        for each in (self._database, self._claim):
            if each:
                each.close()
        self._database = self._claim = None

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        try:
            with self._connected() as stored:
                stored.execute("BEGIN IMMEDIATE")
                yield stored
        except sqlite3.Error:
            self._disconnect()  # one that opened read-only would stay so
            raise

    def _disconnect(self) -> None:
        if self._database:
            connection.close_as_it_is(self._database, self.folder)
            self._database = None

    def _connected(self) -> sqlite3.Connection:
        if not self._claim:  # so another copy may have played since the database was read
            self.claim()
            before = self._last_read
            try:
                if self.read() != before:
                    raise InUse("another copy of Feltwise has saved since this one opened")
            except connection.StoreError:
                self._last_read = before
                self.close()
                raise
        if not self._database:
            self._database = connection.open_to_write(self.folder)
        return self._database


def hand_rows(folder: Path, ids: Iterable[int] | None = None) -> Generator[Form, None, None]:
    """Those of `ids` that are stored, or else every hand stored by the time of asking, in that
    order. A running game is not held up."""
    with reading(folder) as stored:
        if ids is None:
            yield from whole_hands(stored, "ORDER BY hands.id")
        else:
            for id in ids:
                yield from whole_hands(stored, "WHERE hands.id = ?", id)


def count_hands(folder: Path) -> int:
    with reading(folder) as stored:
        return int(stored.execute("SELECT count(*) FROM hands").fetchone()[0])


def stored_id(folder: Path, sitting: str, number: int) -> int | None:
    """Of a hand that was dealt here."""
    with reading(folder) as stored:
        where = "hands WHERE site = ? AND sitting = ? AND number = ?"
        ids: list[int] = select(stored, "id", where, OWN_SITE, sitting, number)
    return ids[0] if ids else None


def _bankroll(stored: sqlite3.Connection) -> int | None:
    row = stored.execute("SELECT bankroll FROM room").fetchone()
    with decoding("The bankroll"):
        return typed(int, row[0]) if row else None


def _insert(stored: sqlite3.Connection, table: str, row: Form, if_stored: str) -> None:
    columns, values = ", ".join(row), ", ".join(f":{column}" for column in row)
    stored.execute(f"INSERT INTO {table} ({columns}) VALUES ({values}) {if_stored}", row)
