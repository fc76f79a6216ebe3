"""A million random hands of every game, checked after each event."""

from collections import Counter
from random import Random

import pytest

from feltwise.rules import events as ev
from tests.support.generators import any_setup, play_out, shuffled
from tests.support.hands import events
from tests.support.invariants import check_cards, check_chips, check_ending


@pytest.mark.parametrize("seed", range(10))
def test_every_hand_keeps_its_chips_and_cards_and_pays_the_right_players(seed, count):
    random, reached = Random(seed), Counter()
    for _ in range(count(60, 100_000)):
        setup = any_setup(random)
        deck = shuffled(setup.variant, random)
        steps, _ = play_out(setup, deck, random)
        for step in steps:
            check_chips(step)
        hand = steps[-1]
        check_cards(hand, deck)
        check_ending(hand)
        awards = events(hand, ev.Awarded)
        reached["side pot"] += len(awards) > 1
        reached["split pot"] += any(len(won.shares) > 1 for won in awards)
        reached["run twice"] += hand.run == 2
        reached["straddle"] += setup.house_straddle
        reached["big-blind ante"] += setup.big_blind_ante > 0
        reached["fixed limit"] += setup.variant.fixed_limit
        reached["no showdown"] += not hand.shown
    assert all(reached.values()), reached
