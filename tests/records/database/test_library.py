import shutil
import sqlite3
from collections import Counter
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path
from threading import Event

import pytest

from feltwise.game.options import GAMES
from feltwise.game.stakes import Stakes
from feltwise.records.database import library as library_module
from feltwise.records.database.connection import DATABASE
from feltwise.records.database.errors import TooNew
from feltwise.records.database.forms.hand import hand_row
from feltwise.records.database.holdings import Holdings
from feltwise.records.database.library import (
    MAX_NOTE,
    Library,
    NoSuchHand,
    NoteTooLong,
)
from feltwise.records.database.search import Search, Sort
from feltwise.records.database.sources import Source
from feltwise.records.database.store import Store
from feltwise.records.record import Unreadable
from feltwise.rules.errors import InvalidCard
from feltwise.rules.positions import Position, positions
from feltwise.rules.retelling import awards_of
from tests.support.sittings import begin, files, hands_of, query

ODD_NAME = "<b>Zoë</b> 100%_'"


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    folder = tmp_path_factory.mktemp("played")
    sittings = [
        sitting
        for seed, game in enumerate(GAMES)
        for sitting in hands_of(begin(game, seed, ODD_NAME if game == "omaha" else "You"), 25)
    ]
    with closing(Store(folder)) as store:
        store.write(Holdings(1), [hand_row(s, False, 1e9 + n) for n, s in enumerate(sittings)])
    Library(folder).catch_up()
    return folder, dict(enumerate(sittings, start=1))


@pytest.fixture
def library(played, tmp_path):
    return Library(Path(shutil.copytree(played[0], tmp_path / "data")))


@pytest.fixture
def sittings(played):
    return played[1]


def net(sitting):
    seat, hand = sitting.seat, sitting.hand
    return None if seat is None else hand.stacks[seat] - hand.setup.stacks[seat]


def hole(sitting):
    dealt = next(step.holes for step in sitting.steps if all(step.holes))
    return () if sitting.seat is None else dealt[sitting.seat]


def position(sitting):
    return None if sitting.seat is None else positions(sitting.hand.setup)[sitting.seat]


def at_showdown(sitting):
    live = sitting.hand.betting.live
    return len(live) > 1 and sitting.seat in (None, *live)


def test_rows_say_what_was_played_the_newest_first(library, sittings):
    ids = library.find(Search())
    assert list(ids) == sorted(sittings, reverse=True)
    for row in library.rows(ids):
        sitting = sittings[row.id]
        options = sitting.game.options
        assert (row.game, row.number) == (options.game, str(sitting.game.table.hand_number))
        assert (row.hole, row.board) == (hole(sitting), sitting.hand.board)
        assert (row.pot, row.net) == (sum(awards_of(sitting.hand)), net(sitting))
        assert (row.position, row.showdown) == (position(sitting), at_showdown(sitting))
        assert row.played_at.timestamp() == 1e9 + row.id - 1
        assert row.source == ("feltwise", "tournament" if options.tournament else "play")
    stakes = {row.game: row.stakes for row in library.rows(ids)}
    assert (stakes["holdem"], stakes["heads-up"]) == (Stakes.blinds(10), Stakes.blinds(20))
    assert stakes["short-deck"] == Stakes(ante=10, button_blind=10)


def test_a_hand_comes_back_whole_with_its_deck(library, sittings):
    for record, sitting in zip(library.records(sittings), sittings.values(), strict=True):
        assert (record.hand, record.deck, record.hero) == (sitting.hand, sitting.deck, sitting.seat)
        assert record.chairs == sitting.game.table.seating
        assert bool(record.tournament) == sitting.game.options.tournament
    assert library.record(3).steps == sittings[3].steps


def test_a_bots_level_is_kept_with_the_hand(library, sittings):
    seated = sittings[1].game.table.seated
    assert library.record(1).levels == tuple(p.level if p.style else "" for p in seated)


