"""A hand replays under the rules that it was played by, stored, saved or exported.

`version-2-muck.db` was written by a release that let an all-in player muck in a tournament. It
holds such a hand, and a game saved in the middle of such a showdown. Never write it again.
"""

import shutil
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from feltwise.game.stakes import Stakes
from feltwise.records.database.connection import DATABASE
from feltwise.records.database.export import export_hands
from feltwise.records.database.forms.hand import read_hand
from feltwise.records.database.forms.sitting import read_sitting, write_sitting
from feltwise.records.database.importing import import_hands
from feltwise.records.database.store import Store, hand_rows
from feltwise.rules.actions import Call, Check, Fold, Raise, Show
from feltwise.teach.stepping.redeal import dealt_as_far_as
from tests.support.seat import rigged
from tests.support.sittings import begin, calling, hands_of, played_out, shoving, store_hands


@pytest.fixture
def earlier(tmp_path):
    (folder := tmp_path / "earlier").mkdir()
    shutil.copy(Path(__file__).parents[1] / "version-2-muck.db", folder / DATABASE)
    return folder


@pytest.fixture
def today(tmp_path):
    """The same hand as the earlier one, and an Omaha hand raised to what it could not be."""
    holes = "7c2d AsAh KsKh 8c3d 8d3c 7h2s"
    stacks = [1_500, 1_500, 1_500, 20, 1_500, 1_500]
    all_in = rigged("sit-and-go", stacks=stacks, holes=holes, board="KdQc9h5s4h")
    for action in (Call, Fold, Fold, Fold, Call, *[Check] * 7):
        all_in = all_in.after(action(all_in.hand.to_act))
    omaha = rigged("omaha", stacks=[9_000] * 4, stake=200)
    table = omaha.game.table.with_player(2, None).for_next_hand()
    omaha = omaha.dealt(omaha.id, omaha.chance, replace(omaha.game, table=table), omaha.deck)
    assert Stakes.of(omaha.hand.setup) == Stakes(big_blind=200)
    store_hands(tmp_path / "today", [all_in, played_out(omaha.after(Raise(1, 700)), calling)])
    return tmp_path / "today"


def stored(folder):
    Store(folder).read()
    return list(map(read_hand, hand_rows(folder)))


def showdown(record):
    hand = record.hand
    return hand.shown, hand.mucked, hand.stacks, hand.setup.face_up_for_all_ins


def test_an_all_in_player_who_mucked_under_the_earlier_rule_still_does(earlier, today):
    stacks = (1_480, 1_540, 0, 1_500, 1_500, 1_500)
    assert showdown(stored(earlier)[0]) == ((0, 1), (2,), stacks, False)
    assert showdown(stored(today)[0]) == ((0, 1, 2), (), stacks, True)


def test_a_saved_showdown_ends_under_its_own_rule_and_the_next_hand_has_todays(earlier):
    sitting = Store(earlier).read().sitting
    assert (sitting.hand.mucked, sitting.hand.to_act, sitting.game.table.waiting) == ((0,), 1, [])
    sitting = read_sitting(write_sitting(sitting.after(Show(1))))
    assert sitting.hand.to_act == 2
    assert played_out(sitting, calling).next_hand().hand.setup.face_up_for_all_ins


@pytest.mark.parametrize("format", ["phh", "pokerstars"])
@pytest.mark.parametrize("rules", ["earlier", "today"])
def test_an_export_reads_back_the_same_under_either_rules(rules, format, request, tmp_path):
    records = stored(folder := request.getfixturevalue(rules))
    export_hands(folder, file := tmp_path / "hands", format)
    store_hands(other := tmp_path / "other", [])
    import_hands(other, [file])
    assert list(map(showdown, stored(other))) == list(map(showdown, records))
    assert import_hands(folder, [file]).repeated == len(records)


def test_playing_on_from_an_earlier_hand_is_by_todays_rule(earlier):
    [record] = stored(earlier)
    last_check = [step for step in record.steps if step.legal][-1]
    stops = dealt_as_far_as(last_check, record, Random(1), same_cards=True)
    stops.play(Check(1))
    stops.run_to_decision()
    assert stops.at.hand.shown == (0, 1, 2)


def test_a_waiting_player_is_saved_as_waiting():
    sittings = hands_of(begin(depth=20), 40, shoving)
    sitting = next(each for each in sittings if each.game.table.waiting)
    assert read_sitting(write_sitting(sitting)) == sitting
