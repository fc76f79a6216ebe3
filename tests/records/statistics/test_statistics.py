import shutil
import statistics as reference
from contextlib import closing
from decimal import Decimal
from pathlib import Path

import pytest

from feltwise.game.habits import Habits, habits
from feltwise.game.intervals import Sample, rate_interval, student_t
from feltwise.game.protocol import Result
from feltwise.odds.all_in import expected_stacks
from feltwise.records.database.connection import DATABASE, transaction, writing
from feltwise.records.database.export import export_hands
from feltwise.records.database.forms.hand import result_row
from feltwise.records.database.holdings import Holdings
from feltwise.records.database.importing import import_hands
from feltwise.records.database.library import Library
from feltwise.records.database.search import Search
from feltwise.records.database.sources import Source
from feltwise.records.database.store import Store
from feltwise.records.statistics.hands import Scope, opponents, players
from feltwise.records.statistics.seats import figures, read_seats
from feltwise.records.statistics.tournaments import Career, Entered, TournamentKind, careers
from feltwise.rules.positions import Position, positions
from tests.support.libraries import ACES_CRACKED, import_all, phh_hand
from tests.support.sittings import begin, hands_of, query, shoving, store_hands

OWN, CHIPS = Source("feltwise", "play"), Source("", "play")


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    folder = tmp_path_factory.mktemp("played")
    tables = [begin("holdem", 1, depth=20), begin("short-deck", 2, "Renamed", stake=50, depth=20)]
    sittings = [sitting for table in tables for sitting in hands_of(table, 60)]
    store_hands(folder, [*sittings, *hands_of(begin("sit-and-go"), 5)])
    return folder, sittings


@pytest.mark.parametrize("game", [None, "short-deck"])
@pytest.mark.parametrize("position", [None, Position.BUTTON])
def test_the_figures_are_those_of_the_hands(game, position, played):
    folder, sittings = played
    chosen = [
        (s.hand, s.seat, s.hand.setup.stacks[s.seat])
        for s in sittings
        if game in (None, s.game.options.game)
        and position in (None, positions(s.hand.setup)[s.seat])
    ]
    nets = [hand.stacks[seat] - began for hand, seat, began in chosen]
    adjusted = [expected_stacks(hand)[seat] - began for hand, seat, began in chosen]
    in_blinds = [net / hand.setup.min_bet for net, (hand, *_) in zip(nets, chosen, strict=True)]
    total = figures(folder, OWN, None).total(game, position)
    assert total.habits == sum((habits(hand)[seat] for hand, seat, _ in chosen), Habits())
    assert total.net == 100 * sum(nets) != total.adjusted
    assert total.adjusted == pytest.approx(100 * sum(adjusted), abs=len(nets))
    assert total.big_blinds.per_100 == pytest.approx(100 * reference.mean(in_blinds))
    margin = pytest.approx(
        100 * student_t(len(nets) - 1) * reference.stdev(in_blinds) / len(nets) ** 0.5
    )
    assert total.big_blinds.margin == (margin if len(nets) >= 100 else None)
    series = read_seats(folder, Scope(OWN)).results(game, position)
    assert list(series.nets) == [100 * n for n in nets]


def test_cracked_aces_lose_the_stack_and_are_adjusted_to_their_equity(tmp_path):
    import_all(tmp_path, [phh_hand(1, ACES_CRACKED)])
    ann = figures(tmp_path, CHIPS, "Ann").total()
    assert (ann.net, ann.adjusted) == (-100_00, 62_51)  # 81.26% of 200, less the 100 paid
    assert figures(tmp_path, CHIPS, "Bob").total().adjusted == -62_51


def test_the_rake_comes_off_both_results(tmp_path):
    import_all(tmp_path, [phh_hand(1, ACES_CRACKED, winnings=[0, 190], _rake=10)])
    ann, bob = (figures(tmp_path, CHIPS, name).total() for name in ("Ann", "Bob"))
    assert (ann.net, bob.net) == (-100_00, 90_00)
    assert (ann.adjusted, bob.adjusted) == (54_39, -64_39)  # their shares of 190


