from functools import cache
from itertools import permutations
from math import prod
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from feltwise.odds.icm import ERROR, icm, valuer
from feltwise.odds.prize_text import parse_payouts, parse_stacks
from feltwise.rules.errors import Refused
from feltwise.rules.prizes import Prizes, prize_ladder
from tests.support.finishing_orders import sampled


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


@given(
    st.lists(st.integers(0, 10**9) | st.sampled_from([0, 1e-12]), min_size=1, max_size=8),
    st.lists(st.integers(1, 10**12), min_size=1, max_size=4),
    st.lists(st.integers(1, 1000), min_size=1, max_size=13),
)
def test_beside_other_tables_values_are_the_exact_ones(stacks, elsewhere, prizes):
    prizes.sort(reverse=True)
    exact = icm([*stacks, *elsewhere], prizes)[: len(stacks)]
    found = valuer(Prizes(prizes, elsewhere), len(stacks), sum(stacks))(stacks)
    assert found == pytest.approx(exact, abs=ERROR * sum(prizes), rel=0)


@pytest.mark.parametrize(("big", "small"), [(30, 150), (27, 1), (1, 12), (3, 997)])
def test_a_big_field_of_two_sizes_of_stack_has_its_exact_values(big, small):
    prizes = prize_ladder(max(180, big + small), 100)

    @cache
    def won_by_the_big(bigs, smalls):
        if (place := big + small - bigs - smalls) == len(prizes) or not bigs:
            return 0
        chance = 7 * bigs / (7 * bigs + smalls)
        passed_over = won_by_the_big(bigs, smalls - 1) if smalls else 0
        return (
            chance * (prizes[place] + won_by_the_big(bigs - 1, smalls)) + (1 - chance) * passed_over
        )

    values, error = icm([7] * big + [1] * small, prizes), ERROR * sum(prizes)
    assert values[0] == pytest.approx(won_by_the_big(big, small) / big, abs=error, rel=0)
    assert sum(values) == pytest.approx(sum(prizes[: big + small]), abs=error, rel=0)


def test_any_big_field_agrees_with_finishing_orders_drawn_at_random():
    stacks, prizes = Random(1).choices(range(500, 9_000), k=180), prize_ladder(180, 100)
    means, errors = sampled(stacks, prizes, orders=10_000)
    assert max(abs(icm(stacks, prizes) - means) / errors) < 4


def test_stacks_as_people_type_them():
    assert parse_stacks(" 12,000, 8.5k;900/ 2 X 1,500 2×3\n") == [
        12e3,
        8.5e3,
        900,
        1500,
        1500,
        3,
        3,
    ]
    for text in ("12 000", "1,2,3", "999999999x1", "x", "3x"):
        with pytest.raises(Refused):
            parse_stacks(text)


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
