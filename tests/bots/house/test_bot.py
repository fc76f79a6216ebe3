from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from feltwise.bots.advice import Basis
from feltwise.bots.arena.baselines import AtRandom
from feltwise.bots.house.bot import HouseBot
from feltwise.bots.house.styles import STYLES
from feltwise.bots.protocol import Turn
from feltwise.game.roster import STYLES as SEATED_STYLES
from feltwise.odds.grid import HandClass
from feltwise.rules.actions import Bet, Call, Discard, Fold, Muck, Raise, Show
from feltwise.rules.cards import parse_cards
from feltwise.rules.dealer import play as act
from feltwise.rules.dealer import start
from feltwise.rules.retelling import wager_of
from feltwise.rules.seat_view import SeatView
from feltwise.rules.variants import OMAHA, PINEAPPLE, PLAYED, SHORT_DECK
from tests.support.hands import DEEP, play, table

TRIES = 40


def decide(view, style, luck, level="regular", prizes=()):
    return HouseBot(level, style).act(Turn(view, luck, prizes=prizes))


def habits(hand, style="solid", level="regular", prizes=()):
    """How often the seat to act takes each kind of action."""
    view = SeatView.of(hand, hand.to_act)
    return Counter(type(decide(view, style, Random(n), level, prizes)) for n in range(TRIES))


def test_every_seated_style_has_a_temperament():
    assert set(SEATED_STYLES) == set(STYLES)


@pytest.mark.parametrize("variant", PLAYED.values(), ids=PLAYED)
def test_every_decision_is_legal_and_blind_to_hidden_cards(variant, count):
    luck = Random(1)
    for number in range(count(4, 300)):
        stacks = [luck.choice([30, 150, 900, DEEP, 40 * DEEP]) for _ in range(luck.randint(2, 9))]
        setup = table(stacks, variant, ante=luck.choice([0, 10]))
        hand = start(setup, luck.sample(variant.deck, len(variant.deck)))
        prizes = luck.choice([(), (), (50, 30, 20)])
        while (seat := hand.to_act) is not None:
            bot = HouseBot(
                luck.choice(["novice", "regular", "quick-expert"]), luck.choice([*STYLES])
            )
            turns = [
                Turn(SeatView.of(each, seat), Random(number), prizes=prizes)
                for each in (hand, redealt(hand, seat, luck))
            ]
            decision = bot.decide(turns[0])
            assert bot.act(turns[1]) == decision.action
            if advice := decision.advice:
                assert sum(choice.share for choice in advice.choices) == pytest.approx(1, abs=1e-4)
                assert all(abs(choice.value) < 3 * sum(stacks) for choice in advice.choices)
                assert 0 <= advice.equity <= 1
            odd = AtRandom().act(turns[0])
            hand, _ = act(hand, odd if luck.random() < 0.2 else decision.action)
        assert sum(hand.stacks) == sum(stacks)


def redealt(hand, seat, luck):
    hidden = [other for other in hand.setup.seats if other != seat and other not in hand.shown]
    cards = [*hand.deck, *(card for other in hidden for card in hand.holes[other])]
    luck.shuffle(cards)
    holes = tuple(
        tuple(cards.pop() for _ in hole) if other in hidden else hole
        for other, hole in enumerate(hand.holes)
    )
    return replace(hand, holes=holes, deck=tuple(cards))


@pytest.mark.parametrize("style", STYLES)
def test_aces_are_raised_and_seven_two_is_folded(style):
    aces = habits(play([DEEP] * 6, holes="3c4d 3d4c AsAd"), style)
    assert aces == {Raise: TRIES}
    rubbish = habits(play([DEEP] * 6, holes="3c4d 3d4c 7s2d"), style)
    assert rubbish == {Fold: TRIES}


def test_position_matters():
    early = play([DEEP] * 9, holes="3c4d 3d4c Ks9d")
    late = play([DEEP] * 3, holes="3c4d 3d4c Ks9d")
    assert habits(early) == {Fold: TRIES}
    assert habits(late) == {Raise: TRIES}


@pytest.mark.parametrize(("bet", "folds"), [(100, 0), (DEEP - 300, TRIES)])
def test_a_draw_stays_at_a_good_price_and_folds_at_a_bad_one(bet, folds):
    actions = f"raise 300, call, check, check, bet {bet}"
    assert habits(play([DEEP] * 2, actions, holes="3c4d 6h5h", board="KhQh2s9c"))[Fold] == folds


@pytest.mark.parametrize("level", ["regular", "expert"])
def test_a_hopeless_hand_is_bluffed(level):
    hand = play([DEEP] * 2, "raise 250, call, " + "check, " * 5, "AcAd 4c3c", "KhQh9s7c5d")
    assert habits(hand, level=level)[Bet] > 0


def test_a_set_does_not_fold_to_one_raise():
    actions = "raise 200, fold, fold, fold, fold, call, bet 225, call, bet 600, raise 2000"
    hand = play([DEEP] * 6, actions, "2c3c 7h7s", "Js7d9d5h")
    assert Fold not in habits(hand) + habits(hand, level="quick-expert")


