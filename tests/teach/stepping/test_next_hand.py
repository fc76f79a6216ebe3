from random import Random

import pytest

from feltwise.game.stakes import Stakes
from feltwise.game.table import Player, Table
from feltwise.profile import Profile
from feltwise.records.formats.hand_files import HandFiles
from feltwise.rules.actions import AllIn, Fold, Show
from feltwise.rules.button import Button
from feltwise.rules.cards import parse_cards
from feltwise.rules.pots import OddChip
from feltwise.rules.variants import HOLDEM
from feltwise.teach.stepping.situation import Situation
from feltwise.teach.stepping.situation_file import open_record, save

NAMES = "ABCDE"


def first_hand(straddles=()):
    """A has the button and the aces. B has the small blind, and C the big."""
    players = tuple(Player(name, 1_000) for name in NAMES)
    stakes = Stakes(small_blind=5, big_blind=10, straddles=straddles)
    table = Table(players, Button.placed(0, range(5)), stakes)
    return Situation(
        setup=table.setup(HOLDEM, OddChip.FIRST_WINNER),
        table=table,
        holes=tuple(map(parse_cards, ("7c2d", "7d2h", "7h2s", "7s2c", "AhAs"))),
        board=parse_cards("KdQc9h5s4h"),
    )


def next_hand(situation, all_in=""):
    stops = situation.dealt(Random(1))
    while not (hand := stops.at.hand).over:
        seat = hand.to_act
        move = AllIn if situation.table.names[seat] in all_in else Fold
        stops.play(move(seat) if hand.legal else Show(seat))
        stops.run_to_decision()
    return situation.after(hand)


def posted(situation):
    setup, names = situation.setup, situation.table.names
    return {name: blind for name, blind in zip(names, setup.blinds, strict=True) if blind}


@pytest.mark.parametrize("reopened", [False, True])
@pytest.mark.parametrize(
    ("bust", "blinds"),
    [
        ("B", [{"C": 5, "D": 10}, {"D": 5, "E": 10}, {"E": 5, "A": 10}]),  # a dead button
        ("C", [{"D": 10}, {"D": 5, "E": 10}, {"E": 5, "A": 10}]),  # a dead small blind
        ("D", [{"C": 5, "E": 10}, {"E": 5, "A": 10}, {"A": 5, "B": 10}]),
    ],
)
def test_nobody_skips_a_blind_when_a_player_is_out(bust, blinds, reopened, tmp_path):
    situation = next_hand(first_hand(), all_in=f"A{bust}")
    for due in blinds:
        if reopened:
            path = tmp_path / "saved.phh"
            save(path, situation, situation.dealt(Random(1)), Profile.usual(), overwrite=True)
            situation = open_record(*HandFiles([path]), Random(1)).situation
        assert posted(situation) == due
        assert sum(situation.setup.stacks) == 5_000 and bust not in situation.table.names
        situation = next_hand(situation)


def test_a_straddle_and_the_chosen_cards_are_for_one_hand():
    following = next_hand(first_hand(straddles=(20,)))
    assert posted(following) == {"C": 5, "D": 10} and not following.chosen
