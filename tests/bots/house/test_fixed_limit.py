"""The bots and the grades at a fixed limit, beside what is known of that game."""

from dataclasses import replace

import pytest

from feltwise.bots.house.bot import HouseBot
from feltwise.bots.house.reading import Reader, read
from feltwise.bots.house.skills import EXPERT, REGULAR
from feltwise.odds.range_text import parse_range
from feltwise.odds.tables import bits
from feltwise.records.grades import Verdict
from feltwise.rules.cards import parse_cards
from feltwise.rules.events import Move
from feltwise.rules.variants import LIMIT_HOLDEM
from feltwise.solver.sizing import LAST_STREET
from feltwise.solver.solve import solve
from feltwise.solver.spot import Spot
from feltwise.solver.tree import breadth_first
from feltwise.solver.weights import dot, tally, total
from tests.support.hands import DEEP, play
from tests.support.sittings import begin
from tests.support.strategies import percent_of_hands, turn_of
from tests.teach.review.test_textbook import last_grade

TWO, SIX = ({"stacks": [DEEP] * seats, "variant": LIMIT_HOLDEM} for seats in (2, 6))
BOARD = "Kd9s4c2hQs"
TO_THE_RIVER = "raise 200, call, check, bet 100, call, check, bet 200, call, check"


def percents(table, actions=""):
    return percent_of_hands(HouseBot("expert"), play(actions=actions, **table))


def test_heads_up_the_button_raises_most_hands_and_the_big_blind_defends_nearly_all():
    button, big_blind = percents(TWO), percents(TWO, "raise 200")
    assert button["r"] > 80 and button["c"] < 5
    assert big_blind["f"] < 10


def test_six_handed_opens_widen_toward_the_button():
    opens = [percents(SIX, "fold, " * folds)["r"] for folds in range(4)]
    assert opens == sorted(opens) and 12 < opens[0] < 23 and 33 < opens[-1] < 52


@pytest.mark.parametrize("level", ["regular", "expert"])
def test_a_straddle_and_an_ante_widen_the_first_seats_only_a_little(level):
    sitting = begin(LIMIT_HOLDEM.key, seats=9, straddle=True, big_blind_ante=True)
    hand = sitting.hand
    opens = percent_of_hands(HouseBot(level), hand)["r"]
    raised = sitting.after(hand.bet_or_raise(hand.to_act, 30)).hand
    assert 17 < opens < 30 and 7 < percent_of_hands(HouseBot(level), raised)["r"] < 0.75 * opens


def test_a_short_stack_raises_one_bet_and_is_never_made_to_shove():
    found = percents(TWO | {"stacks": [800] * 2})
    assert found["r"] > 50 and "a" not in found


@pytest.mark.parametrize("options", [{}, {"uncapped_heads_up": True}])
def test_a_street_is_solved_with_the_one_size_up_to_the_cap(options):
    hand = play(actions="raise 200, call, check, check", board=BOARD, **TWO, **options)
    nodes = breadth_first(read(Reader(REGULAR), hand).solved.node)
    totals = {move.to for node in nodes for move in node.moves if move.move.aggressive}
    assert totals == {200, 400, 600, 800}


def test_the_look_ahead_values_a_turn_as_the_exact_solver_does():
    """In a pot of six big bets, a river with no-limit's sizes would be far off."""
    ranges = [parse_range(text, LIMIT_HOLDEM) for text in ("KQ, JTs, 88, A4s", "99, 44, K9s, QJs")]
    spot = Spot.of(ranges, parse_cards(BOARD)[:4], 1_200, DEEP, LAST_STREET, 100)
    held, worths = spot.checked().ranges[0], []
    for budget in (EXPERT.budget, replace(EXPERT.budget, exact=None)):
        strategy = solve(spot, budget).strategy
        best = (strategy.values() * strategy.shares).sum(axis=0).take(strategy.groups)
        worths.append(dot(held, best) / total(held))
    assert worths[1] == pytest.approx(worths[0], abs=0.02 * spot.pot)


def test_a_river_is_seldom_folded():
    hand = play(actions=TO_THE_RIVER + ", bet 200", board=BOARD, **TWO)
    reading = read(Reader(EXPERT), turn_of(hand).view.hand)
    strategy = reading.strategy()
    held = tally(reading.ranges[hand.to_act], strategy.groups, strategy.shares.shape[1])
    assert strategy.moves[0].move is Move.FOLD
    assert dot(held, strategy.played[0]) / total(held) < 0.3


@pytest.mark.parametrize(
    ("hole", "line", "least"),
    [
        ("AhAc", "fold", Verdict.MISTAKE),
        ("Qh8c", "raise 200, fold", Verdict.MISTAKE),
        ("KhTc", TO_THE_RIVER + ", bet 200, fold", Verdict.BLUNDER),
        ("9h9c", TO_THE_RIVER + ", check", Verdict.MISTAKE),
        ("5h3c", TO_THE_RIVER + ", bet 200, call", Verdict.MISTAKE),
    ],
)
def test_a_textbook_error_is_a_fault(hole, line, least):
    assert last_grade(TWO, hole, line, BOARD).verdict >= least


def test_a_raise_past_the_cap_is_graded_where_the_room_allowed_it():
    line = TO_THE_RIVER + ", bet 200, raise 400, raise 600, raise 800, raise 1000"
    assert not last_grade(TWO | {"uncapped_heads_up": True}, "JhTc", line, BOARD).verdict.fault


def test_a_flop_of_nine_limpers_has_a_tree_that_is_quick_and_is_still_bet_for_value():
    nine = {"stacks": [DEEP] * 9, "variant": LIMIT_HOLDEM}
    hand = play(actions="call, " * 8 + "check, check, bet 100, call", board=BOARD, **nine)
    reading = read(Reader(REGULAR), turn_of(hand).view.hand)
    assert len(breadth_first(reading.solved.node)) < 1_200
    strategy = reading.strategy()
    folds, _calls, raises = strategy.played
    set_of_nines, nothing = (strategy.place(bits(parse_cards(each))) for each in ("9h9c", "7h2d"))
    assert raises[set_of_nines] > 0.5 and folds[nothing] > 0.9
