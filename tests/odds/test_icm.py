from itertools import permutations
from math import prod

import pytest
from hypothesis import given
from hypothesis import strategies as st

from feltwise.odds.icm import icm
from feltwise.odds.prize_text import parse_payouts
from feltwise.rules.errors import Refused


@given(
    st.lists(st.integers(1, 10**9), min_size=1, max_size=5),
    st.lists(st.integers(1, 1000), min_size=1, max_size=6),
)
def test_values_are_the_average_over_every_order_of_finishing(stacks, prizes):
    prizes.sort(reverse=True)
    values = [0] * len(stacks)
    for order in permutations(range(len(stacks))):
        chips = [stacks[player] for player in order]
        chance = prod(stack / sum(chips[place:]) for place, stack in enumerate(chips))
        for player, prize in zip(order, prizes, strict=False):
            values[player] += chance * prize
    assert icm(stacks, prizes) == pytest.approx(values)


def test_nine_equal_stacks_share_alike():
    assert icm([1500] * 9, [50, 30, 20]) == pytest.approx([100 / 9] * 9)


def test_empty_stacks_share_the_last_places():
    assert icm([0, 300, 0, 100], [50, 30, 20]) == pytest.approx([10, 45, 10, 35])


@pytest.mark.parametrize(
    ("stacks", "payouts", "cause"),
    [
        ([], [1], "1 to 1,000 stacks"),
        ([1] * 1_001, [1], "1 to 1,000 stacks"),
        ([0, 0], [1], "must have chips"),
        ([5, -1], [1], "run from 0"),
        ([5, float("nan")], [1], "run from 0"),
        ([5, 5], [], "must be a prize"),
        ([5, 5], [20, 30], "place 2 gets 30"),
    ],
)
def test_impossible_tournaments_are_refused(stacks, payouts, cause):
    with pytest.raises(Refused, match=cause):
        icm(stacks, payouts)


@pytest.mark.parametrize(
    ("text", "payouts"),
    [
        ("50,30,20", (50, 30, 20)),
        ("50%, 30%, 20%", (50, 30, 20)),
        ("500,300,200", (500, 300, 200)),
        ("$500,$300,$200", (500, 300, 200)),
        ("$1,500, $900", (1500, 900)),
        ("1,000/600.50", (1000, 600.5)),
        ("1.5k 900", (1500, 900)),
        ("1 500 / 900", (1500, 900)),
        ("10\u202f000 €, 5\u202f250 €", (10_000, 5250)),
        ("500 300 200", (500, 300, 200)),
        ("500, 300 200", (500, 300, 200)),
        ("100 100/50", (100, 100, 50)),
        ("50-30-20", (50, 30, 20)),
        ("50\t30\r\n20\r\n", (50, 30, 20)),
        ("\uff15\uff10\uff0c\uff13\uff10", (50, 30)),
        ("0.65,0.35,0", (0.65, 0.35, 0)),
    ],
)
def test_payouts_are_read_as_people_type_them(text, payouts):
    assert parse_payouts(text) == payouts


@pytest.mark.parametrize("text", ["1,000,600", "1,500,900", "62,5% 37,5%"])
def test_commas_that_do_two_jobs_are_refused(text):
    with pytest.raises(Refused, match="slashes"):
        parse_payouts(text)
