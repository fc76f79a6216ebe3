"""The other tables' stacks reach the bots, the coach, Study and the trainer."""

import json

import pytest

from feltwise.bots.house.bot import HouseBot
from feltwise.game.structure import Level, Structure
from feltwise.rules.actions import Call, Fold
from feltwise.rules.prizes import Prizes, prize_ladder
from feltwise.rules.seat_view import SeatView
from feltwise.teach.coach.analysis import analyse, turn_for
from feltwise.teach.coach.briefing import briefing
from feltwise.teach.explanations.coaching import explain
from feltwise.teach.explanations.explanation import Subject
from feltwise.teach.study.saved import read_study, write_study
from feltwise.teach.study.study import Study
from feltwise.teach.training.mistakes import Fault
from feltwise.words.voice import Voice
from tests.support.hands import play
from tests.support.sittings import begin, hands_of, shoving

SHORT = Structure(stack=500, levels=(Level(100),), seconds=60)
LADDER = prize_ladder(180, 100)
EARLY, BUBBLE = Prizes(LADDER, [1_000] * 177), Prizes(LADDER, [1_500] * 22 + [50] * 3)


def shoved_at(hole="Kd9c"):
    hand = play([3_000, 1_000, 1_500], "fold, all-in", holes=f"2c2d {hole} 3c3d")
    return SeatView.of(hand, hand.to_act)


def test_a_call_that_is_right_early_is_a_fold_on_the_bubble():
    view = shoved_at()
    early, bubble = (turn_for(view, (), prizes) for prizes in (EARLY, BUBBLE))
    assert (len(early.elsewhere), len(bubble.elsewhere)) == (177, 25)
    assert (HouseBot().act(early), HouseBot().act(bubble)) == (Call(view.seat), Fold(view.seat))
    voice, late, soon = (
        Voice(["Ines", "You", "Kofi"], you=view.seat),
        *map(analyse, (bubble, early)),
    )
    assert soon.advice.price < soon.advice.prize_price < soon.advice.price + 0.04
    assert late.advice.prize_price > 0.6
    cards = {each.topic: each for each in briefing(explain(view, voice), view, voice, late)}
    assert "you go out one place short of a prize" in cards[Subject.BUBBLE].text


def test_a_seat_that_is_sure_of_a_prize_by_folding_risks_no_absurd_number_of_chips():
    hand = play([300, 450, 975, 1275], "raise 975, call, call", blinds=[100, 200], min_bet=200)
    fold, call = HouseBot().advise(turn_for(SeatView.of(hand, 1), (), (1, 1, 1))).choices
    assert fold.share == 1 and -100 * sum(hand.setup.stacks) < call.value < -hand.stacks[1]


def test_a_saved_spot_and_a_mistake_keep_the_field():
    view = shoved_at()
    study = Study.of_a_hand(view, BUBBLE)
    assert read_study(json.loads(json.dumps(write_study(study)))).prizes == BUBBLE
    fault = Fault.of(view, BUBBLE, view.hand.betting.judge(Call(view.seat), None))
    assert Fault.read(json.loads(json.dumps(fault.written))).prizes == BUBBLE


@pytest.mark.parametrize("prizes", [(1, 1), (1, 1, 1), (1, 1, 1, 1, 1)])
def test_equal_prizes_are_played_for_and_explained_to_the_end(prizes, count):
    def advised(view, _style, luck):
        turn = turn_for(view, (), prizes)
        if view.hand.legal:
            advice = HouseBot().advise(turn)
            assert all(abs(each.value) < 1e7 for each in advice.choices)
            assert 0 <= (advice.prize_price or 0) <= 1 + 1e-6
        return shoving(view) if luck.random() < 0.3 else HouseBot().act(turn)

    for seed in range(count(1, 20)):
        first = begin("sit-and-go", seed, seats=6, own_structure=SHORT)
        assert [*hands_of(first, 200, advised)][-1].settled.over
