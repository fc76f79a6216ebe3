from dataclasses import replace

import pytest

from feltwise.game.stakes import Stakes
from feltwise.records.units import Units
from feltwise.words.stakes import stakes_label, stakes_text
from tests.support.sittings import begin


@pytest.mark.parametrize(
    ("game", "choices", "text"),
    [
        ("holdem", {"stake": 1_000}, "500 / 1,000"),
        ("holdem", {"ante": True, "seats": 2}, "5 / 10, ante 1"),
        ("short-deck", {}, "ante 10, button blind 10"),
        ("short-deck", {"forced_bets": "antes-only"}, "ante 10"),
        ("short-deck", {"forced_bets": "two-blinds"}, "10 / 20, ante 10"),
    ],
)
def test_a_table_and_a_hand_dealt_at_it_have_the_same_stakes(game, choices, text):
    sitting = begin(game, **choices)
    stakes = sitting.game.table.stakes
    assert Stakes.of(sitting.hand.setup) == stakes
    assert (stakes_text(stakes), stakes_label(stakes)) == (text, text.capitalize())


def test_stakes_with_no_small_blind_still_read_as_blinds():
    setup = replace(begin(seats=3).hand.setup, blinds=(20, 0, 0), min_bet=20)
    assert stakes_text(Stakes.of(setup)) == "– / 20"


@pytest.mark.parametrize(
    ("stakes", "text"),
    [
        (Stakes(small_blind=10, big_blind=25), "$0.10 / $0.25"),
        (Stakes(button_blind=25), "button blind $0.25"),
        (Stakes(), "no blinds"),
    ],
)
def test_stakes_from_a_file_are_in_its_units(stakes, text):
    assert stakes_text(stakes, Units(2, "USD").text) == text
