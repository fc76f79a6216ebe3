from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from feltwise.odds.grid import HandClass
from feltwise.records.grades import Facing, PotType
from feltwise.records.record import Record
from feltwise.records.units import Units
from feltwise.rules import dealer
from feltwise.rules.cards import UNKNOWN, parse_cards
from feltwise.rules.errors import Refused
from feltwise.rules.events import Acted, Move, Street
from feltwise.rules.positions import Position
from feltwise.rules.retelling import wager_of
from feltwise.rules.variants import HOLDEM, LIMIT_HOLDEM, OMAHA, PINEAPPLE, SHORT_DECK
from feltwise.teach.asking.posed import Posed
from feltwise.teach.review.grades import grade_at
from feltwise.teach.review.remarks import remark
from feltwise.teach.review.spots import kind_of_spot
from feltwise.teach.study.study import Study
from feltwise.teach.training.built import Built
from feltwise.teach.training.dealer import Dealer
from feltwise.teach.training.topics import TOPICS
from feltwise.teach.training.worth import kind_of
from tests.support.trainees import deal, round_of

PRE, FLOP, TURN, RIVER = Street
UNBET, BET = {Facing.NOTHING, Facing.CHECK}, {Facing.BET, Facing.ALL_IN}


def kind(exercise):
    return kind_of_spot(exercise.view.hand, exercise.view.seat)


def bettors(exercise):
    moves = exercise.view.hand.events_of(Acted)
    return ["you" if m.seat == exercise.view.seat else "they" for m in moves if m.move.aggressive]


@pytest.mark.parametrize(
    ("topic", "street", "facing", "last_bettors"),
    [
        ("opening", PRE, {Facing.NOTHING}, []),
        ("blinds", PRE, {Facing.RAISE}, ["they"]),
        ("three-bet", PRE, {Facing.THREE_BET}, ["you", "they"]),
        ("c-bet", FLOP, UNBET, ["you"]),
        ("facing-c-bet", FLOP, BET, ["they", "they"]),
        ("barrels", TURN, UNBET, ["you", "you"]),
        ("river-calls", RIVER, BET, ["they"]),
        ("river-bluffs", RIVER, UNBET, []),
        ("push-fold", PRE, {Facing.NOTHING, Facing.ALL_IN}, []),
    ],
)
def test_a_topic_deals_its_own_spot_and_shows_no_secret(
    profile, topic, street, facing, last_bettors
):
    exercise = deal(round_of(topic, profile))
    view = exercise.view
    assert kind(exercise).street is street and kind(exercise).facing in facing
    assert bettors(exercise)[::-1][: len(last_bettors)] == last_bettors[::-1]
    seen = {card for hole in view.hand.holes for card in hole} - {UNKNOWN}
    assert (seen, view.hand.deck, view.hand.to_act) == (set(view.hole), None, view.seat)
    assert exercise.table.seating[view.seat] == 0


def test_the_bubble_counts_prizes_and_heads_up_has_two_seats(profile):
    bubble, duel = (deal(round_of(topic, profile, seed=3)) for topic in ("bubble", "heads-up"))
    assert len(bubble.hand.stacks) == len(bubble.prizes) + 1
    assert bubble.stakes == "4 players are left, and the prizes are 50%, 30% and 20%."
    assert len(duel.hand.stacks) == 2


@pytest.mark.parametrize("game", [OMAHA, SHORT_DECK, PINEAPPLE], ids=lambda game: game.key)
def test_the_other_games_are_dealt_before_the_flop_and_after(profile, game):
    for topic in ("bubble", "blinds", "barrels"):
        exercise = deal(round_of(topic, profile, game=game))
        assert exercise.hand.setup.variant is game and bool(exercise.prizes) == (topic == "bubble")
    assert len(exercise.view.hole) == game.hole_cards - game.discards


def test_fixed_limit_is_dealt_with_its_own_bets(profile):
    hand = deal(round_of("barrels", profile, game=LIMIT_HOLDEM)).view.hand
    assert hand.legal.raise_to == (2 * hand.setup.min_bet,) * 2


