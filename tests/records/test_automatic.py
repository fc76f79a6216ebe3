"""What was done for a player is known, wherever the hand goes, and is not graded."""

import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from feltwise.bots.policy import do_least
from feltwise.records.database.connection import DATABASE
from feltwise.records.database.export import export_hands
from feltwise.records.database.forms.sitting import read_sitting, write_sitting
from feltwise.records.database.importing import import_hands
from feltwise.records.database.library import Library
from feltwise.records.formats.hand_files import HandFiles
from feltwise.records.formats.registry import WRITERS
from feltwise.rules.actions import Fold
from feltwise.rules.hand import Phase
from feltwise.rules.seat_view import SeatView
from feltwise.teach.review.grades import decisions
from tests.support.histories import history, read
from tests.support.libraries import phh_hand, write_hands
from tests.support.sittings import begin, calling, one_action, played_out, query, store_hands

ANN, BOB = 0, 1
SEATS = "Ann ($100 in chips){}; Bob ($100 in chips); Cy ($100 in chips)"
PLAY = (
    "Dealt to Bob [2c 7d]; {}; Cy: calls $1; Ann: folds; Bob: checks; *** FLOP *** [Kd 7c 6h];"
    "{}; Bob: checks; Cy: bets $2; {}; Bob: folds; Uncalled bet ($2) returned to Cy;"
    "Cy collected $2.50 from pot"
)


def left_on_the_flop():
    sitting = begin()
    while not (sitting.hand.board and sitting.hand.to_act == sitting.seat):
        sitting = one_action(sitting, calling)
    return sitting.after_automatic(Fold(sitting.seat))


@pytest.mark.parametrize(
    ("remarks", "away", "automatic"),
    [
        (("", "", ""), "", set()),
        (("", "", "Bob has timed out"), "", {(BOB, 2)}),
        (("", "Bob has timed out while disconnected", ""), "", {(BOB, 1)}),
        (("", "Bob is disconnected", ""), "", {(BOB, 1), (BOB, 2)}),
        (("Bob is disconnected", "Bob is connected", ""), "", {(BOB, 0)}),
        (("Cy is disconnected", "", 'Cy said, "Bob has timed out"'), "", set()),
        (("", "", ""), " is sitting out", {(ANN, 0)}),
        (("Ann has returned", "", ""), " is sitting out", set()),
    ],
)
def test_what_pokerstars_does_for_an_absent_player(remarks, away, automatic):
    record = read(history(PLAY.format(*remarks), seats=SEATS.format(away)))
    assert record.automatic == automatic
    assert len(decisions(record)) == 3 - sum(seat == BOB for seat, _turn in automatic)


@pytest.mark.parametrize("format", WRITERS)
def test_the_fold_of_leaving_outlasts_a_crash_an_export_and_an_import(format, tmp_path):
    resumed = read_sitting(write_sitting(left_on_the_flop()))
    store_hands(tmp_path, [played_out(resumed, calling)])
    (path := tmp_path / "out.txt").write_text(WRITERS[format](Library(tmp_path).record(1), None))
    import_hands(elsewhere := tmp_path / "elsewhere", [path])
    for record in (Library(tmp_path).record(1), Library(elsewhere).record(1)):
        assert (record.automatic, len(decisions(record))) == ({(resumed.seat, 1)}, 1)
    assert not played_out(resumed).next_hand().automatic


def test_a_discard_is_marked_too_and_leaves_the_turns_as_they_were_counted(tmp_path):
    sitting = begin("pineapple")
    while (sitting.hand.phase, sitting.hand.to_act) != (Phase.DISCARD, sitting.seat):
        sitting = one_action(sitting, calling)
    sitting = sitting.after_automatic(discard := do_least(SeatView.of(sitting.hand, sitting.seat)))
    while sitting.hand.to_act != sitting.seat:
        sitting = one_action(sitting, calling)
    sitting = read_sitting(write_sitting(sitting.after_automatic(Fold(sitting.seat))))
    store_hands(tmp_path, [played_out(sitting, calling)])
    export_hands(tmp_path, path := tmp_path / "out.phhs")
    for record in (Library(tmp_path).record(1), *HandFiles([path])):
        first, _fold = (e for at, e in enumerate(record.hand.events) if record.was_automatic(at))
        assert (first.seat, first.card) == (discard.seat, discard.card)
        assert (sitting.seat, 2) in record.automatic


def test_a_copy_without_the_mark_does_not_take_it_off(tmp_path):
    texts = [history(PLAY.format("", "", last)) for last in ("", "Bob has timed out", "")]
    for text in texts:
        (path := tmp_path / "in.txt").write_text(text)
        import_hands(tmp_path, [path])
    export_hands(tmp_path, path := tmp_path / "out.phhs")
    assert [record.automatic for record in HandFiles([path])] == [{(BOB, 2)}]


@pytest.mark.parametrize("marks", [7, [7], [{"player": 9, "turn": 1}], [{"player": 1, "turn": 0}]])
def test_a_mark_that_makes_no_sense_is_passed_over(marks, tmp_path):
    [record] = HandFiles([write_hands(tmp_path / "in.phhs", [phh_hand(1, _automatic=marks)])])
    assert record == replace(record, automatic=frozenset()) and record.hand.over


def test_an_earlier_releases_fold_is_marked_if_the_game_ended_with_its_hand(tmp_path):
    """Of its four games, the person folded the last hand of three. The first was left later."""
    shutil.copy(Path(__file__).with_name("version-1.db"), tmp_path / DATABASE)
    last_hand = "FROM hands WHERE hands.sitting = results.sitting AND number = results.hands"
    query(tmp_path, f"UPDATE results SET ended_at = (SELECT played_at {last_hand}) WHERE id > 1")
    Library(tmp_path).catch_up()
    marked = query(tmp_path, "SELECT id, game FROM hands WHERE automatic > ''")
    assert [game for _id, game in marked] == ["short-deck", "pineapple"]
    for record in Library(tmp_path).records(id for id, _game in marked):
        [fold] = (each for at, each in enumerate(record.hand.events) if record.was_automatic(at))
        assert (fold.seat, fold.move.value) == (record.hero, "fold")


def test_importing_a_file_again_marks_its_time_outs(tmp_path):
    play = "Dealt to Cy [Ah Ad]; Cy: folds; Ann: folds; Bob collected $1 from pot"
    path, library = tmp_path / "a.txt", Library(tmp_path)
    for told, graded in (play, 1), (f"Cy has timed out; {play}", 0):
        path.write_text(history(told, "$1 | Rake $0"), encoding="utf-8")
        import_hands(tmp_path, [path])
        assert len(decisions(library.record(1))) == graded
