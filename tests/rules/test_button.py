from itertools import combinations

import pytest

from feltwise.rules.button import Button


def test_the_first_hand():
    assert Button.placed(7, [1, 4, 7]) == Button(chair=7, small_blind=1, big_blind=4)
    assert Button.placed(7, [1, 7]) == Button(chair=7, small_blind=7, big_blind=1)


def test_when_the_big_blind_busts_the_small_blind_and_then_the_button_are_dead():
    players = [1, 2, 4, 5]
    button = Button.placed(1, [1, 2, 3, 4, 5]).moved(players)
    assert button == Button(chair=2, small_blind=3, big_blind=4)
    assert button.seating(players) == (4, 5, 1, 2)
    assert button.moved(players) == Button(chair=3, small_blind=4, big_blind=5)


def test_when_three_become_two_nobody_posts_the_big_blind_twice():
    assert Button.placed(1, [1, 2, 3]).moved([2, 3]) == Button(chair=3, small_blind=3, big_blind=2)


def test_a_player_who_sits_down_between_the_blinds_takes_the_button():
    assert Button(0, 2, 4).moved([0, 2, 3, 4]) == Button(chair=3, small_blind=4, big_blind=0)
    assert Button(0, 0, 5).moved([2, 3, 5]) == Button(chair=3, small_blind=5, big_blind=2)


def tables(chairs):
    return [found for size in range(2, len(chairs) + 1) for found in combinations(chairs, size)]


def every_move(chairs, next_tables):
    """Each move that some run of hands can reach, from every first hand at a full table."""
    waiting = [(Button.placed(chair, chairs), chairs) for chair in chairs]
    seen = set(waiting)
    while waiting:
        before, players = waiting.pop()
        for now in next_tables(players):
            after = before.moved(now)
            yield before, after, now
            if (after, now) not in seen:
                seen.add((after, now))
                waiting.append((after, now))


def check_the_blinds(before, after, players):
    left = [chair for chair in players if chair > before.big_blind] or players
    assert after.big_blind == left[0] != before.big_blind
    seating = after.seating(players)
    assert sorted(seating) == list(players)
    if len(players) == 2:
        assert seating == (after.big_blind, after.chair)
        assert after.small_blind == after.chair
    else:
        blinds = tuple(c for c in (after.small_blind, after.big_blind) if c in players)
        assert after.small_blind == before.big_blind
        assert seating[: len(blinds)] == blinds
        assert after.chair not in (after.small_blind, after.big_blind)


@pytest.mark.parametrize("seats", [2, 3, 6, 9])
def test_every_order_of_busts(seats):
    for before, after, players in every_move(tuple(range(seats)), tables):
        check_the_blinds(before, after, players)
        assert len(players) == 2 or after.chair == before.small_blind


def test_players_who_come_and_go_anywhere():
    chairs = tuple(range(6))
    for move in every_move(chairs, lambda _: tables(chairs)):
        check_the_blinds(*move)
