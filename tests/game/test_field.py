import json
from dataclasses import replace
from random import Random

import pytest

from feltwise.bots.quick_hands import quick_hand, quick_steps
from feltwise.game.elsewhere import DealOutcome
from feltwise.game.options import Options
from feltwise.game.protocol import Result
from feltwise.game.roster import TABLE_STYLES, style_named
from feltwise.records.database.forms.sitting import read_sitting, write_sitting
from feltwise.records.record import Unreadable
from feltwise.rules.prizes import place_busts_at_tables
from tests.support.fields import (
    a_field,
    check_the_deal,
    check_the_field,
    everyone,
    nobody_wins,
    quickly,
    shortest_busts,
    thinned,
)
from tests.support.invariants import check_chips, check_ending
from tests.support.sittings import hands_of, played_out


def checked_hand(deal):
    steps = quick_steps(deal)
    for step in steps:
        check_chips(step)
    check_ending(steps[-1])
    return DealOutcome(steps[-1].stacks, 20.0)


def person_busts(game):
    stacks, own = [player.stack for player in game.table.seated], game.table.own_seat
    stacks[own - 1], stacks[own] = stacks[own - 1] + stacks[own], 0
    return game.after_hand(tuple(stacks))


@pytest.mark.parametrize("choice", [{"seats": 6}, {"cards": "omaha"}, {"game": "holdem"}])
def test_only_nine_seat_holdem_has_several_tables(choice):
    options = replace(Options.usual("sit-and-go"), field_size=45)
    assert (options.tables, options.entrants, options.key) == (5, 45, "multi-table")
    options = replace(options, **choice)
    assert (options.tables, options.entrants) == (1, options.seats)


@pytest.mark.parametrize("opponents", TABLE_STYLES)
def test_every_opponent_has_a_name_of_their_own_which_stands_for_their_style(opponents):
    game = a_field(180, name="INES", opponents=opponents, level="mixed").game
    bots = [player for table in game.tables for player in table.seated if player.style]
    assert len({"ines", *(bot.name.casefold() for bot in bots)}) == 180
    assert all(style_named(bot.name) == bot.style for bot in bots)
    assert {bot.level for bot in bots} == {"novice", "regular", "expert"}
    if opponents == "mixed":
        assert not any(" " in bot.name for bot in bots)
    else:
        assert {bot.style for bot in bots} == {opponents}


def test_whole_fields_keep_every_chip_and_player_and_pay_the_pool(count):
    """In full, this is the many-hands check for the other tables too."""
    sizes = count((27,), (18, 27, 45, 90, 180) * 40)
    for seed, players in enumerate(sizes):
        sitting, posted = a_field(players, seed, schedule="hyper", ante=seed % 2 == 1), None
        while True:
            game = sitting.game
            check_the_deal(game)
            stored = read_sitting(write_sitting(sitting))
            assert (stored.game, stored.hand) == (game, sitting.hand)
            big_blind = game.table.chairs[game.table.button.big_blind]
            assert big_blind.name != posted, "twice running"
            posted = big_blind.name
            assert (sitting.seat is None) == (game.finish is not None)
            sitting = played_out(sitting, quickly)
            check_the_field(sitting.settled)
            if sitting.settled.over:
                break
            sitting = replace(sitting, seconds=sitting.seconds + 30).next_hand(0, checked_hand)
            assert sitting.game.table.hand_number == game.table.hand_number + 1
        assert sum(finish.prize for finish in sitting.settled.finishes) == 100 * players


