"""Every kind of Sit & Go is stored, counted, exported and graded as it was played."""

import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from feltwise.game.structure import built_in
from feltwise.records.database.connection import DATABASE
from feltwise.records.database.forms.hand import hand_row, imported_row, read_hand
from feltwise.records.database.forms.sitting import read_sitting, write_sitting
from feltwise.records.database.library import Library
from feltwise.records.database.search import Search
from feltwise.records.database.sources import game_name, variant_of
from feltwise.records.database.store import Store
from feltwise.records.formats.hand_files import HandFiles
from feltwise.records.formats.phh.writer import phh_text
from feltwise.records.formats.pokerstars.writer import pokerstars_text
from feltwise.rules.prizes import Prizes
from feltwise.teach.review.grades import prizes_of
from tests.support.sittings import (
    OWN_STRUCTURE,
    begin,
    folding,
    hands_of,
    played_out,
    query,
    store_hands,
)


def back(tmp_path, name, text):
    (tmp_path / name).write_text(text, encoding="utf-8")
    [record] = HandFiles([tmp_path / name])
    return record


@pytest.mark.parametrize("cards", ["holdem", "omaha", "short-deck", "pineapple"])
def test_it_plays_to_a_winner_and_comes_back_from_everywhere(cards, tmp_path):
    sittings = list(
        hands_of(begin("sit-and-go", cards=cards, seats=6, own_structure=OWN_STRUCTURE), 99)
    )
    assert [finish.prize for finish in sittings[-1].settled.finishes][:2] == [300, 180]
    assert [read_sitting(write_sitting(each)).game for each in sittings] == [
        each.game for each in sittings
    ]
    store_hands(tmp_path, sittings)
    library = Library(tmp_path)
    [key] = library.games()
    assert (variant_of(key).key, game_name(key)) == (cards, sittings[0].game.options.title)
    for record in library.records(library.find(Search(game=key))):
        again = back(tmp_path, "hand.phh", phh_text(record))
        row = imported_row(again, 0) | {"id": 1}
        assert prizes_of(record) == prizes_of(read_hand(row)) == (300, 180, 60, 60)
        assert (row["game"], again.stacks) == (key, record.stacks)
        if cards != "pineapple":
            again = back(tmp_path, "hand.txt", pokerstars_text(record))
            assert (again.identity, again.stacks) == (record.identity, record.stacks)
            assert again.hand.setup.variant.key == cards and prizes_of(again) == ()


@pytest.mark.parametrize(
    ("forced_bets", "blinds"),
    [("button-blind", [0, 30]), ("antes-only", [0, 0]), ("two-blinds", [30, 60])],
)
def test_short_decks_forced_bets_rise_with_the_levels(forced_bets, blinds):
    first = begin(
        "sit-and-go", cards="short-deck", forced_bets=forced_bets, own_structure=OWN_STRUCTURE
    )
    setup = replace(played_out(first, folding), seconds=61).next_hand().hand.setup
    assert first.hand.setup.antes == (10,) * 9 and setup.antes == (30,) * 9
    assert sorted(setup.blinds)[-2:] == blinds


def test_the_other_tables_stacks_go_with_a_hand(tmp_path):
    row = hand_row(played_out(begin("sit-and-go")), False, 0) | {"id": 1}
    record = read_hand(row | {"played_for": '{"prizes":[9,5,4],"elsewhere":[700,20]}'})
    text = phh_text(record)
    imported = read_hand(imported_row(back(tmp_path, "hand.phh", text), 0) | {"id": 1})
    assert prizes_of(record) == prizes_of(imported) == Prizes((9, 5, 4), (700, 20))
    assert prizes_of(read_hand(row | {"played_for": None})) == (50, 30, 20)  # as of old
    for spoilt in ("[4, 5, 9]", "[9, -5]", '"all"'):
        assert back(tmp_path, "hand.phh", text.replace("[9, 5, 4]", spoilt)).tournament.prizes == ()


@pytest.mark.parametrize(
    ("game", "seats", "schedule", "ante"),
    [
        ("sit-and-go", 9, "turbo", True),
        ("sit-and-go", 6, "regular", False),
        ("heads-up", 2, "hyper", True),
    ],
)
def test_a_game_saved_before_structures_keeps_its_own(game, seats, schedule, ante, tmp_path):
    sitting = begin(game, seats=seats, match=True, schedule=schedule, ante=ante)
    form, structure = json.loads(write_sitting(sitting)), built_in(schedule, seats, ante)
    del form["game"]["options"]["structure"], form["game"]["options"]["cards"]
    form["game"]["big_blinds"] = [level.big_blind for level in structure.levels]
    shutil.copy(Path(__file__).parent / "version-6.db", tmp_path / DATABASE)
    query(tmp_path, "UPDATE room SET sitting = ?", json.dumps(form))
    assert Store(tmp_path).read().sitting.game == sitting.game
