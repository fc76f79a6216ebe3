"""A database of schema 3 opens whole for ever. Never write it again: it stands for real ones."""

import shutil
from pathlib import Path

import pytest

from feltwise.records.database.connection import DATABASE
from feltwise.records.database.library import Library
from feltwise.records.database.names import known_names
from feltwise.records.database.search import Search
from feltwise.records.database.store import Store
from tests.support.sittings import played_out, query, store_hands


@pytest.fixture
def folder(tmp_path):
    shutil.copy(Path(__file__).parents[1] / "version-3.db", tmp_path / DATABASE)
    Library(tmp_path).bookmark([1], True)  # any writer takes the steps that are due
    return tmp_path


def test_its_tables_are_those_of_a_new_database(folder):
    store_hands(new := folder / "new", [])
    tables = "SELECT type, name, sql FROM sqlite_master ORDER BY name"
    assert query(folder, tables) == query(new, tables)


def test_all_that_this_version_added_opens(folder):
    holdings, library = Store(folder).read(), Library(folder)
    [parked], table = holdings.parked, holdings.sitting.game.table
    assert (holdings.bankroll, table.hand_number, table.waiting) == (5_432, 3, [3])
    assert parked.game.options.game == "heads-up" and played_out(parked).hand.over
    ids = sorted(library.find(Search()))
    rows, records = library.rows(ids), list(library.records(ids))
    assert [record.net(record.hero) for record in records] == [-1_500, -1_000, -1_000, 0, -100]
    assert [record.hand.setup.face_up_for_all_ins for record in records] == [True, *[False] * 4]
    assert (set(records[3].levels), rows[3].note) == ({"", "expert"}, "Came in an export")
    said = {each.name: each.own for each in known_names(folder)}
    assert (said["Ann"], said["Bob"]) == (True, False)
