from math import comb

import pytest

from feltwise.game.habits import Habits, Stat, habits
from feltwise.odds.grid import HandClass
from feltwise.records.database.sources import Source
from feltwise.records.formats.hand_files import HandFiles
from feltwise.records.record import Record
from feltwise.records.statistics.comparison import HabitStanding, compare
from feltwise.records.statistics.hands import Scope, sound_at
from feltwise.records.statistics.seats import figures
from feltwise.records.statistics.sound_play import TableKind, sound_seat
from feltwise.records.statistics.starting_hands import starting_hands
from feltwise.rules.cards import parse_cards
from feltwise.rules.positions import Position, positions
from feltwise.rules.variants import HOLDEM, PINEAPPLE, VARIANTS
from tests.support.libraries import import_all, phh_hand
from tests.support.sittings import begin, calling, hands_of, store_hands
from tools.training import sound_play as training

OWN, CHIPS = Source("feltwise", "play"), Source("", "play")
SIX = TableKind("holdem", 6, 100, False)
BUTTON = sound_seat(SIX, Position.BUTTON)


def cell(text):
    return HandClass.leading(parse_cards(text))


def three_bets(times, chances):
    return compare(Stat.THREE_BET, [(Habits(three_bets=times, three_bet_chances=chances), BUTTON)])


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_seat_of_every_usual_table_has_its_figures(variant):
    for seats in range(2, 7 if variant == "short-deck" else 10):
        kind = TableKind(variant, seats, 100, False)
        for position in positions(training._setup(kind)):
            seat = sound_seat(kind, position)
            assert all(0 < seat.norms[stat].share < 1 for stat in Stat)
            assert seat.played[cell("AsAh")] > max(0.9, min(seat.played.values()))


def test_fixed_limit_is_never_compared_with_no_limit():
    assert sound_at("holdem", "BTN", 6, 100, 0)
    for game in ("limit-holdem", "limit-holdem-tournament"):
        assert sound_at(game, "BTN", 6, 100, 0) is None


def test_the_table_is_what_the_strategy_gives_today(monkeypatch):
    """If not, run the `habits` stage of the trainer."""
    monkeypatch.setattr(training, "_DEALS", 2_000)
    for row in training.preflop(SIX._replace(seats=4), 1):
        norms = sound_seat(SIX._replace(seats=4), Position(row["position"])).norms
        for stat in (Stat.VPIP, Stat.OPEN, Stat.THREE_BET):
            assert norms[stat].share == pytest.approx(float(row[stat.name]), abs=0.02)


def test_sound_play_follows_the_seat_and_the_table():
    def share(stat, position, **changes):
        return sound_seat(SIX._replace(**changes), Position(position)).norms[stat].share

    opens = [share(Stat.OPEN, position) for position in ("UTG", "HJ", "CO", "BTN")]
    assert opens == sorted(opens) and share(Stat.OPEN, "UTG", seats=9) < opens[0]
    assert share(Stat.VPIP, "BTN", seats=2) > 2 * share(Stat.VPIP, "BTN")
    assert share(Stat.FOLD_TO_STEAL, "BB", antes=True) < share(Stat.FOLD_TO_STEAL, "BB")


def test_a_figure_is_flagged_only_when_its_interval_says_so():
    assert three_bets(59, 100).standing is three_bets(10, 17).standing is HabitStanding.HIGH
    assert three_bets(3, 5).standing is HabitStanding.TOO_FEW
    assert three_bets(4, 20).standing is three_bets(0, 40).standing is HabitStanding.UNSURE
    assert three_bets(2, 400).standing is HabitStanding.LOW
    assert three_bets(round(1.1e6 * three_bets(0, 1).sound), 10**6).standing is HabitStanding.SOUND
    assert three_bets(0, 0) is None


@pytest.mark.parametrize("stat", Stat)
def test_a_sound_player_is_next_to_never_flagged(stat):
    """Exactly, from the binomial distribution."""
    share = BUTTON.norms[stat].share
    for chances in (10, 15, 30, 100, 400):
        flagged = 0
        for times in range(chances + 1):
            rest = chances - times * (stat is Stat.AGGRESSION)
            counts = Habits(**dict(zip(stat.value, (times, rest), strict=True)))
            odds = comb(chances, times) * share**times * (1 - share) ** (chances - times)
            flagged += odds * compare(stat, [(counts, BUTTON)]).flagged
        assert flagged < 0.005


