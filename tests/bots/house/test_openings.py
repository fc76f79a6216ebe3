import pytest

from feltwise.bots.house.bot import HouseBot
from feltwise.bots.house.sources import book
from feltwise.odds.icm import icm
from feltwise.rules.variants import OMAHA
from tests.support.hands import DEEP, play, table
from tests.support.strategies import percent_of_hands, turn_of

PRIZES = (500, 300, 200)


@pytest.mark.parametrize("level", ["regular", "expert"])
def test_ten_big_blinds_play_the_known_equilibrium(level):
    pushed = percent_of_hands(HouseBot(level), play([1_000] * 2))
    called = percent_of_hands(HouseBot(level), play([1_000] * 2, "all-in"))
    assert set(pushed) == {"f", "a"}
    assert (pushed["a"], called["c"]) == pytest.approx((58.3, 37.4), abs=1.5)


@pytest.mark.parametrize(("folds", "pluribus"), [*enumerate([18, 24, 31, 42, 33])])
def test_the_expert_opens_about_as_often_as_pluribus(folds, pluribus):
    opened = percent_of_hands(HouseBot("expert"), play([DEEP] * 6, "fold, " * folds))
    assert opened["r"] == pytest.approx(pluribus, abs=5)
    assert opened["c"] == pytest.approx(33 if folds == 4 else 0, abs=5)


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


@pytest.mark.parametrize("depth", book.DEPTHS)
@pytest.mark.parametrize("seats", [2, 3, 6, 9])
def test_every_depth_has_a_book_for_the_first_to_speak(seats, depth):
    page = book.first_page(table([100 * depth] * seats))
    assert "r" in book.book_of(book.book_name(seats, depth)).pages[page][0]


@pytest.mark.parametrize(
    "options", [{"ante": 10}, {"blinds": [50, 100, 200]}, {"variant": OMAHA}, {"blinds": [0, 100]}]
)
def test_no_book_covers_other_forced_bets_or_games(options):
    assert book.first_page(table([DEEP] * 6, **options)) is None