def test_no_two_kinds_of_money_are_added(tmp_path):
    cents = {"blinds_or_straddles": [Decimal("0.25"), Decimal("0.5")], "min_bet": Decimal("0.5")}
    kinds = [{}, {"currency": "USD"}, {"currency": "USD", **cents}, {"currency": "EUR"}]
    kinds += [{"_tournament": "9"}, {"venue": "Home"}]
    import_all(tmp_path, [phh_hand(n, _hero=1, **kind) for n, kind in enumerate(kinds)])
    won = {s.label: figures(tmp_path, s, None).total().net for s in Library(tmp_path).sources()}
    assert won == {
        "Imported · USD": 125,
        "Imported · EUR": 100,
        "Imported · play chips": 100,
        "Imported · tournament chips": 100,
        "Home · play chips": 100,
    }


def test_players_are_offered_by_their_hands_and_found_by_name(tmp_path):
    hands = [phh_hand(n, players=[name, "Zoë"]) for n, name in enumerate(["Al", "Cy", "Cy"])]
    import_all(tmp_path, [*hands, phh_hand(9, _hero=1)])
    assert players(tmp_path, CHIPS, 2) == [(None, 1), ("Zoë", 3), ("Cy", 2)]
    assert players(tmp_path, CHIPS, 2, " ZOË") == [("Zoë", 3)]


@pytest.mark.parametrize("bets", [0, 126, 300, 50_000])
def test_a_count_of_any_size_and_a_table_of_no_known_kind_are_added_up(tmp_path, bets):
    import_all(tmp_path, [phh_hand(1), phh_hand(2)])
    with writing(tmp_path) as database, transaction(database):
        database.execute("UPDATE seats SET bets = ?, depth = NULL WHERE hand = 1", [bets])
    found = figures(tmp_path, CHIPS, "Ann")
    assert (found.total().hands, found.total().habits.bets) == (2, bets)
    assert found.comparable.total().hands == 1


def test_results_follow_the_time_played_and_forget_a_deleted_hand(tmp_path):
    late, early = phh_hand(1, year=2024), phh_hand(2, ACES_CRACKED, year=2020)
    import_all(tmp_path, [late, early])
    assert list(read_seats(tmp_path, Scope(CHIPS, "Ann")).results().nets) == [-100_00, 1_00]
    Library(tmp_path).delete([2])
    assert figures(tmp_path, CHIPS, "Ann").total().net == 1_00


def test_opponents_are_told_apart_by_level_and_game_and_one_hand_is_left_out(played):
    folder, sittings = played
    first = sittings[0]
    bot = first.game.table.players[1]
    counts = [
        habits(s.hand)[seat]
        for s in sittings[1:60]
        for seat, player in enumerate(s.game.table.seated)
        if (player.name, player.level) == (bot.name, bot.level)
    ]
    asked = [(bot.name, bot.level), (bot.name, "another level")]
    found = opponents(folder, "holdem", asked, but_for=1)
    assert list(found.values()) == [sum(counts, Habits()), Habits()]
    assert opponents(folder, "holdem", asked, None)[asked[0]].hands == len(counts) + 1
    assert opponents(folder, "omaha", asked, None)[asked[0]] == Habits()


def test_the_first_versions_hands_are_counted(tmp_path):
    shutil.copy((Path(__file__).parents[1] / "version-1.db"), tmp_path / DATABASE)
    stored = query(tmp_path, "SELECT count(*), 100 * sum(net) FROM hands GROUP BY level IS NULL")
    Library(tmp_path).catch_up()
    totals = [figures(tmp_path, s, None).total() for s in (Source("feltwise", "tournament"), OWN)]
    assert [(total.hands, total.net) for total in totals] == stored


