import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path, PureWindowsPath

import pytest

from feltwise.records.database import connection, errors, locks
from feltwise.records.database.connection import DATABASE, GATE, reading, transaction, writing
from feltwise.records.database.errors import SUSPECT, Unavailable
from feltwise.records.database.library import Library
from feltwise.records.database.rescue import salvage
from feltwise.records.database.store import count_hands
from tests.support.sittings import begin, hands_of, store_hands

TAKE_A_TURN = """import pathlib, sys
from feltwise.records.database import locks
locks.turn(pathlib.Path(sys.argv[1]), 0)"""


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (r"\\server\home\Zoë #1\a.db", "file:////server/home/Zo%C3%AB%20%231/a.db"),
        (r"C:\Users\100%?\a.db", "file:///C:/Users/100%25%3F/a.db"),
    ],
)
def test_a_windows_path_gives_a_uri_with_no_host(path, uri):
    assert locks.uri(PureWindowsPath(path)) == uri


@pytest.mark.skipif(os.name != "posix", reason="there, two slashes are as good as one")
def test_sqlite_takes_the_uri_of_a_unc_path(tmp_path):
    store_hands(folder := Path(f"/{tmp_path}"), hands_of(begin(), 2))
    assert locks.uri(folder).startswith("file:////") and count_hands(folder) == 2


def test_an_error_that_is_no_corruption_is_not_damage(tmp_path):
    store_hands(tmp_path, [])
    with pytest.raises(Unavailable, match="authority"), reading(tmp_path):
        sqlite3.connect("file://server/home/a.db", uri=True)
    assert not (tmp_path / SUSPECT).exists()


def test_a_false_alarm_moves_nothing(tmp_path):
    store_hands(tmp_path, [])
    with pytest.raises(errors.Damaged), reading(tmp_path) as stored:
        stored.execute("SELECT * FROM a_slip")
    before = (tmp_path / DATABASE).stat().st_ino
    salvage.attend(tmp_path)
    assert (tmp_path / DATABASE).stat().st_ino == before
    assert not [*tmp_path.glob("damaged-*"), *tmp_path.glob(SUSPECT)]


def test_a_commit_is_flushed_from_the_drives_own_cache(tmp_path):
    with writing(tmp_path) as stored:
        asked = [
            stored.execute(f"PRAGMA {each}").fetchone() for each in ("fullfsync", "synchronous")
        ]
    assert asked == [(1,), (2,)]


def test_no_other_process_has_a_turn_during_a_commit_and_its_checkpoint(tmp_path):
    """The WAL-reset race needs one connection to commit while another checkpoints."""
    others = []

    def take_a_turn():
        command = [sys.executable, "-c", TAKE_A_TURN, tmp_path / GATE]
        others.append(subprocess.run(command, capture_output=True, check=False).stderr)

    with writing(tmp_path) as stored:
        stored.set_trace_callback(lambda statement: statement == "COMMIT" and take_a_turn())
        with transaction(stored):
            pass
        take_a_turn()
    assert b"database is locked" in others[0] and others[1:] == [b""]


def test_a_writer_refuses_to_write_out_of_turn(tmp_path):
    with writing(tmp_path) as stored, pytest.raises(sqlite3.OperationalError, match="readonly"):
        stored.execute("DELETE FROM hands")


def test_a_wal_is_known_as_its_own_through_checkpoints_and_resets(tmp_path):
    store_hands(tmp_path, hands_of(begin(), 2))
    with writing(tmp_path), closing(sqlite3.connect(tmp_path / DATABASE)) as other:
        older = (tmp_path / DATABASE).read_bytes()
        for change in range(12):
            Library(tmp_path).set_note(1, "grows " * 140 * change)
            assert not connection.wal_is_a_strangers(tmp_path)
            if change % 4 == 1:
                other.execute("PRAGMA wal_checkpoint").fetchall()
                assert not connection.wal_is_a_strangers(tmp_path)
        (copy := tmp_path / "copy").mkdir()
        (copy / DATABASE).write_bytes(older)
        (copy / connection.WAL).write_bytes((tmp_path / connection.WAL).read_bytes())
    assert connection.wal_is_a_strangers(copy)
