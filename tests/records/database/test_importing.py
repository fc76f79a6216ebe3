import shutil
import subprocess
import sys
import time
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from threading import Event, Thread

import pytest

from feltwise.base.work import Cancelled
from feltwise.game.options import GAMES
from feltwise.game.stakes import Stakes
from feltwise.records.database import importing
from feltwise.records.database.connection import DATABASE
from feltwise.records.database.export import export_hands
from feltwise.records.database.forms.hand import hand_row
from feltwise.records.database.holdings import Holdings
from feltwise.records.database.importing import CannotImport, Imported, import_hands
from feltwise.records.database.library import Library
from feltwise.records.database.search import Search
from feltwise.records.database.store import Store
from feltwise.records.formats.hand_files import HandFiles
from feltwise.records.record import Record
from feltwise.records.statistics.seats import figures
from feltwise.records.whole_files import CannotWrite
from tests.support.damage import spoil
from tests.support.disks import full_disk
from tests.support.libraries import phh_hand, write_hands
from tests.support.sittings import begin, hands_of, played_out, query, store_hands

FORMATS = ["phh", "pokerstars"]


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "data"


@pytest.fixture(scope="module")
def own(tmp_path_factory):
    folder = tmp_path_factory.mktemp("own")
    tables = [begin(game, seed, "=1+1 <b>x</b>", depth=20) for seed, game in enumerate(GAMES)]
    store_hands(folder, [sitting for table in tables for sitting in hands_of(table, 12)])
    return folder


def stored(folder):
    library = Library(folder)
    return list(library.records(sorted(library.find(Search()))))


def results(records):
    return [(r.players, r.stacks, r.hand.board, r.hero, r.played_at, r.units) for r in records]


def amounts(records):
    return [list(map(record.units.written, record.stacks)) for record in records]


def assert_whole(folder):
    [(hands, seats)] = query(folder, "SELECT count(*), total(dealt_in) FROM hands")
    assert query(folder, "PRAGMA integrity_check") == [("ok",)]
    assert query(folder, "SELECT count(*) FROM summaries") == [(hands,)]
    assert query(folder, "SELECT count(*) FROM seats") == [(seats,)]
    assert query(folder, "SELECT total(hands) FROM ledgers") == [(seats,)]
    assert len(stored(folder)) == hands
    return hands


def test_a_bad_hand_is_skipped_with_its_place_and_cause(folder, tmp_path):
    hands = [phh_hand(1), phh_hand(2, "p2 cbr 3"), phh_hand(3, "p2 cc"), phh_hand(4), phh_hand(1)]
    path, skips = write_hands(tmp_path / "some.phhs", hands), []
    imported = import_hands(folder, [path, tmp_path / "lost.phh"], skipped=skips.append)
    assert imported == Imported(added=2, repeated=1, skipped=3)
    lines = path.read_text().splitlines()
    illegal, unfinished, lost = skips
    assert "least you may raise to is 4" in illegal.cause
    assert lines.index("[2]") < illegal.line <= lines.index("[3]") < unfinished.line
    assert (illegal.file, unfinished.file) == (str(path), str(path))
    assert "lost.phh" in lost.message
    assert [record.hand_id for record in stored(folder)] == ["1", "4"]


def test_importing_twice_adds_nothing_until_the_hands_are_deleted(folder, tmp_path):
    (tmp_path / "in" / "deep").mkdir(parents=True)
    write_hands(tmp_path / "in" / "deep" / "some.phhs", map(phh_hand, range(5)))
    assert import_hands(folder, [tmp_path / "in"]) == Imported(added=5)
    assert import_hands(folder, [tmp_path / "in"]) == Imported(repeated=5)
    Library(folder).delete([2, 5])
    assert import_hands(folder, [tmp_path / "in"]) == Imported(added=2, repeated=3)
    assert assert_whole(folder) == 5


