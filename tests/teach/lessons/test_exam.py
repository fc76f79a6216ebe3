from collections import Counter
from random import Random
from threading import Event

import pytest

from feltwise.profile import Profile
from feltwise.teach.asking.feedback import Feedback
from feltwise.teach.lessons.catalogue import chapter_named, chapters, checkpoints, lessons
from feltwise.teach.lessons.exam import LENGTH, PASS, ChapterTest, PlacementTest, habits
from feltwise.teach.lessons.lesson import LessonTask, load_lesson
from feltwise.teach.training.thumb import gainsays_the_course


def sit(test, knows):
    asked = []
    while len(asked) < test.length:
        asked.append(question := test.dealing()(Event()))
        test.keep(question.mark(Feedback(knows(question))))
    return asked


@pytest.mark.parametrize("chapter", chapters(), ids=lambda chapter: chapter.id)
def test_neither_a_habit_nor_the_lessons_by_heart_will_pass(chapter, count):
    if chapter.part != "rules" and not count(False, True):
        pytest.skip("with --long, as it solves")
    papers = [sit(ChapterTest(chapter, Random(seed)), bool) for seed in range(3)]
    taught = [step for each in chapter.lessons for step in load_lesson(each.id).steps]
    for asked in papers:
        assert len({id(each.source) for each in asked}) == LENGTH
        assert all(each.question.grade(each.question.answer).right for each in asked)
        assert {each.lesson for each in asked} <= {each.id for each in lessons()}
        assert max(Counter(h for each in asked for h in habits(each.question)).values()) < PASS
        assert sum(any(each.source is step for step in taught) for each in asked) < PASS
    assert len({tuple(each.text for each in asked) for asked in papers}) > 1


@pytest.mark.parametrize("chapter", chapters(), ids=lambda chapter: chapter.id)
def test_every_chapter_has_questions_of_its_own(chapter):
    own = [task for each in chapter.lessons for task in load_lesson(each.id).test]
    assert len(own) >= LENGTH // 2 and all(isinstance(each, LessonTask) for each in own)


@pytest.mark.parametrize(("right", "stars"), [(0, 0), (5, 0), (6, 1), (7, 2), (8, 3)])
def test_stars(right, stars):
    answers = iter(range(LENGTH))
    sit(test := ChapterTest(chapter_named("betting"), Random(1)), lambda _: next(answers) < right)
    assert test.stars == stars


def test_a_newcomer_is_placed_at_the_start_after_two_questions():
    assert len(sit(test := PlacementTest(Random(1)), lambda _: False)) == 2
    assert test.place is chapters()[0]


def test_placement_forgives_one_slip_and_stops_after_the_last_chapter_that_is_known():
    answers = iter([True, False, True, False, False])
    assert len(sit(test := PlacementTest(Random(1)), lambda _: next(answers))) == 5
    assert test.place is chapters()[chapters().index(checkpoints()[0]) + 1]
    assert list(checkpoints()) == sorted(checkpoints(), key=chapters().index)
    assert PlacementTest(Random(1)).length <= 15


def test_not_knowing_is_answered_with_a_reason():
    for chapter in ("first-steps", "what-beats-what", "betting"):
        for asked in sit(ChapterTest(chapter_named(chapter), Random(2)), bool):
            assert len(asked.reply(Feedback(False))) > len(asked.reply(Feedback(True))) + 10


def test_a_lessons_round_does_not_mark_its_own_rule_wrong(count):
    closing = load_lesson("four-bets").practice
    round = closing.round("", Profile.usual())
    round._seed = 1
    dealt = [round.dealing()(Event()) for _each in range(count(12, 100))]
    assert sum(gainsays_the_course(each.hand, each.advice) for each in dealt) <= len(dealt) // 12
