import pytest

from feltwise.records.grades import GradeRow, Verdict
from feltwise.records.record import Record
from feltwise.records.units import Units
from feltwise.teach.review.grades import hero_turns
from feltwise.teach.review.moments import Moment
from feltwise.teach.review.spots import kind_of_spot
from tests.support.hands import play


@pytest.mark.parametrize(
    ("stacks", "spot"),
    [
        ([900, 900], "Pot 620 · Facing a raise to 520"),
        ([900, 520], "Pot 620 · Facing an all-in of 520"),
        ([300, 900], "Pot 400 · Your last 200 to call"),
    ],
)
def test_a_row_tells_only_of_the_chips_that_are_at_stake(stacks, spot):
    hand = play(stacks, "raise 520, fold", holes="KsKd AhQh")
    record = Record("", ("Me", "Ines"), Units(), hand, hero=0)
    [(at, (before, done))] = hero_turns(record).items()
    row = GradeRow(at, Verdict.BEST, 0, 0, kind_of_spot(before, 0), done.move, done.move, 0, 1)
    assert Moment.of(record, row, in_big_blinds=False).spot() == f"Pre-flop · Big blind · {spot}"


def test_a_player_to_whom_it_is_folded_is_first_in():
    hand = play([900] * 3, "fold, raise 300, fold", holes="KsKd AhQh 2c7d")
    record = Record("", ("Me", "Ines", "Kofi"), Units(), hand, hero=0)
    [(at, (before, done))] = hero_turns(record).items()
    row = GradeRow(at, Verdict.BEST, 0, 0, kind_of_spot(before, 0), done.move, done.move, 0, 1)
    assert (
        Moment.of(record, row, in_big_blinds=False).spot() == "Pre-flop · SB · Pot 150 · First in"
    )
    assert Moment.of(record, row, False).where(in_full=True).startswith("Pre-flop · Small blind · ")
