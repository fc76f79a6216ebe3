from collections import Counter
from random import Random

import pytest

from feltwise.game.protocol import Result
from tests.support.sittings import begin, folding, hands_of, played_out, shoving


def with_person_on(stack):
    game = begin().game
    return game.after_hand(tuple(1_000 if chair else stack for chair in game.table.seating))


@pytest.mark.parametrize(("stack", "room"), [(0, 1_000), (350, 650), (1_000, 0), (2_500, 0)])
def test_a_top_up_reaches_a_full_stack_and_no_further(stack, room):
    game = with_person_on(stack)
    assert game.room_to_top_up == room
    topped = game.for_next_hand(Random(0), top_up=room)
    assert (topped.at_stake, topped.bought_in) == (stack + room, 1_000 + room)


def test_leaving_pays_what_was_bought_and_won():
    sittings = list(hands_of(begin(depth=20), 30, shoving))
    won = sum(s.hand.stacks[s.seat] - s.hand.setup.stacks[s.seat] for s in sittings)
    rebuys = sum(not s.settled.at_stake for s in sittings[:-1])
    assert rebuys
    paid_in = 200 * (1 + rebuys)
    assert sittings[-1].settled.result_of_leaving == Result(paid_in, paid_in + won)


def test_a_top_up_is_in_play_from_the_next_hand():
    sitting = played_out(begin())
    after = sitting.next_hand(top_up=40)
    assert after.hand.setup.stacks[after.seat] == sitting.settled.at_stake + 40


@pytest.mark.parametrize("seats", range(2, 10))
def test_bots_come_and_go_and_the_game_goes_on(seats):
    game, luck, seen = begin(seats=seats, opponents="tight", name="otto").game, Random(1), Counter()
    for _ in range(400):
        stacks = tuple(0 if c and luck.random() < 0.2 else 777 for c in game.table.seating)
        before = game.after_hand(stacks)
        game = before.for_next_hand(luck)
        table = game.table
        names = [player.name.casefold() for player in table.players.values()]
        assert len(set(names)) == len(table.players) >= min(seats, 3)
        assert len(table.dealt_in) >= min(seats, 3)
        seen["waits"] += len(table.waiting)
        assert table.chairs[0] == before.table.chairs[0]
        assert table.button.big_blind != before.table.button.big_blind
        assert table.seating.index(table.button.big_blind) < 2
        for old, new in zip(before.table.chairs[1:], table.chairs[1:], strict=True):
            if new and not (old and old.stack and old.name == new.name):
                assert (new.stack, new.style) == (1_000, "tight")
                rebuys = bool(old and old.name == new.name)
                assert not (rebuys and new.waiting)
                seen["rebuys" if rebuys else "joins"] += 1
            seen["empty chairs"] += not new
    assert seen["rebuys"] and seen["joins"]
    assert bool(seen["empty chairs"]) == bool(seen["waits"]) == (seats > 3)


def test_the_person_who_rebuys_is_dealt_the_next_hand_from_any_position():
    sitting = begin(seats=6)
    for _ in range(6):
        broke = sitting.game.after_hand(tuple(1_000 * bool(c) for c in sitting.game.table.seating))
        assert broke.needs_rebuy
        assert broke.for_next_hand(Random(1), top_up=1_000).table.seat_of(0) is not None
        sitting = played_out(sitting, folding).next_hand()


@pytest.mark.parametrize(
    ("level", "left", "next_hand"),
    [("regular", 790, 1_000), ("expert", 5, 1_000), ("regular", 800, 800), ("novice", 300, 300)],
)
def test_a_bot_that_knows_the_game_tops_up_a_short_stack(level, left, next_hand):
    game = begin(seats=3, level=level).game
    table = game.after_hand((left,) * 3).for_next_hand(Random(0)).table
    assert [player.stack for player in table.chairs] == [left, next_hand, next_hand]
