from dataclasses import replace
from random import Random

import pytest

from feltwise.game.options import GAMES, HOUSE_RULES, seat_choices
from feltwise.game.party import SeatChanges
from feltwise.game.protocol import Result
from feltwise.game.sitting import breaks_up
from feltwise.records.database.forms.hand import read_hand, shared_row
from feltwise.records.database.forms.sitting import read_sitting, write_sitting
from feltwise.records.record import Unreadable
from feltwise.rules.actions import Show
from feltwise.rules.errors import InvalidSetup
from feltwise.rules.seat_view import SeatView
from feltwise.words.party import headline
from tests.support.parties import party_of
from tests.support.seat import rigged
from tests.support.sittings import begin, folding, played_out


def an_evening(game, seed, hands):
    """Each hand as it ends, while people top up, leave and come back."""
    luck = Random(seed)
    people = 2 if game == "heads-up" else luck.randint(2, 9)
    party = party_of(people)
    seats = luck.choice([people, luck.choice(seat_choices(game, party))])
    rules = {rule: luck.random() < 0.5 for rule in (*HOUSE_RULES, "fast_fold", "match")}
    sitting = begin(game, seed, party=party, seats=seats, depth=20, **rules)
    for _ in range(hands):
        sitting = played_out(sitting)
        if unseen := [s for s in sitting.hand.claimants if s not in sitting.hand.shown]:
            sitting = sitting.after(Show(unseen[0])) if luck.random() < 0.3 else sitting
        yield sitting
        game = sitting.settled
        leaving = {chair for chair in game.people if luck.random() < 0.08}
        broke = {chair for chair in game.people if not game.table.players[chair].stack}
        buying = broke | {chair for chair in range(people) if luck.random() < 0.3}
        changes = SeatChanges(frozenset(buying - leaving), frozenset(leaving))
        if breaks_up(game.with_changes(changes)):
            return
        sitting = replace(sitting, seconds=sitting.seconds + 200, changes=changes).next_hand()


@pytest.mark.parametrize("game", GAMES)
def test_every_chip_is_accounted_for_and_each_history_has_one_seats_cards(game, count):
    for seed in range(count(2, 60)):
        won = {}
        for sitting in an_evening(game, seed, count(6, 30)):
            assert read_sitting(write_sitting(sitting)) == sitting
            hand, table, settled = sitting.hand, sitting.game.table, sitting.settled
            names = settled.options.party.names
            assert {table.players[chair].name for chair in table.people} <= set(names)
            assert all(chair >= len(names) for chair in table.players.keys() - table.people)
            assert (settled.at_stake, settled.bought_in) == (0, 0)
            for seat in sitting.people:
                row = shared_row(sitting, seat, 0)
                record = read_hand(row | {"id": 1})
                view = SeatView.of(hand, seat).hand
                assert (record.hand.holes, record.hand.stacks) == (view.holes, hand.stacks)
                assert record.hero == seat and record.dealt_here and not record.deck
                assert record.steps[-1].stacks == hand.stacks
                chair = table.seating[seat]
                won[chair] = won.get(chair, 0) + row["net"]
            if not settled.options.tournament:
                nets = [each.paid_out - each.paid_in for each in settled.results]
                assert nets == [won[chair] for chair in range(len(names))]
            elif settled.options.seats == len(names):
                assert sum(each.paid_out for each in settled.results) == sum(settled.prizes)


def test_a_stored_hand_is_the_same_whatever_the_others_held():
    def rows_of(chair):
        for holes in ("AhAd 7c2d", "KsQs 7c2d"):
            ended = played_out(rigged(stacks=[500] * 2, holes=holes, party=party_of(2)), folding)
            yield shared_row(ended, ended.game.table.seat_of(chair), 0) | {"sitting": ""}

    assert [row["hole"] for row in rows_of(0)] == ["AhAd", "KsQs"]
    one, other = rows_of(1)
    assert one == other


def test_whoever_leaves_a_tournament_takes_the_lowest_place_and_the_rest_go_by_chips():
    game = rigged("sit-and-go", stacks=[900, 3_000, 600, 1_500, 1_500], party=party_of(5)).game
    game = game.with_changes(SeatChanges(leaving=frozenset({1})))
    assert [each.place for each in game.results] == [3, 5, 4, 1, 1]
    assert game.results[3] == game.results[4] == Result(100, 250, 1)
    assert headline(game) == "Dee and Eli tie for 1st" and not breaks_up(game)
    game = game.with_changes(SeatChanges(leaving=frozenset({0, 2, 3, 4})))
    assert game.over and headline(game) == "Eli wins!"


@pytest.mark.parametrize(
    ("party", "cause"),
    [
        ({"people": 1}, "two to nine"),
        ({"names": ("Zoë", "ZOË")}, "Two people are called ZOË"),
        ({"profiles": ("first", "first")}, "only one seat"),
    ],
)
def test_a_party_that_cannot_be_is_refused(party, cause):
    with pytest.raises(InvalidSetup, match=cause):
        party_of(**party)


def test_a_saved_game_with_a_stranger_in_a_persons_chair_is_unreadable():
    text = write_sitting(begin(party=party_of(3)))
    with pytest.raises(Unreadable):
        read_sitting(text.replace('{"name":"Bob"', '{"name":"Rob"'))


def test_the_saved_game_of_one_person_says_nothing_of_a_party():
    assert "party" not in (text := write_sitting(begin())) and "accounts" not in text
