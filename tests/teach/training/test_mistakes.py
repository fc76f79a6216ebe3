import json

import pytest

from feltwise.odds.grid import HandClass
from feltwise.profile import Profile
from feltwise.records.backup import back_up, put_back, unpacked
from feltwise.records.database.library import Library
from feltwise.rules.actions import Call, Fold
from feltwise.rules.errors import Refused
from feltwise.rules.events import Move
from feltwise.rules.seat_view import SeatView
from feltwise.teach.training.mistakes import (
    GAPS,
    MOST_KEPT,
    Fault,
    Mistake,
    Mistakes,
    mistakes_in_play,
)
from feltwise.teach.training.practice import Own
from feltwise.teach.training.scores import BLOCK, BLOCKS, Scores
from tests.support.graded import store_graded
from tests.support.hands import play
from tests.support.sittings import begin, hands_of
from tests.support.trainees import deal, round_of, worst


class Clock:
    now = 1e9

    def __call__(self):
        return self.now


def mistake(actions, holes, wrong, board="", topic="opening", cost=1):
    hand = play([10_000] * 6, actions, holes=holes, board=board)
    played = hand.betting.judge(wrong(hand.to_act), None)
    return Mistake.of(Fault.of(SeatView.of(hand, played.seat), (), played), topic, cost)


HOLES = "2c3d 9h4c AsJs Kh5d 6c4d 8c3h"  # ace-jack suited, under the gun


def answer(round, exercise, move):
    return round.keep(exercise.mark(exercise.question.grade(move)))


def test_a_mistake_comes_back_spaced_out_until_it_is_mended(profile):
    clock = Clock()
    first = round_of("three-bet", profile, clock=clock)
    exercise = deal(first)
    assert "will come back" in answer(first, exercise, worst(exercise))
    for gap in GAPS:
        clock.now += gap - 1
        assert not Mistakes(profile, clock).due
        clock.now += 1
        round = round_of("three-bet", profile, seed=gap, clock=clock, length=4)
        [again] = [each for each in [deal(round) for _decision in range(4)] if each.again]
        assert again.story == exercise.story
        assert worst(exercise) in again.question.mistakes
        told = answer(round, again, again.question.answer)
    assert told.endswith("Now it is mended.")
    assert (Mistakes(profile, clock).waiting, Mistakes(profile, clock).mended) == ([], 1)


def test_an_early_answer_mends_nothing_and_a_second_miss_begins_again(profile):
    mistakes, made = Mistakes(profile, clock := Clock()), mistake("", HOLES, Fold)
    mistakes.missed(made)
    assert mistakes.answered(made) == len(GAPS)
    clock.now += GAPS[0]
    assert mistakes.answered(made) == len(GAPS) - 1
    mistakes.missed(made)
    assert [(each.mended, mistakes.seconds_to(each)) for each in mistakes.waiting] == [(0, GAPS[0])]
    clock.now -= 1e8
    assert mistakes.due


def test_it_comes_back_with_like_hands_and_with_the_wrong_move_on_offer(profile):
    Mistakes(profile).learn_of([mistake("", HOLES, Call)])  # a limp, which is on no menu
    round = round_of(Own.MISTAKES, profile)
    dealt = [deal(round) for _decision in range(round.length)]
    again = [each for each in dealt if each.again]
    assert (len(dealt), len(again)) == (3, 2)
    for each in again:
        hands = HandClass.of(each.view.hole)
        assert hands.suited and hands.high >= 12 and str(hands) != "AJs"
        assert Move.CALL in [move.move for move in each.question.mistakes]
        assert each.question.answer.move is Move.RAISE


def test_after_the_flop_it_has_other_suits_and_the_same_kind_of_hand(profile):
    line = "fold, fold, fold, raise 250, fold, call, check, bet 400"
    made = mistake(line, "2c3d KhJd 9h4c Qc5d 6c4d AsAd", Fold, board="Ks8d3c")
    Mistakes(profile).learn_of([made])
    round = round_of(Own.MISTAKES, profile)
    again = next(each for each in iter(lambda: deal(round), None) if each.again)
    board = again.hand.board
    assert [card.rank for card in board] == [13, 8, 3]
    assert all(card.suit != was for card, was in zip(board, "sdc", strict=True))
    assert "op pair" in again.question.mistakes[next(iter(again.question.options))]


def test_what_is_no_fault_or_is_spoilt_is_dropped(profile):
    sound = mistake("", HOLES.replace("AsJs", "7s2d"), Fold)
    spoilt = sound._replace(key="spoilt", fault=sound.fault | {"line": "2 raise 1"})
    Mistakes(profile).learn_of([sound, spoilt])
    round = round_of(Own.MISTAKES, profile)
    for _decision in range(round.length):
        exercise = deal(round)
        assert not exercise.again
    answer(round, exercise, exercise.question.answer)
    assert not Mistakes(profile).waiting
    with pytest.raises(Refused, match="no mistake"):
        deal(round_of(Own.MISTAKES, profile))


def test_graded_play_is_learnt_of_once(profile):
    store_graded(profile.folder, list(hands_of(begin(), 3)))
    mistakes, found = Mistakes(profile), mistakes_in_play(Library(profile.folder))
    assert found and all(Fault.read(each.fault).played.move is Move.CALL for each in found)
    mistakes.learn_of(found)
    mistakes.forget(found[0], mended=True)
    mistakes.learn_of(found)
    assert {each.key for each in mistakes.due} == {each.key for each in found[1:]}


def test_progress_is_bounded_and_in_a_backup(profile, tmp_path_factory):
    made, scores = mistake("", HOLES, Fold), Scores(profile)
    Mistakes(profile).learn_of(made._replace(key=str(n), cost=n) for n in range(MOST_KEPT + 9))
    scores.progress.save({"opening": {"asked": 994, "latest": [100] * BLOCK * BLOCKS}})
    scores.add("opening", 0.5)
    backup, other = tmp_path_factory.mktemp("to") / "b.zip", Profile(tmp_path_factory.mktemp("new"))
    back_up(profile, backup)
    with unpacked(other, backup) as found:
        put_back(other, found)
    assert [each.cost for each in Mistakes(other).waiting] == [*range(MOST_KEPT + 8, 8, -1)]
    score = Scores(other).of("opening")
    assert (score.asked, len(score.latest)) == (995, BLOCK * BLOCKS)
    assert score.blocks == [1] * (BLOCKS - 1) + [0.9]


@pytest.mark.parametrize("odd", [None, 7, "x", [[]], {"asked": 1, "latest": ["a"]}, [{"key": 1}]])
def test_odd_entries_are_passed_over(profile, odd):
    entries = dict.fromkeys(["opening", "last-built", "waiting", "done", "mended"], odd)
    for subject in ("training", "mistakes"):
        profile.progress(subject).write_text(json.dumps({"version": 1, "entries": entries}))
    assert (Scores(profile).of("opening").asked, Scores(profile).built.seats) == (0, 6)
    (mistakes := Mistakes(profile)).missed(mistake("", HOLES, Fold))
    assert len(mistakes.waiting) == 1
