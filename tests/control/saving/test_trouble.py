import shutil

import pytest

from feltwise.control.saving import upkeep, writer_thread
from feltwise.control.saving.room import STARTING_BANKROLL, Room
from feltwise.game.protocol import Result
from feltwise.records.database import store
from feltwise.records.database.connection import DATABASE, GATE, LOCK, WAL, reading
from feltwise.records.database.holdings import Holdings
from feltwise.records.database.library import Library
from feltwise.records.database.rescue import reports
from feltwise.records.database.rescue.salvage import despite_damage
from feltwise.records.database.store import Store
from tests.support.damage import PAGE, as_if_killed_after, data, spoil
from tests.support.disks import full_disk, read_only
from tests.support.sittings import (
    begin,
    calling,
    files,
    folding,
    hands_of,
    played_out,
    query,
    store_hands,
)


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


def overwrite(folder, content):
    as_if_killed_after(folder, "UPDATE hands SET net = 7")
    (folder / DATABASE).write_bytes(content)


def edit(sql):
    return lambda folder: as_if_killed_after(folder, sql)


def cut_short(folder):
    (folder / DATABASE).write_bytes(data(folder)[DATABASE][: 2 * PAGE])


def hands_in(folder):
    return [number for (number,) in query(folder, "SELECT number FROM hands ORDER BY id")]


DAMAGE = {  # with the bankroll that survives it, the hands that do, and what is said
    "text": (
        lambda folder: (folder / DATABASE).write_text("dear diary" * 99),
        *(STARTING_BANKROLL, 0, "cannot be counted"),
    ),
    "cut short": (cut_short, 9_000, 0, "Some hands may be lost"),
    "noise with a WAL": (
        lambda folder: overwrite(folder, b"\x07" * 9 * PAGE),
        *(STARTING_BANKROLL, range(1, 4), "bankroll had to be worked out"),
    ),
    "empty with a WAL": (
        lambda folder: overwrite(folder, b""),
        *(STARTING_BANKROLL, range(1, 4), "bankroll had to be worked out"),
    ),
    "a bad page": (lambda folder: spoil(folder, "hands"), 9_000, 0, "3 hands were lost"),
    "a missing table": (edit("DROP TABLE results"), 9_000, 3, "3 hands are safe"),
    "no version": (edit("PRAGMA user_version = 0"), 9_000, 3, "Nothing was lost"),
    "a bankroll of words": (
        edit("UPDATE room SET bankroll = 'lots'"),
        *(STARTING_BANKROLL, 3, "bankroll had to be worked out"),
    ),
}


@pytest.mark.parametrize("kind", DAMAGE)
def test_a_damaged_database_is_salvaged_and_kept_as_it_was(
    kind, saved, open_room, folder, qtbot, monkeypatch
):
    monkeypatch.setattr(upkeep, "SETTLING_SECONDS", 0)
    damage, bankroll, hands, words = DAMAGE[kind]
    damage(folder)
    before = data(folder)
    room = open_room()
    qtbot.waitUntil(lambda: bool(room.notices or room.troubles))
    [aside], [notice] = folder.glob("damaged-*"), room.notices + room.troubles
    assert str(aside) in notice and words in notice
    assert data(aside)[DATABASE] == before[DATABASE]
    assert data(aside) == before or room.troubles, "unless it took writes before that was found"
    if bankroll == STARTING_BANKROLL:  # and what the hands that survive have won
        bankroll += sum(net for (net,) in query(folder, "SELECT net FROM hands"))
    assert (room.bankroll, room.saved) == (bankroll, saved if bankroll == 9_000 else None)
    room.close()
    again = open_room()
    assert (again.bankroll, again.notices) == (bankroll, [])
    assert len(hands_in(folder)) in (hands if isinstance(hands, range) else [hands])


@pytest.mark.parametrize(
    "spoilt",
    [
        "substr(sitting, 1, 200)",
        "CAST(x'ff80' AS TEXT)",
        "'[]'",
        """replace(sitting, '"actions":"', '"actions":"0 bet 1,')""",
        "replace(sitting, 'As', 'Ks')",
        """replace(sitting, '"stack":', '"stack":-')""",
    ],
)
def test_an_unreadable_saved_game_costs_only_itself(spoilt, saved, open_room, folder):
    as_if_killed_after(folder, f"UPDATE room SET sitting = {spoilt}")
    [(original,)] = query(folder, "SELECT CAST(sitting AS BLOB) FROM room")
    room, stack = open_room(), saved.settled.at_stake
    assert stack not in (saved.game.at_stake, saved.game.bought_in)
    [kept], [notice] = folder.glob("damaged-*/saved-games.txt"), room.notices
    assert str(kept.parent) in notice and f"{stack:,} went back" in notice
    assert kept.read_text("utf-8") == original.decode(errors="replace") + "\n"
    assert (room.bankroll, room.saved, hands_in(folder)) == (9_000 + stack, None, [1, 2, 3])
    room.close()
    assert ((again := open_room()).notices, again.bankroll) == ([], 9_000 + stack)


