import json
import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from feltwise.game.options import GAMES
from feltwise.records.database import schema
from feltwise.records.database.connection import DATABASE
from feltwise.records.database.errors import StoreError
from feltwise.records.database.export import export_hands
from feltwise.records.database.forms.hand import hand_row, read_hand
from feltwise.records.database.forms.sitting import read_sitting, write_sitting
from feltwise.records.database.holdings import Holdings
from feltwise.records.database.importing import import_hands
from feltwise.records.database.library import Library
from feltwise.records.database.search import Search
from feltwise.records.database.store import Store, hand_rows
from feltwise.records.record import Unreadable
from feltwise.records.statistics.seats import figures
from feltwise.records.statistics.tournaments import careers
from feltwise.rules.cards import cards_text
from tests.support.libraries import import_all, phh_hand
from tests.support.sittings import begin, hands_of, one_action, played_out, query, store_hands

LATER_STEPS = [
    ("ALTER TABLE hands ADD COLUMN note TEXT", "UPDATE hands SET note = 'old'"),
    ("CREATE TABLE lessons (key TEXT)",),
]


@pytest.fixture
def first_version(tmp_path):
    """Written by the first release. Never write it again: it stands for people's real data."""
    shutil.copy((Path(__file__).parents[1] / "version-1.db"), tmp_path / DATABASE)
    return tmp_path


def launch(folder):
    with closing(Store(folder)) as store:
        store.claim()
        holdings = store.read()
        store.write(holdings)
    return holdings


def test_the_first_versions_database_opens_for_ever(first_version):
    holdings = launch(first_version)
    sitting, game = holdings.sitting, holdings.sitting.game
    assert (holdings.bankroll, sitting.seconds, len(sitting.actions)) == (8_765, 251.5, 2)
    assert (game.blind_level, game.left, len(game.finishes)) == (6, 4, 5)
    assert sitting.hand.stacks == (4450, 950, 1505, 5815)
    assert cards_text(sitting.hand.holes[sitting.seat]) == "4h7h"
    assert played_out(sitting).hand.over
    nets = []
    for stored in map(read_hand, hand_rows(first_version)):
        seat = stored.players.index("Zoë")
        assert stored.levels == tuple("" if name == "Zoë" else "regular" for name in stored.players)
        nets.append(stored.hand.stacks[seat] - stored.hand.setup.stacks[seat])
    assert nets == [
        -1000,
        -1,
        -11,
        -1,
        10,
        54,
        24,
        10,
        -94,
        -10,
        -10,
        -56,
        719,
        -200,
        344,
        -10,
        0,
        3000,
        -115,
        0,
        -10,
        195,
    ]
    assert query(first_version, "SELECT DISTINCT options ->> 'level' FROM results") == [
        ("regular",)
    ]
    paid = query(first_version, "SELECT paid_in, paid_out FROM results")
    assert paid == [(2000, 987), (1000, 1098), (1000, 830), (200, 1053)]


def test_the_second_versions_database_opens_for_ever(tmp_path):
    """Never write it again either."""
    shutil.copy((Path(__file__).parents[1] / "version-2.db"), tmp_path / DATABASE)
    holdings, library = launch(tmp_path), Library(tmp_path)
    assert (holdings.bankroll, len(holdings.sitting.actions)) == (7_654, 1)
    library.catch_up()
    ids = sorted(library.find(Search()))
    rows, records = library.rows(ids), list(library.records(ids))
    nets = [-200, 0, -32, -30, -94, -10, 719, -200, -1_500, -10_000, None, 1]
    assert [row.net for row in rows] == nets
    assert [None if r.hero is None else r.net(r.hero) for r in records] == nets
    assert (rows[1].bookmarked, rows[2].note) == (True, "Fold the turn ♠")
    raked, observed, last = records[-3:]
    assert (raked.units.text(raked.rake), raked.chairs, raked.table) == ("€9.50", (2, 4), "Kitchen")
    assert (raked.played_at.year, observed.played_at) == (2024, None)
    assert (observed.players, last.tournament.knockouts[0].prize) == (("<b>x</b>", "=1+1"), 2.5)
    assert figures(tmp_path, rows[-3].source, None).total().adjusted == 54_79
    entries = [career.entries for career in careers(tmp_path).values()]
    assert entries == [[(100_00, 0, 2)], [(11_00, 32_50, 1)]]
    export_hands(tmp_path, path := tmp_path / "all.phhs")
    assert import_hands(tmp_path, [path]).repeated == len(ids)
    ledgers = query(tmp_path, "SELECT id FROM ledgers")
    import_all(tmp_path, [phh_hand(99, players=list(observed.players))])
    assert query(tmp_path, "SELECT id FROM ledgers") == ledgers, "the players are known again"


