from dataclasses import replace
from itertools import combinations
from math import isfinite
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
from feltwise.rules.actions import Discard, Fold
from feltwise.rules.cards import parse_cards
from feltwise.rules.events import Move
from feltwise.rules.seat_view import SeatView
from feltwise.rules.variants import HOLDEM, OMAHA, PINEAPPLE, PLAYED
from feltwise.solver.combos import combos_of
from tests.support.generators import any_setup, play_out, shuffled
from tests.support.hands import DEEP, play, table, then
from tests.support.strategies import turn_of


def to_discard(holes, flop):
    hand = play([DEEP] * 2, "raise 250, call, check, bet 200, call", holes, flop, variant=PINEAPPLE)
    return SeatView.of(hand, 0)


@pytest.mark.parametrize("level", LEVELS)
def test_the_better_kicker_is_kept_beside_a_flush_draw(level):
    view = to_discard("Qs8c6d 2c2d3h", "Ks5sTs")
    assert HouseBot(level).act(Turn(view)) == Discard(0, *parse_cards("6d"))


def test_a_discard_is_the_best_by_the_calculators_exact_count(count):
    luck = Random(7)
    for _ in range(count(2, 300)):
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


def any_table(variant, luck):
    """Either with odd blinds and short stacks, or deep enough to bet on every street."""
    if luck.random() < 0.5:
        return replace(any_setup(luck), variant=variant)
    stacks = [luck.choice([150, 2_345, DEEP, 9 * DEEP]) for _ in range(luck.choice([2, 2, 3, 6]))]
    return table(stacks, variant, ante=luck.choice([0, 10]))


@pytest.mark.parametrize("variant", PLAYED.values(), ids=PLAYED)
def test_any_legal_wager_has_a_value_and_an_error_after_any_play(variant, count):
    luck, valued = Random(variant.key), 0
    while valued < count(8, 1_000):
        setup, prizes = any_table(variant, luck), luck.choice([(), (), (50, 30, 20)])
        bot = HouseBot(luck.choice(["regular", "quick-expert"]))
        steps, _ = play_out(setup, shuffled(variant, luck), luck)
        asked = [hand for hand in steps if hand.legal]
        for hand in luck.sample(asked, min(3, len(asked))):
            seat, (least, most) = hand.to_act, hand.legal.raise_to or (0, 0)
            totals = [least, most, luck.randint(least, most)] if most else []
            raises = [hand.bet_or_raise(seat, to) for to in totals]
            wager = luck.choice([Fold(seat), hand.check_or_call(seat), *raises])
            choices = bot.advise(turn_of(hand, prizes=prizes), wager).choices
            done = hand.betting.judge(wager, hand.pot_for_limit)
            assert [choice.acted for choice in choices].count(done) == 1
            for choice in choices:
                assert isfinite(choice.value) and 0 < choice.error < sum(setup.stacks)
                assert choice.acted.move is not Move.FOLD or choice.value == 0
                assert choice.acted.move is not Move.CHECK or choice.value >= 0
                assert not (choice.share and any(c.clearly_beats(choice) for c in choices))
            assert sum(choice.share for choice in choices) == pytest.approx(1)
            valued += 1


def test_a_table_without_blinds_can_be_checked_down_by_the_expert():
    hand = play([DEEP] * 2, blinds=[])
    while hand.legal:
        choices = HouseBot("quick-expert").advise(turn_of(hand)).choices
        assert all(isfinite(choice.value) and choice.error > 0 for choice in choices)
        hand = then(hand, "check")
    assert len(hand.board) == 5


LIMPED = "fold, fold, fold, call, check, bet 100, call, bet 300, call"
RAISED = "raise 250, call, check, check, check, check"


@pytest.mark.parametrize("last", ["check", "bet 400"])
@pytest.mark.parametrize(("seats", "line"), [(5, LIMPED), (2, RAISED)])
def test_a_move_that_closes_the_river_is_worth_what_its_equity_says(seats, line, last, count):
    luck = Random(3)
    for _ in range(count(3, 40)):
        cards = [str(card) for card in luck.sample(HOLDEM.deck, 5 + 2 * seats)]
        holes = " ".join(map(str.__add__, cards[5::2], cards[6::2]))
        hand = play([DEEP] * seats, f"{line}, {last}", holes, "".join(cards[:5]))
        advice, call = HouseBot("quick-expert").advise(turn_of(hand)), hand.legal.call or 0
        [closing] = advice.of_kind(Move.CHECK, Move.CALL)
        worth = advice.equity * (hand.pot + call) - call
        assert closing.value == pytest.approx(worth, abs=closing.error)


def test_a_call_that_ends_the_betting_is_worth_what_the_hands_own_equity_says():
    luck = Random(5)
    for _ in range(6):
        cards = [str(card) for card in luck.sample(OMAHA.deck, 13)]
        holes, board = "{}{}{}{} {}{}{}{}".format(*cards), "".join(cards[8:])
        hand = play([DEEP] * 2, f"{RAISED}, bet 400", holes, board, variant=OMAHA)
        advice = HouseBot().advise(turn_of(hand))
        assert advice.of_kind(Move.CALL)[0].value == pytest.approx(advice.equity * 1_300 - 400)


@pytest.mark.parametrize("hole", ["4c3c", "6d5c", "Ad2d"])
def test_a_rare_bet_is_no_reason_to_shove_any_two_cards(hole):
    hand = play([DEEP] * 2, f"{RAISED}, check, bet 750", f"{hole} 8c3d", "Kh7h2c9sJs")
    assert not HouseBot("expert").advise(turn_of(hand)).best.acted.all_in