@pytest.mark.parametrize(
    ("game", "choices", "cut_at", "bankroll"),
    [
        ("omaha", {}, "},{", STARTING_BANKROLL),
        ("sit-and-go", {"entry": 500}, '"table"', STARTING_BANKROLL),
        ("heads-up", {"match": True}, '"table"', STARTING_BANKROLL),
        ("omaha", {}, '"chairs"', 9_000),
    ],
)
def test_a_spoilt_game_with_no_hand_gives_back_its_buy_in_if_that_is_known(
    game, choices, cut_at, bankroll, saved, open_room, keep, folder
):
    keep(room := open_room(), saved, result=Result(1_000, 1_000))
    room.buy_in(begin(game, **choices))
    room.close()
    query(folder, "UPDATE room SET sitting = substr(sitting, 1, instr(sitting, ?))", cut_at)
    [notice] = (room := open_room()).notices
    assert (room.bankroll, "was lost, with its chips" in notice) == (bankroll, bankroll == 9_000)


def test_a_top_up_since_the_last_hand_comes_back_from_a_spoilt_game(saved, open_room, keep, folder):
    keep(room := open_room(), saved.next_hand(top_up=70), top_up=70)
    room.close()
    query(folder, "UPDATE room SET sitting = substr(sitting, 1, length(sitting) - 9)")
    assert open_room().bankroll == 9_000 + saved.settled.at_stake


def test_a_bad_byte_in_the_newest_hand_costs_only_that_hand(saved, open_room, folder):
    query(folder, "UPDATE hands SET actions = CAST(x'ff' AS TEXT) || actions WHERE number = 3")
    room = open_room()
    assert (room.bankroll, room.saved, room.notices) == (9_000, saved, [])
    assert len(list(Library(folder).records([3, 2, 1]))) == 2


def test_one_damaged_database_never_replaces_another(open_room, folder):
    folder.mkdir()
    for text in ("first", "second"):
        (folder / DATABASE).write_text(text * 99)
        open_room().close()
    kept = {path.read_text() for path in folder.glob(f"damaged-*/{DATABASE}")}
    assert kept == {"first" * 99, "second" * 99}


@pytest.mark.parametrize("waits", [True, False], ids=["playing on", "quitting at once"])
def test_damage_found_in_play_costs_nothing(waits, saved, open_room, keep, folder, qtbot):
    spoil(folder, "waiting")
    damaged = data(folder)[DATABASE]
    room = open_room()
    assert room.notices == []
    keep(room, sitting := saved.next_hand(top_up=5), top_up=5)
    keep(room, sitting := played_out(sitting))
    if waits:
        qtbot.waitUntil(lambda: bool(room.troubles) and not room.stoppage)
    room.close()
    again = open_room()
    qtbot.waitUntil(lambda: bool(room.troubles or again.notices))
    [aside], [message] = folder.glob("damaged-*"), room.troubles + again.notices
    assert str(aside) in message and "3 hands are safe. Nothing was lost." in message
    assert data(aside)[DATABASE] == damaged
    assert data(aside)[WAL]
    assert (again.bankroll, again.saved, hands_in(folder)) == (8_995, sitting, [1, 2, 3, 4])


def test_a_command_can_salvage_beside_a_running_game(saved, open_room, keep, folder, monkeypatch):
    monkeypatch.setattr(upkeep.Upkeep, "start_if_due", lambda self: None)
    spoil(folder, "ledgers")
    room = open_room()
    assert despite_damage(folder, Library(folder).games) == []
    keep(room, sitting := played_out(saved.next_hand()))
    room.close()
    assert (open_room().saved, hands_in(folder)) == (sitting, [1, 2, 3, 4])
    Library(folder).catch_up()
    assert Library(folder).games() == ["holdem"]


def test_closing_leaves_no_wal(saved, open_room, keep, folder):
    keep(room := open_room(), played_out(saved.next_hand()))
    assert data(folder)[WAL]
    room.close()
    assert set(files(folder)) == {DATABASE, LOCK, GATE}


def test_closing_beside_a_reader_leaves_the_wal_empty(saved, open_room, keep, folder):
    keep(room := open_room(), played_out(saved.next_hand()))
    with reading(folder):
        room.close()
    assert not data(folder).get(WAL)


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


