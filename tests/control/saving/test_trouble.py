import shutil
import sqlite3
from contextlib import closing

import pytest

from feltwise.control.saving import writer_thread
from feltwise.control.saving.room import STARTING_BANKROLL
from feltwise.game.protocol import Result
from feltwise.records.database.connection import DATABASE, LOCK, WAL
from tests.support.disks import full_disk, read_only
from tests.support.sittings import begin, files, hands_of, played_out, query, store_hands

PAGE = 4_096


@pytest.fixture(autouse=True)
def quick_retries(monkeypatch):
    monkeypatch.setattr(writer_thread, "RETRY_SECONDS", 0.02)


@pytest.fixture
def saved(open_room, keep):
    """A closed room with three hands and a game in progress."""
    room, sitting = open_room(), begin()
    room.buy_in(sitting)
    for last in hands_of(sitting, 3):
        keep(room, last)
    room.close()
    return last


def as_if_killed_after(folder, sql):
    """Leaves the change in the WAL."""
    copy = folder.with_name("copy")
    with closing(sqlite3.connect(folder / DATABASE, isolation_level=None)) as database:
        database.execute(sql)
        shutil.copytree(folder, copy)
    shutil.rmtree(folder)
    copy.rename(folder)


def data(folder):
    return {name: content for name, content in files(folder).items() if name in (DATABASE, WAL)}


def spoil(folder, table):
    [(page,)] = query(folder, f"SELECT rootpage FROM sqlite_master WHERE name = '{table}'")
    with (folder / DATABASE).open("r+b") as file:
        file.seek((page - 1) * PAGE)
        file.write(b"\xff" * PAGE)


def overwrite(folder, content):
    as_if_killed_after(folder, "UPDATE hands SET net = 7")
    (folder / DATABASE).write_bytes(content)


def edit(sql):
    return lambda folder: as_if_killed_after(folder, sql)


def edit_game(old, new):
    return edit(f"UPDATE room SET sitting = replace(sitting, '{old}', '{new}')")


DAMAGE = {  # and the bankroll that survives it
    "text": (lambda folder: (folder / DATABASE).write_text("dear diary" * 99), STARTING_BANKROLL),
    "cut short": (
        lambda folder: (folder / DATABASE).write_bytes(data(folder)[DATABASE][: 2 * PAGE]),
        STARTING_BANKROLL,
    ),
    "noise with a WAL": (lambda folder: overwrite(folder, b"\x07" * 9 * PAGE), STARTING_BANKROLL),
    "empty with a WAL": (lambda folder: overwrite(folder, b""), STARTING_BANKROLL),
    "a bad page": (lambda folder: spoil(folder, "hands"), 9_000),
    "a missing table": (edit("DROP TABLE results"), 9_000),
    "no version": (edit("PRAGMA user_version = 0"), STARTING_BANKROLL),
    "a bankroll of words": (edit("UPDATE room SET bankroll = 'lots'"), STARTING_BANKROLL),
    "half a game": (edit("UPDATE room SET sitting = substr(sitting, 1, 200)"), 9_000),
    "a game not in UTF-8": (edit("UPDATE room SET sitting = CAST(x'ff80' AS TEXT)"), 9_000),
    "a game that is a list": (edit("UPDATE room SET sitting = '[]'"), 9_000),
    "an illegal action": (edit_game('"actions":"', '"actions":"0 bet 1,'), 9_000),
    "a card twice": (edit_game("As", "Ks"), 9_000),
    "a negative stack": (edit_game('"stack":', '"stack":-'), 9_000),
}


@pytest.mark.parametrize("kind", DAMAGE)
def test_a_damaged_database_is_set_aside_as_it_was(kind, saved, open_room, keep, folder):
    damage, bankroll = DAMAGE[kind]
    damage(folder)
    before = data(folder)
    room = open_room()
    [aside], [notice] = folder.glob("damaged-*"), room.notices
    assert str(aside) in notice
    assert data(aside) == before
    assert (room.bankroll, room.saved) == (bankroll, None)
    keep(room, saved)
    room.close()
    again = open_room()
    assert (again.bankroll, again.notices) == (bankroll, [])
    assert query(folder, "SELECT count(*) FROM hands") == [(1,)]


def test_one_damaged_database_never_replaces_another(open_room, folder):
    folder.mkdir()
    for text in ("first", "second"):
        (folder / DATABASE).write_text(text * 99)
        open_room().close()
    kept = {path.read_text() for path in folder.glob(f"damaged-*/{DATABASE}")}
    assert kept == {"first" * 99, "second" * 99}


