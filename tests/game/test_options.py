import pytest

from feltwise.game.options import CHOICES, GAMES, Options, seat_choices
from feltwise.rules.errors import InvalidSetup
from tests.support.sittings import begin, calling, folding, hands_of


@pytest.mark.parametrize("game", GAMES)
def test_every_choice_plays(game, count):
    choices = {**CHOICES, "seats": seat_choices(game)}
    del choices["game"]
    for seed, (name, value) in enumerate((n, v) for n in choices for v in choices[n]):
        first = begin(game, seed, **{name: value})
        options = first.game.options
        assert first.hand.setup.stacks == (options.stack,) * options.seats
        assert first.hand.pot > 0
        for sitting in hands_of(first, count(2, 30)):
            hand = sitting.hand
            assert (hand.over, sum(hand.stacks)) == (True, sum(hand.setup.stacks))
            assert hand.setup.variant is options.variant
            assert hand.setup.odd_chip.value == options.odd_chip


@pytest.mark.parametrize(
    ("forced_bets", "blinds", "min_bet"),
    [
        ("button-blind", (0, 0, 10), 10),
        ("antes-only", (0, 0, 0), 10),
        ("two-blinds", (10, 20, 0), 20),
    ],
)
def test_short_decks_forced_bets(forced_bets, blinds, min_bet):
    setup = begin("short-deck", seats=3, forced_bets=forced_bets).hand.setup
    assert (setup.antes, setup.blinds, setup.min_bet) == ((10, 10, 10), blinds, min_bet)


@pytest.mark.parametrize(
    "wrong", [{"game": "razz"}, {"seats": 10}, {"stake": 3}, {"game": "sit-and-go", "seats": 5}]
)
def test_other_choices_are_refused(wrong):
    with pytest.raises(InvalidSetup, match="must be one of"):
        Options(**wrong)


def test_a_seed_fixes_the_decks_however_the_hands_are_played():
    def decks(seed, policy):
        return [sitting.deck for sitting in hands_of(begin(seed=seed), 4, policy)]

    assert decks(7, calling) == decks(7, folding) != decks(8, folding)
    assert len({*decks(None, folding), *decks(None, folding)}) == 8


@pytest.mark.parametrize(
    ("game", "choices", "face_up"),
    [("sit-and-go", {}, True), ("heads-up", {"match": True}, True), ("holdem", {}, False)],
)
def test_only_a_tournament_turns_every_hand_up_for_an_all_in(game, choices, face_up):
    assert begin(game, **choices).hand.setup.face_up_for_all_ins == face_up
