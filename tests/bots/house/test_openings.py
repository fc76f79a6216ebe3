from collections import Counter
from dataclasses import replace
from itertools import pairwise

import pytest

from feltwise.bots.house.bot import HouseBot
from feltwise.bots.house.reading import Reader, read
from feltwise.bots.house.skills import EXPERT
from feltwise.bots.house.sources import blueprint
from feltwise.game.options import Options
from feltwise.game.sitting import Sitting
from feltwise.game.usual_table import usual_setup
from feltwise.odds.icm import icm
from feltwise.odds.tables import bits
from feltwise.rules.cards import parse_cards
from feltwise.rules.dealer import start
from feltwise.rules.variants import HOLDEM, OMAHA, PLAYED, SHORT_DECK
from feltwise.solver.moves import letter
from feltwise.solver.starting_classes import starting_classes
from tests.support.hands import DEEP, play, table
from tests.support.strategies import percent_of_hands, turn_of

PRIZES = (500, 300, 200)


@pytest.mark.parametrize("level", ["regular", "expert"])
def test_ten_big_blinds_play_the_known_equilibrium(level):
    pushed = percent_of_hands(HouseBot(level), play([1_000] * 2))
    called = percent_of_hands(HouseBot(level), play([1_000] * 2, "all-in"))
    assert set(pushed) == {"f", "a"}
    assert (pushed["a"], called["c"]) == pytest.approx((58.3, 37.4), abs=1.5)


def shares_of(hole, hand, **more):
    strategy, found = HouseBot("expert").strategy(turn_of(hand, **more)), Counter()
    own = strategy.shares[:, strategy.place(bits(parse_cards(hole)))]
    for move, share in zip(strategy.moves, own, strict=True):
        found[letter(hand.betting, move)] += share
    return found


@pytest.mark.parametrize(("folds", "pluribus"), [*enumerate([19, 24, 30])])
def test_the_expert_opens_about_as_often_as_pluribus(folds, pluribus):
    opened = percent_of_hands(HouseBot("expert"), play([DEEP] * 6, "fold, " * folds))
    assert opened["r"] == pytest.approx(pluribus, abs=3)
    assert not opened["c"]


def test_the_button_opens_nearly_half_and_the_small_blind_both_raises_and_limps():
    button, small = (
        percent_of_hands(HouseBot("expert"), play([DEEP] * 6, "fold, " * folds)) for folds in (3, 4)
    )
    assert 40 < button["r"] < 50 and not button["c"]
    assert 55 < small["r"] + small["c"] < 70 and min(small["r"], small["c"]) > 20


@pytest.mark.parametrize(
    ("line", "hole", "kind"),
    [
        ("", "Ks7d", "f"),
        ("", "AsJs", "r"),
        ("fold, fold, fold", "2s2d", "r"),
        ("fold, fold, fold", "6s5s", "r"),
        ("fold, fold, fold", "Js2d", "f"),
        ("call, fold, fold", "KsQs", "r"),
        ("call, call, fold", "AsQd", "r"),
        ("call, call, fold", "9s9d", "r"),
        ("raise 230, fold, fold, fold, fold", "8s6s", "c"),
        ("raise 230, fold, fold, fold, fold", "Ks3d", "f"),
        ("raise 250, raise 800, fold, fold, fold, fold", "KsKd", "r"),
    ],
)
def test_the_expert_plays_textbook_hands_as_the_textbook_does(line, hole, kind):
    assert shares_of(hole, play([DEEP] * 6, line))[kind] > 0.6


@pytest.mark.parametrize("hole", ["QsJs9d8d", "QsJs9d8c"])
def test_omaha_plays_a_rundown_on_the_button_against_one_raise(hole):
    hand = play([DEEP] * 6, "fold, fold, raise 350", variant=OMAHA)
    assert shares_of(hole, hand)["f"] < 0.2
    assert shares_of("Ks8d3c2h", hand)["f"] > 0.95


def test_twenty_big_blinds_may_shove_from_the_last_seats():
    for line in "fold, fold, fold", "fold, fold, fold, fold", "fold, fold, fold, fold, call":
        assert "a" in percent_of_hands(HouseBot("expert"), play([2_000] * 6, line))
    assert shares_of("2s2d", play([2_000] * 6, "fold, fold, fold, fold"))["a"] > 0.5


@pytest.mark.parametrize(
    ("line", "holes"),
    [("", "2c3c 2d3d Ks7d"), ("raise 230, raise 750, fold", "2c3c 2d3d 2h3h 4c5c 4d5d Js6s")],
)
def test_a_clearly_bad_raise_is_not_about_equal_to_folding(line, holes):
    hand = play([DEEP] * 6, line, holes)
    fold, *_, raised = HouseBot("expert").advise(turn_of(hand)).choices
    assert fold.clearly_beats(raised)


def test_a_cold_four_bet_is_believed():
    bot, three_bet = HouseBot("expert"), "fold, fold, raise 250, raise 800"
    held = bot.strategy(turn_of(play([DEEP] * 6, "fold, fold, raise 250"))).shares[2]
    facing = bot.strategy(turn_of(play([DEEP] * 6, three_bet + ", raise 1900, fold, fold")))
    held = held * starting_classes(HOLDEM).frequency
    assert 0.35 < (held * facing.shares[0]).sum() / held.sum() < 0.8


