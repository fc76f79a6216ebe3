from datetime import UTC, datetime, timedelta, timezone

import pytest

from feltwise.profile import Profile
from feltwise.records.progress import ProgressFile
from feltwise.teach.lessons.catalogue import (
    chapter_named,
    chapter_of,
    chapters,
    first_edition,
    lesson_opening,
    lessons,
    path,
)
from feltwise.teach.lessons.course import Course, CourseStage
from feltwise.teach.lessons.finding import find_steps
from feltwise.teach.lessons.streak import Streak
from tests.support.languages import PSEUDO, speak


@pytest.fixture
def profile(tmp_path):
    return Profile(tmp_path)


def take(course, step):
    course.award(step, 1) if step in chapters() else course.finish(step.id)


def test_today_leads_through_every_lesson_and_test_in_order(profile):
    course = Course(profile)
    for step in path():
        assert course.next_step() is step
        take(course, step)
    assert course.next_step() is None


def test_progress_carries_from_one_language_to_another(profile):
    speak(PSEUDO)
    course = Course(profile)
    for step in chapters()[0].steps:
        take(course, step)
    words, title = course.words, course.next_step().title
    speak("en")
    course = Course(profile)
    assert course.next_step() is chapters()[1].lessons[0]
    assert "Deck" in course.words == words
    assert course.next_step().title != title


def test_a_look_at_a_later_lesson_does_not_move_today(profile):
    (course := Course(profile)).finish("pineapple")
    assert course.next_step() is lessons()[0]


def test_a_failed_test_is_offered_until_the_learner_goes_on_without_it(profile):
    course, (first, second, *_later) = Course(profile), chapters()
    for each in first.lessons:
        course.finish(each.id)
    course.award(first, 0)
    assert course.next_step() is first
    course.finish(second.lessons[0].id)
    assert course.next_step() is second.lessons[1]


def test_the_best_stars_are_kept_and_a_pass_marks_no_lesson_done(profile):
    course, (first, second, *_later) = Course(profile), chapters()
    for stars in (1, 3, 2, 0):
        course.award(first, stars)
    again = Course(profile)
    assert (again.stars(first), again.done, again.next_step()) == (3, set(), second.lessons[0])
    assert again.next_step(after=first.lessons[0]) is first.lessons[1]


@pytest.mark.parametrize("done", [0, 1, 6, 13, 22, 28, 37])
def test_progress_from_the_first_edition_goes_on_where_it_was(profile, done):
    earlier = first_edition()
    stored = dict.fromkeys(earlier[:done], "done") or {"first-hand offer": "declined"}
    ProgressFile(profile, "lessons").save(stored)
    course = Course(profile)
    assert course.next_step().id == earlier[done] and course.done == set(earlier[:done])
    course.finish("dead-button" if done < 36 else "deck")
    assert Course(profile).next_step().id == earlier[done]
    course.finish(earlier[done])
    then = chapter_of(Course(profile).next_step())
    assert then.part == "playing-well" if done >= 29 else then is not chapters()[0]


def test_whoever_did_the_whole_first_edition_goes_on_to_what_is_new(profile):
    assert set(first_edition()) <= {each.id for each in lessons()}
    ProgressFile(profile, "lessons").save(dict.fromkeys(first_edition(), "done"))
    assert chapter_of(Course(profile).next_step()).part == "playing-well"


def test_placement_moves_today_and_the_coach_and_marks_nothing_done(profile):
    course = Course(profile)
    assert course.stage is CourseStage.BEGINNER and "Kicker" not in course.words
    course.place_at(manners := chapter_named("manners"))
    assert course.next_step() is manners.lessons[0] and not course.done
    assert "Kicker" in course.words and "Pot odds" not in course.words
    assert course.stage is CourseStage.BEGINNER
    course.finish(lesson_opening("prices").id)
    assert course.stage is CourseStage.PRICES
    course.place_at(chapters()[-1])
    assert course.stage is CourseStage.RANGES


@pytest.mark.parametrize("junk", [None, 7, "x", [], {"days": 2, "last": "never"}, True])
def test_entries_of_the_wrong_form_count_for_nothing(profile, junk):
    names = "the place", "placed at", f"stars in {chapters()[0].id}"
    ProgressFile(profile, "lessons").save(dict.fromkeys(names, junk))
    ProgressFile(profile, "streak").save({"streak": junk})
    course = Course(profile)
    assert (course.next_step(), course.begun, Streak(profile).days) == (lessons()[0], False, 0)


@pytest.mark.parametrize(
    ("query", "lesson"),
    [("KICKERS", "kickers"), (" side  pot", "side-pots"), ("gutshot", None), ("holdem", None)],
)
def test_a_lesson_is_found_by_its_title_or_a_word_that_it_teaches(query, lesson):
    found = [each.id for each in find_steps(query)]
    assert 0 < len(found) < 8 and (lesson in found or not lesson)


def at(day, hour, offset=0):
    return datetime(2026, 3, day, tzinfo=timezone(timedelta(hours=offset))) + timedelta(hours=hour)


@pytest.mark.parametrize(
    ("kept", "now", "days"),
    [
        ([at(1, 9), at(1, 23)], at(1, 23.5), 1),
        ([at(1, 23.9), at(2, 0.1)], at(2, 1), 2),
        ([at(1, 0.1), at(2, 23.9)], at(3, 23.9), 2),
        ([at(1, 23.9)], at(3, 0.1), 0),
        ([at(1, 9), at(2, 9), at(4, 9)], at(4, 9), 1),
        ([at(1, 23.5, -8), at(2, 16, -8)], at(2, 17, -8), 2),  # one day by UTC, and then another
        ([at(7, 23.5, -5), at(8, 23.5, -4)], at(8, 23.6, -4), 2),  # the clocks go forward
        ([at(1, 20, -8), at(3, 9, 11)], at(3, 9, 11), 2),  # the date line takes the 2nd away
        ([at(2, 9, 11), at(1, 20, -8), at(2, 20, -8)], at(2, 21, -8), 2),  # and gives it twice
        ([at(1, 22), at(2, 1, 2)], at(2, 1, 2), 2),  # midnight comes sooner, further east
        ([at(20, 9), at(1, 9), at(2, 9)], at(2, 9), 2),  # a clock that was wrong
    ],
)
def test_a_streak_across_midnight_and_time_zones(profile, kept, now, days):
    for moment in kept:
        Streak(profile, lambda moment=moment: moment).keep()
    assert Streak(profile, lambda: now).days == days


def test_the_week_shows_the_streak_with_today_still_open(profile):
    for day in (3, 4):
        Streak(profile, lambda day=day: datetime(2026, 3, day, tzinfo=UTC)).keep()
    week = Streak(profile, lambda: at(5, 12)).week
    assert [day.day for day, kept in week.items() if kept] == [3, 4] and max(week).day == 5
