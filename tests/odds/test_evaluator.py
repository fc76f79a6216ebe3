import random
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import combinations, pairwise

import phevaluator
import pytest

from feltwise.odds.tables import bits, evaluator, strength_of
from feltwise.rules.best_hand import best_hand
from feltwise.rules.ranking import Ranking
from feltwise.rules.variants import HOLDEM, OMAHA, SHORT_DECK, Variant


@pytest.mark.parametrize(("variant", "kinds"), [(HOLDEM, 7462), (SHORT_DECK, 1404)])
def test_every_five_cards_rank_as_the_rules_say(variant, kinds):
    value, strength = evaluator(variant).value, variant.ranking.strength
    masks = combinations([bits([card]) for card in variant.deck], 5)
    hands = zip(combinations(variant.deck, 5), map(sum, masks), strict=True)
    found = sorted({(value(0, mask), strength(five)) for five, mask in hands})
    assert [each for each, _ in found] == list(range(1, kinds + 1))
    assert all(worse < better for (_, worse), (_, better) in pairwise(found))


@pytest.mark.parametrize("variant", [HOLDEM, SHORT_DECK, OMAHA], ids=lambda each: each.key)
@pytest.mark.parametrize("shared", [3, 4, 5])
@pytest.mark.parametrize("suits", ["cdhs", "hs"])
def test_a_hand_on_a_board_is_its_best_five(variant, shared, suits, count):
    deck, deal = [card for card in variant.deck if card.suit in suits], random.Random(1)
    for _ in range(count(400, 20_000)):
        cards = tuple(deal.sample(deck, variant.hole_cards + shared))
        hole, board = cards[shared:], cards[:shared]
        value = evaluator(variant).value(bits(hole), bits(board))
        assert strength_of(variant, value) == best_hand(variant, hole, board).strength


@pytest.mark.parametrize(
    ("variant", "oracle"),
    [(HOLDEM, phevaluator.evaluate_cards), (OMAHA, phevaluator.evaluate_omaha_cards)],
)
def test_river_hands_rank_as_phevaluator_says(variant, oracle, count):
    deal, value = random.Random(2), evaluator(variant).value
    for _ in range(count(20_000, 2_000_000)):
        cards = deal.sample(variant.deck, 5 + variant.hole_cards)
        assert value(bits(cards[5:]), bits(cards[:5])) == 7463 - oracle(*map(str, cards))


def test_threads_that_ask_at_once_share_one_table():
    unbuilt = Variant("new", "New", 2, Ranking(6, HOLDEM.ranking.order))
    with ThreadPoolExecutor(4) as pool:
        assert len(set(pool.map(evaluator, [unbuilt] * 4))) == 1


def test_importing_builds_no_table():
    script = (
        "import feltwise.odds.draws, feltwise.odds.equity, feltwise.odds.range_text\n"
        "from feltwise.rules.ranking import _strength\n"
        "print(_strength.cache_info().currsize)"
    )
    assert subprocess.check_output([sys.executable, "-c", script]).strip() == b"0"
