"""The rounds that lessons end in deal what their lessons are about."""

from random import Random
from threading import Event

import pytest

from feltwise.game.roster import STYLES
from feltwise.odds.draws import draws
from feltwise.odds.tables import bits
from feltwise.rules.events import Acted, Move
from feltwise.rules.variants import HOLDEM
from feltwise.teach.coach.holding import unpaired
from feltwise.teach.lessons.catalogue import lessons
from feltwise.teach.lessons.lesson import load_lesson
from feltwise.teach.training.dealer import Dealer
from feltwise.teach.training.lesson_topics import LESSON_TOPICS
from feltwise.teach.training.reads import Read
from tests.support.hands import DEEP, play


def dealt(key, recipe=0):
    recipes = LESSON_TOPICS[key].recipes_in(HOLDEM)
    return Dealer(Random(1), False).by_recipe([recipes[recipe]], Event())


def test_each_topic_ends_a_lesson_and_each_style_has_one():
    closings = (load_lesson(lesson.id).practice for lesson in lessons())
    used = {getattr(closing.of, "key", "") for closing in closings if closing}
    assert used >= LESSON_TOPICS.keys() >= {f"against-{style}" for style in STYLES}


def test_a_round_of_draws_deals_a_draw_that_faces_a_bet():
    view = dealt("draws").view
    assert view.hand.legal.call and any(it.outs for it in draws(HOLDEM, view.hole, view.hand.board))


def test_a_round_of_value_bets_deals_a_pair_or_better_on_the_river():
    view = dealt("value").view
    assert len(view.hand.board) == 5 and not unpaired(HOLDEM, view.hole, view.hand.board)


def test_a_multiway_pot_has_three_players():
    assert len(dealt("multiway").hand.betting.live) == 3


def test_a_limper_is_dealt_although_sound_play_has_none():
    assert Move.CALL in [each.move for each in dealt("limpers", 1).hand.events_of(Acted)]


def test_a_round_against_a_style_names_it_and_keeps_no_mistake_for_the_coach():
    exercise = dealt("against-tight", -1)
    assert "Walter (rock)" in exercise.text and "Walter" in exercise.table.names and exercise.edited


@pytest.mark.parametrize(("style", "pays"), [("timid", True), ("sheriff", False)])
def test_a_bluff_is_worth_more_than_a_check_only_against_someone_who_folds(style, pays):
    hand = play([DEEP] * 2, "raise 250, call, check", holes="2c3d 6s5s", board="Kd9c2h")
    moves = [
        hand.betting.judge(w, None) for w in (hand.check_or_call(1), hand.bet_or_raise(1, 300))
    ]
    strategy = Read(style, hand).strategy(moves)
    check, bet = strategy.values()[:, strategy.place(bits(hand.holes[1]))]
    assert (bet > check) == pays
