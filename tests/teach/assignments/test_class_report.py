import csv
from dataclasses import replace
from random import Random

import pytest

from feltwise.profile import Profile
from feltwise.rules.errors import Refused
from feltwise.rules.variants import HOLDEM
from feltwise.teach.assignments.assignment import Marks
from feltwise.teach.assignments.report import ClassReport, MarksSource
from feltwise.teach.assignments.satchel import MOST_PUPILS, Satchel
from feltwise.teach.drills.mastery import DrillProgress, DrillSeed
from feltwise.teach.lessons.course import Course
from tests.support.classes import DRILL, LESSON, WEEK, results


@pytest.fixture
def teacher(tmp_path):
    return Satchel(Profile(tmp_path / "teacher"))


def test_later_results_replace_earlier_in_any_order_and_namesakes_stay_apart(teacher):
    late, early, other = results("Ana", 4), results("Ana", 1, 2), results("Ana", pupil="2")
    for each in (early, late, other, early):
        teacher.collect(WEEK, [each])
    assert Satchel(Profile(teacher.profile.folder)).handed_in(WEEK) == [late, other]


def test_too_many_pupils_are_refused_and_the_rest_stay(teacher):
    teacher.collect(WEEK, [results("Ana")])
    with pytest.raises(Refused, match="more than 500 pupils"):
        teacher.collect(WEEK, [results(f"Pupil {n}") for n in range(MOST_PUPILS)])
    assert teacher.handed_in(WEEK) == [results("Ana")]


def test_a_finished_task_keeps_its_first_marks_though_the_file_is_opened_again(teacher):
    for marks in (Marks(1, 4), Marks(4, 4)):
        teacher.add(WEEK)
        teacher.mark(WEEK, LESSON, marks)
    assert teacher.work(WEEK).marks == {LESSON: Marks(1, 4)}


def test_one_report_has_files_and_profiles_and_counts_nobody_twice(teacher, tmp_path):
    ben, cy = Profile(tmp_path / "ben"), Profile(tmp_path / "cy")
    (satchel := Satchel(ben)).add(WEEK)
    satchel.mark(WEEK, LESSON, Marks(4, 4))
    teacher.collect(WEEK, [results("Ana", right=1), replace(satchel.work(WEEK), name="Ben B")])
    satchel.mark(WEEK, DRILL, Marks(0, 1, {"kicker": 1}))
    for profile in (cy, teacher.profile):
        Course(profile).finish(LESSON.lesson)
    for right in (False, False, False, True, True, True):
        DrillProgress(cy, Random(1)).record(DrillSeed(DRILL.drill, "kicker", HOLDEM, 1), right)
    report = ClassReport.of(WEEK, teacher, {"Ben": ben, "Cy": cy, "Miss": teacher.profile})
    assert [(work.name, source, work.done) for work, source, _earlier in report.pupils] == [
        ("Ana", MarksSource.FILE, 2),
        ("Ben B", MarksSource.PROFILE, 1),
        ("Cy", MarksSource.UNOPENED, 0),
    ]
    assert report.outcomes == [(DRILL, 1, Marks(1, 6, {"kicker": 5})), (LESSON, 2, Marks(7, 8))]
    assert report.pupils[-1].earlier.marks == {LESSON: Marks(), DRILL: Marks(3, 5)}
    *_others, unopened, total = csv.reader(report.as_csv().decode("utf-8-sig").splitlines())
    assert unopened == ["Cy", "unopened", *"0" * 9] and total[2:5] == ["3", "8", "14"]


def test_in_the_export_a_name_stays_text(teacher):
    plain = ["Zoë", 'Lee, "Al"', "李"]
    odd = ["=1+1", "+Al", "-Al", "@Al", "007", "May 5", "true", "\uff1dA"]
    teacher.collect(WEEK, [results(name, right=2) for name in plain + odd])
    lines = ClassReport.of(WEEK, teacher, {}).as_csv().decode("utf-8-sig").splitlines()
    head, *rows, total = csv.reader(lines)
    assert {row[0] for row in rows} == {*plain, *(f"'{name}" for name in odd)}
    assert rows[0][1:] == ["file", *map(str, (2, 5, 9, 1, 3, 4, 1, 2, 5))]
    assert dict(zip(head, total, strict=True))["drill:who-wins:holdem right"] == "22"