def test_damage_found_in_play_costs_neither_the_game_nor_the_hand(saved, open_room, keep, folder):
    spoil(folder, "waiting")
    damaged = data(folder)[DATABASE]
    room = open_room()
    assert room.notices == []
    keep(room, sitting := saved.next_hand(top_up=5), top_up=5)
    keep(room, sitting := played_out(sitting))
    [aside], [message] = folder.glob("damaged-*"), room.troubles
    assert str(aside) in message
    assert data(aside)[DATABASE] == damaged
    assert data(aside)[WAL]
    room.close()
    again = open_room()
    assert (again.bankroll, again.saved, again.notices) == (8_995, sitting, [])
    assert query(folder, "SELECT number FROM hands") == [(4,)]


@pytest.mark.parametrize("leave", [query, as_if_killed_after])
def test_a_newer_database_is_left_untouched(leave, saved, open_room, keep, folder):
    leave(folder, "PRAGMA user_version = 999")
    before, names = data(folder), set(folder.iterdir())
    room = open_room()
    [notice] = room.notices
    assert "newer version" in notice
    room.buy_in(sitting := begin())
    keep(room, played_out(sitting))
    room.close()
    assert (data(folder), set(folder.iterdir())) == (before, names)


def test_a_full_disk_is_told_once_and_caught_up_with(open_room, keep, folder, qtbot):
    room, sitting = open_room(), begin()
    with full_disk():
        room.buy_in(sitting)
        for last in hands_of(sitting, 5):
            keep(room, last)
        keep(room, last, result=Result(1_000, 400))
    [message] = room.troubles
    assert "cannot save" in message
    qtbot.waitUntil(lambda: query(folder, "SELECT bankroll FROM room") == [(9_400,)])
    assert query(folder, "SELECT number FROM hands") == [(n,) for n in range(1, 6)]
    assert query(folder, "SELECT paid_out FROM results") == [(400,)]


def test_a_change_is_never_half_written(saved, open_room, keep, folder):
    room = open_room()
    with full_disk(room_for=(folder / WAL).stat().st_size + 2 * PAGE):
        keep(room, played_out(saved.next_hand()), result=Result(1_000, 400))
        room.close()
    again = open_room()
    assert (again.bankroll, again.saved) == (9_000, saved)
    assert query(folder, "SELECT count(*) FROM hands") == [(3,)]


@pytest.mark.parametrize(
    ("obstacle", "leave"),
    [(lambda folder: full_disk(), query), (read_only, query), (read_only, as_if_killed_after)],
)
def test_a_game_resumes_where_nothing_can_be_written(
    obstacle, leave, saved, open_room, keep, folder
):
    leave(folder, "UPDATE hands SET net = 7")
    with obstacle(folder):
        room = open_room()
        assert (room.bankroll, room.saved) == (9_000, saved)
        keep(room, sitting := played_out(saved.next_hand()))
    [notice] = room.notices
    assert "cannot save" in notice
    room.close()
    assert room.troubles == []
    assert open_room().saved == sitting
    assert query(folder, "SELECT count(*) FROM hands") == [(4,)]


def test_a_folder_that_cannot_be_made_is_used_once_it_can(open_room, keep, folder):
    folder.write_text("a file is in the way")
    room = open_room()
    assert "cannot save" in room.notices[0]
    room.buy_in(sitting := begin())
    keep(room, sitting)
    folder.unlink()
    room.close()
    assert open_room().saved == sitting


def test_catching_up_never_overwrites_what_another_copy_saved(open_room, keep, folder):
    folder.write_text("a file is in the way")
    room = open_room()
    folder.unlink()
    store_hands(folder, [], bankroll=77)
    room.buy_in(sitting := begin())
    keep(room, sitting)
    room.close()
    assert "Another copy" in room.troubles[0]
    assert open_room().bankroll == 77


def test_a_damaged_database_in_a_read_only_folder_stays_put(open_room, keep, folder):
    folder.mkdir()
    (folder / DATABASE).write_text("dear diary" * 99)
    with read_only(folder):
        room = open_room()
    assert "could not be moved" in room.notices[0]
    keep(room, played_out(begin()))
    room.close()
    assert files(folder) == {DATABASE: b"dear diary" * 99}


def test_a_second_copy_sees_the_bankroll_and_cannot_touch_it(saved, open_room, keep):
    first, second = open_room(), open_room()
    assert "Another copy" in second.notices[0]
    assert (second.bankroll, second.saved) == (9_000, None)
    second.buy_in(other := begin("omaha"))
    keep(second, other)
    second.close()
    assert open_room().notices, "the second's closing does not free the first's claim"
    first.close()
    assert open_room().saved == saved


def test_two_copies_in_a_read_only_folder_do_not_both_catch_up(saved, open_room, keep, folder):
    with read_only(folder):
        first, second = open_room(), open_room()
    keep(first, saved.next_hand())
    keep(second, saved.next_hand())
    assert sorted(len(room.troubles) for room in (first, second)) == [0, 1]


def test_a_spoilt_lock_blocks_nothing(saved, open_room, folder):
    (folder / LOCK).write_text("12345\n" * 99)
    room = open_room()
    assert (room.saved, room.notices) == (saved, [])
