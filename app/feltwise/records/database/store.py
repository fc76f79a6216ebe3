"""The store: the bankroll, the game in progress, every hand, and results."""

import sqlite3
import time
from collections.abc import Generator, Iterable
from contextlib import closing, suppress
from pathlib import Path

from feltwise.base.language import N_, _
from feltwise.records.database import connection, locks, schema, statements, summaries, swap
from feltwise.records.database.connection import (
    DATABASE,
    GATE,
    LOCK,
    WAIT_SECONDS,
    WAL,
    reading,
    transaction,
)
from feltwise.records.database.errors import Busy, Damaged, StoreError, Unavailable, diagnosing
from feltwise.records.database.forms.hand import whole_hands
from feltwise.records.database.forms.play import Form, decoding, typed
from feltwise.records.database.forms.sitting import read_sitting, write_sitting
from feltwise.records.database.holdings import Holdings
from feltwise.records.database.rescue import reports, spoilt_games
from feltwise.records.database.sources import OWN_SITE
from feltwise.records.database.statements import insert_row, select
from feltwise.records.own_files import inode
from feltwise.records.record import Unreadable

GRACE_SECONDS = 3.0  # for a folder that has gone, as its replacement may be on the way

# A hand can grow after its end, when the winner shows.
_HAND_AGAIN = """(site, sitting, number) DO UPDATE SET actions = excluded.actions
    WHERE deck = excluded.deck AND instr(excluded.actions, actions) = 1"""
_ANOTHER_HAND = """hands WHERE site = ? AND sitting = ? AND number = ?
    AND (deck != ? OR instr(actions, ?) != 1)"""
_NETS = "json_array(sitting, paid_out - paid_in)"


