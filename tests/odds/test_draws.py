import pytest

from feltwise.odds.draws import Outs, draws, outs, outs_against
from feltwise.rules.cards import parse_cards
from feltwise.rules.variants import HOLDEM, OMAHA, PINEAPPLE, SHORT_DECK
from feltwise.words.draws import draw_name


@pytest.mark.parametrize(
    ("game", "hole", "board", "named"),
    [
        (HOLDEM, "Ah5h", "Kh8h9c", "nut flush draw 9"),
        (HOLDEM, "Kh5h", "Ah8h9c", "nut flush draw 9"),
        (HOLDEM, "Qh5h", "Ah8h9c", "flush draw 9"),
        (HOLDEM, "Qh5c", "Ah8h9h", "flush draw 9"),
        (HOLDEM, "Qc5c", "Ah8h9h2h", ""),
        (HOLDEM, "9c8d", "7s6h2d", "open-ended straight draw 8, two overcards 6"),
        (HOLDEM, "3c2d", "4s5hKd", "open-ended straight draw 8"),
        (HOLDEM, "JcTd", "QsKh2d", "open-ended straight draw 8"),
        (HOLDEM, "AcKd", "QsJh2d", "gutshot 4, two overcards 6"),
        (HOLDEM, "9c7d", "Js8h5d", "double gutshot 8"),
        (HOLDEM, "2c2d", "9s8h7d6c", ""),
        (HOLDEM, "Jc2d", "9s8h7d6c", "gutshot 4"),
        (
            HOLDEM,
            "9h8h",
            "7h6hKc",
            "straight flush draw 2, flush draw 9, open-ended straight draw 8",
        ),
        (HOLDEM, "9h8h", "Kh3d2c", "backdoor flush draw 0"),
        (HOLDEM, "9c8d", "7s6h5d", ""),
        (HOLDEM, "Ah5h", "Kh8h9c2d3s", ""),
        (HOLDEM, "Ah5h", "", ""),
        (SHORT_DECK, "7c6d", "8s9hKd", "open-ended straight draw 8"),
        (SHORT_DECK, "Ah6h", "KhQh6c", "nut flush draw 5"),
        (OMAHA, "Ah5c5d2s", "Kh8h9h", ""),
        (OMAHA, "JcTd7h6s", "9s8h2d", "wrap 20"),
        (OMAHA, "Ah2hKs3s", "Qh8h9s7s", "nut flush draw 9, flush draw 9"),
        (OMAHA, "Tc2d2h3s", "9s8h7d", ""),
        (PINEAPPLE, "Ah5h2c", "Kh8h9c", "nut flush draw 9"),
        (PINEAPPLE, "Ah5h2h", "Kh8h9c", "nut flush draw 8"),
        (PINEAPPLE, "Ah5h", "Kh8h9cQd", "nut flush draw 9"),
    ],
)
def test_draws_are_named_with_their_outs(game, hole, board, named):
    found = draws(game, parse_cards(hole), parse_cards(board))
    assert ", ".join(f"{draw_name(draw)} {len(draw.outs)}" for draw in found) == named


@pytest.mark.parametrize(
    ("game", "hole", "board", "cards"),
    [
        (HOLDEM, "5c5d", "Ks9h2d", "5s5h"),
        (HOLDEM, "AcKd", "Ks9h2d", "AsAhAd KhKc"),
        (HOLDEM, "5c5d", "5s9h2d", "5h 9s9d9c 2s2h2c"),
        (HOLDEM, "Ac3d", "9s9h9d2c", "AsAhAd 3s3h3c"),
        (OMAHA, "AcAd7s2h", "AsKh9d", "Ah KsKdKc 9s9h9c"),
        (PINEAPPLE, "QcQd2s", "Ks9h5d", "QsQh"),
        (HOLDEM, "5c5d", "", ""),
    ],
)
def test_outs_improve_the_hand_and_not_just_the_board(game, hole, board, cards):
    assert set(outs(game, parse_cards(hole), parse_cards(board))) == set(parse_cards(cards))


def against(holes, board, dead=""):
    hands = [parse_cards(hole) for hole in holes.split()]
    return outs_against(HOLDEM, hands, parse_cards(board), parse_cards(dead))


def test_a_flush_card_that_fills_the_set_is_no_out():
    drawing, leading = against("AhKh QsQd", "Qh7h2c3d", dead="4h")
    assert drawing == Outs(parse_cards("JhTh9h8h6h5h"), ())
    assert leading == Outs((), ())


def test_outs_to_a_split_pot_are_kept_apart():
    _, behind = against("AhQd Ac3d", "AsKd9c7h")
    assert behind.win == parse_cards("3s3h3c")
    assert behind.tie == parse_cards("9s9h9d 7s7d7c")
