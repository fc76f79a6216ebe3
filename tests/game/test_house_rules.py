"""The straddle, the big-blind ante and running it twice."""

from dataclasses import replace

import pytest

from feltwise.game.options import HOUSE_RULES, Options
from feltwise.game.stakes import Stakes
from feltwise.game.table import Player, Table
from feltwise.odds.all_in import expected_stacks
from feltwise.rules import dealer
from feltwise.rules import events as ev
from feltwise.rules.betting import Legal
from feltwise.rules.button import Button
from feltwise.rules.cards import cards_text
from feltwise.rules.errors import InvalidSetup
from feltwise.rules.events import Forced
from feltwise.rules.pots import OddChip
from feltwise.rules.variants import HOLDEM, OMAHA, PINEAPPLE, SHORT_DECK
from tests.support.hands import DEEP, events, play, table, then

STRADDLED = Stakes.blinds(100).straddled
ANTE = replace(Stakes.blinds(100), big_blind_ante=100)


def dealt(stakes, stacks, variant=HOLDEM, button=None):
    """By chair, and 0 for an empty one. The first two hold the blinds unless told otherwise."""
    chairs = tuple(Player(f"n{n}", stack) if stack else None for n, stack in enumerate(stacks))
    seated = Table(chairs, button or Button(len(stacks) - 1, 0, 1), stakes)
    return dealer.start(seated.setup(variant, OddChip.FIRST_WINNER), variant.deck)


def posts(hand):
    return [(each.seat, each.kind, each.chips) for each in events(hand, ev.Posted)]


def test_a_straddle_acts_as_the_big_blind_before_the_flop_only():
    hand = dealt(STRADDLED, [DEEP] * 5)
    assert (hand.to_act, hand.legal) == (3, Legal(200, (400, DEEP)))
    hand = then(hand, "call, fold, fold, call")
    assert (hand.to_act, hand.legal) == (2, Legal(0, (400, DEEP)))
    hand = then(hand, "check")
    assert (hand.to_act, hand.legal) == (1, Legal(0, (100, DEEP - 200)))


def test_an_all_in_short_of_two_straddles_does_not_reopen_the_betting():
    hand = then(dealt(STRADDLED, [DEEP, DEEP, DEEP, DEEP, 390]), "call, all-in, fold, fold, call")
    assert (hand.to_act, hand.legal) == (3, Legal(190, None))


@pytest.mark.parametrize(
    "stacks", [[DEEP] * 5, [DEEP, DEEP, 120, DEEP, DEEP], [0, DEEP, DEEP, DEEP, DEEP]]
)
def test_the_pot_limit_counts_a_short_straddle_and_a_dead_small_blind_in_full(stacks):
    hand = dealt(STRADDLED, stacks, OMAHA)
    assert hand.legal == Legal(200, (400, 750))
    assert [kind for _, kind, _ in posts(hand)][-2:] == [Forced.BIG_BLIND, Forced.STRADDLE]


def test_of_three_players_the_button_straddles_and_of_two_nobody_does():
    three, two = dealt(STRADDLED, [DEEP] * 3), dealt(STRADDLED, [DEEP] * 2, button=Button(0, 0, 1))
    assert (three.bets, three.to_act) == ((50, 100, 200), 0)
    assert (two.bets, two.legal) == ((100, 50), Legal(50, (200, DEEP)))
    with pytest.raises(InvalidSetup, match="three players"):
        table([DEEP] * 2, house_straddle=True)


@pytest.mark.parametrize(
    ("stack", "ante", "blind"), [(DEEP, 100, 100), (150, 50, 100), (60, 0, 60)]
)
def test_a_short_big_blind_pays_the_blind_before_the_ante(stack, ante, blind):
    hand = dealt(ANTE, [DEEP, stack, DEEP, DEEP])
    assert (hand.dead[1], hand.bets[1], hand.legal.call) == (ante, blind, 100)


