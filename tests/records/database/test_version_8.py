"""A database of schema 8 opens whole for ever. Never write it again: it stands for real ones."""

import os
import shutil
from contextlib import closing
from pathlib import Path

import pytest

from feltwise.records.database import schema
from feltwise.records.database.connection import DATABASE
from feltwise.records.database.importing import Imported
from feltwise.records.database.library import Library
from feltwise.records.database.search import Search
from feltwise.records.database.store import Store
from feltwise.records.database.watched import Watch
from feltwise.records.statistics.tournaments import careers
from feltwise.rules.cards import cards_text
from tests.support.site_hands import site_hands
from tests.support.sittings import calling, played_out, query

FROZEN = Path(__file__).parents[1]


@pytest.fixture
def folder(tmp_path):
    shutil.copy(FROZEN / "version-8.db", tmp_path / DATABASE)
    return tmp_path


def test_its_games_are_as_they_were_left_and_play_on(folder):
    with closing(Store(folder)) as store:
        holdings = store.read()
    alone, cash, sit_and_go = holdings.games
    assert (holdings.bankroll, alone.hand.stacks) == (4_200, (985, 980, 990, 1_050, 990, 990))
    assert cash.game.options.party.names == ("Ann", "Bob", "Cy")
    assert [each.paid_in for each in cash.game.accounts] == [1_000] * 3
    assert sit_and_go.game.options.party.open_cards
    assert all(played_out(each, calling).hand.over for each in holdings.games)


def test_its_hands_are_there(folder):
    _own, shared, *imported = Library(folder).records(range(1, 9))
    assert list(map(cards_text, shared.hand.holes)) == ["AhTs", "????", "Jc7h", "????"]
    assert [(each.stacks, each.rake) for each in imported] == [
        ((4_975, 7_056, 9_150), 200),
        ((9_950, 9_925, 11_925), 200),
        ((0, 9_000), 0),
        ((199, 198, 203), 0),
        *[((995, 1_401, 710), 44)] * 2,
    ]
    assert [(each.paid, each.won) for each in careers(folder).values()] == [(1_100, 3_950)]


def test_its_watched_folder_is_read_on_from_where_it_was(folder, monkeypatch):
    monkeypatch.chdir(folder)
    (client := Path("client")).mkdir()
    (client / "table.txt").write_bytes(site_hands(1, 2, 3).encode())
    assert Watch(folder, client).look().imported == Imported(added=1, repeated=2 * (os.sep != "/"))


@pytest.mark.parametrize("name", sorted(path.name for path in FROZEN.glob("version-*.db")))
def test_every_frozen_version_can_watch_a_folder_and_keeps_its_hands(name, tmp_path):
    shutil.copy(FROZEN / name, tmp_path / DATABASE)
    stored = "SELECT id, setup, actions FROM hands"
    before = query(tmp_path, stored)
    (client := tmp_path / "client").mkdir()
    (client / "table.txt").write_text(site_hands(9))
    assert Watch(tmp_path, client).look().imported == Imported(added=1)
    assert Watch(tmp_path, client).look().imported == Imported()
    assert query(tmp_path, "PRAGMA user_version") == [(len(schema.STEPS),)]
    assert query(tmp_path, stored)[:-1] == before
    assert len(Library(tmp_path).find(Search())) == len(before) + 1
