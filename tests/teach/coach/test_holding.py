import pytest

from feltwise.rules.cards import parse_cards
from feltwise.rules.variants import HOLDEM, OMAHA, PINEAPPLE
from feltwise.teach.coach.holding import Holding, holding


@pytest.mark.parametrize(
    ("variant", "hole", "board", "name", "outs"),
    [
        (HOLDEM, "QhAh", "", "ace-queen suited", 0),
        (HOLDEM, "6c6d", "", "a pair of sixes", 0),
        (HOLDEM, "AhQh", "Kh7h2c9s", "ace high with the nut flush draw", 9),
        (HOLDEM, "9c8d", "Kh7h6s", "an unpaired nine-eight with an open-ended straight draw", 8),
        (HOLDEM, "9h8h", "7h6h2s", "nine high with a straight flush draw", 15),
        (HOLDEM, "KsJd", "Kh7h2c", "top pair", 0),
        (HOLDEM, "As7d", "Kh7h2c", "second pair", 0),
        (HOLDEM, "As2d", "Kh7h2c", "bottom pair", 0),
        (HOLDEM, "AsAd", "Kh7h2c", "an overpair", 0),
        (HOLDEM, "9s9d", "Kh7h2c", "a pair of nines under the king", 0),
        (HOLDEM, "AsQd", "7s7h2c", "ace high on a paired board", 0),
        (HOLDEM, "KsJd", "Kh7h7c", "top pair on a paired board", 0),
        (HOLDEM, "Ks7d", "Kh7h2c", "two pair", 0),
        (HOLDEM, "7s7d", "Kh7h2c", "a set of sevens", 0),
        (HOLDEM, "4h3c", "Kh7h2hJh9s", "a flush holding the four", 0),
        (HOLDEM, "2s2d", "9h8c7d6s5h", "the board's own straight", 0),
        (OMAHA, "AhKc8d3s", "Qh7h2hJh4c", "ace high", 0),
        (PINEAPPLE, "AhQh2d", "Kh7h9c", "ace high with the nut flush draw", 9),
    ],
)
def test_a_hand_is_described_by_what_its_own_cards_add(variant, hole, board, name, outs):
    assert holding(variant, parse_cards(hole), parse_cards(board)) == Holding(name, outs)
