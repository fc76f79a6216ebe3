from random import Random

import pytest

from feltwise.rules.cards import UNKNOWN, parse_cards
from feltwise.rules.dealer import start
from feltwise.rules.stacking import dealt_from, shuffled_in, stacked
from feltwise.rules.variants import HOLDEM, OMAHA, SHORT_DECK
from tests.support.hands import table, then


@pytest.mark.parametrize("variant", [HOLDEM, OMAHA, SHORT_DECK], ids=lambda v: v.key)
@pytest.mark.parametrize("seats", [2, 9])
def test_the_dealer_deals_what_was_stacked(variant, seats):
    setup = table([1_000] * seats, variant)
    holes = [parse_cards("As"), *[()] * (seats - 2), parse_cards("KdQd")]
    board = (*parse_cards("6c7c"), UNKNOWN, UNKNOWN, *parse_cards("Th"))
    deck = shuffled_in(setup, stacked(setup, holes, board), Random(1))
    hand = then(start(setup, deck), "call, " * (seats - 1) + "check down")
    assert (hand.holes[0][:1], hand.holes[-1][:2]) == (holes[0], holes[-1])
    assert (hand.board[:2], hand.board[4]) == (board[:2], board[4])
    assert dealt_from(setup, deck) == (hand.holes, hand.board)
    assert sorted(deck) == sorted(variant.deck)