@pytest.mark.parametrize("depth", [15, 20, 40, 100, 200])
@pytest.mark.parametrize("folds", range(5))
def test_no_open_is_the_minimum(depth, folds):
    moves = HouseBot("expert").strategy(turn_of(play([100 * depth] * 6, "fold, " * folds))).moves
    assert min(move.to for move in moves if move.move.aggressive) > 200


def test_the_big_blind_defends_less_the_more_it_costs():
    opens = (f"fold, fold, fold, raise {to}, fold" for to in (200, 250, 300, 500))
    folds = [percent_of_hands(HouseBot("expert"), play([DEEP] * 6, line))["f"] for line in opens]
    assert all(more > less + 4 for less, more in pairwise(folds))


def test_a_push_is_valued_with_its_own_cards_removed():
    classes, hand = starting_classes(HOLDEM), play([1_000] * 2)
    called = HouseBot("expert").strategy(turn_of(play([1_000] * 2, "all-in"))).shares[1]
    pushing = HouseBot("expert").strategy(turn_of(hand)).values()[1]
    met = classes.frequency[:, None] * classes.met
    calling = called[:, None] * met / met.sum(axis=0)
    worth = (calling * (2_000 * classes.equity - 950)).sum(axis=0) + 150 * (1 - calling.sum(axis=0))
    assert pushing == pytest.approx(worth, abs=2)


def test_with_prizes_a_fold_is_worth_the_chance_that_the_others_collide():
    """By `bench_push_fold`, the half of all hands that it would push without that loses 0.6%."""
    pushed = percent_of_hands(HouseBot("expert"), play([800] * 3), prizes=(65, 35))["a"]
    assert pushed < 40


def test_on_the_bubble_the_big_stack_pushes_more_and_is_called_less():
    stacks, bot = [3_000, 1_000, 200, 1_000], HouseBot()
    pushing, calling = play(stacks, "fold, fold"), play(stacks, "fold, fold, all-in")
    assert (
        percent_of_hands(bot, pushing, prizes=PRIZES)["a"]
        > 90
        > percent_of_hands(bot, pushing)["a"]
    )
    assert (
        percent_of_hands(bot, calling, prizes=PRIZES)["c"] < percent_of_hands(bot, calling)["c"] / 2
    )


def test_the_bubble_raises_the_price_of_a_call():
    hand = play([3_000, 1_000, 200, 1_000], "fold, fold, all-in")
    advice = HouseBot().advise(turn_of(hand, prizes=PRIZES))
    folded, won = (
        icm(stacks, PRIZES)[1] for stacks in ([3_100, 900, 200, 1_000], [2_000, 2_000, 200, 1_000])
    )
    assert (advice.price, advice.prize_price) == pytest.approx((0.45, folded / won))
    assert HouseBot().advise(turn_of(hand)).prize_price is None


@pytest.mark.parametrize("variant", PLAYED.values(), ids=PLAYED)
@pytest.mark.parametrize("seats", [2, 6])
def test_the_usual_tables_open_from_a_blueprint_at_every_depth(variant, seats):
    usual = Sitting.begin(Options(game=variant.key, seats=seats), "You", 0).hand.setup
    for depth in blueprint.DEPTHS[variant]:
        hand = start(replace(usual, stacks=(depth * usual.min_bet,) * seats), variant.deck)
        assert read(Reader(EXPERT), hand).solved is None


@pytest.mark.parametrize(
    "options",
    [{"ante": 10}, {"blinds": [50, 100, 200]}, {"variant": SHORT_DECK}, {"blinds": [0, 100]}],
)
def test_no_blueprint_covers_other_forced_bets(options):
    assert blueprint.first_page(table([DEEP] * 6, **options)) is None


def test_in_short_deck_the_first_seat_limps_less_the_more_there_are_to_raise_it():
    def played(seats):
        hand = start(usual_setup(SHORT_DECK, [10_000] * seats, 100), SHORT_DECK.deck)
        return 100 - percent_of_hands(HouseBot("expert"), hand)["f"]

    four, six, nine = map(played, (4, 6, 9))
    assert four > six > nine
    assert 30 < six < 45
    assert 18 < nine < 32


def test_on_the_bubble_a_covered_big_blind_calls_less_and_moves_in_with_its_best():
    hand = play([2_000, 2_000, 500, 4_500], "fold, raise 210, fold")
    chips, bubble = (percent_of_hands(HouseBot("expert"), hand, prizes=p) for p in ((), PRIZES))
    assert bubble["c"] < chips["c"] - 20
    assert shares_of("KsKh", hand, prizes=PRIZES)["c"] < 0.5


@pytest.mark.parametrize("stack", [2_500, 10_000])
def test_in_short_deck_aces_lose_little_by_limping_at_a_full_table(stack):
    setup = usual_setup(SHORT_DECK, [10_000] * 9, 100)
    hand = start(replace(setup, stacks=(stack, *setup.stacks[1:])), SHORT_DECK.deck)
    strategy = HouseBot("expert").strategy(turn_of(hand))
    _fold, limp, *raises = strategy.values()[:, strategy.place(bits(parse_cards("AsAh")))]
    assert limp > 0.85 * max(raises)
