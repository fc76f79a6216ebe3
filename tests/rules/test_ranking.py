from collections import Counter
from itertools import combinations, pairwise

import pytest

from feltwise.rules.cards import parse_cards
from feltwise.rules.ranking import SHORT_DECK_RANKING, STANDARD_RANKING, Category


@pytest.mark.parametrize(
    ("ranking", "hands", "distinct"),
    [
        (
            STANDARD_RANKING,
            [1_302_540, 1_098_240, 123_552, 54_912, 10_200, 5_108, 3_744, 624, 36, 4],
            7_462,
        ),
        (
            SHORT_DECK_RANKING,
            [122_400, 193_536, 36_288, 16_128, 6_120, 480, 1_728, 288, 20, 4],
            1404,
        ),
    ],
    ids=["52 cards", "36 cards"],
)
def test_the_count_of_each_rank_over_all_five_card_hands(ranking, hands, distinct):
    strengths = Counter(map(ranking.strength, combinations(ranking.deck, 5)))
    categories = Counter()
    for strength, times in strengths.items():
        categories[ranking.category(strength)] += times
    assert [categories[category] for category in Category] == hands
    assert len(strengths) == distinct


@pytest.mark.parametrize(
    ("ranking", "worst_first"),
    [
        (
            STANDARD_RANKING,
            "7c5d4h3s2c AcKdQh3s2c AcKdQhJs9c 2c2d5h4s3c 2c2d6h4s3c AcAdKhQsJc 3c3d2h2s4c "
            "KcKdQhQsAc AcAd2h2s3c 2c2d2h4s3c Ac2d3h4s5c 2c3d4h5s6c AcKdQhJsTc 7c5c4c3c2c "
            "AcKcQcJc8c AcKcQcJc9c 2c2d2hAsAc 3c3d3h2s2c 2c2d2h2s3c 2c2d2h2sAc Ac2c3c4c5c "
            "2c3c4c5c6c 9cTcJcQcKc TcJcQcKcAc",
        ),
        (
            SHORT_DECK_RANKING,
            "AcAdAhKsQc Ac6d7h8s9c 6c7d8h9sTc 6c6d6h7s7c AcAdAhKsKc 6c7c8c9cJc 6c6d6h6s7c "
            "Ac6c7c8c9c 6c7c8c9cTc TcJcQcKcAc",
        ),
    ],
    ids=["52 cards", "36 cards"],
)
def test_each_hand_beats_the_one_before(ranking, worst_first):
    for worse, better in pairwise(map(parse_cards, worst_first.split())):
        assert ranking.strength(worse) < ranking.strength(better), (worse, better)


def test_suits_never_break_a_tie():
    spades, clubs = parse_cards("AsJs8s4s2s"), parse_cards("2c4c8cJcAc")
    assert STANDARD_RANKING.strength(spades) == STANDARD_RANKING.strength(clubs)
