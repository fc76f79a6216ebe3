from itertools import permutations

import pytest

from feltwise.game.stakes import Stakes
from feltwise.game.table import Player, Table
from feltwise.rules.button import Button
from feltwise.rules.pots import OddChip
from feltwise.rules.variants import HOLDEM

BLINDS = Stakes.blinds(10)


def table(chairs, button, stakes=BLINDS):
    players = [Player(str(c), 100) if c in chairs else None for c in range(max(chairs) + 1)]
    return Table(tuple(players), Button.placed(button, chairs), stakes)


def after_busts(table, *chairs):
    stacks = tuple(0 if chair in chairs else 100 for chair in table.seating)
    return table.with_stacks(stacks).for_next_hand()


def setup(table):
    return table.setup(HOLDEM, OddChip.FIRST_WINNER)


def blinds(table):
    posted = zip(table.seating, setup(table).blinds, strict=True)
    return {chair: blind for chair, blind in posted if blind}


def test_when_the_big_blind_busts_no_small_blind_is_posted():
    first = table([1, 2, 3, 4, 5], button=1)
    assert blinds(first) == {2: 5, 3: 10}
    second = after_busts(first, 3)
    assert (second.button.chair, blinds(second), setup(second).dead_button) == (2, {4: 10}, False)
    third = after_busts(second)
    assert (third.button.chair, blinds(third), setup(third).dead_button) == (3, {4: 5, 5: 10}, True)


def test_going_heads_up_nobody_posts_the_big_blind_twice():
    first = table([1, 2, 3], button=1)
    assert blinds(first) == {2: 5, 3: 10}
    second = after_busts(first, 1)
    assert (second.button.chair, blinds(second), second.seating) == (3, {3: 5, 2: 10}, (2, 3))


@pytest.mark.parametrize(("at_once", "quiet_hands"), [(1, 0), (1, 1), (1, 2), (2, 0), (2, 1)])
def test_the_big_blind_moves_one_live_chair_through_every_order_of_busts(at_once, quiet_hands):
    for order in permutations(range(6), 4):
        now = table(range(6), button=0)
        for at in range(0, 4, at_once):
            for busts in (order[at : at + at_once], *[()] * quiet_hands):
                last, now = now.button.big_blind, after_busts(now, *busts)
                live = now.dealt_in
                big = min(live, key=lambda chair, last=last: (chair - last - 1) % 6)
                small = next(c for c in live if c != big) if len(live) == 2 else last
                assert blinds(now) == {big: 10} | ({small: 5} if small in live else {})
                acts_first = small if small in live and len(live) > 2 else big
                assert now.seating[0] == acts_first


@pytest.mark.parametrize("stakes", [Stakes(ante=10), Stakes(ante=10, button_blind=10)])
def test_with_no_big_blind_the_button_is_never_dead(stakes):
    now = after_busts(table([0, 1, 2, 3], button=0, stakes=stakes), 1)
    assert (now.button.chair, setup(now).dead_button) == (2, False)
    assert blinds(now) == ({2: 10} if stakes.button_blind else {})
