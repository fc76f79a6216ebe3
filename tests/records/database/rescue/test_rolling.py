import os
from contextlib import closing
from threading import Event

import pytest

from feltwise.base.work import Cancelled
from feltwise.control.saving import notices, upkeep
from feltwise.control.saving.room import Room
from feltwise.game.protocol import Result
from feltwise.records.database.connection import DATABASE
from feltwise.records.database.errors import Damaged
from feltwise.records.database.export import export_hands
from feltwise.records.database.forms.hand import hand_row
from feltwise.records.database.holdings import Holdings
from feltwise.records.database.library import Library
from feltwise.records.database.rescue import rolling, salvage
from feltwise.records.database.store import Store
from tests.support.damage import data, spoil
from tests.support.libraries import import_all, phh_hand
from tests.support.sittings import begin, calling, hands_of, played_out, query, store_hands


@pytest.fixture
def folder(tmp_path):
    """Twelve hands and a note, and a backup of them."""
    store_hands(folder := tmp_path / "data", hands_of(begin(), 12))
    Library(folder).set_note(3, "kept")
    salvage.roll(folder)
    return folder


def numbers(folder):
    return [number for (number,) in query(folder, "SELECT number FROM hands ORDER BY id")]


def test_a_backup_is_made_after_launch_and_not_again_for_an_hour(qtbot, tmp_path, monkeypatch):
    room = Room.open(tmp_path)
    room.close()
    assert not rolling.backups(tmp_path), "not on the way to the first card"
    monkeypatch.setattr(upkeep, "SETTLING_SECONDS", 0)
    room = Room.open(tmp_path)
    qtbot.waitUntil(lambda: bool(rolling.backups(tmp_path)))
    room.close()
    assert not rolling.due(tmp_path)
    [backup] = rolling.backups(tmp_path)
    os.utime(backup, (0, backup.stat().st_mtime - 3_601))
    assert rolling.due(tmp_path)


def test_backups_are_bounded_in_number_and_in_size(folder, monkeypatch):
    for _ in range(4):
        salvage.roll(folder)
    assert [path.name for path in rolling.backups(folder)] == ["5.db", "4.db", "3.db"]
    monkeypatch.setattr(rolling, "MOST_BYTES", 1)
    salvage.roll(folder)
    assert sorted(path.name for path in (folder / "backups").iterdir()) == ["6.db", "6.deleted"]


@pytest.mark.parametrize(
    "wreck", [lambda path: path.write_bytes(b"\7" * 99_999), lambda path: path.unlink()]
)
def test_a_database_that_is_gone_comes_back_without_the_hands_that_were_deleted(wreck, folder):
    Library(folder).delete([2, 12])
    wreck(folder / DATABASE)
    salvage.salvage(folder)
    assert numbers(folder) == [1, *range(3, 12)]
    assert query(folder, "SELECT hand, note FROM marks") == [(3, "kept")]
    assert Store(folder).read().bankroll == 5_000
    [told] = notices.of_damage(folder)
    assert "10 hands came from a backup" in told and "Some hands may be lost" in told


def test_a_deleted_hands_note_does_not_pass_to_the_next_with_its_id(folder):
    Library(folder).set_note(12, "of the deleted one")
    salvage.roll(folder)
    Library(folder).delete([12])
    import_all(folder, [phh_hand(1)])
    spoil(folder, "marks")
    salvage.salvage(folder)
    assert query(folder, "SELECT hand, note FROM marks") == [(3, "kept")]


def test_a_damaged_backup_gives_way_to_an_older_one(folder):
    salvage.roll(folder)
    rolling.backups(folder)[0].write_bytes(b"\7" * 9_999)
    (folder / DATABASE).write_bytes(b"")
    salvage.salvage(folder)
    assert len(numbers(folder)) == 12


def test_a_lost_bankroll_is_the_backups_with_what_was_won_since(folder, qapp):
    room = Room.open(folder)
    room.buy_in(sitting := begin())
    room.close()
    salvage.roll(folder)
    room = Room.open(folder)
    room.keep(played_out(sitting), lambda: None, result=Result(1_000, 1_250))
    room.close()
    spoil(folder, "room")
    room = Room.open(folder)
    room.close()
    assert (room.bankroll, room.saved) == (5_250, None)


def test_a_lost_bankroll_has_the_chips_of_the_table_that_went_with_it(folder, qapp):
    room = Room.open(folder)
    room.buy_in(sitting := begin())
    room.close()
    salvage.roll(folder)
    with closing(Store(folder)) as store:
        last = played_out(sitting, calling)
        store.write(Holdings(4_000, last), [hand_row(last, False, 1_900_000_000)])
    spoil(folder, "room")
    with closing(Room.open(folder)) as room:
        assert (room.bankroll, room.saved) == (4_000 + last.settled.at_stake, None)
        assert room.bankroll != 5_000


def test_damage_that_cannot_be_repaired_pushes_out_no_backup(folder, monkeypatch):
    monkeypatch.setattr(rolling, "MOST", 1)
    monkeypatch.setattr(salvage, "_replace", lambda *_: None)
    [backup] = rolling.backups(folder)
    spoil(folder, "seats_by_hand")
    with pytest.raises(Damaged):
        salvage.roll(folder)
    assert rolling.backups(folder) == [backup]


@pytest.mark.parametrize(
    "meet", [salvage.roll, lambda folder: export_hands(folder, folder.with_name("out.phhs"))]
)
def test_one_bad_byte_is_mended_from_a_backup_before_that_is_pushed_out(meet, folder, monkeypatch):
    monkeypatch.setattr("feltwise.records.database.rescue.spoilt_hands._NEWEST", 1)
    whole = query(folder, "SELECT * FROM hands")
    query(folder, "UPDATE hands SET deck = 'X' || substr(deck, 2) WHERE id = 3")
    meet(folder)
    assert query(folder, "SELECT * FROM hands") == whole
    [told] = notices.of_damage(folder)
    assert "1 hand came from a backup. Nothing was lost." in told


def test_a_bad_hand_that_no_backup_has_stays_and_is_told_of_once(folder):
    store_hands(folder, [played_out(begin("omaha"))])
    query(folder, "UPDATE hands SET actions = 'nonsense' WHERE id = 13")
    salvage.roll(folder)
    [told] = notices.of_damage(folder)
    assert "1 hand was lost" in told
    salvage.roll(folder)
    assert (notices.of_damage(folder), len(numbers(folder))) == ([], 13)


@pytest.mark.parametrize("damaged", [False, True])
def test_upkeep_that_is_cancelled_changes_nothing(damaged, folder):
    if damaged:
        spoil(folder, "hands")
    before, cancel = (data(folder), rolling.backups(folder)), Event()
    cancel.set()
    with pytest.raises(Cancelled):
        salvage.roll(folder, cancel)
    assert (data(folder), rolling.backups(folder)) == before