class Store:
    """The one writer of the bankroll and the game. Every method may raise a `StoreError`."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.nets_when_left: dict[str, int] | None = None  # `nets`, when it last let go
        self._claim: sqlite3.Connection | None = None
        self._database: sqlite3.Connection | None = None
        self._displaced: sqlite3.Connection | None = None  # to files that have lost their names
        self._displaced_at = 0.0
        self._touched_at = 0  # the database file, which only a checkpoint should write
        self._opened: dict[str, tuple[int, int] | None] = {}  # which file each name meant
        self._spoilt_games: dict[str, int | None] = {}  # each with its chips, if those are known

    @property
    def claimed(self) -> bool:
        return bool(self._claim)

    @property
    def connected(self) -> bool:
        return bool(self._database)

    def claim(self, wait: float = WAIT_SECONDS) -> None:
        if not self._claim:
            self._claim = connection.claim(self.folder, wait)
            self._opened[LOCK] = inode(self.folder / LOCK)

    def read(self) -> Holdings | None:
        """None if nothing is stored yet. The cost does not grow with the hands."""
        alone = self.claimed and not self._database
        with connection.reading_as_it_is(self.folder, alone) as stored:
            if (version := schema.version(stored)) == len(schema.STEPS):
                return self._holdings_in(stored)
        if not version:
            return None
        if alone:  # or a reader would copy it whole to bring it up to date
            with suppress(Unavailable), connection.writing(self.folder):
                pass
        with reading(self.folder, alone) as stored:
            return self._holdings_in(stored)

    def nets(self) -> dict[str, int]:
        """What was won in each game that has ended, by its id."""
        with reading(self.folder) as stored:
            return dict(select(stored, _NETS, "results"))

    def won_in_all(self) -> int:
        with reading(self.folder) as stored:
            return sum(self.nets().values()) + spoilt_games.won_at_the_table(stored)

    def write(
        self, holdings: Holdings, hands: Iterable[Form] = (), results: Iterable[Form] = ()
    ) -> None:
        """One transaction. A hand or a result that is already stored is not added again."""
        sitting = holdings.sitting and write_sitting(holdings.sitting)
        self.claim(0)
        try:
            with diagnosing(self.folder):
                stored = self._connected()
                with transaction(stored):
                    stored.execute(
                        "REPLACE INTO room (id, bankroll, sitting) VALUES (1, ?, ?)",
                        (holdings.bankroll, sitting),
                    )
                    stored.execute("DELETE FROM parked WHERE rowid")  # no write if it is empty
                    parked = [(write_sitting(each),) for each in holdings.parked]
                    statements.insert(stored, "parked", parked)
                    for row in hands:
                        add_own_hand(stored, row)
                    for row in results:
                        insert_row(stored, "results", row, "DO NOTHING")
                    self._keep_spoilt_games()
        except StoreError:
            self._disconnect()  # one that opened read-only would stay so
            raise

    def summarise(self, most: int) -> None:
        """Have the newest hands listed. It follows a `write`, so that the table need not wait."""
        if self._database:
            with diagnosing(self.folder):
                summaries.catch_up(self._database, most)

    def watch(self) -> None:
        """Let go of files that have been replaced, or that someone waits to repair."""
        moved = {name for name, was in self._opened.items() if inode(self.folder / name) != was}
        if self._database and moved & {DATABASE, WAL}:
            self._note_nets(self._database)
            self._displaced, self._database = self._database, None
            self._displaced_at = time.monotonic()
        elif self._database and (moved or self._in_the_way()):
            self._disconnect()
        if LOCK in moved:
            self.let_go()

    def let_go(self) -> None:
        """Until the next write."""
        self._disconnect()
        if self._claim:
            self._claim.close()
            self._claim = None

    def keep_displaced(self, patient: bool) -> None:
        """Put the database that was replaced back in the folder, to be merged with the new one."""
        if not self._displaced:
            return
        waited = time.monotonic() - self._displaced_at
        if patient and waited < GRACE_SECONDS and not (self.folder / DATABASE).exists():
            raise Busy(_("the folder is being replaced"))
        with suppress(Damaged), diagnosing():
            self.folder.mkdir(parents=True, exist_ok=True)
            with swap.drafting(self.folder) as draft:
                connection.copy(self._displaced, draft / DATABASE)
                draft.rename(self.folder / swap.dated(reports.DISPLACED))
        self._close_displaced()

    def close(self) -> None:
        """It leaves no WAL, or an empty one if someone else has the database open."""
        self.watch()
        self._close_displaced()
        if self._database:
            with suppress(sqlite3.Error), closing(locks.turn(self.folder / GATE, WAIT_SECONDS)):
                self._database.execute("PRAGMA query_only = OFF")
                self._database.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()
            self._database.close()
        self._database = None
        self.let_go()

    def _holdings_in(self, stored: sqlite3.Connection) -> Holdings | None:
        if not (room := stored.execute("SELECT bankroll, sitting FROM room").fetchone()):
            return None
        parked = [text for (text,) in stored.execute("SELECT game FROM parked ORDER BY rowid")]
        games, spoilt = [], []
        for text in parked if room[1] is None else [room[1], *parked]:
            try:
                games.append(read_sitting(text))
            except Unreadable:
                spoilt.append(str(text))
        others = [sitting.id for sitting in games]
        self._spoilt_games = {text: spoilt_games.chips_in(text, stored, others) for text in spoilt}
        with decoding(N_("The bankroll cannot be read: {cause}")):
            return Holdings.of(typed(int, room[0]) + self._given_back, games)

    def _connected(self) -> sqlite3.Connection:
        if not self._database:
            self._database = connection.open_to_write(self.folder)
            self._opened |= {name: inode(self.folder / name) for name in (DATABASE, WAL, GATE)}
        return self._database

    def _in_the_way(self) -> bool:
        try:
            locks.shared(self.folder / GATE, 0).close()
            was, self._touched_at = self._touched_at, (self.folder / DATABASE).stat().st_mtime_ns
            return was != self._touched_at and connection.wal_is_a_strangers(self.folder)
        except (sqlite3.Error, OSError):
            return True

    def _disconnect(self) -> None:
        if self._database:
            self._note_nets(self._database)
            connection.close_as_it_is(self._database, self.folder)
            self._database = None

    def _close_displaced(self) -> None:
        if self._displaced and inode(self.folder / DATABASE) == self._opened[DATABASE]:
            connection.close_as_it_is(self._displaced, self.folder)
        elif self._displaced:
            self._displaced.close()  # SQLite sees that its file has moved, and touches nothing
        self._displaced = None

    def _note_nets(self, stored: sqlite3.Connection) -> None:
        self.nets_when_left = None
        with suppress(sqlite3.Error):
            self.nets_when_left = dict(select(stored, _NETS, "results"))

    @property
    def _given_back(self) -> int:
        return sum(filter(None, self._spoilt_games.values()))

    def _keep_spoilt_games(self) -> None:
        if chips := list(self._spoilt_games.values()):
            lost = reports.Report(lost_games=chips.count(None))
            lost.given_back = self._given_back if len(chips) > lost.lost_games else None
            reports.set_aside(self.folder, lost, "saved-games.txt", self._spoilt_games)
            self._spoilt_games = {}


def add_own_hand(stored: sqlite3.Connection, row: Form) -> None:
    """Where two copies played on from one saved game, the hands of both are kept."""
    while not insert_row(stored, "hands", row, _HAND_AGAIN):
        facts = (row[column] for column in ("site", "sitting", "number", "deck", "actions"))
        if not select(stored, "id", _ANOTHER_HAND, *facts):
            return
        row = row | {"sitting": row["sitting"] + "+"}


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
        return statements.count(stored, "hands")


def stored_id(folder: Path, sitting: str, number: int) -> int | None:
    """Of a hand that was dealt here."""
    with reading(folder) as stored:
        where = "hands WHERE site = ? AND sitting = ? AND number = ?"
        ids: list[int] = select(stored, "id", where, OWN_SITE, sitting, number)
    return ids[0] if ids else None
