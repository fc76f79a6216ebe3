"""Each case links to a lesson in which a position of that very case is played."""

import pytest

from feltwise.rules.events import Gathered
from feltwise.rules.hand import Phase
from feltwise.rules.variants import SHORT_DECK
from feltwise.teach.drills.catalogue import DRILLS
from feltwise.teach.drills.outs import Underdog
from feltwise.teach.drills.showdowns import Showdown
from feltwise.teach.drills.side_pots import RoundEnd
from feltwise.teach.lessons.lesson import load_lesson


def showdown(task):
    hand, you = task.scene.hand, task.scene.you
    if len(hand.board) == 5:
        others = (hand.holes[seat] for seat in hand.claimants if seat != you)
        yield Showdown(task.scene.seen[0], (hand.holes[you], *others), hand.board)


def best_five(task):
    if task.fact == "five":
        yield from (Showdown(it.empty, it.holes[:1], it.board) for it in showdown(task))


def asked_about(task):
    return [task.scene.hand]


def decision(task):
    return [task.scene.hand] if task.scene.hand.legal else []


def round_end(task):
    hands = (*task.scene.seen, *task.scene.held)
    before = next((hand for hand in hands if hand.phase is Phase.GATHER), None)
    after = next((hand for hand in hands[1:] if isinstance(hand.events[-1], Gathered)), None)
    return [RoundEnd(before, after)] if after and len(after.all_pots) > 1 else []


def underdog(task):
    hand, you = task.scene.hand, task.scene.you
    rivals = (seat for seat in hand.claimants if seat != you and 3 <= len(hand.board) < 5)
    for seat in rivals:
        yield Underdog(hand.setup.variant, hand.holes[you], hand.holes[seat], hand.board, ())


POSITIONS = {
    "who-wins": showdown,
    "best-five": best_five,
    "who-acts": asked_about,
    "minimum-raise": decision,
    "pot-limit": decision,
    "side-pots": round_end,
    "outs": underdog,
}
CASES = [(key, case) for key in POSITIONS for case in DRILLS[key].cases]


@pytest.mark.parametrize(("key", "case"), CASES)
def test_the_linked_lesson_plays_the_case(key, case):
    topic = DRILLS[key]
    kind = topic.cases[case]
    for lesson in {topic.lesson_for(case, game) for game in kind.games}:
        positions = (each for task in load_lesson(lesson).tasks for each in POSITIONS[key](task))
        assert any(map(kind.fits, positions)), lesson


def test_a_drill_leads_to_its_own_case_s_lesson():
    for game, lesson in (
        (DRILLS["who-wins"].games[0], "wheel"),
        (SHORT_DECK, "short-deck-ranking"),
    ):
        assert DRILLS["who-wins"].drill("low-ace", game, 1).explanations[0].lesson == lesson
