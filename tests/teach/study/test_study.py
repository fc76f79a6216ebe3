import json
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from feltwise.game.usual_table import usual_setup
from feltwise.odds.errors import InvalidPrizes
from feltwise.profile import Profile
from feltwise.records.backup import back_up, put_back, unpacked
from feltwise.rules.cards import parse_cards
from feltwise.rules.errors import Refused
from feltwise.rules.seat_view import SeatView
from feltwise.rules.variants import OMAHA, PINEAPPLE, PLAYED
from feltwise.teach.study import typed, wording
from feltwise.teach.study.menus import keeping_own_sizes
from feltwise.teach.study.saved import SavedSpots, read_study, write_study
from feltwise.teach.study.study import BLIND, Lock, LockRule, StreetSizes, Study
from feltwise.teach.study.walk import moves_at
from tests.support.hands import play
from tests.support.studies import BUTTON_V_BIG_BLIND, along, nuts_or_air


def flop(line=""):
    return along(Study.at_a_table(), f"{BUTTON_V_BIG_BLIND} Ks7d2c {line}")


def offered(study):
    return [wording.move_words(move, study.hand) for move in moves_at(study, study.at)]


def with_everything():
    study = keeping_own_sizes(flop("c =50%")).with_ranges({1: "QQ+, AKs:0.5"})
    moves = moves_at(study, study.at)
    lock = Lock(study.path, moves, bytes(range(3)) * 1326, (LockRule((2,), 0.25, cells="AA"),))
    lock = lock._replace(earlier=(Lock(study.line[:7], moves_at(study, 7), lock.shares, ()),))
    return replace(study.locked(lock), prizes=(5, 3), hero=1, hole=parse_cards("AhQh")).go(8)


@pytest.mark.parametrize("variant", PLAYED.values(), ids=PLAYED)
@pytest.mark.parametrize("seats", [2, 6])
def test_the_usual_table_is_the_one_that_has_charts(variant, seats):
    ante = usual_setup(variant, [10_000] * seats, BLIND).antes[0]
    study = Study.at_a_table(variant, [10_000] * seats, ante)
    assert study.setup == usual_setup(variant, [10_000] * seats, BLIND)


def test_going_back_keeps_the_line_until_another_move_is_made():
    study = flop("c r")
    assert along(study.go(3), "r").line == study.line
    assert along(study.go(3), "f").line == (*study.line[:3], along(study.go(3), "f").line[-1])


def test_a_later_seat_is_reached_by_folds_but_never_the_last_one_left():
    study = Study.at_a_table()
    assert study.yet_to_speak == [3, 4, 5, 0]
    assert study.folded_to(5).line == along(study, "f f f").line
    assert along(study, "r").yet_to_speak == [4, 5, 0, 1]


def test_other_cards_keep_the_moves_after_them_and_never_come_twice():
    study = flop("c c 5h c")
    other = study.with_cards(6, parse_cards("AsAdAc"))
    assert other.hand.board == parse_cards("AsAdAc5h") and other.line[7:] == study.line[7:]
    for seed in range(100):
        assert len(set(study.dealt_at_random(6, Random(seed)).hand.board)) == 4


def test_a_size_of_one_s_own_takes_the_place_of_its_like_and_stays_on_the_menu():
    study = keeping_own_sizes(flop("c =40%"))
    assert offered(along(study.go(7), "c")) == ["Check", "Bet 2.2 (40%)", "Bet 4.12 (75%)"]
    assert offered(keeping_own_sizes(along(study.go(8), "c")).go(8))[1] == "Bet 2.2 (40%)"
    assert not keeping_own_sizes(along(study.go(8), "=33%")).own_sizes


def test_other_sizes_clear_the_bets_from_their_street_on():
    study = flop("c r c 5h c r")
    sizes = (study.sizes[0], StreetSizes((0.5,), ()), study.sizes[2])
    assert study.with_sizes(sizes, False).line == study.line[:-1]


def test_pineapple_s_discards_are_made_unseen():
    study = along(Study.at_a_table(PINEAPPLE, [10_000] * 2), "r c Ks7d2c c c 5h")
    assert study.hand.betting.to_act == 0 and len(study.hand.holes[0]) == 2


