from dataclasses import replace
from itertools import pairwise

import pytest

from feltwise.game.length import length_of
from feltwise.game.options import Options
from feltwise.game.stakes import Stakes
from feltwise.game.structure import LARGEST_BLIND, SCHEDULES, Level, Structure, built_in
from feltwise.rules.errors import InvalidSetup
from feltwise.rules.prizes import Prizes, prize_ladder

HOME = Structure(name="Home", stack=5_000, levels=(Level(50), Level(100, 10)), seconds=600)


@pytest.mark.parametrize("schedule", SCHEDULES)
def test_built_in_blinds_only_rise_and_antes_come_later(schedule):
    plain, anted = built_in(schedule, 9), built_in(schedule, 9, antes=True)
    assert all(low.big_blind < high.big_blind for low, high in pairwise(plain.levels))
    assert (anted.stakes(3).ante, plain.stakes(4).ante) == (0, 0)
    big_blind = plain.level(4).big_blind
    assert anted.stakes(4) == Stakes.blinds(big_blind, big_blind // 10)


def test_blinds_go_on_rising_past_the_last_level():
    assert [HOME.level(n) for n in range(2, 8)] == [
        (big, big // 10) for big in (100, 150, 200, 300, 400, 600)
    ]
    assert HOME.level(10**9).big_blind == LARGEST_BLIND
    least = replace(HOME, levels=(Level(2),))
    assert [least.level(n).big_blind for n in range(1, 8)] == [2, 4, 6, 8, 10, 20, 30]


@pytest.mark.parametrize(
    ("change", "why"),
    [
        ({"stack": 99}, "100 to 10,000,000 chips"),
        ({"stack": 249}, "at least 5"),
        ({"seconds": 0}, "from 15 seconds"),
        ({"levels": ()}, "1 to 40 levels"),
        ({"levels": (Level(20), Level(25))}, "Level 2: the big blind must be even"),
        ({"levels": (Level(20), Level(10))}, "Level 2: the blinds may not fall"),
        ({"levels": (Level(20, 21),)}, "Level 1: the ante"),
        ({"shares": (30, 50)}, "place 2 gets more"),
        ({"shares": (1, 0)}, "more than nothing"),
    ],
)
def test_what_cannot_be_played_is_refused(change, why):
    with pytest.raises(InvalidSetup, match=why):
        replace(HOME, **change)


def minutes(level="regular", **change):
    options = replace(Options.usual("sit-and-go"), level=level)
    return (
        length_of(replace(options, own_structure=replace(options.structure, **change))).usual / 60
    )


def test_the_estimate_is_near_the_turbos_that_were_timed_and_follows_the_structure():
    assert minutes() == pytest.approx(23.2, rel=0.2)
    assert minutes(seconds=75) < minutes() < minutes(seconds=420)
    assert minutes(stack=500) < minutes() < minutes(stack=10_000)
    assert minutes(levels=(Level(100, 25),)) < minutes(levels=(Level(100),)) < minutes()
    assert minutes(stack=10**7, seconds=7_200, levels=(Level(2),) * 40) < 80 * 120


def test_any_field_is_paid_the_whole_pool_and_never_more_for_a_worse_place():
    for entrants in (*range(2, 201), 1_000):
        prizes = prize_ladder(entrants, 100)
        assert sum(prizes) == 100 * entrants and prizes[-1] > 100
        assert list(prizes) == sorted(prizes, reverse=True)
        assert entrants < 17 or abs(len(prizes) - 0.15 * entrants) <= 0.5
    assert [len(prize_ladder(n, 100)) for n in (18, 27, 45, 90, 180)] == [3, 4, 7, 14, 27]
    assert [prize_ladder(n, 100) for n in (2, 6, 9)] == [(200,), (390, 210), (450, 270, 180)]


def test_a_structures_shares_fit_any_field():
    assert prize_ladder(9, 100, (1, 1, 1)) == (300, 300, 300)
    assert prize_ladder(3, 100, (50, 30, 20)) == (188, 112)
    assert prize_ladder(2, 100, (50, 30, 20)) == (200,)
    assert prize_ladder(6, 100, (9_999, 1)) == (600,)


def test_prizes_differ_with_the_stacks_at_other_tables():
    alone, beside = Prizes((2, 1)), Prizes((2, 1), [5, 0, 9])
    assert alone == (2, 1) != beside == Prizes((2, 1), [9, 5]) != alone
    assert len({(2, 1), alone, beside}) == 2
    assert (alone.on_the_bubble(3), beside.on_the_bubble(3), beside.left(3)) == (True, False, 5)
