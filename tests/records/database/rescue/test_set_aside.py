"""Folders that the last release set aside, each with a database of version 2."""

import shutil
from pathlib import Path

import pytest

from feltwise.cli.main import main
from feltwise.control.saving import notices
from feltwise.control.saving.room import Room
from feltwise.records.database.connection import DATABASE
from feltwise.records.database.export import export_hands
from feltwise.records.database.importing import import_hands
from feltwise.records.database.library import Library
from feltwise.records.database.rescue import salvage
from feltwise.records.database.search import Search
from tests.support.damage import as_if_killed_after, data, fill_page
from tests.support.profiles import data_folder
from tests.support.sittings import begin, hands_of, query, store_hands

OLD = Path(__file__).parents[2] / "version-2.db"


@pytest.fixture
def folder():
    store_hands(data_folder(), hands_of(begin(), 2), bankroll=777)
    return data_folder()


def set_aside(folder, name="damaged-2026-01-02-abcdefgh"):
    (aside := folder / name).mkdir()
    shutil.copy(OLD, aside / DATABASE)
    return aside


def listed(folder):
    (library := Library(folder)).catch_up()
    return library.rows(library.find(Search()))


def test_the_window_merges_one_once_and_leaves_the_bankroll(folder, qtbot):
    aside = set_aside(folder)
    as_if_killed_after(aside, "UPDATE marks SET note = 'In the WAL' WHERE note != ''")
    fill_page(aside, 1)
    before, told = data(aside), []
    room = Room.open(folder)
    room.trouble.connect(told.append)
    qtbot.waitUntil(lambda: bool(told))
    room.close()
    assert "12 hands are back in History. Nothing was lost." in told[0]
    assert (room.bankroll, room.saved, data(aside)) == (777, None, before)
    rows = listed(folder)
    assert (len(rows), sum(row.bookmarked for row in rows)) == (14, 1)
    assert [row.net for row in rows if row.note == "In the WAL"] == [-32]
    assert query(folder, "SELECT game FROM results") == [("heads-up",)]

    Library(folder).delete([row.id for row in rows])
    salvage.attend(folder)
    assert (listed(folder), notices.of_damage(folder)) == ([], [])


def test_no_hand_is_doubled_however_it_came_back(folder, tmp_path):
    (tmp_path / "old").mkdir()
    shutil.copy(OLD, tmp_path / "old" / DATABASE)
    export_hands(tmp_path / "old", path := tmp_path / "some.phhs", ids=[2, 3, 4, 10])
    import_hands(folder, [path])
    [noted] = [row.id for row in listed(folder) if row.net == -32]
    Library(folder).set_note(noted, "Written since")
    set_aside(folder)
    set_aside(folder, "damaged-2026-01-03-twice")
    salvage.attend(folder)
    rows = listed(folder)
    assert len(rows) == 14
    assert [row.note for row in rows if row.note] == ["Written since\n\nFold the turn ♠"]
    assert query(folder, "SELECT count(*) FROM results") == [(1,)]


def test_a_command_merges_one_too(folder, tmp_path, capsys):
    query(set_aside(folder), "UPDATE hands SET actions = 'nonsense' WHERE id = 1")
    assert main(["history", "export", str(tmp_path / "all.phhs")]) == 0
    said = capsys.readouterr()
    assert "13 hands" in said.out
    assert "11 hands are back in History. 1 hand was lost." in said.err
