"""PokerNow's logs."""

import csv
from datetime import UTC, datetime
from io import StringIO
from itertools import pairwise

import pytest

from feltwise.records.formats.hand_files import HandFiles
from feltwise.records.record import Flaw, Record
from feltwise.rules.cards import cards_text
from tests.support.pokernow import BLINDS, CASES, SHOWDOWN, WALK, log, logged

TWO_HANDS = log(logged(own="4♦, 5♦"), logged(SHOWDOWN, 2, own="10♠, A♠"))


@pytest.fixture
def read(tmp_path):
    def read(text):
        (path := tmp_path / "log.csv").write_text(text, "utf-8")
        return list(HandFiles([path], finished=True))

    return read


def hero(record):
    return None if record.hero is None else record.players[record.hero]


@pytest.mark.parametrize("case", CASES)
def test_what_each_player_won(case, read):
    entries, won = CASES[case]
    [record] = read(log(entries))
    assert isinstance(record, Record), record.message
    by_name = sorted(record.hand.setup.seats, key=record.players.__getitem__)
    assert [record.units.number(record.net(seat)) for seat in by_name] == won
    assert (record.rake, record.tournament) == (0, None)


@pytest.mark.parametrize(
    ("entries", "flaw", "cause"),
    [
        (logged(WALK.replace("collected 20", "collected 25")), Flaw.WRONG_RESULT, "pot of 20"),
        (logged(WALK.replace("Bob collected", "Ann collected")), Flaw.WRONG_RESULT, "Ann"),
        (logged(f"Cy raises to 30; {WALK}"), Flaw.ILLEGAL, "least you may raise"),
        (logged(f"Cy calls 15; {WALK}"), Flaw.ILLEGAL, "20 to call"),
        (logged(WALK.replace("Cy folds", "Cy ponders")), Flaw.MALFORMED, "ponders"),
        (logged(f"{WALK}; Bob collected 75 from the jackpot"), Flaw.MALFORMED, "this payment"),
        (logged(f"{WALK}; Ann paid 5 for insurance"), Flaw.MALFORMED, "Ann paid 5 for"),
        (logged(f"{WALK}; Cy received 5 from the host"), Flaw.MALFORMED, "this payment"),
        (logged(f"Dee folds; {WALK}"), Flaw.MALFORMED, "Dee was not dealt"),
        (logged().partition("Ann folds")[0], Flaw.CUT_SHORT, "before its end"),
        (logged().partition(BLINDS)[2], Flaw.CUT_SHORT, "lacks its start"),
        (logged(game="Pot Limit Omaha Hi/Lo (8 or Better)"), Flaw.NOT_PLAYED, "hi/lo"),
        (logged(game="Pot Limit Omaha 5 Hi"), Flaw.NOT_PLAYED, "five-card"),
        (logged("Flop (second board):  [2♣, 7♦, 9♥]"), Flaw.NOT_PLAYED, "double-board"),
    ],
)
def test_a_broken_hand_is_refused_and_the_next_is_read(entries, flaw, cause, read):
    bad, good = read(log(entries, logged(number=2)))
    assert (bad.flaw, bad.site, good.hand_id) == (flaw, "PokerNow", "2")
    assert cause in bad.cause


def test_one_show_tells_who_saved_the_whole_log(read):
    first, second = read(TWO_HANDS)
    assert (hero(first), hero(second), first.unclaimed) == ("Ann", "Ann", None)
    assert cards_text(first.hand.holes[first.hero]) == "4d5d"
    assert first.played_at == datetime(2024, 3, 1, 20, tzinfo=UTC)


def test_whoever_shows_other_cards_did_not_save_it(read):
    [record] = read(log(logged(SHOWDOWN, own="4♦, 5♦")))
    assert hero(record) is None
    assert [record.players[seat] for seat in record.unclaimed.seats] == ["Bob", "Cy"]
    [record] = read(log(logged(SHOWDOWN, own="4♦, 5♦", after="Cy shows a K♦.")))
    assert hero(record) == "Bob"