def test_every_topic_has_a_line_in_every_game_that_it_lists():
    assert len(TOPICS) == 11
    assert all(each.duels() for topic in TOPICS.values() for each in topic.recipes_in(None))
    assert {each.variant for each in TOPICS["push-fold"].recipes_in(OMAHA)} == {HOLDEM}


@pytest.mark.parametrize(("topic", "seed"), [("three-bet", 1), ("heads-up", 4), ("c-bet", 1)])
def test_the_expert_grades_every_answer_as_the_review_does(profile, topic, seed):
    exercise = deal(round_of(topic, profile, seed=seed))
    at, seat = len(exercise.hand.events), exercise.view.seat
    for move in exercise.question.options:
        played = dealer.after(exercise.hand, wager_of(move))
        grade = grade_at(Record("", exercise.table.names, Units(), played, hero=seat), at)
        mark = exercise.mark(feedback := exercise.question.grade(move))
        assert (mark.verdict, mark.cost) == (grade.verdict, grade.cost)
        assert feedback[:2] == (not grade.verdict.fault, remark(grade, exercise.voice))
    assert exercise.chart.moves == tuple(exercise.question.options)
    if topic != "heads-up":  # nobody raised with it, though the coach allows for surprises
        assert not exercise.chart.held[exercise.chart.cell_mask(HandClass(7, 2))].any()


def test_a_round_is_not_answered_by_one_key_and_repeats_nothing(profile):
    round = round_of("blinds", profile, length=20)
    dealt = [deal(round) for _decision in range(20)]
    right = Counter(k for each in dealt for k in set(map(kind_of, each.question.merits)))
    assert len(right) == 3 and max(right.values()) <= 14
    assert len({(each.view.seat, each.view.hole, each.story) for each in dealt}) == 20


def test_nobody_is_dealt_a_hand_that_they_would_have_folded(profile):
    round = round_of(Built(you=Position.UNDER_THE_GUN, street=PRE, pot=PotType.THREE_BET), profile)
    for exercise in (deal(round) for _decision in range(8)):
        for seat in exercise.hand.betting.live:
            low, high = sorted(exercise.hand.holes[seat])
            assert low.rank >= 9 or low.rank == high.rank or low.suit == high.suit


@pytest.mark.parametrize("topic", ["opening", "facing-c-bet"])
def test_close_decisions_only(profile, topic):
    round = round_of(topic, profile, close_only=True)
    for exercise in (deal(round) for _decision in range(6)):
        best, choices = exercise.advice.best, exercise.advice.choices
        rival = max(c.value for c in choices if kind_of(c.acted) != kind_of(best.acted))
        assert best.value - rival <= 0.03 * exercise.hand.pot


def test_a_whole_hand_goes_on_from_the_answer_to_its_end(profile):
    round = round_of("blinds", profile, whole_hands=True)
    shown = first = deal(round)
    fold = first.mark(first.question.grade(next(iter(first.question.options))))
    assert round.sequel(fold) is None
    while isinstance(shown, Posed):
        stays = next(m for m in shown.question.options if m.move in (Move.CHECK, Move.CALL))
        before, shown = shown, round.sequel(shown.mark(shown.question.grade(stays)))(None)
        assert shown.view.hand.events[: len(before.hand.events) + 1][-1] == stays
    assert shown.view.hand.over and shown.view.hole == first.view.hole
    assert shown.text.startswith("The hand is over.")


@pytest.mark.parametrize("game", [HOLDEM, PINEAPPLE], ids=lambda game: game.key)
def test_a_whole_hand_begins_at_the_deal_and_comes_to_its_topic(profile, game):
    alone = deal(round_of("barrels", profile, game=game))
    round = round_of("barrels", profile, game=game, whole_hands=True)
    shown = deal(round)
    assert not shown.hand.board and set(alone.view.hole) <= set(shown.view.hole)
    own = [move for move in alone.hand.events_of(Acted) if move.seat == alone.view.seat]
    for move in own:
        shown = round.sequel(shown.mark(shown.question.grade(move)))(None)
    assert shown.hand.board == alone.hand.board and shown.text == alone.text
    assert list(shown.hand.events_of(Acted)) == list(alone.hand.events_of(Acted))


