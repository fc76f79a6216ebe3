from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from feltwise.game.stakes import Stakes
from feltwise.game.table import Player, Table
from feltwise.rules.betting import clockwise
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


def with_newcomers(table, *chairs):
    for chair in chairs:
        table = table.with_player(chair, Player(f"new {chair}", 100, waiting=True))
    return table


@pytest.mark.parametrize(("chair", "hands_missed"), [(5, 0), (7, 1), (1, 2), (3, 3)])
def test_a_new_player_waits_for_the_big_blind(chair, hands_missed):
    now = table([0, 2, 4, 6, 7], button=0).with_player(7, None)
    now = with_newcomers(now, chair).for_next_hand()
    for _ in range(hands_missed):
        assert (now.waiting, now.seat_of(chair), len(setup(now).stacks)) == ([chair], None, 4)
        now = after_busts(now)
    assert (now.waiting, blinds(now)[chair]) == ([], 10)


def test_whoever_takes_the_chair_of_a_busted_big_blind_does_not_post_the_small():
    now = with_newcomers(table(range(5), button=0), 2).for_next_hand()
    assert (now.waiting, blinds(now)) == ([2], {3: 10})


def test_where_fewer_than_three_would_play_a_new_player_is_dealt_in_at_once():
    now = with_newcomers(table([0, 2], button=0), 1).for_next_hand()
    assert (now.waiting, now.button.chair, blinds(now)) == ([], 1, {2: 5, 0: 10})


@pytest.mark.parametrize("stakes", [Stakes(ante=10), Stakes(ante=10, button_blind=10)])
def test_with_no_big_blind_nobody_waits(stakes):
    now = with_newcomers(table([0, 1, 2, 4], button=0, stakes=stakes), 3).for_next_hand()
    assert now.dealt_in == [0, 1, 2, 3, 4]


@given(st.integers(2, 9), st.data())
def test_the_buttons_rules_hold_through_any_busts_and_arrivals(seats, data):
    now, chairs = table(range(seats), button=0), st.sets(st.integers(0, seats - 1), max_size=3)
    for _ in range(12):
        last = now.button
        for chair in data.draw(chairs, "leave"):
            now = now.with_player(chair, None)
        now = with_newcomers(now, *data.draw(chairs, "arrive") - set(now.players))
        empty = [chair for chair in range(seats) if chair not in now.players]
        now = with_newcomers(now, *empty[: max(0, 2 - len(now.players))])
        stayed, everyone = set(now.dealt_in), list(now.players)
        now = now.for_next_hand()
        button, playing = now.button, now.dealt_in

        assert button.big_blind == clockwise(everyone, last.big_blind)[0] != last.big_blind
        due = stayed | {button.big_blind}
        assert playing == (sorted(due) if len(due) >= 3 else everyone)
        assert sorted(playing + now.waiting) == everyone
        if len(playing) == 2:
            assert blinds(now) == {button.big_blind: 10, button.chair: 5}
        else:
            small = {last.big_blind: 5} if last.big_blind in playing else {}
            assert blinds(now) == small | {button.big_blind: 10}
            assert now.seating[: len(small) + 1] == (*small, button.big_blind), "nobody is between"
        if len(due) >= 3 and last.chair != last.small_blind:
            assert button.chair == last.small_blind