FILTERS = [
    (Search(game="omaha"), lambda s: s.game.options.game == "omaha"),
    (Search(position=Position.BUTTON), lambda s: position(s) is Position.BUTTON),
    (Search(source=Source("feltwise", "tournament")), lambda s: s.game.options.tournament),
    (Search(won=True), lambda s: (net(s) or 0) > 0),
    (Search(won=False), lambda s: (net(s) or 0) < 0),
    (Search(showdown=True), at_showdown),
    (Search(showdown=False, won=True), lambda s: not at_showdown(s) and (net(s) or 0) > 0),
    (Search(text=" <B>ZOË</b> "), lambda s: s.game.options.game == "omaha"),
    (Search(text="%_'"), lambda s: s.game.options.game == "omaha"),
    (Search(text="kof"), lambda s: "Kofi" in [p.name for p in s.game.table.seated]),
    (Search(cards="a"), lambda s: any(card.rank == 14 for card in hole(s))),
    (Search(cards="10H"), lambda s: (10, "h") in hole(s)),
    (Search(cards="k, q"), lambda s: {12, 13} <= {card.rank for card in hole(s)}),
    (Search(cards="A2+, AA"), lambda s: len(hole(s)) == 2 and max(hole(s)).rank == 14),
    (Search(cards="22-AA"), lambda s: len(hole(s)) == 2 and hole(s)[0].rank == hole(s)[1].rank),
]


@pytest.mark.parametrize(("search", "wanted"), FILTERS)
def test_a_filter_finds_just_its_hands(search, wanted, library, sittings):
    expected = [id for id in reversed(sittings) if wanted(sittings[id])]
    assert 0 < len(expected) < len(sittings)
    assert list(library.find(search)) == expected


def test_starting_hands_are_found_as_players_write_them(library, sittings):
    kinds = {}
    for id, sitting in sittings.items():
        if sitting.game.options.game == "holdem":
            high, low = sorted(hole(sitting), reverse=True)
            shape = "" if high.rank == low.rank else "s" if high.suit == low.suit else "o"
            kinds.setdefault(high.face + low.face + shape, set()).add(id)
    assert Counter(kind[-1] in "so" and kind[-1] for kind in kinds).keys() == {"s", "o", False}
    for kind, ids in kinds.items():
        assert set(library.find(Search(game="holdem", cards=kind))) == ids
        other = kind.translate(str.maketrans("so", "os"))
        assert other == kind or not ids & set(library.find(Search(cards=other)))
    one, two, *_rest = kinds
    both = library.find(Search(game="holdem", cards=f"{one}, {two}"))
    assert set(both) == kinds[one] | kinds[two]


@pytest.mark.parametrize("cards", ["AX", "1", "AKQJT", "h", "AK; --"])
def test_text_that_is_not_cards_is_refused(cards, library):
    with pytest.raises(InvalidCard, match="such as AK"):
        library.find(Search(cards=cards))


SORTS = {
    Sort.TIME: lambda row: row.played_at,
    Sort.CARDS: lambda row: sorted((card.rank for card in row.hole), reverse=True),
    Sort.GAME: lambda row: row.game,
    Sort.POSITION: lambda row: list(Position).index(row.position) if row.position else -1,
    Sort.POT: lambda row: row.pot,
    Sort.RESULT: lambda row: -(10**9) if row.net is None else row.net,
    Sort.BOOKMARK: lambda row: row.bookmarked,
    Sort.STAKES: lambda row: row.stakes.min_bet,
    Sort.GRADE: lambda row: -1 if row.worst is None else row.worst,
}


@pytest.mark.parametrize("sort", Sort)
@pytest.mark.parametrize("search", [Search(), Search(showdown=True, descending=False)])
def test_every_sort_orders_the_rows(sort, search, library):
    query(library.folder, "UPDATE summaries SET worst = nullif(hand % 6, 5)")
    library.bookmark(range(1, 100, 7), True)
    rows = library.rows(library.find(replace(search, sort=sort)))
    keys = [(SORTS[sort](row), row.id) for row in rows]
    assert keys[0][0] != keys[-1][0]
    assert keys == sorted(keys, reverse=search.descending)


