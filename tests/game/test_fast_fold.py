from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from feltwise.game.options import CHOICES, GAMES, Options, seat_choices
from feltwise.game.sitting import Sitting, bound_to_act
from feltwise.records.database.forms.sitting import read_sitting, write_sitting
from feltwise.rules.actions import Fold
from feltwise.rules.dealer import undealt
from feltwise.rules.seat_view import SeatView
from tests.support.invariants import check_cards, check_chips, check_ending
from tests.support.sittings import begin, calling, folding, one_action, played_out

CASH = [game for game in GAMES if not Options.usual(game).tournament]


def any_pool(luck):
    chosen = {name: luck.choice(CHOICES[name]) for name in ("ante", "forced_bets", "opponents")}
    chosen |= {rule: luck.random() < 0.3 for rule in ("straddle", "big_blind_ante", "run_twice")}
    game = luck.choice(CASH)
    seats, seed = luck.choice(seat_choices(game)), luck.random()
    options = Options(game=game, seats=seats, depth=20, level="mixed", fast_fold=True, **chosen)
    return Sitting.begin(options, luck.choice(["You", "ines"]), seed)


def finished(sitting):
    while not sitting.hand.over:
        own = sitting.hand.to_act == sitting.seat
        sitting = sitting.after(Fold(sitting.seat)) if own else one_action(sitting)
    return sitting


def until_the_person_leaves(sitting, luck):
    while not sitting.hand.over and sitting.seat in sitting.hand.betting.live:
        if bound_to_act(sitting.hand, sitting.seat) and luck.random() < 0.2:
            break
        sitting = one_action(sitting)
    return sitting


def test_a_fold_costs_what_the_finished_hand_says_and_the_blinds_come_round(count):
    luck, reached = Random(1), Counter()
    for _ in range(count(16, 10_000)):
        sitting = any_pool(luck)
        seats, levels = [], {}
        for _ in range(10):
            table, seat = sitting.game.table, sitting.seat
            seats.append(seat)
            assert len({name.casefold() for name in table.names}) == len(table.chairs)
            assert all(levels.setdefault(p.name, p.level) == p.level for p in table.seated)
            left = until_the_person_leaves(sitting, luck)
            if left.hand.over:
                ended, sitting = left, left.next_hand(left.settled.room_to_top_up)
            else:
                reached["ahead" if seat in left.hand.betting.live else "in turn"] += 1
                sitting = left.moved_on(0)
                ended = finished(sitting.left[-1].sitting)
                assert ended.hand.stacks[seat] == sitting.game.at_stake > 0
                assert seat not in ended.hand.claimants
                sitting = replace(sitting, left=())
            check_chips(ended.hand)
            check_cards(ended.hand, ended.deck)
            check_ending(ended.hand)
            met_again = {*table.names} & {*sitting.game.table.names}
            assert len(met_again) - 1 <= max(0, 2 * (len(table.chairs) - 1) - 9)
        assert seats == [(seats[0] - hand) % len(table.chairs) for hand in range(10)]
    assert reached["ahead"] and reached["in turn"]


@pytest.mark.parametrize(
    ("options", "blind"),
    [({}, 10), ({"seats": 2}, 10), ({"straddle": True}, 20), ({"game": "short-deck"}, 10)],
)
def test_a_new_sitting_pays_before_it_plays(options, blind):
    for seed in range(5):
        sitting = begin(seed=seed, fast_fold=True, **options)
        assert sitting.hand.bets[sitting.seat] == blind


def test_a_big_blind_that_may_yet_win_unopposed_cannot_leave():
    sitting = begin(fast_fold=True)
    assert not bound_to_act(sitting.hand, sitting.seat)
    raised = sitting.after(sitting.hand.bet_or_raise(sitting.hand.to_act, 30))
    assert bound_to_act(raised.hand, raised.seat)


def test_unfinished_hands_and_the_time_bank_are_saved():
    sitting = played_out(begin(fast_fold=True), folding).next_hand()
    sitting = replace(sitting, time_bank=7.5).moved_on(1_800_000_000.5).moved_on(1_800_000_002.0)
    assert (len(sitting.left), sitting.time_bank) == (2, 11.5)
    assert read_sitting(write_sitting(sitting)) == sitting


@pytest.mark.parametrize("game", CASH)
def test_the_cards_to_come_are_those_that_a_call_would_have_seen(game, count):
    for seed in range(count(4, 1_000)):
        sitting = begin(game, seed=seed)
        board = played_out(sitting, calling).hand.board
        while not sitting.hand.over:
            assert undealt(sitting.hand) == ()
            folds = len(sitting.hand.board) >= (0, 3, 4, 5)[seed % 4]
            sitting = one_action(sitting, folding if folds else calling)
        assert sitting.hand.board + undealt(sitting.hand) == board
        assert undealt(SeatView.of(sitting.hand, sitting.seat).hand) == ()
