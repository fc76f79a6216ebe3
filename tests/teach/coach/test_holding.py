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
        (
            HOLDEM,
            "9c8d",
            "Kh7h6s",
            "king high (on the board, nine kicker) with an open-ended straight draw",
            8,
        ),
        (HOLDEM, "9h8h", "7h6h2s", "nine high with a straight flush draw", 15),
        (HOLDEM, "KsJd", "Kh7h2c", "a pair of kings (top pair)", 0),
        (HOLDEM, "As7d", "Kh7h2c", "a pair of sevens (second pair)", 0),
        (HOLDEM, "As2d", "Kh7h2c", "a pair of twos (bottom pair)", 0),
        (HOLDEM, "AsAd", "Kh7h2c", "a pair of aces (an overpair)", 0),
        (HOLDEM, "9s9d", "Kh7h2c", "a pair of nines (under the king)", 0),
        (HOLDEM, "AsQd", "7s7h2c", "a pair of sevens (on the board, ace kicker)", 0),
        (HOLDEM, "Qs9d", "5sKhKcAd2c", "a pair of kings (on the board, holding the queen)", 0),
        (HOLDEM, "KsJd", "Kh7h7c", "two pair, kings and sevens (top pair, on a paired board)", 0),
        (HOLDEM, "Ks7d", "Kh7h2c", "two pair, kings and sevens", 0),
        (HOLDEM, "7s7d", "Kh7h2c", "three sevens (a set)", 0),
        (HOLDEM, "4h3c", "Kh7h2hJh9s", "a king-high flush (holding the four)", 0),
        (HOLDEM, "2s2d", "9h8c7d6s5h", "a nine-high straight (all on the board)", 0),
        (OMAHA, "AhKc8d3s", "Qh7h2hJh4c", "ace high", 0),
        (PINEAPPLE, "AhQh2d", "Kh7h9c", "ace high with the nut flush draw", 9),
    ],
)
def test_a_hand_has_its_name_and_then_what_its_own_cards_add(variant, hole, board, name, outs):
    assert holding(variant, parse_cards(hole), parse_cards(board)) == Holding(name, outs)


def test_a_brief_name_drops_the_brackets_and_counts_several_draws():
    found = holding(HOLDEM, parse_cards("Kh9h"), parse_cards("AsAh7h"), brief=True)
    assert found.name == "a pair of aces with the nut flush draw"
    found = holding(HOLDEM, parse_cards("9h8h"), parse_cards("Th7h2s"), brief=True)
    assert found.name == "ten high with 15 outs"