def test_the_big_blinds_ante_is_dead_and_a_short_winner_takes_it_whole():
    hand = then(dealt(ANTE, [DEEP, DEEP, 30, DEEP]), "call, call, fold, check")
    assert [(pot.chips, pot.eligible) for pot in hand.pots] == [(220, (1, 2, 3)), (160, (1, 3))]


def test_the_big_blind_pays_the_ante_beside_a_dead_small_blind_and_heads_up():
    dead, two = dealt(ANTE, [0, DEEP, DEEP, DEEP]), dealt(ANTE, [DEEP] * 2, button=Button(0, 0, 1))
    assert posts(dead) == [(0, Forced.BIG_BLIND_ANTE, 100), (0, Forced.BIG_BLIND, 100)]
    assert (two.dead, two.bets) == ((100, 0), (100, 50))


def test_each_pot_is_halved_with_the_odd_chip_to_the_first_board():
    hand = play(
        [1_000, 301, 1_000],
        "all-in, call, call",
        "KsKd AsAd QsQd",
        "2c7d9hJc3h" + "Qh8c4d5s2h",
        run_twice=True,
    )
    paid = [(e.pot.run, e.pot.number, e.shares[0]) for e in events(hand, ev.Awarded)]
    assert [(*pot, share.seat, share.chips) for *pot, share in paid] == [
        (1, 1, 0, 699),
        (1, 0, 1, 452),
        (2, 1, 2, 699),
        (2, 0, 2, 451),
    ]
    assert list(map(cards_text, hand.boards)) == ["2c7d9hJc3h", "Qh8c4d5s2h"]
    assert (len(hand.out_of_play), hand.stacks) == (6, (699, 452, 1_150))


def test_cards_dealt_before_the_all_in_are_on_both_boards_and_luck_is_counted_from_them():
    deal = [500, 500], "call, check, all-in, call", "AsAd KsKd"
    twice = play(*deal, "2c7d9hJc3h" + "Kh4d", run_twice=True)
    assert list(map(cards_text, twice.boards)) == ["2c7d9hJc3h", "2c7d9hKh4d"]
    assert (len(twice.out_of_play), twice.stacks) == (5, (500, 500))
    assert expected_stacks(twice) == expected_stacks(play(*deal, "2c7d9hJc3h"))


@pytest.mark.parametrize(
    ("stacks", "actions"),
    [
        ([500, 500], "call, check, check, check, check, check, all-in, call"),
        ([DEEP, DEEP, 300], "all-in, call, call, check down, show down"),
    ],
)
def test_it_is_run_once_where_the_betting_reaches_the_river(stacks, actions):
    hand = play(stacks, actions, run_twice=True)
    assert (hand.over, hand.run) == (True, 0)


def test_pineapple_has_one_flop_for_the_discard():
    hand = play([500, 500], "all-in, call", "AsAd2h KsKd3h", variant=PINEAPPLE, run_twice=True)
    assert (hand.run, len(hand.board)) == (0, 3)
    first, second = then(hand, "discard 2h, discard 3h").boards
    assert first[:3] == second[:3] and not {*first[3:]} & {*second[3:]}


@pytest.mark.parametrize(
    ("variant", "seats", "shared"), [(OMAHA, 9, 0), (OMAHA, 10, 3), (SHORT_DECK, 10, 0)]
)
def test_a_deck_too_short_for_two_whole_boards_deals_one_flop(variant, seats, shared):
    hand = play([100] * seats, "call," * (seats - 1), variant=variant, run_twice=True)
    assert (hand.over, hand.run, hand.shared, hand.deck) == (True, 2, shared, ())


@pytest.mark.parametrize(
    ("game", "offered"),
    [
        ("omaha", HOUSE_RULES),
        ("heads-up", ("big_blind_ante", "run_twice")),
        ("short-deck", ("run_twice",)),
        ("sit-and-go", ()),
    ],
)
def test_a_game_plays_only_the_house_rules_that_suit_it(game, offered):
    options = replace(Options.usual(game), **dict.fromkeys(HOUSE_RULES, True))
    assert tuple(filter(options.plays, HOUSE_RULES)) == offered
    assert options.stack == Options.usual(game).stack