def test_each_seat_counts_for_the_chances_had_in_it():
    early = sound_seat(SIX, Position.UNDER_THE_GUN)
    seats = [(Habits(open_chances=30), early), (Habits(open_chances=10), BUTTON)]
    shares = [seat.norms[Stat.OPEN].share for _, seat in seats]
    assert compare(Stat.OPEN, seats).sound == pytest.approx(0.75 * shares[0] + 0.25 * shares[1])


def test_to_raise_the_small_blind_where_sound_play_completes_it_is_no_fault():
    seat = sound_seat(SIX, Position.SMALL_BLIND)
    norm = seat.norms[Stat.OPEN]
    opens = Habits(opens=round(10_000 * (norm.share + norm.leeway)), open_chances=10_000)
    assert (
        norm.leeway > 0.05 and compare(Stat.OPEN, [(opens, seat)]).standing is HabitStanding.SOUND
    )


@pytest.mark.parametrize(
    ("fields", "kind"),
    [
        ({"starting_stacks": [200, 9_000]}, (100, False)),
        ({"starting_stacks": [9_000, 40]}, (20, False)),
        ({"starting_stacks": [9_000, 30]}, None),
        ({"blinds_or_straddles": [5, 10], "min_bet": 10, "antes": [1, 1]}, (100, True)),
        ({"antes": [2, 2]}, None),
        ({"blinds_or_straddles": [2, 2]}, None),
    ],
)
def test_a_hand_is_compared_only_at_a_table_that_was_counted(fields, kind, tmp_path):
    import_all(tmp_path, [phh_hand(1, **{"starting_stacks": [1_000] * 2} | fields)])
    [only] = figures(tmp_path, CHIPS, "Bob").cells
    assert only.sound is (kind and sound_seat(TableKind("holdem", 2, *kind), Position.BUTTON))


@pytest.mark.parametrize("game", ["omaha", "short-deck", "pineapple", "heads-up", "sit-and-go"])
def test_our_own_tables_are_compared(game, tmp_path):
    store_hands(tmp_path, hands_of(begin(game), 1))
    found = figures(
        tmp_path, Source("feltwise", "tournament") if game == "sit-and-go" else OWN, None
    )
    assert found.comparable.total().hands == 1


def test_a_cell_is_the_highest_pair_or_else_the_two_highest_cards():
    holes = "7h2h", "AsKs2d", "As2d2c", "AsKd9s9d", "KsKdAsAh", "AsKd9s8d"
    assert [str(cell(each)) for each in holes] == ["72s", "AKs", "22", "99", "AA", "AKo"]


def test_the_grid_counts_each_starting_hand(tmp_path):
    raised = [phh_hand(n, "p2 cbr 6, p1 f", "???? 7d2c") for n in range(30)]
    import_all(tmp_path, [*raised, phh_hand(30, "p2 cc, p1 cbr 8, p2 f", "KdQd AsAh")])
    bob = starting_hands(tmp_path, Scope(CHIPS, "Bob"), HOLDEM, ["holdem"])
    trash, aces = bob.holdings[cell("7h2s")], bob.holdings[cell("AcAd")]
    assert (trash.hands, trash.entries, trash.raises, trash.big_blinds) == (30, 30, 30, 30)
    assert (aces.hands, aces.entries, aces.raises, aces.big_blinds) == (1, 1, 0, -1)
    assert bob.compared(cell("7h2s")).standing is HabitStanding.HIGH and not bob.partial
    ann = starting_hands(tmp_path, Scope(CHIPS, "Ann"), HOLDEM, ["holdem"])
    assert (ann.known, ann.unknown, ann.partial) == (1, 30, True)


def test_a_pineapple_hand_goes_by_the_three_cards_that_were_dealt(tmp_path):
    sittings = list(hands_of(begin("pineapple"), 8, calling))
    store_hands(tmp_path, sittings)
    dealt = [
        next(event.holes[s.seat] for event in s.hand.events if hasattr(event, "holes"))
        for s in sittings
    ]
    found = starting_hands(tmp_path, Scope(OWN), PINEAPPLE, ["holdem", "pineapple"])
    assert set(found.holdings) == set(map(HandClass.leading, dealt)) and found.known == 8


def test_pluribus_draws_no_comment(shared_hands, count):
    files = sorted((shared_hands / "pluribus").iterdir())[: count(4, None)]
    seats = [
        (counts, sound_seat(SIX, position))
        for record in HandFiles(files)
        if isinstance(record, Record)
        for name, counts, position in zip(
            record.players, habits(record.hand), positions(record.hand.setup), strict=True
        )
        if name == "Pluribus"
    ]
    assert len(seats) > 50
    assert [stat for stat in Stat if compare(stat, seats).flagged] == []