def test_a_hand_with_no_hero_or_time_is_listed(folder, tmp_path):
    import_hands(folder, [write_hands(tmp_path / "one.phhs", [phh_hand(7)])])
    [row] = Library(folder).rows([1])
    assert (row.played_at, row.position, row.hole, row.net) == (None, None, (), None)
    assert (row.number, row.stakes, row.pot, row.source.label) == (
        *("7", Stakes.blinds(2), 2),
        "Imported · play chips",
    )


@pytest.mark.parametrize("format", FORMATS)
def test_our_export_comes_back_with_the_same_results(format, own, folder, tmp_path):
    exported = export_hands(own, path := tmp_path / "all.txt", format)
    written = [r for r in stored(own) if format == "phh" or not r.hand.setup.variant.discards]
    assert (exported.hands, exported.causes.total()) == (len(written), 0 if format == "phh" else 12)
    assert import_hands(own, [path]) == Imported(repeated=len(written))
    assert import_hands(folder, [path]) == Imported(added=len(written))
    assert results(stored(folder)) == results(written)
    for other in FORMATS:
        again = export_hands(folder, tmp_path / "again.txt", other, overwrite=True)
        assert import_hands(own, [tmp_path / "again.txt"]) == Imported(repeated=again.hands)


def test_a_phh_export_restores_the_statistics(own, folder, tmp_path):
    export_hands(own, tmp_path / "all.phhs")
    import_hands(folder, [tmp_path / "all.phhs"])
    sources = Library(own).sources()
    assert Library(folder).sources() == sources
    assert [figures(folder, s, None) for s in sources] == [figures(own, s, None) for s in sources]


def test_the_first_versions_hands_are_known_again_in_their_export(folder, tmp_path):
    folder.mkdir()
    shutil.copy((Path(__file__).parents[1] / "version-1.db"), folder / DATABASE)
    export_hands(folder, tmp_path / "all.phhs")
    assert import_hands(folder, [tmp_path / "all.phhs"]) == Imported(repeated=22)


@pytest.mark.parametrize("format", FORMATS)
def test_public_hands_are_stored_whole_and_come_back(format, shared_hands, folder, tmp_path):
    paths = [shared_hands / "pokerstars", shared_hands / "televised"]
    read = {}
    for record in HandFiles(paths, finished=True):
        if isinstance(record, Record):
            key = record.identity, record.hand.board  # two samples differ only in their boards
            read.setdefault(key, replace(record, source="", known_as=None))
    assert import_hands(folder, paths).added == len(read) > 50
    assert [replace(each, source="", known_as=None) for each in stored(folder)] == [*read.values()]
    assert {each.identity for each in stored(folder)} > {identity for identity, _ in read}
    path = tmp_path / "all.txt"
    assert export_hands(folder, path, format).hands == len(read)
    assert import_hands(folder, [path]) == Imported(repeated=len(read))
    import_hands(tmp_path / "other", [path])
    assert amounts(stored(tmp_path / "other")) == amounts(read.values())


def test_chosen_hands_are_exported_in_the_order_stored(own, tmp_path):
    shares = []
    export_hands(own, path := tmp_path / "some.phhs", ids=[9, 2, 9_999], progress=shares.append)
    assert results(HandFiles([path])) == results(Library(own).records([2, 9]))
    assert shares == [0]


def test_an_export_that_is_cancelled_or_has_nothing_to_say_writes_nothing(own, tmp_path):
    (cancel := Event()).set()
    with pytest.raises(Cancelled):
        export_hands(own, tmp_path / "out.txt", cancel=cancel)
    pineapple = Library(own).find(Search(game="pineapple"))
    with pytest.raises(CannotWrite, match="Pineapple"):
        export_hands(own, tmp_path / "out.txt", "pokerstars", pineapple)
    assert list(tmp_path.iterdir()) == []