def test_an_opening_round_keeps_near_the_edge_of_the_range(profile):
    round = round_of(Built(you=Position.UNDER_THE_GUN, street=PRE, pot=PotType.UNOPENED), profile)
    dealt = [HandClass.of(deal(round).view.hole) for _decision in range(40)]
    rubbish = [h for h in dealt if not h.suited and h.high < 13 and h.high - h.low > 4]
    assert len(rubbish) <= 2


def test_a_question_whose_values_belie_its_shares_is_passed_over(profile):
    sound = deal(round_of("blinds", profile))
    best, pot = sound.advice.best, sound.hand.pot
    belied = [c if c is best else replace(c, value=best.value + pot) for c in sound.advice.choices]
    tried = [replace(sound.advice, choices=tuple(belied)), sound.advice]
    _hand, chosen = Dealer(Random(1), False)._worthiest((sound.hand, each) for each in tried)
    assert chosen is sound.advice


def test_a_built_spot_has_its_seats_depth_street_and_pot(profile):
    written = {
        "seats": 9,
        "depth": 40,
        "you": "BB",
        "against": "CO",
        "street": "flop",
        "pot": "raised",
    }
    built = Built.read(written)
    exercise = deal(round_of(built, profile))
    hand = exercise.hand
    assert kind(exercise)[:3] == (FLOP, Position.BIG_BLIND, PotType.RAISED)
    assert (hand.betting.live, hand.setup.stacks) == ((1, 7), (40 * hand.setup.min_bet,) * 9)
    assert built.written == {"game": "holdem", **written}
    assert exercise.title == "BB against CO · Flop · Raised pot"


@pytest.mark.parametrize(
    ("written", "why"),
    [
        ({"you": "BB", "against": "BB"}, "different seats"),
        ({"you": "UTG+2"}, "no such position"),
        ({"street": "turn", "pot": "unopened"}, "sees no flop"),
        ({"you": "BB", "street": "preflop", "pot": "unopened"}, "never meet"),
        ({"you": "UTG", "against": "HJ", "street": "flop", "pot": "limped"}, "hardly ever"),
        ({"depth": 10, "street": "river", "pot": "4-bet"}, "hardly ever"),
        ({"depth": 0}, "no depth of 0"),
        ({"colour": []}, "no colour"),
    ],
)
def test_an_impossible_spot_says_why(profile, written, why):
    with pytest.raises(Refused, match=why):
        deal(round_of(Built.read(written), profile))


def test_a_spot_from_study_keeps_its_line(profile):
    study = Study.at_a_table()
    study = study.then(study.hand.betting.judge(study.hand.bet_or_raise(2, 230), None))
    exercise = deal(round_of(study, profile))
    assert (exercise.view.seat, exercise.story) == (3, ("Pre-flop: UTG raises to 2.3 BB.",))
    for _fold in range(5):
        study = study.then(Acted(seat := study.hand.to_act, Move.FOLD, 0, study.hand.bets[seat]))
    with pytest.raises(Refused, match="Nobody has a decision"):
        deal(round_of(study, profile))


def test_an_edited_spot_is_dealt_and_judged_by_its_own_ranges(profile):
    study = Study.from_a_board(HOLDEM, parse_cards("Ks8d7c2h2d"), 1000, 1000, ["AA,43s", "QQ"])
    study = study.then(Acted(0, Move.BET, 1000, 1000, all_in=True))
    round = round_of(study, profile)
    exercise = deal(round)
    assert [card.rank for card in exercise.view.hole] == [12, 12]
    assert exercise.advice.equity == pytest.approx(1 / 3, abs=0.04)  # the bluffs of a pot-sized bet
