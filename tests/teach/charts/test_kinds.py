from random import Random

import numpy as np
import pytest

from feltwise.odds.kinds import Drawing, Made, Shape, Suits, draw_kind, made_kind, shape, suits
from feltwise.rules.best_hand import best_hand
from feltwise.rules.cards import parse_cards
from feltwise.rules.variants import HOLDEM, OMAHA, PINEAPPLE, SHORT_DECK
from feltwise.teach.charts.hands import hands_on
from feltwise.teach.coach.holding import holding
from feltwise.words.kinds import kind_label


def made(variant, hole, board):
    return made_kind(variant, best_hand(variant, hole, board), hole, board)


@pytest.mark.parametrize(
    ("variant", "hole", "board", "kind", "coach"),
    [
        (HOLDEM, "AsAd", "Kh7d2c", Made.OVERPAIR, "a pair of aces (an overpair)"),
        (HOLDEM, "QsQd", "Kh7d2c", Made.UNDER_TOP_CARD, "a pair of queens (under the king)"),
        (HOLDEM, "5s5d", "Kh7d2c", Made.LOW_POCKET_PAIR, "a pair of fives (under the king)"),
        (HOLDEM, "As7s", "Kh9d7c2h", Made.THIRD_PAIR, "a pair of sevens (third pair)"),
        (HOLDEM, "As2s", "Kh9d7c2h", Made.BOTTOM_PAIR, "a pair of twos (bottom pair)"),
        (
            HOLDEM,
            "As7s",
            "KhKd7c",
            Made.SECOND_PAIR,
            "two pair, kings and sevens (second pair, on a paired board)",
        ),
        (HOLDEM, "AsKs", "KhKd7c", Made.TRIPS, "three kings (trips)"),
        (HOLDEM, "AsQs", "KhKd7c", Made.ACE_HIGH, "a pair of kings (on the board, ace kicker)"),
        (
            HOLDEM,
            "5s5d",
            "KhKd7c7h9s",
            Made.LOWER_HIGH,
            "two pair, kings and sevens (all on the board)",
        ),
        (HOLDEM, "Ks7s", "Kh7d2c2h", Made.TWO_PAIR, "two pair"),
        (HOLDEM, "Kh3h", "Ah9h2h", Made.NUT_FLUSH, "an ace-high flush (the nut flush)"),
        (HOLDEM, "QhJh", "Ah9h2h", Made.LOWER_FLUSH, "an ace-high flush (holding the queen)"),
        (HOLDEM, "2h2d", "AhJh9h5h3h", Made.BOARD, "an ace-high flush (all on the board)"),
        (HOLDEM, "JsTd", "9h8d7c6s", Made.TOP_STRAIGHT, "a jack-high straight"),
        (HOLDEM, "AsTd", "9h8d7c6s", Made.LOWER_STRAIGHT, "a ten-high straight"),
        (HOLDEM, "5s5d", "9h8d7c6s5h", Made.BOARD, "a nine-high straight (all on the board)"),
        (SHORT_DECK, "As9d", "8h7d6c", Made.LOWER_STRAIGHT, "a nine-high straight"),
        (OMAHA, "AhKsQd3c", "9h7h4h2h", Made.ACE_HIGH, "ace high"),
        (OMAHA, "TsAdKd2c", "9h8d7c6s2h", Made.BOTTOM_PAIR, "a pair of twos (bottom pair)"),
        (OMAHA, "Ks7s2d3c", "Kh7d2c", Made.TOP_TWO_PAIR, "two pair"),
        (OMAHA, "7s7hAd3c", "Kh7d2c", Made.LOWER_SET, "three sevens (a set)"),
        (OMAHA, "Ks7sAd3c", "Kh7d2c2h", Made.TOP_TWO_PAIR, "two pair"),
    ],
)
def test_made_hands_and_what_the_coach_calls_them(variant, hole, board, kind, coach):
    hole, board = parse_cards(hole), parse_cards(board)
    assert made(variant, hole, board) is kind
    assert holding(variant, hole, board).name.startswith(coach)


@pytest.mark.parametrize(
    ("variant", "hole", "board", "kind"),
    [
        (HOLDEM, "AhQh", "Kh7h2c", Drawing.NUT_FLUSH),
        (HOLDEM, "Qh3d", "Kh7h2h", Drawing.FLUSH),
        (HOLDEM, "9h8d", "Th7h2h", Drawing.FLUSH_AND_STRAIGHT),
        (HOLDEM, "9h8h", "Th7h2c", Drawing.STRAIGHT_FLUSH),
        (HOLDEM, "AsAd", "9h8d7c6s", Drawing.NONE),
        (HOLDEM, "AsKs", "9s7d2c", Drawing.OVERCARDS),
        (SHORT_DECK, "AsKd", "8h7d6c", Drawing.GUTSHOT),
        (OMAHA, "JsTd9c2d", "8h7d3c", Drawing.WRAP),
        (OMAHA, "AhQsQdJc", "8h3h2h", Drawing.NONE),
        (OMAHA, "AhJh9cTd", "8h7h2c", Drawing.NUT_FLUSH_AND_STRAIGHT),
    ],
)
def test_draws(variant, hole, board, kind):
    assert draw_kind(variant, parse_cards(hole), parse_cards(board)) is kind


@pytest.mark.parametrize(
    ("hole", "ranks", "suited"),
    [
        ("AsAhKsKh", Shape.ACES, Suits.DOUBLE_SUITED),
        ("AsAhAd2s", Shape.THREE_ALIKE, Suits.TO_THE_ACE),
        ("9s8s7d5c", Shape.RUNDOWN, Suits.SINGLE_SUITED),
        ("Ks8h4d2c", Shape.RAGGED, Suits.RAINBOW),
        ("AsKsTh", Shape.BROADWAY, Suits.TO_THE_ACE),
    ],
)
def test_shapes(hole, ranks, suited):
    assert (shape(parse_cards(hole)), suits(parse_cards(hole))) == (ranks, suited)


@pytest.mark.parametrize("variant", [HOLDEM, SHORT_DECK, OMAHA], ids=lambda each: each.key)
@pytest.mark.parametrize("board", ["", "Ah9h7h", "KhKd7h", "9h8d7h6s", "QhQd9h7h7c"])
def test_every_hand_is_of_one_kind_in_each_family_and_that_is_its_own(variant, board):
    board = parse_cards(board)
    hands = hands_on(variant, board)
    for family in set(map(type, hands.kinds)):
        masks = [mask for kind, mask in hands.kinds.items() if type(kind) is family]
        assert (np.sum(masks, axis=0) == (hands.room > 0)).all()
    assert len(set(map(kind_label, hands.kinds))) == len(hands.kinds)
    for place in Random(1).sample(np.flatnonzero(hands.room).tolist(), 150 * bool(board)):
        hole = hands.cards[place]
        assert hands.kinds[made(variant, hole, board)][place]
        assert len(board) == 5 or hands.kinds[draw_kind(variant, hole, board)][place]


def test_short_deck_lists_a_flush_over_a_full_house():
    for variant, first in ((SHORT_DECK, Made.NUT_FLUSH), (HOLDEM, Made.FULL_HOUSE)):
        kinds = hands_on(variant, parse_cards("QhQd9h7h7c")).kinds
        assert next(kind for kind in kinds if kind in (Made.NUT_FLUSH, Made.FULL_HOUSE)) is first


def test_pineapple_has_a_grid_only_from_the_flop():
    assert not hands_on(PINEAPPLE, ()).cells
    assert len(hands_on(PINEAPPLE, parse_cards("Kh7d2c")).cells) == 169
