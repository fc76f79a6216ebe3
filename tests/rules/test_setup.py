import pytest

from feltwise.rules.chips import MAX_CHIPS
from feltwise.rules.errors import InvalidSetup
from tests.support.hands import DEEP, table


def posted(setup):
    return ", ".join(
        f"p{bet.seat + 1} {bet.kind.value} {bet.chips}{' all-in' * bet.all_in}"
        for bet in setup.forced_bets
    )


@pytest.mark.parametrize(
    ("setup", "bets"),
    [
        (table(ante=5), "p1 ante 5, p2 ante 5, p3 ante 5, p1 small blind 50, p2 big blind 100"),
        (table([DEEP] * 2), "p2 small blind 50, p1 big blind 100"),
        (table(blinds=[100]), "p1 big blind 100"),
        (table(blinds=[0, 0, 100]), "p3 button blind 100"),
        (table(blinds=[50, 100, 200]), "p1 small blind 50, p2 big blind 100, p3 straddle 200"),
        (
            table(posts=[0, 0, 100], dead_blinds=[0, 0, 50]),
            "p3 dead blind 50, p1 small blind 50, p2 big blind 100, p3 returning blind 100",
        ),
        (
            table([DEEP, 130, DEEP], antes=[0, 100], dead_antes=True),
            "p2 big-blind ante 100, p1 small blind 50, p2 big blind 30 all-in",
        ),
        (table([4, DEEP], ante=10), "p1 ante 4 all-in, p2 ante 4, p2 small blind 50"),
    ],
)
def test_antes_then_blinds_each_for_what_the_player_has_left(setup, bets):
    assert posted(setup) == bets


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"stacks": [DEEP], "blinds": []}, "2 to 10 players, not 1"),
        ({"stacks": [DEEP] * 11}, "2 to 10 players, not 11"),
        ({"stacks": [DEEP, 0]}, "Every stack must be 1 to"),
        ({"stacks": [DEEP, 10.5]}, "whole chips, not 10.5"),
        ({"stacks": [DEEP, MAX_CHIPS + 1]}, "Every stack must be"),
        ({"min_bet": 0}, "The minimum bet must be"),
        ({"ante": -1}, "Each of the antes must be"),
        ({"dead_blinds": [0] * 4}, "3 players but 4 dead blinds"),
        ({"stacks": [DEEP] * 10, "dead_button": True}, "needs an empty chair"),
    ],
)
def test_an_impossible_table_is_refused(options, cause):
    with pytest.raises(InvalidSetup, match=cause):
        table(**options)
