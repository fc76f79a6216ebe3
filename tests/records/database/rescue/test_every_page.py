"""Each page of a database is blanked in turn, and only that page's own rows may go."""

import re
import shutil
import sqlite3
from collections import Counter
from contextlib import closing
from pathlib import Path

import pytest

from feltwise.control.saving import notices
from feltwise.control.saving.room import Room
from feltwise.game.protocol import Result
from feltwise.records.database.connection import DATABASE, transaction, writing
from feltwise.records.database.forms.hand import result_row
from feltwise.records.database.holdings import Holdings
from feltwise.records.database.library import Library
from feltwise.records.database.rescue import salvage
from feltwise.records.database.search import Search
from feltwise.records.database.store import Store
from tests.support.damage import PAGE, fill_page
from tests.support.libraries import import_all, phh_hand
from tests.support.sittings import begin, hands_of, query, store_hands

TABLES = ("hands", "marks", "results", "names", "room")


def fill(folder, hands):
    """With branches, overflow pages, and free pages that still hold deleted hands."""
    sittings = list(hands_of(begin(), hands * 4 // 5 + 12))
    store_hands(folder, sittings)
    import_all(folder, [phh_hand(number) for number in range(hands // 5)])
    library = Library(folder)
    library.bookmark(range(1, hands, 3), True)
    library.set_note(1, "A long note. " * 700)
    library.set_note(2, "Zoë ♠")
    with closing(Store(folder)) as store:
        results = [result_row(begin(), Result(1_000, paid), 0) for paid in range(30)]
        store.write(Holdings(4_321, sittings[-1]), results=results)
    with writing(folder) as stored, transaction(stored):
        stored.execute("INSERT INTO names VALUES ('ann', 'Ann', 1)")
        stored.execute("PRAGMA secure_delete = OFF")  # as the last release may have had it
        stored.execute("DELETE FROM hands WHERE id BETWEEN 8 AND 19")
    assert query(folder, "PRAGMA freelist_count") > [(1,)]


def rows(folder):
    return {table: set(query(folder, f"SELECT * FROM {table}")) for table in TABLES}


def owners(folder):
    """By SQLite's own account: each page's table and kind, and the rows that are on it."""
    with closing(sqlite3.connect(folder / DATABASE)) as database:
        try:
            listed = database.execute("SELECT name, path, pageno, pagetype, ncell FROM dbstat")
        except sqlite3.OperationalError:
            pytest.skip("this SQLite cannot list its pages")
        pages, seen = {}, Counter()
        in_order = {t: database.execute(f"SELECT * FROM {t}").fetchall() for t in TABLES}
        for name, path, page, kind, cells in listed.fetchall():
            if kind == "leaf":
                own = on_leaf = in_order.get(name, [])[seen[name] : seen[name] + cells]
                seen[name] += cells
            elif kind == "overflow":
                own = on_leaf[(cell := int(re.search(r"(\w+)\+", path)[1], 16)) : cell + 1]
            pages[page] = name, kind, set() if kind == "internal" else set(own)
    return pages


def opened_after_blanking(whole, page):
    """As the window would: it opens, and then comes the routine check."""
    shutil.rmtree(folder := whole.with_name("blanked"), ignore_errors=True)
    fill_page(shutil.copytree(whole, folder), page)
    with closing(Room.open(folder)) as room:
        assert not room.stoppage or "seen to" in room.stoppage.warning
    salvage.salvage(folder)
    assert query(folder, "PRAGMA integrity_check") == [("ok",)]
    return folder, " ".join(room.notices + notices.of_damage(folder))


@pytest.mark.parametrize("backed_up", [False, True], ids=["with no backup", "with a backup"])
def test_a_blank_page_costs_only_its_own_rows(backed_up, qapp, tmp_path, count):
    fill(whole := tmp_path / "whole", count(30, 1_150))
    before, pages = rows(whole), owners(whole)
    if backed_up:
        salvage.roll(whole)
    kinds, lost_hands = Counter(), Counter()
    for page in range(1, (whole / DATABASE).stat().st_size // PAGE + 1):
        table, kind, own = pages.get(page, ("", "free", set()))
        if backed_up and not (own or page == 1):
            continue
        folder, told = opened_after_blanking(whole, page)
        after, place = rows(folder), f"page {page}: {kind} of {table}"
        gone = {name: before[name] - after[name] for name in TABLES}
        ids = {row[0] for row in gone["hands"]}
        of_lost_hands = {row for row in before["marks"] if row[0] in ids}
        assert set().union(*gone.values()) <= (set() if backed_up else own | of_lost_hands), place
        assert all(after[name] <= before[name] for name in TABLES if name != "room"), place
        assert sum(map(int, re.findall(r"(?<!of )(?<!\d)(\d+) hands? w\w+ lost", told))) == len(ids)
        assert ("Nothing was lost" in told) <= (not any(gone.values())), place
        assert any(gone.values()) <= ("lost" in told), place
        assert own or kind == "free" or "Nothing was lost" in told, f"{place}: {told}"
        if page % count(10, 50) == 1:
            (library := Library(folder)).catch_up()
            assert len(library.find(Search())) == len(after["hands"])
        kinds[kind] += 1
        lost_hands[len(ids)] += 1
    print(f"\n{len(before['hands'])} hands; pages: {dict(kinds)}")
    print(f"pages by the hands that they cost: {sorted(lost_hands.items())}")
    assert set(kinds) >= {"leaf", "internal", "overflow", *["free"] * (not backed_up)}


@pytest.mark.parametrize("name", ["version-1.db", "version-2.db"])
def test_an_older_database_with_no_first_page_opens_whole(name, qapp, tmp_path):
    (whole := tmp_path / "whole").mkdir()
    shutil.copy(Path(__file__).parents[2] / name, whole / DATABASE)
    folder, told = opened_after_blanking(whole, 1)
    Room.open(whole).close()
    assert rows(folder) == rows(whole) and "Nothing was lost" in told


@pytest.mark.parametrize("version", [1, 2, 3, 4, 6, 7, 8])
def test_a_database_that_has_lost_its_version_opens_whole(version, qapp, tmp_path):
    for folder in (whole := tmp_path / "whole", lost := tmp_path / "lost"):
        folder.mkdir()
        shutil.copy(Path(__file__).parents[2] / f"version-{version}.db", folder / DATABASE)
    query(lost, "PRAGMA user_version = 0")
    Room.open(whole).close()
    Room.open(lost).close()
    assert rows(lost) == rows(whole)


def test_half_a_blank_page_at_the_end_of_a_note_is_got_over_once(tmp_path):
    store_hands(tmp_path, hands_of(begin(), 1))
    Library(tmp_path).set_note(1, note := "A long note. " * 700)
    query(tmp_path, "UPDATE marks SET folded = substr(folded, 1, 8000) || zeroblob(1100)")
    salvage.salvage(tmp_path)
    assert len(notices.of_damage(tmp_path)) == 1
    assert query(tmp_path, "SELECT note, folded FROM marks") == [(note, note.lower())]


@pytest.mark.parametrize("spoilt", ["", '["x"]', '{"game":{"table":{"chairs":["x",5]}}}', "5"])
def test_spoilt_text_does_not_stop_the_schemas_steps(spoilt, qapp, tmp_path):
    shutil.copy(Path(__file__).parents[2] / "version-1.db", tmp_path / DATABASE)
    query(tmp_path, "UPDATE room SET sitting = ?", spoilt)
    query(tmp_path, "UPDATE hands SET players = ? WHERE id = 22", spoilt)
    query(tmp_path, "UPDATE results SET options = ? WHERE id = 1", spoilt)
    with closing(Room.open(tmp_path)) as room:
        assert (room.bankroll, room.saved, room.stoppage) == (8_765, None, None)
    assert len(list(Library(tmp_path).records(range(1, 23)))) == 21
