"""Every case in every game, with each answer put to the dealer or found another way."""

from itertools import combinations

import pytest

from feltwise.rules import dealer
from feltwise.rules import events as ev
from feltwise.rules.actions import Fold, Muck, Raise
from feltwise.rules.best_hand import best_hand
from feltwise.rules.cards import UNKNOWN
from feltwise.rules.errors import IllegalAction
from feltwise.rules.ranking import Category
from feltwise.rules.variants import HOLDEM, OMAHA, PINEAPPLE, SHORT_DECK, VARIANTS
from feltwise.teach.asking.numbers import NumbersQuestion
from feltwise.teach.coach.analysis import adviser, turn_for
from feltwise.teach.drills.catalogue import DRILLS
from feltwise.teach.lessons.catalogue import lessons
from feltwise.words.cards import cards_symbols


def allowed(hand, action):
    try:
        dealer.play(hand, action)
    except IllegalAction:
        return False
    return True


def who_wins(drill, hand):
    strengths = [hand.best(seat).strength for seat in hand.setup.seats]
    winners = [seat for seat, each in enumerate(strengths) if each == max(strengths)]
    right = [option for option in drill.question.options if drill.question.grade(option).right]
    assert right == (winners if len(winners) == 1 else [None])
    assert not hand.pots_awarded


def best_five(drill, hand):
    variant, hole = hand.setup.variant, set(drill.view.hole)
    fives = list(combinations(drill.view.hole + hand.board, 5))
    legal = [five for five in fives if variant is not OMAHA or len(hole & set(five)) == 2]
    top = max(map(variant.ranking.strength, legal))
    best = [five for five in legal if variant.ranking.strength(five) == top]
    assert [five for five in fives if drill.question.grade(five).right] == best


def who_acts(drill, hand):
    move = Fold if "acts" in drill.text else Muck
    able = [seat for seat in hand.setup.seats if seat == hand.to_act and allowed(hand, move(seat))]
    right = [option for option in drill.question.options if drill.question.grade(option).right]
    assert right == (able or [None])
    if move is Fold:
        assert [s for s in hand.setup.seats if allowed(hand, Fold(s))] == able


def minimum_raise(drill, hand):
    seat, question = drill.view.seat, drill.question
    assert question.grade(None).right == (
        not allowed(hand, Raise(seat, hand.betting.least_full_raise))
    )
    if question.answer:
        (least,) = question.answer
        assert allowed(hand, Raise(seat, least)) and not allowed(hand, Raise(seat, least - 1))
        assert least < hand.betting.reach(seat)


def pot_limit(drill, hand):
    seat, (most,) = drill.view.seat, drill.question.answer
    assert allowed(hand, Raise(seat, most)) and not allowed(hand, Raise(seat, most + 1))
    assert most < hand.betting.reach(seat)


def side_pots(drill, hand):
    """Chip by chip: each layer goes to the pot of the live players who reach it."""
    put_in = [began - left for began, left in zip(hand.setup.stacks, hand.stacks, strict=True)]
    pots, back = {}, 0
    for chip in range(max(put_in)):
        payers = [seat for seat, chips in enumerate(put_in) if chips > chip]
        if len(payers) == 1:
            back += 1
        else:
            claimants = tuple(seat for seat in payers if seat in hand.claimants)
            pots[claimants] = pots.get(claimants, 0) + len(payers)
    assert drill.question.answer == (*pots.values(), *[0] * (3 - len(pots)), back)
    assert len(pots) > 1 and not hand.all_pots[1:]


def outs(drill, hand):
    variant = hand.setup.variant
    unseen = variant.ranking.cards.difference(hand.board, hand.out_of_play, *hand.holes)

    def lead(board):
        own, other = (best_hand(variant, hole, board).strength for hole in hand.holes)
        return (own > other) - (own < other)

    after = [lead((*hand.board, card)) for card in unseen]
    assert (lead(hand.board), after.count(0)) == (-1, 0)
    assert drill.question.answer == (after.count(1),)
    assert f"{after.count(1)} of the {len(unseen)} unseen" in drill.explanations[0].text


def discard(drill, hand):
    """The coach finds it another way, by rolling out every turn and river against a range."""
    best = adviser().advise_discard(turn_for(drill.view, (), ())).keeps[0]
    assert drill.question.options[drill.question.answer] == cards_symbols([best.discard])


CHECKS = {
    check.__name__.replace("_", "-"): check
    for check in (who_wins, best_five, who_acts, minimum_raise, pot_limit, side_pots, outs, discard)
}
CASES = [(key, case) for key, topic in DRILLS.items() for case in topic.cases]


@pytest.mark.parametrize(("topic", "case"), CASES)
def test_the_answer_is_the_engines(topic, case, count):
    taught = {lesson.id for lesson in lessons()}
    for game, variant in enumerate(DRILLS[topic].cases[case].games):
        for seed in range(count(2, 15)):
            drill = DRILLS[topic].drill(case, variant, 1_000 * game + seed)
            hand, question = drill.view.hand, drill.question
            CHECKS[topic](drill, hand)
            assert hand.setup.variant is variant and hand.deck is None
            assert drill.table.seat_of(0) == drill.view.seat
            assert drill.table.setup(variant, hand.setup.odd_chip) == hand.setup
            assert drill.explanations[0].text
            assert {DRILLS[topic].lesson, *(e.lesson for e in drill.explanations)} <= taught
            if isinstance(question, NumbersQuestion) and question.answer:
                assert question.grade(
                    question.read([f"{each:,}" for each in question.answer])
                ).right
                assert not question.grade(tuple(each + 1 for each in question.answer)).right


def test_every_topic_but_the_pot_limit_and_the_discard_is_in_every_game():
    games = {key: topic.games for key, topic in DRILLS.items()}
    assert (games.pop("pot-limit"), games.pop("discard")) == ([OMAHA], [PINEAPPLE])
    assert all(each == list(VARIANTS.values()) for each in games.values())


def test_a_seed_repeats_and_another_differs():
    first, again, other = (DRILLS["side-pots"].drill("two", HOLDEM, seed) for seed in (1, 1, 2))
    assert first == again != other


@pytest.mark.parametrize(
    ("variant", "winner"), [(HOLDEM, Category.FULL_HOUSE), (SHORT_DECK, Category.FLUSH)]
)
def test_flush_against_full_house_goes_by_the_game(variant, winner):
    drill = DRILLS["who-wins"].drill("flush-or-full", variant, 0)
    award = next(e for e in drill.outcome.hand.events if isinstance(e, ev.Awarded))
    assert award.shares[0].best.category is winner


def test_a_betting_question_shows_no_other_hand_and_tells_the_whole_street():
    drill = DRILLS["minimum-raise"].drill("third", HOLDEM, 0)
    hand = drill.view.hand
    assert sum(UNKNOWN not in hole for hole in hand.holes) == 1
    assert any(f"to {hand.betting.bet:,}" in line for line in drill.story)


def test_common_slips_are_named():
    drill = DRILLS["pot-limit"].drill("chips-in", OMAHA, 0)
    hand = drill.view.hand
    assert "leaves your own call out" in drill.question.grade((hand.pot + hand.betting.bet,)).reason
    drill = DRILLS["minimum-raise"].drill("second", HOLDEM, 0)
    betting = drill.view.hand.betting
    assert "doubles the bet" in drill.question.grade((2 * betting.bet,)).reason
    assert "only a part" in drill.question.grade((betting.full_raise,)).reason