def test_cancelling_keeps_whole_hands_and_the_rest_can_follow(folder, tmp_path):
    path = write_hands(tmp_path / "many.phhs", map(phh_hand, range(200)))
    cancel, shares = Event(), []

    def progress(done):
        shares.append(done)
        if len(shares) == 2:
            cancel.set()

    imported = import_hands(folder, [path], cancel, progress)
    assert imported.cancelled and 0 < imported.added == assert_whole(folder) < 200
    assert import_hands(folder, [path], progress=shares.append).repeated == imported.added
    assert (assert_whole(folder), shares[-1]) == (200, 1)


def test_a_full_disk_is_explained_and_leaves_whole_hands(folder, tmp_path, monkeypatch):
    monkeypatch.setattr(importing, "BATCH", 20)
    path = write_hands(tmp_path / "many.phhs", map(phh_hand, range(400)))
    with full_disk(room_for=300_000), pytest.raises(CannotImport, match="went in"):
        import_hands(folder, [path])
    assert 0 < assert_whole(folder) < 400


@pytest.mark.parametrize("table", ["ledgers", "summaries", "waiting", "seats_by_hand"])
def test_damage_that_an_import_meets_is_got_over(table, folder, tmp_path):
    path = write_hands(tmp_path / "one.phhs", [phh_hand(1)])
    import_hands(folder, [path])
    spoil(folder, table)
    before = (folder / DATABASE).read_bytes()
    imported = import_hands(folder, [write_hands(path, [phh_hand(1), phh_hand(2)])])
    assert (imported.added, imported.repeated, hands_in(folder)) == (1, 1, 2)
    assert [kept.read_bytes() for kept in folder.glob(f"damaged-*/{DATABASE}")] == [before]


def test_a_newer_database_is_left_as_it_is(folder, tmp_path):
    store_hands(folder, [])
    query(folder, "PRAGMA user_version = 999")
    before = (folder / DATABASE).read_bytes()
    with pytest.raises(CannotImport):
        import_hands(folder, [write_hands(tmp_path / "one.phhs", [phh_hand(1)])])
    assert (folder / DATABASE).read_bytes() == before


IMPORT = """import pathlib, sys
from feltwise.records.database import importing
importing.BATCH = 7
importing.import_hands(pathlib.Path(sys.argv[1]), sys.argv[2:])"""


def hands_in(folder):
    return len(Library(folder).find(Search()))


def test_a_kill_leaves_no_half_hand(folder, tmp_path, count):
    hands, kills = count(600, 4_000), count(2, 20)
    path = write_hands(tmp_path / "many.phhs", map(phh_hand, range(hands)))
    store_hands(folder, [])
    for kill in range(kills):
        before = hands_in(folder)
        with subprocess.Popen([sys.executable, "-c", IMPORT, folder, path]) as process:
            while hands_in(folder) == before:
                assert process.poll() is None
                time.sleep(0.005)
            time.sleep(0.0013 * kill)
            process.kill()
        assert before < assert_whole(folder) < hands
    import_hands(folder, [path])
    assert assert_whole(folder) == hands


def test_a_game_is_saved_while_this_process_and_another_import(folder, tmp_path, monkeypatch):
    monkeypatch.setattr(importing, "BATCH", 7)
    path = write_hands(tmp_path / "many.phhs", map(phh_hand, range(400)))
    sitting, saves = played_out(begin()), 0
    with (
        closing(Store(folder)) as game,
        subprocess.Popen([sys.executable, "-c", IMPORT, folder, path]) as other,
    ):
        game.claim()
        game.write(Holdings(0))
        here = Thread(target=import_hands, args=(folder, [path]))
        here.start()
        while here.is_alive() or other.poll() is None:
            saves += 1
            game.write(Holdings(saves), [hand_row(replace(sitting, id=str(saves)), False, saves)])
            game.summarise(1)
            time.sleep(0.02)
    assert other.returncode == 0
    Library(folder).catch_up()
    assert assert_whole(folder) == 400 + saves
    assert query(folder, "SELECT bankroll FROM room") == [(saves,)]
