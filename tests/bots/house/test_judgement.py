from itertools import combinations
from random import Random

import pytest

from feltwise.bots.house.bot import HouseBot
from feltwise.bots.house.judgement import discard_advice
from feltwise.bots.house.reading import Reader, read
from feltwise.bots.house.skills import SKILLS
from feltwise.bots.protocol import Turn
from feltwise.game.roster import LEVELS
from feltwise.odds.discard import dominated
from feltwise.odds.equity import equity
from feltwise.odds.ranges import Range
from feltwise.rules.actions import Discard
from feltwise.rules.cards import parse_cards
from feltwise.rules.seat_view import SeatView
from feltwise.rules.variants import HOLDEM, PINEAPPLE
from feltwise.solver.combos import combos_of
from tests.support.hands import DEEP, play


def to_discard(holes, flop):
    hand = play([DEEP] * 2, "raise 250, call, check, bet 200, call", holes, flop, variant=PINEAPPLE)
    return SeatView.of(hand, 0)


@pytest.mark.parametrize("level", LEVELS)
def test_the_better_kicker_is_kept_beside_a_flush_draw(level):
    view = to_discard("Qs8c6d 2c2d3h", "Ks5sTs")
    assert HouseBot(level).act(Turn(view)) == Discard(0, *parse_cards("6d"))


def test_a_discard_is_the_best_by_the_calculators_exact_count(count):
    luck = Random(7)
    for _ in range(count(4, 300)):
        cards = [str(card) for card in luck.sample(PINEAPPLE.deck, 9)]
        view = to_discard("{}{}{} {}{}{}".format(*cards), "".join(cards[6:]))
        reading, flop = read(Reader(SKILLS["regular"]), view.hand), view.hand.board
        likely, sound = combos_of(PINEAPPLE).range_of(reading.ranges[1]), []
        likely = Range(HOLDEM, likely.weights)
        keeps = discard_advice(reading, 0, view.hole).keeps
        assert {frozenset(k.cards) for k in keeps} == {*map(frozenset, combinations(view.hole, 2))}
        for keep in keeps:
            counted = equity(HOLDEM, [keep.cards, likely], flop, (keep.discard,), exact=True)
            assert keep.equity == pytest.approx(counted.equity[0], abs=1e-4)
            sound += [] if dominated(keep.cards, keep.discard, flop) else [keep]
        assert keeps[0] is sound[0] is max(sound, key=lambda keep: keep.equity)
