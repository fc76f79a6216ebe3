"""Hands under house rules are resumed, stored, exported, imported and dealt again."""

from dataclasses import replace
from random import Random

import pytest

from feltwise.game.options import HOUSE_RULES
from feltwise.records.database.forms.hand import hand_row, read_hand
from feltwise.records.database.forms.sitting import read_sitting, write_sitting
from feltwise.records.formats.phh.writer import phh_text
from feltwise.records.formats.pokerstars.writer import pokerstars_text
from feltwise.rules.cards import cards_text
from feltwise.teach.stepping.redeal import dealt_as_far_as
from feltwise.teach.stepping.situation_file import open_record
from tests.support import histories, replays
from tests.support.files import phh
from tests.support.sittings import begin, hands_of

ALL_IN = "d dh p1 AsAd; d dh p2 KsKd; p2 cbr 1000; p1 cc"
BOARDS = "d db 2c7d9h; d db Jc; d db 3h; d db Kh8c4d; d db 5s; d db 2h"
SHOWS = "p1 sm AsAd; p2 sm KsKd"


@pytest.mark.parametrize("game", ["holdem", "omaha", "short-deck", "pineapple"])
def test_a_game_is_resumed_stored_and_exported_as_it_was_played(game, tmp_path, count):
    first, twice = begin(game, depth=20, **dict.fromkeys(HOUSE_RULES, True)), 0
    for sitting in hands_of(first, count(8, 300)):
        hand, twice = sitting.hand, twice + (sitting.hand.run == 2)
        assert read_sitting(write_sitting(sitting)) == sitting
        record = read_hand(hand_row(sitting, False, 1_800_000_000) | {"id": 1})
        assert record.hand == hand
        copies = [replays.read(tmp_path, phh_text(record))]
        copies += [] if game == "pineapple" else [histories.read(pokerstars_text(record))]
        for copy in copies:
            assert (copy.hand.boards, copy.stacks) == (hand.boards, hand.stacks)
            assert copy.hand.setup.forced_bets == hand.setup.forced_bets
            assert copy.hand.setup.house_straddle == hand.setup.house_straddle
            assert copy.identity == record.identity
    assert twice


@pytest.mark.parametrize("ending", [f"{SHOWS}; {BOARDS}", f"{BOARDS}; {SHOWS}"])
def test_a_second_board_in_phh_needs_no_field_and_the_shows_may_come_last(ending, tmp_path):
    record = replays.read(tmp_path, phh(f"{ALL_IN}; {ending}"))
    assert list(map(cards_text, record.hand.boards)) == ["2c7d9hJc3h", "Kh8c4d5s2h"]
    assert (record.hand.over, record.stacks) == (True, (1000, 1000))
    assert open_record(record, Random(1)).stops.line[-1].hand.boards == record.hand.boards
    again = dealt_as_far_as(record.hand, record, Random(1), same_cards=True)
    assert again.line[-1].hand.boards == record.hand.boards


def test_no_card_is_on_both_boards(tmp_path):
    with pytest.raises(AssertionError, match="3h is dealt twice"):
        replays.read(tmp_path, phh(f"{ALL_IN}; {SHOWS}; {BOARDS.replace('5s', '3h')}"))


def test_the_sites_own_text_of_two_boards_is_read_and_written_alike(shared_hands):
    text = (shared_hands / "reported" / "run-twice.txt").read_text()
    record = histories.read(text)
    assert histories.nets(record) == {"Wrenna": -50, "pika_lune": -75, "Dunmore": -75}
    assert record.rake == 200
    written = pokerstars_text(replace(record, hero=None))
    assert written[written.index("*** FIRST FLOP") :].strip() == (
        text[text.index("*** FIRST FLOP") :].strip()
    )
    wrong = histories.read(text.replace("SECOND Board [Kd", "SECOND Board [Kc"))
    assert wrong.cause == "The summary's board is not the one that was dealt."