def test_the_other_tables_keep_pace_with_the_clock_and_its_blinds():
    game, dealt = a_field(27).game, []

    def play(deal):
        dealt.append(deal)
        return nobody_wins(deal)

    level = game.options.structure.seconds
    later = game.played_elsewhere(level + 40, play)
    assert [table.hand_number for table in later.others] == [(level + 40) // 30] * 2
    assert [deal.setup.min_bet for deal in dealt] == [10] * 14 + [20] * 2
    assert len({deal.seed for deal in dealt}) == len(dealt)
    assert (later.table, later.prizes) == (game.table, game.prizes)


def test_how_often_the_field_is_worked_out_changes_nothing():
    game = often = a_field(45, schedule="hyper").game
    for seconds in range(0, 601, 7):
        often = often.played_elsewhere(seconds, quick_hand)
    at_once = game.played_elsewhere(595, quick_hand)
    assert often == at_once and at_once.left < 45
    assert at_once.elsewhere == game.elsewhere, "a hand is judged by the stacks at its deal"


def test_a_seed_repeats_a_field_and_no_seed_does_not():
    one, two, other = (
        [s.settled for s in hands_of(a_field(27, seed), 4, quickly)] for seed in (1, 1, 2)
    )
    assert one == two != other
    assert a_field(seed=None).game.seed != a_field(seed=None).game.seed


def test_stalling_cannot_carry_the_person_to_a_prize():
    game = a_field(45).game
    later = game.played_elsewhere(3_600, shortest_busts)
    assert later.table == game.table
    assert [len(table.seated) for table in later.others] == [7] * 4
    assert all(map(later.is_held, later.others))
    check_the_deal(later.after_hand((1_500,) * 9).for_next_hand(Random(0), 3_600))


def test_the_person_who_moves_keeps_their_chips_and_the_chair_at_the_bottom():
    game = a_field(18).game
    button = game.table.button.placed(6, range(9))  # so that they are next to post the big blind
    game = replace(game, table=replace(game.table, button=button))
    game = game.played_elsewhere(2, shortest_busts).after_hand((1_500,) * 9)
    moved = game.for_next_hand(Random(0))
    [change] = moved.changes
    assert (change.name, change.destination) == ("You", game.others[0].number)
    assert (moved.table.number, moved.table.hand_number) == (change.destination, 2)
    assert moved.table.chairs[0] == game.table.chairs[0] and everyone(moved) == everyone(game)


def test_on_the_bubble_every_table_plays_one_hand_however_long_it_takes():
    game = thinned(a_field(90), 15).game
    assert game.hand_for_hand and len(game.prizes) == 14
    [other] = game.others
    game = game.played_elsewhere(900, shortest_busts)
    assert game.others == (other,), "its result waits for the person's"
    game = game.after_hand(tuple(player.stack for player in game.table.seated))
    assert (
        game.played_elsewhere(1_800, shortest_busts).others[0].hand_number == other.hand_number + 1
    )


def test_players_who_go_out_at_different_tables_on_the_bubble_tie():
    game = replace(thinned(a_field(90), 15).game, unrevealed=())
    game = person_busts(game.played_elsewhere(0, shortest_busts))
    half = game.prizes[-1] // 2
    assert [(each.place, each.prize) for each in game.finishes[:2]] == [
        (14, game.prizes[-1] - half),
        (14, half),
    ]
    assert game.result_of_leaving == Result(100, game.prizes[-1] - half, 14)
    assert not game.for_next_hand(Random(0)).hand_for_hand


def test_stacks_still_rank_those_who_go_out_at_one_table():
    placed = place_busts_at_tables([{3: 500, 5: 900}, {3: 100}], 2, (60, 30, 10))
    assert placed == [(0, 5, 3, 5), (1, 3, 3, 5), (0, 3, 5, 0)]


def test_going_out_or_leaving_takes_the_lowest_place_in_the_whole_field():
    game = thinned(a_field(90), 40).game
    assert game.result_of_leaving == person_busts(game).result_of_leaving == Result(100, 0, 40)
    game = thinned(a_field(90), 12).game
    assert game.result_of_leaving == Result(100, game.prizes[11], 12)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda field: field["others"].pop(),
        lambda field: field["others"][0]["chairs"][3].update(stack=1_501),
        lambda field: field["others"][0].update(number=field["number"]),
        lambda field: field["others"][0]["chairs"][0].update(style=None),
        lambda field: field["next_deals"].pop(),
    ],
)
def test_a_saved_field_that_does_not_add_up_is_refused(spoil):
    form = json.loads(write_sitting(a_field()))
    spoil(form["game"]["field"])
    with pytest.raises(Unreadable):
        read_sitting(json.dumps(form))