def test_an_older_database_is_migrated_with_all_it_holds(first_version, monkeypatch):
    before = launch(first_version)
    monkeypatch.setattr(schema, "STEPS", [*schema.STEPS, *LATER_STEPS])
    untouched = (first_version / DATABASE).read_bytes()
    assert [row["note"] for row in hand_rows(first_version)] == ["old"] * 22
    assert (first_version / DATABASE).read_bytes() == untouched, "reading migrates only a copy"
    assert launch(first_version) == launch(first_version) == before
    assert query(first_version, "PRAGMA user_version") == [(len(schema.STEPS),)]
    assert query(first_version, "SELECT count(*) FROM hands WHERE note = 'old'") == [(22,)]


def test_a_migration_that_fails_changes_nothing(first_version, monkeypatch):
    before = launch(first_version)
    tables = query(first_version, "SELECT * FROM sqlite_master")
    with monkeypatch.context() as later, closing(Store(first_version)) as store:
        later.setattr(schema, "STEPS", [*schema.STEPS, *LATER_STEPS, ("DROP TABLE nothing_here",)])
        store.claim()
        with pytest.raises(StoreError):
            store.write(Holdings(1))
    assert query(first_version, "SELECT * FROM sqlite_master") == tables
    assert launch(first_version) == before


def test_opening_does_the_same_work_however_many_hands(tmp_path, monkeypatch):
    connect, work = sqlite3.connect, []

    def counting(*arguments, **options):
        database = connect(*arguments, **options)
        database.set_progress_handler(lambda: work.append(1), 1)
        return database

    def work_of_launch(hands):
        sitting = played_out(begin())
        store_hands(tmp_path, [replace(sitting, id=str(n)) for n in range(hands)])
        work.clear()
        with monkeypatch.context() as patch:
            patch.setattr(sqlite3, "connect", counting)
            launch(tmp_path)
        return len(work)

    assert work_of_launch(1) == work_of_launch(500) > 0


@pytest.mark.parametrize("seed", [None, 0, -(10**30)])
@pytest.mark.parametrize("game", GAMES)
def test_a_sitting_and_its_hands_come_back_equal(game, seed):
    first = begin(game, seed, name='"Zoë"\n\ud800', ante=True, odd_chip="one-each", depth=20)
    for sitting in (first, one_action(first)):
        assert read_sitting(write_sitting(sitting)) == sitting
    for sitting in hands_of(first, 6):
        assert read_sitting(write_sitting(sitting)) == sitting
        assert read_hand(hand_row(sitting, False, 0) | {"id": 1}).steps == sitting.steps


def spoilt(form):
    """The form with each of its values in turn made nonsense."""
    if isinstance(form, dict):
        for key, value in form.items():
            yield {other: form[other] for other in form if other != key}
            yield from (form | {key: wrong} for wrong in spoilt(value))
    elif isinstance(form, list):
        for at, value in enumerate(form):
            yield from ([*form[:at], wrong, *form[at + 1 :]] for wrong in spoilt(value))
    else:
        yield [form]


@pytest.mark.parametrize("game", ["pineapple", "sit-and-go"])
def test_any_spoilt_value_makes_a_saved_game_unreadable(game):
    *_, sitting = hands_of(begin(game), 4)
    for form in spoilt(json.loads(write_sitting(sitting))):
        with pytest.raises(Unreadable):
            read_sitting(json.dumps(form))