def test_a_novice_does_not_call_off_a_stack_with_nothing():
    hand = play([DEEP] * 2, "call, " + "check, " * 6 + "bet 200", "7d4s", "KhQh9s2cAd")
    assert habits(hand, level="novice") == {Fold: TRIES}


def test_only_two_players_on_the_last_streets_are_called_solved():
    def basis(seats, streets):
        hand = play([DEEP] * seats, "call, " * (seats - 1) + "check, " * (1 + streets * seats))
        return HouseBot("quick-expert").advise(Turn(SeatView.of(hand, 0))).basis

    assert [basis(2, streets) for streets in range(3)] == [Basis.ESTIMATED, *[Basis.SOLVED] * 2]
    assert basis(3, 2) is Basis.ESTIMATED


def test_advice_values_any_action_that_it_is_asked_about():
    hand = play([DEEP] * 2, "call, " + "check, " * 5, "JcTc", "KhQh9s7c5d")
    for action in (Bet(0, 137), Fold(0)):
        advice = HouseBot("expert").advise(Turn(SeatView.of(hand, 0)), also=action)
        values = {wager_of(choice.acted): choice.value for choice in advice.choices}
        assert values[action] >= 200 if isinstance(action, Bet) else values[action] == 0


def test_a_raise_narrows_the_range_and_no_surprise_empties_it():
    advice = HouseBot().advise(Turn(SeatView.of(play([DEEP] * 6, "raise 200"), 3)))
    aces, rubbish = (advice.ranges[2].weight(HandClass(*ranks)) for ranks in ((14, 14), (7, 2)))
    assert aces > 0.9 and 0 < rubbish < 0.05
    assert 0.15 < advice.widths[2] < 0.25 and advice.against == (2,)


def test_a_short_stack_goes_all_in_or_folds():
    hand = play([DEEP, DEEP, 800], holes="3c4d 3d4c As8d")
    assert decide(SeatView.of(hand, 2), "solid", Random(0)) == Raise(2, 800)


def test_in_omaha_one_heart_is_no_flush():
    holes, board = "3c4d5c6d AhTc7d4s", "2h5h8hJhKd"
    actions = "call, check, check, check, check, check, bet 200"
    assert habits(play([DEEP] * 2, actions, holes, board, variant=OMAHA)) == {Fold: TRIES}


def test_in_short_deck_a_flush_is_raised_on_a_paired_board():
    actions = "call, check, check, check, check, check, bet 200"
    hand = play([DEEP] * 2, actions, "6c7d AhQh", "KhKd9h6hJc", variant=SHORT_DECK)
    assert habits(hand) == {Raise: TRIES}


def test_pineapple_keeps_its_set():
    hand = play([DEEP] * 2, "call, check, check, check", "9s9dAc", "9h5c2d", variant=PINEAPPLE)
    assert decide(SeatView.of(hand, 0), "solid", Random(0)) == Discard(0, *parse_cards("Ac"))


@pytest.mark.parametrize(("holes", "answer"), [("AsAd 7c2d", Muck), ("7c2d AsAd", Show)])
def test_only_a_beaten_hand_is_mucked(holes, answer):
    hand = play([DEEP] * 2, "call, check down, show", holes, "KhQh9s4c5d")
    assert habits(hand) == {answer: TRIES}


def test_a_small_pair_is_played_on_the_button():
    assert habits(play([DEEP] * 3, holes="3c4d 3d4c 3s3h")) == {Raise: TRIES}


@pytest.mark.parametrize("style", STYLES)
def test_a_weak_ace_stays_out_of_a_called_all_in(style):
    hand = play([2_000] * 6, "all-in, call", holes="3c4d 3d4c 2c2d 2h2s As8d")
    assert habits(hand, style) == {Fold: TRIES}


@pytest.mark.parametrize("level", ["regular", "quick-expert"])
@pytest.mark.parametrize("before", ["", "call, check, bet 100, "])
def test_a_war_of_least_raises_does_not_end_in_a_wild_shove(level, before):
    war = before + ", ".join(f"raise {100 * n}" for n in range(2, 8))
    hand = play([5 * DEEP] * 2, war, "Jc3d 9h8d", "Ks7h2c")
    choices = HouseBot(level).advise(Turn(SeatView.of(hand, hand.to_act))).choices
    assert max(getattr(wager_of(choice.acted), "to", 0) for choice in choices) < DEEP


@pytest.mark.parametrize("level", ["novice", "regular"])
@pytest.mark.parametrize("style", ["solid", "timid", "tight"])
def test_nobody_folds_for_a_last_few_chips(level, style):
    hand = play([3_020, DEEP], "raise 3000, call, check, bet 100", "7c3d AsAd", "Ks7h2c")
    assert habits(hand, style, level) == {Call: TRIES}


def test_after_a_limp_the_equity_counts_the_big_blind_too():
    advice = HouseBot().advise(Turn(SeatView.of(play([DEEP] * 3, "call", "7h2c"), 0)))
    assert advice.against == (1, 2)