def test_catching_up_never_overwrites_what_another_copy_saved(open_room, keep, folder, monkeypatch):
    monkeypatch.setattr(writer_thread, "RETRY_SECONDS", 60)  # or it may be first to the folder
    folder.write_text("a file is in the way")
    room = open_room()
    folder.unlink()
    store_hands(folder, [], bankroll=7_777)
    room.buy_in(sitting := begin())
    keep(room, sitting)
    room.close()
    again = open_room()
    assert (again.bankroll, again.saved) == (7_777 - 1_000, sitting)


def test_a_damaged_database_in_a_read_only_folder_stays_put_while_it_must(open_room, keep, folder):
    folder.mkdir()
    (folder / DATABASE).write_text("dear diary" * 99)
    with read_only(folder):
        room = open_room()
        assert files(folder) == {DATABASE: b"dear diary" * 99}
    assert "could not be moved" in room.notices[0]
    keep(room, played_out(begin()))
    room.close()
    assert [path.read_text() for path in folder.glob(f"damaged-*/{DATABASE}")] == [
        "dear diary" * 99
    ]
    assert hands_in(folder) == [1]


def test_a_second_copy_sees_the_bankroll_and_cannot_touch_it(saved, open_room, keep):
    first, second = open_room(), open_room()
    assert "Another copy" in second.notices[0]
    assert (second.bankroll, second.saved) == (9_000, None)
    second.buy_in(other := begin("omaha"))
    keep(second, other)
    second.close()
    third = open_room()
    assert third.notices, "the second's closing does not free the first's claim"
    third.close()
    first.close()
    assert open_room().saved == saved


def test_two_copies_that_play_on_from_one_saved_game_lose_no_hand(saved, open_room, keep, folder):
    with read_only(folder):
        rooms = open_room(), open_room()
    ends = [played_out(saved.next_hand(), policy) for policy in (folding, calling)]
    for room, end in zip(rooms, ends, strict=True):
        keep(room, end)
    assert sorted(bool(room.stoppage) for room in rooms) == [False, True]
    for room in sorted(rooms, key=lambda room: bool(room.stoppage)):
        room.close()
    assert {record.hand for record in Library(folder).records([4, 5])} == {end.hand for end in ends}
    assert open_room().bankroll == 9_000


def test_a_second_copy_saves_once_the_first_has_closed(saved, open_room, keep, folder, qtbot):
    first, second = open_room(), open_room()
    second.buy_in(ended := played_out(begin("omaha", seed=2)))
    keep(second, ended, result=Result(1_000, 1_300))
    second.buy_in(going := begin("pineapple", seed=3))
    keep(second, going)
    keep(first, theirs := saved.next_hand(top_up=5), top_up=5)
    assert "another copy" in second.stoppage.warning and second.unsaved
    first.close()
    qtbot.waitUntil(lambda: not second.stoppage)
    assert (second.bankroll, second.saved) == (9_000 - 5 + 300 - 1_000, going)
    assert Store(folder).read().games == (going, theirs)
    keep(second, played_out(going), result=Result(1_000, 50))
    second.close()
    again = open_room()
    assert (again.bankroll, again.saved) == (second.bankroll, second.saved) == (8_345, theirs)
    assert hands_in(folder) == [1, 2, 3, 1, 1]


def test_play_that_is_unsaved_on_closing_is_taken_up_once(saved, open_room, keep, folder):
    first, second = open_room(), open_room(folder)
    second.buy_in(ended := played_out(begin("omaha", seed=2)))
    keep(second, ended, result=Result(1_000, 1_300))
    second.close()
    first.close()
    [left] = folder.glob("unsaved-*")
    shutil.copytree(left, folder / "unsaved-2000-01-01-twice")
    again = open_room(folder)
    assert (again.bankroll, again.saved, hands_in(folder)) == (9_300, saved, [1, 2, 3, 1])
    assert not any(folder.glob("unsaved-*"))


def test_play_that_a_read_only_folder_refused_waits_elsewhere(saved, open_room, keep, folder):
    (refuge := folder.with_name("settings")).mkdir()
    refuge.chmod(0o777)
    with read_only(folder):
        room = open_room(folder, refuge)
        keep(room, sitting := played_out(saved.next_hand(top_up=5)), top_up=5)
        room.close()
    again = open_room(folder, refuge)
    assert (again.bankroll, again.saved, hands_in(folder)) == (8_995, sitting, [1, 2, 3, 4])
    assert not any(refuge.iterdir())


def whole_folder(folder, copy):
    shutil.rmtree(folder)
    copy.rename(folder)


