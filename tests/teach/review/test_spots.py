import pytest

from feltwise.teach.review.spots import kind_of_spot
from feltwise.words.grades import spot_label
from tests.support.hands import DEEP, play


@pytest.mark.parametrize(
    ("line", "label"),
    [
        ("fold", "Pre-flop · BTN · Unopened pot"),
        ("call", "Pre-flop · BTN · Facing a limp"),
        ("call, raise 400", "Pre-flop · SB · Facing a raise"),
        ("raise 300, raise 900", "Pre-flop · SB · Facing a 3-bet"),
        ("raise 300, raise 900, raise 2000", "Pre-flop · Big blind · Facing a 4-bet"),
        ("raise 300, raise 900, raise 6000", "Pre-flop · Big blind · Facing an all-in"),
        ("fold, fold, all-in", "Pre-flop · Big blind · Facing an all-in"),
        ("fold, fold, call, check", "Flop · SB · Limped pot · First to act"),
        ("fold, raise 300, call, fold, check", "Flop · BTN · Raised pot · Checked to"),
        (
            "fold, raise 300, raise 900, fold, call, bet 500",
            "Flop · BTN · 3-bet pot · Facing a bet",
        ),
        (
            "fold, fold, call, check, bet 100, call, bet 100, raise 400",
            "Turn · SB · Limped pot · Facing a raise",
        ),
    ],
)
def test_a_spot_is_told_by_street_position_pot_and_what_is_faced(line, label):
    hand = play([DEEP, 5000, DEEP, DEEP], line)
    assert spot_label(kind_of_spot(hand, hand.to_act)) == label
