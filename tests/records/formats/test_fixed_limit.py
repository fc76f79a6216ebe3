"""What only fixed-limit hands have: two sizes of bet, and a cap that some rooms lift."""

import json
import tomllib
from dataclasses import replace

import pytest
from pokerkit import HandHistory

from feltwise.game.stakes import Stakes
from feltwise.records.database.forms.play import read_setup, to_json, write_setup
from feltwise.records.formats.hand_files import HandFiles
from feltwise.records.formats.phh.writer import phh_text
from feltwise.records.formats.pokerstars.writer import pokerstars_text
from feltwise.records.record import Record
from feltwise.records.units import Units
from feltwise.rules.variants import LIMIT_HOLDEM
from feltwise.words.stakes import stakes_text
from tests.support.hands import DEEP, play

WAR = "raise 200, raise 300, raise 400, "
TURN_BET = "call, call, check, check, check, check, bet {}, fold, fold"


@pytest.fixture
def read(tmp_path):
    def read(text):
        (tmp_path / "hand.txt").write_text(text, encoding="utf-8")
        (record,) = HandFiles([tmp_path / "hand.txt"])
        return record

    return read


def played(actions, seats=3, **options):
    hand = play([DEEP] * seats, actions, variant=LIMIT_HOLDEM, **options)
    return Record("", ("Ann", "Bo", "Cy")[:seats], Units(), hand)


def test_phh_gives_both_bets_and_pokerkit_plays_it():
    record = played(TURN_BET.format(200))
    fields = tomllib.loads(text := phh_text(record))
    assert (fields["variant"], fields["small_bet"], fields["big_bet"]) == ("FT", 100, 200)
    assert "min_bet" not in fields
    *_steps, end = HandHistory.loads(text)
    assert tuple(end.stacks) == record.stacks


def test_pokerstars_text_is_headed_by_the_bets_and_not_the_blinds():
    text = pokerstars_text(played(TURN_BET.format(200)))
    assert "Hold'em Limit (100/200)" in text and "posts small blind 50" in text


@pytest.mark.parametrize("write", [phh_text, pokerstars_text])
@pytest.mark.parametrize(
    "record",
    [
        played(TURN_BET.format(200)),
        played(TURN_BET.format(250), big_bet=250),
        played(WAR + "fold, raise 500, raise 600, fold", uncapped_heads_up=True),
    ],
    ids=["usual", "another big bet", "past the cap"],
)
def test_the_rules_of_a_hand_come_back_from_a_file_and_from_its_stored_form(read, write, record):
    again, setup = read(write(record)), record.hand.setup
    assert again.stacks == record.stacks and again.hand.setup.limit == setup.limit
    assert again.hand.setup.big_bet == setup.big_bet
    assert read_setup(json.loads(to_json(write_setup(setup)))) == setup


def test_no_file_may_pass_the_cap_among_three(read):
    text = phh_text(played(WAR + "fold, fold")).replace("p3 f", "p3 cbr 500")
    assert "capped at 400" in read(text).message


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("big_bet = 200", "", "'big_bet' is missing"),
        ("big_bet = 200", "big_bet = 0", "The big bet must be"),
        ("small_bet = 100", "min_bet = 100", "'small_bet' is missing"),
        ("cbr 200", "cbr 300", "a bet on this street is 200"),
    ],
)
def test_a_wrong_size_is_refused_by_name(read, old, new, cause):
    assert cause in read(phh_text(played(TURN_BET.format(200))).replace(old, new)).message


def test_the_stakes_are_named_by_the_bets():
    stakes = Stakes.blinds(10).at(LIMIT_HOLDEM)
    assert stakes_text(stakes) == stakes_text(stakes.main) == "10 / 20 limit"
    assert stakes_text(replace(stakes, ante=1)) == "10 / 20 limit, ante 1"
    assert stakes_text(Stakes.of(played("", big_bet=250).hand.setup)) == "100 / 250 limit"