def test_the_saver_is_followed_to_a_new_id(read):
    signed_in = "The player Ann changed the ID from id-ann to id-dee because authenticated login."
    later = logged(number=2, own="4♦, 5♦").replace("Ann", "Dee")
    records = read(log(logged(SHOWDOWN, own="A♠, 10♠", after=signed_in), later))
    assert list(map(hero, records)) == ["Ann", "Dee"]


def test_a_hand_is_the_same_in_every_players_log(read):
    [mine], [theirs] = (read(log(logged(SHOWDOWN, own=own))) for own in ("A♠, 10♠", "4♦, 5♦"))
    assert mine.identity == theirs.identity != read(TWO_HANDS)[1].identity


def resaved(change=list, step=1, **dialect):
    header, *rows = (row[::step] for row in csv.reader(StringIO(TWO_HANDS)))
    csv.writer(text := StringIO(), **dialect).writerows([header, *change(rows)])
    return text.getvalue()


@pytest.mark.parametrize(
    "text",
    [
        resaved(delimiter=";"),
        resaved(delimiter="\t", quoting=csv.QUOTE_ALL),
        resaved(reversed),
        resaved(step=-1),
        resaved(lambda rows: sorted(rows, key=lambda row: row[1])),
        resaved(lambda rows: [[*row[:2], "1.70932E+14"] for row in rows]),
        "\ufeffFriday's game\n\n" + TWO_HANDS,
        TWO_HANDS.partition("\n")[2],
        TWO_HANDS.encode().decode("cp1252"),
    ],
    ids=range(9),
)
def test_a_log_as_a_spreadsheet_saves_it(text, read):
    assert read(text) == read(TWO_HANDS)


@pytest.mark.parametrize(
    ("levels", "also", "tournament"),
    [
        ([30, 40, 60], "", True),
        ([30, 40, 30, 60, 80], "", True),
        ([30, 40], "", False),
        ([30, 40, 60], "The player Dee quits the game with a stack of 900.", False),
        ([20], "The player Dee is in the tournament with a stack of 900.", True),
    ],
)
def test_a_tournament_is_told_by_the_site_or_by_its_blinds(levels, also, tournament, read):
    changes = [f"{also}; The game's big blind was changed from 20 to {big}." for big in levels]
    hands = [logged(number=n, after=change) for n, change in enumerate([*changes, ""], 1)]
    assert {bool(record.tournament) for record in read(log(*hands))} == {tournament}


def test_each_public_hand_ends_with_the_next_ones_stacks(shared_hands):
    top_ups, savers, hands = 0, [], 0
    for path in sorted((shared_hands / "pokernow").glob("*.csv")):
        records = list(HandFiles([path], finished=True))
        assert all(isinstance(record, Record) and record.tournament for record in records)
        for record, following in pairwise(records):
            ended = dict(zip(record.players, record.stacks, strict=True))
            for name, stack in zip(following.players, following.hand.setup.stacks, strict=True):
                top_ups += ended.get(name) == 0
                assert stack == (ended.get(name, stack) or 10_000), following.source
        places = [each.place for record in records for each in record.tournament.finishes]
        known = list(filter(None, places))
        assert sorted(known) == list(range(1, len(known) + 1))
        savers += set(map(hero, records)) - {None}
        hands += len(records)
    assert (hands, top_ups, savers) == (1_242, 5, ["Guest 4"] * 2 + ["Guest 13"] * 3)


def test_the_ledger_beside_a_log_is_passed_over(tmp_path):
    (tmp_path / "log.csv").write_text(TWO_HANDS, "utf-8")
    (tmp_path / "ledger.csv").write_text("player_nickname,player_id,buy_in\nAnn,id-ann,1000\n")
    assert [type(record) for record in HandFiles([tmp_path])] == [Record, Record]
