import pytest

from feltwise.rules.best_hand import best_hand
from feltwise.rules.cards import cards_text, parse_cards
from feltwise.rules.variants import HOLDEM, OMAHA, PINEAPPLE, SHORT_DECK
from feltwise.words.hands import short_label


def best(hole, board="", variant=HOLDEM):
    return best_hand(variant, parse_cards(hole), parse_cards(board))


@pytest.mark.parametrize(
    ("hole", "board", "name", "short_name"),
    [
        ("AsJd", "9c7h4s3d2c", "Ace high, jack kicker", "Ace high"),
        ("6s6d", "Kc9h4s", "Pair of sixes, king kicker", "Pair of sixes"),
        ("KsAd", "Kc9h9s3d3c", "Two pair, kings and nines, ace kicker", "Kings and nines"),
        ("7s7d", "7cQh2s", "Three of a kind, sevens, queen kicker", "Three sevens"),
        ("As2d", "3c4h5sKd", "Straight, five high", "Straight, five high"),
        ("Qs2s", "9s7s4sAd", "Flush, queen high", "Flush, queen high"),
        ("2s2d", "2cAhAs", "Full house, twos full of aces", "Twos full"),
        ("8s8d", "8cThTsTd", "Full house, tens full of eights", "Tens full"),
        ("JsJd", "JcJh3sKd", "Four of a kind, jacks, king kicker", "Four jacks"),
        ("As2s", "3s4s5s6d", "Straight flush, five high", "Straight flush"),
        ("AsKs", "QsJsTs9s", "Royal flush", "Royal flush"),
        ("QsQd", "", "Pair of queens", "Pair of queens"),
        ("2sTs", "", "Ten high, two kicker", "Ten high"),
    ],
)
def test_names(hole, board, name, short_name):
    hand = best(hole, board)
    assert (hand.name, short_label(hand)) == (name, short_name)


def test_the_five_cards_come_in_the_order_in_which_they_are_compared():
    assert cards_text(best("As9d", "Kc9hKs3d2c").cards) == "KcKs9h9dAs"
    assert cards_text(best("As2d", "3c4h5s").cards) == "5s4h3c2dAs"


def test_a_tie_with_the_board_plays_the_board():
    assert cards_text(best("9d8d", "9c8h7s6d5c").cards) == "9c8h7s6d5c"


def test_omaha_plays_exactly_two_hole_cards():
    assert short_label(best("AhKcQd2s", "3h5h8hJh9h", OMAHA)) == "Ace high"
    assert short_label(best("AhKhQhJh", "Th3c4d", OMAHA)) == "Ace high"
    assert best("AhAcAdAs", "", OMAHA).name == "Pair of aces"


def test_pineapple_plays_at_most_two_hole_cards_before_the_discard():
    assert short_label(best("AhKhQh", "JhTh2c", PINEAPPLE)) == "Ace high"


def test_the_lowest_short_deck_straight_is_nine_high():
    assert best("As6d", "7c8h9s", SHORT_DECK).name == "Straight, nine high"
