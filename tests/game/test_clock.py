import pytest

from feltwise.game.clock import BlindClock


def test_a_new_clock_is_stopped():
    assert BlindClock(60, banked=12).elapsed(now=1_000) == 12


@pytest.mark.parametrize(
    ("seconds", "level", "left"), [(0, 1, 60), (59.5, 1, 0.5), (60, 2, 60), (185, 4, 55)]
)
def test_the_level_and_the_time_left(seconds, level, left):
    clock = BlindClock(60).running(now=500)
    assert (clock.blind_level(500 + seconds), clock.left(500 + seconds)) == (level, left)


def test_a_pause_does_not_count():
    clock = BlindClock(60).running(100).stopped(130)
    assert clock.elapsed(900) == 30
    assert clock.running(900).elapsed(910) == 40


def test_starting_or_stopping_twice_changes_nothing():
    assert BlindClock(60).running(0).running(10).stopped(20).stopped(30).elapsed(40) == 20


def test_credit_counts_whether_running_or_stopped():
    clock = BlindClock(60)
    assert clock.credited(70).blind_level(0) == 2
    assert clock.running(0).credited(70).elapsed(5) == 75