def test_a_real_hand_opens_at_its_last_decision_with_its_odd_sizes():
    hand = play([9_000, 7_350, 8_000], "raise 317, fold, call, check, bet 411, fold", "2c2d AhQh")
    study = Study.of_a_hand(SeatView.of(hand, 1), (5, 3))
    assert (study.hero, study.hole, study.prizes) == (1, parse_cards("AhQh"), (5, 3))
    assert study.hand.betting.to_act == 1 and study.hand.legal.call == 411
    assert study.setup.stacks == (9_000, 7_350, 8_000)
    assert "Raise to 3.17" in offered(study.go(0))
    assert "Bet 4.11 (60%)" in offered(keeping_own_sizes(study).go(study.at - 1))


def test_a_typed_spot_begins_at_its_board():
    study = nuts_or_air()
    assert (study.hand.pot, study.hand.stacks, study.hand.betting.to_act) == (1000, (1000,) * 2, 0)
    assert study.go(0).at == study.at and wording.seat_names(study) == ["OOP", "IP"]


@pytest.mark.parametrize(
    ("text", "to"),
    [("7.5", 750), ("\uff17 bb", 700), ("3x", 750), ("100%", 850), ("All-in", 10_000)],
)
def test_a_size_is_read_as_players_write_it(text, to):
    assert typed.wager_of_size(text, along(Study.at_a_table(), "f f f r").hand).to == to


@pytest.mark.parametrize("text", ["", "x", "%", "1.5", "101", "-3", "2,5", "9" * 50, "1e9%"])
def test_a_size_that_cannot_be_bet_is_refused(text):
    with pytest.raises(Refused):
        typed.wager_of_size(text, Study.at_a_table().hand)


def test_a_pot_limit_holds():
    with pytest.raises(Refused, match=r"between 2 BB and 3\.5 BB"):
        typed.wager_of_size("4", Study.at_a_table(OMAHA).hand)


def test_lists_of_sizes_and_prizes():
    assert typed.sizes_text(typed.sizes_of("75% all in; 33")) == "33, 75, all-in"
    assert typed.prizes_of("$62.50 / $37.50", 3) == (6_250, 3_750)
    assert typed.prizes_of("0.004, 0.001", 3) == (1_000_000, 250_000)
    for no_game in ("1, 1, 1, 1", "20, 50", "0"):
        with pytest.raises(InvalidPrizes):
            typed.prizes_of(no_game, 3)
    for wrong in ("0", "0.33", "10 20 30 40 50 60", "half"):
        with pytest.raises(Refused):
            typed.sizes_of(wrong)


def test_spots_are_kept_whole_by_any_name_and_go_with_a_backup(tmp_path):
    profile, study, name = Profile(tmp_path / "one"), with_everything(), '<b>"Zoë" & 100%\\'
    spots = SavedSpots(profile)
    assert not spots.save(name, study) and not spots.save("gone", nuts_or_air())
    spots.remember(nuts_or_air())
    spots.delete("gone")
    back_up(profile, tmp_path / "backup.zip")
    with unpacked(other := Profile(tmp_path / "two"), tmp_path / "backup.zip") as backup:
        put_back(other, backup)
    again = SavedSpots(other)
    assert (again.names, again.open(name), again.last) == ([name], study, nuts_or_air())


def test_a_file_cut_short_loses_only_its_last_spot(tmp_path):
    spots, path = SavedSpots(Profile(tmp_path)), Profile(tmp_path).progress("spots")
    for name in ("first", "second"):
        spots.save(name, flop())
    path.write_bytes(path.read_bytes()[:-200])
    again = SavedSpots(Profile(tmp_path))
    assert again.names == ["first"] and again.open("first") == flop() and "damaged" in again.trouble


def test_a_spot_from_a_later_release_is_refused():
    with pytest.raises(Refused, match="later"):
        read_study(write_study(flop()) | {"form": 2})


def places_in(form):
    for key, each in form.items() if isinstance(form, dict) else enumerate(form):
        yield form, key
        if isinstance(each, dict | list):
            yield from places_in(each)


STORED = json.dumps(write_study(with_everything()))
JUNK = st.sampled_from([None, -1, 0, 99, 1e400, "", "x", "0 show", "board ??????", [], {}, [[]]])


@given(st.integers(0, 500), JUNK)
def test_a_spoilt_spot_is_refused_or_can_be_shown(place, junk):
    places = list(places_in(form := json.loads(STORED)))
    holder, key = places[place % len(places)]
    holder[key] = junk
    try:
        study = keeping_own_sizes(read_study(form))
    except Refused:
        return
    assert wording.prompt(study) and all(wording.lock_words(study, each) for each in study.locks)