def test_bookmarks_and_notes_are_kept_apart_and_as_typed(library):
    note = '=1+1 <b>x</b>\n\'; Straße "♠"'
    library.bookmark([2, 3, 9_999], True)
    library.set_note(3, note)
    library.set_note(4, "half a pair \ud800")
    library.bookmark([3], False)
    marks = [(row.bookmarked, row.note) for row in library.rows([2, 3, 4, 5])]
    assert marks == [(True, ""), (False, note), (False, "half a pair ?"), (False, "")]
    assert list(library.find(Search(bookmarked=True))) == [2]
    assert list(library.find(Search(text="STRASSE"))) == [3]
    with pytest.raises(NoteTooLong):
        library.set_note(3, "x" * (MAX_NOTE + 1))
    assert library.rows([3])[0].note == note


def test_a_long_change_stops_between_lots(library, sittings, monkeypatch):
    monkeypatch.setattr(library_module, "_AT_A_TIME", 40)
    for change, search, left in (
        (partial(library.bookmark, list(sittings), True), Search(bookmarked=True), 40),
        (partial(library.delete, list(sittings)), Search(), len(sittings) - 40),
    ):
        change(cancel := Event(), lambda _done: cancel.set())
        assert len(library.find(search)) == left


def test_deleting_leaves_nothing_of_a_hand(library, sittings, monkeypatch):
    monkeypatch.setattr(library_module, "_AT_A_TIME", 40)
    library.set_note(2, "gone")
    library.delete([2])
    assert [row.id for row in library.rows([3, 2, 1])] == [3, 1]
    with pytest.raises(NoSuchHand):
        library.record(2)
    library.delete(library.find(Search()))
    for table in ("hands", "summaries", "seats", "ledgers", "marks", "waiting"):
        assert query(library.folder, f"SELECT * FROM {table}") == []
    assert query(library.folder, "SELECT bankroll FROM room") == [(1,)]


@pytest.mark.parametrize("deal", ["board AhKhQh", "0 hole AhKh", "0 hole"])
def test_a_hand_with_a_deck_is_damaged_if_its_actions_deal(library, deal):
    query(library.folder, f"UPDATE hands SET actions = '{deal},' || actions WHERE id = 2")
    with pytest.raises(Unreadable):
        library.record(2)


def test_reading_does_not_wait_for_a_writer(library, sittings):
    with closing(sqlite3.connect(library.folder / DATABASE, isolation_level=None)) as writer:
        writer.execute("BEGIN EXCLUSIVE")
        writer.execute("DELETE FROM hands")
        assert len(library.rows(library.find(Search()))) == len(sittings)
        assert library.record(1).hand == sittings[1].hand


def test_a_folder_with_no_database_is_an_empty_library(tmp_path):
    library = Library(tmp_path / "nothing")
    library.catch_up()
    assert (list(library.find(Search())), library.sources(), library.waiting()) == ([], [], 0)
    assert not library.folder.exists()


def test_a_newer_database_is_not_written_to(library):
    query(library.folder, "PRAGMA user_version = 999")
    before = files(library.folder)[DATABASE]
    with pytest.raises(TooNew):
        library.delete([1])
    assert files(library.folder)[DATABASE] == before


def test_the_first_versions_hands_are_listed_once_caught_up_with(tmp_path):
    shutil.copy((Path(__file__).parents[1] / "version-1.db"), tmp_path / DATABASE)
    nets = query(tmp_path, "SELECT net FROM hands ORDER BY played_at DESC, id DESC")
    library, cancel, shares = Library(tmp_path), Event(), []
    cancel.set()
    library.catch_up(cancel)
    assert library.waiting() == 22
    library.catch_up(progress=shares.append)
    assert (library.waiting(), shares) == (0, [1])
    assert [(row.net,) for row in library.rows(library.find(Search()))] == nets


def test_a_damaged_hand_does_not_hold_up_the_rest(tmp_path):
    shutil.copy((Path(__file__).parents[1] / "version-1.db"), tmp_path / DATABASE)
    query(tmp_path, "UPDATE hands SET actions = '9 dance' WHERE id = 22")
    (library := Library(tmp_path)).catch_up()
    query(tmp_path, "UPDATE hands SET setup = '{' WHERE id = 21")
    assert (library.waiting(), len(library.rows(library.find(Search())))) == (0, 20)