REPLACEMENTS = {
    "the folder": whole_folder,
    "each file": lambda folder, copy: [path.replace(folder / path.name) for path in copy.iterdir()],
    "the database": lambda folder, copy: (copy / DATABASE).replace(folder / DATABASE),
    "by nothing": lambda folder, copy: shutil.rmtree(folder),
}


@pytest.mark.parametrize("how", REPLACEMENTS)
def test_a_folder_replaced_in_play_by_an_older_copy_loses_nothing(
    how, saved, open_room, keep, folder, qtbot, monkeypatch
):
    monkeypatch.setattr(store, "GRACE_SECONDS", 0.05)
    copy = shutil.copytree(folder, folder.with_name("older"))
    keep(room := open_room(), played_out(saved.next_hand()), result=Result(1_000, 1_500))
    room.close()
    room = open_room()
    Library(folder).set_note(4, "since the copy")
    room.buy_in(sitting := begin("omaha", seed=2))
    keep(room, sitting := played_out(sitting))
    REPLACEMENTS[how](folder, copy)
    keep(room, sitting := played_out(sitting.next_hand(top_up=1)), top_up=1)
    qtbot.waitUntil(lambda: bool(room.troubles) and not reports.unreported(folder))
    assert "back in History" in room.troubles[0]
    room.close()
    again = open_room()
    assert (again.bankroll, again.saved) == (9_499, sitting)
    assert sorted(hands_in(folder)) == [1, 1, 2, 2, 3, 4]
    noted = "SELECT number, note FROM marks JOIN hands ON id = hand"
    assert query(folder, noted) == [(4, "since the copy")]
    assert query(folder, "SELECT paid_out FROM results") == [(1_500,)]
    assert query(folder, "PRAGMA integrity_check") == [("ok",)]


def test_a_database_overwritten_in_play_is_not_corrupted(saved, open_room, keep, folder, qtbot):
    older = data(folder)[DATABASE]
    store_hands(folder, hands_of(begin("omaha", seed=2), 30), bankroll=9_000)
    (room := open_room()).buy_in(sitting := played_out(begin("pineapple", seed=3)))
    keep(room, sitting)
    (folder / DATABASE).write_bytes(older)
    keep(room, sitting := played_out(sitting.next_hand(top_up=1)), top_up=1)
    qtbot.waitUntil(lambda: not (room.stoppage or reports.unreported(folder)))
    room.close()
    assert query(folder, "PRAGMA integrity_check") == [("ok",)]
    assert query(folder, "SELECT count(*) FROM hands WHERE game = 'pineapple'") == [(2,)]
    assert open_room().saved == sitting


def test_a_folder_replaced_by_another_computers_keeps_the_play_of_both(
    saved, open_room, keep, folder, qtbot
):
    other = Room.open(copy := shutil.copytree(folder, folder.with_name("other")))
    keep(other, played_out(saved.next_hand()), result=Result(1_000, 1_500))
    other.buy_in(theirs := begin("omaha", seed=2))
    other.close()
    keep(room := open_room(), played_out(begin("pineapple", seed=3)))
    whole_folder(folder, copy)
    qtbot.waitUntil(lambda: bool(room.troubles))
    assert (room.bankroll, room.saved) == (9_500, theirs)
    assert Store(folder).read() == Holdings(9_500, theirs)
    assert hands_in(folder) == [1, 2, 3, 4, 1]


def test_a_database_copied_beside_a_stale_wal_is_not_corrupted(
    saved, open_room, keep, folder, qtbot
):
    older = data(folder)[DATABASE]
    store_hands(folder, hands_of(begin("omaha", seed=2), 30))
    keep(room := open_room(), played_out(saved.next_hand()))
    killed = shutil.copytree(folder, folder.with_name("killed"))
    room.close()
    whole_folder(folder, killed)
    (folder / DATABASE).write_bytes(older)
    room = open_room()
    assert (room.bankroll, room.saved) == (9_000, saved)
    qtbot.waitUntil(lambda: bool(room.troubles))
    [aside] = folder.glob("damaged-*")
    assert str(aside) in room.troubles[0] and set(data(aside)) == {WAL}
    assert query(folder, "PRAGMA integrity_check") == [("ok",)]
    assert query(folder, "SELECT number FROM hands WHERE game = 'holdem'") == [
        (1,),
        (2,),
        (3,),
        (4,),
    ]


def test_a_spoilt_lock_blocks_nothing(saved, open_room, folder):
    (folder / LOCK).write_text("12345\n" * 99)
    room = open_room()
    assert (room.saved, room.notices) == (saved, [])
