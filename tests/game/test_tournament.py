from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from feltwise.game.protocol import Result
from feltwise.game.structure import FULL_TURBO_BIG_BLINDS, STARTING_STACK
from tests.support.sittings import begin, folding, hands_of, one_action, played_out


def then(game, **stacks):
    """The game after a hand that leaves chair N on `cN` chips, and the rest as they were."""
    table = game.table
    after = [stacks.get(f"c{chair}", table.players[chair].stack) for chair in table.seating]
    return game.after_hand(tuple(after))


def four_left(**stacks):
    game = begin("sit-and-go").game
    return then(game, c4=0, c5=0, c6=0, c7=0, c8=0, **stacks).for_next_hand(Random(0))


def places(game):
    return {finish.chair: (finish.place, finish.prize) for finish in game.finishes}


def test_places_are_taken_from_the_bottom():
    game = four_left()
    assert (game.prizes, game.on_the_bubble) == ((450, 270, 180), True)
    for chair in (2, 0):
        game = then(game, **{f"c{chair}": 0}).for_next_hand(Random(0))
        assert not game.on_the_bubble and not game.over
    game = then(game, c3=0)
    assert game.over
    best = [(finish.chair, finish.place, finish.prize) for finish in game.finishes[:4]]
    assert best == [(1, 1, 450), (3, 2, 270), (0, 3, 180), (2, 4, 0)]


def test_of_two_who_bust_together_the_bigger_stack_places_higher():
    placed = places(then(four_left(c0=900, c1=901), c0=0, c1=0))
    assert (placed[1], placed[0]) == ((3, 180), (4, 0))


def test_equal_stacks_share_their_prizes():
    placed = places(then(four_left(), c0=0, c1=0, c2=0))
    assert [placed[chair] for chair in range(4)] == [(2, 150)] * 3 + [(1, 450)]


@given(st.sampled_from([6, 9]), st.sampled_from([100, 500, 5_000]), st.data())
def test_the_prizes_always_add_up(seats, entry, data):
    game = begin("sit-and-go", seats=seats, entry=entry).game
    while not game.over:
        stacks = st.lists(st.integers(0, 2), min_size=game.left, max_size=game.left)
        game = game.after_hand(tuple(data.draw(stacks.filter(lambda s: any(s) and not all(s)))))
        game = game if game.over else game.for_next_hand(Random(0))
    assert sorted(finish.chair for finish in game.finishes) == list(range(seats))
    assert sum(finish.prize for finish in game.finishes) == seats * entry
    ranks = [finish.place for finish in game.finishes]
    assert all(place == ranks.index(place) + 1 for place in ranks)


def test_resigning_takes_the_lowest_open_place_whatever_the_stack():
    assert played_out(begin("sit-and-go"), folding).settled.result_of_leaving == Result(100, 0, 9)
    resigned = then(four_left(c0=9_000), c1=0).result_of_leaving
    assert resigned == Result(100, 180, 3)
    match = played_out(begin("heads-up", match=True), folding)
    assert match.settled.result_of_leaving == Result(100, 0, 2)


def test_a_level_applies_from_the_next_hand():
    sitting = begin("sit-and-go")
    sitting = one_action(replace(sitting, seconds=2 * sitting.clock.blind_level_seconds), folding)
    assert (sitting.game.blind_level, sitting.hand.legal.call) == (1, FULL_TURBO_BIG_BLINDS[0])
    sitting = played_out(sitting, folding).next_hand()
    assert (sitting.game.blind_level, sitting.hand.legal.call) == (3, FULL_TURBO_BIG_BLINDS[2])


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(("game", "seats"), [("heads-up", 2), ("sit-and-go", 6), ("sit-and-go", 9)])
def test_a_tournament_plays_to_its_end(game, seats, seed):
    sittings = list(hands_of(begin(game, seed, seats=seats, match=True, ante=True), 500))
    assert {sum(s.hand.stacks) for s in sittings} == {seats * STARTING_STACK}
    end = sittings[-1].settled
    assert end.over
    assert sum(finish.prize for finish in end.finishes) == seats * 100
    results = {s.result for s in sittings} - {None}
    assert results == {Result(100, end.finish.prize, end.finish.place)}
    assert sittings[-1].settled.result_of_leaving in results