def test_the_hud_of_a_resumed_first_release_game_counts_its_earlier_hands(tmp_path):
    shutil.copy((Path(__file__).parents[1] / "version-1.db"), tmp_path / DATABASE)
    Library(tmp_path).catch_up()
    [habits] = opponents(tmp_path, "sit-and-go", [("Vera", "regular")], None).values()
    assert habits.hands == 6


def test_intervals_match_published_figures():
    assert rate_interval(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)  # Newcombe, 1998
    assert rate_interval(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)
    assert Sample(99, 5, 900).margin is Sample().per_100 is None
    assert Career([Entered(1, 0, None)] * 29).roi_margin is None
    won = [450, 270, 180, *[0] * 6] * 4
    expected = 2.0301 * reference.stdev(won) / 6 / 100  # Student's, for 35 degrees of freedom
    assert Career([Entered(100, prize, None) for prize in won]).roi_margin == pytest.approx(
        expected, rel=1e-4
    )


def store_results(folder, ended):
    with closing(Store(folder)) as store:
        store.read()
        store.write(Holdings(1), [], [result_row(s, result, 0) for s, result in ended])


def test_our_tournaments_are_grouped_by_size_and_cash_games_left_out(tmp_path):
    nine = [Result(100, 450, 1), Result(500, 0, 7), Result(100, 180, 3)]
    ended = [(begin("sit-and-go"), result) for result in nine]
    others = [(begin("sit-and-go", seats=6), Result(100, 0, 6)), (begin(), Result(1_000, 5))]
    store_results(tmp_path, ended + others)
    found = careers(tmp_path)
    assert list(found) == [
        TournamentKind(OWN, "sit-and-go", 9),
        TournamentKind(OWN, "sit-and-go", 6),
    ]
    career = found[TournamentKind(OWN, "sit-and-go", 9)]
    assert (career.paid, career.won, career.cashes) == (700_00, 630_00, 2)
    assert (career.roi, career.places) == (pytest.approx(-0.1), {1: 1, 3: 1, 7: 1})


def test_a_finish_goes_out_with_an_export_and_is_never_counted_twice(tmp_path):
    sittings = list(hands_of(begin("heads-up", match=True), 50, shoving))
    store_hands(here := tmp_path / "here", sittings)
    store_results(here, [(sittings[-1], sittings[-1].result)])
    before = careers(here)
    export_hands(here, path := tmp_path / "all.phhs")
    Library(here).delete(Library(here).find(Search()))
    for folder in (here, tmp_path / "there"):
        import_hands(folder, [path])
        assert careers(folder) == before != {}


def test_imported_finishes_count_bounties_and_keep_to_their_currency(tmp_path):
    def hand(number, tournament, **fields):
        usual = {"_hero": 1, "_tournament": tournament, "_buy_in": 11, "_prize_currency": "USD"}
        return phh_hand(number, **usual | fields)

    knockout = [{"player": 1, "loser": 2, "prize": Decimal("2.5")}]
    unpriced = hand(6, "E", _finishes=[{"player": 1, "place": 1, "prize": 99}])
    del unpriced["_buy_in"]
    hands = [
        hand(1, "A", _knockouts=knockout),
        hand(2, "A", _finishes=[{"player": 1, "place": 2, "prize": 30}]),
        hand(3, "B", _finishes=[{"player": 2, "place": 4}], _knockouts=knockout),  # not over
        hand(4, "C", _finishes=[{"player": 1, "place": 812}]),
        hand(5, "D", _finishes=[{"player": 1, "place": 3}], _prize_currency="EUR"),
    ]
    import_all(tmp_path, [*hands, unpriced])
    dollars, euros = (
        careers(tmp_path)[TournamentKind(Source("", money))] for money in ("USD", "EUR")
    )
    assert dollars.entries == [
        Entered(11_00, 32_50, 2),
        Entered(11_00, 0, 812),
        Entered(None, 99_00, 1),
    ]
    assert (dollars.roi, euros.roi) == (pytest.approx(10.5 / 22), -1)
