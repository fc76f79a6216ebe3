import re
from pathlib import Path

import pytest

from feltwise.profile import Profile
from feltwise.rules.errors import Refused
from feltwise.teach.assignments import files
from feltwise.teach.assignments.assignment import Assignment, DrillToDo, LessonToDo, Marks, Work
from feltwise.teach.drills.catalogue import DRILLS
from feltwise.teach.lessons.catalogue import lessons
from tests.support.classes import WEEK, results

MANUAL = Path(__file__).parents[3] / "docs" / "reference" / "class-files.md"
ASSIGNMENT, RESULTS = re.findall(r"```toml\n(.*?)```", MANUAL.read_text("utf-8"), re.S)


@pytest.fixture
def read(tmp_path):
    def read(content):
        (path := tmp_path / "file").write_bytes(content.encode(errors="surrogateescape"))
        return files.read(path)

    return read


def test_the_manual_s_files_are_read_however_an_editor_saved_them(read):
    assert read(ASSIGNMENT) == WEEK
    assert read(RESULTS) == results("Ana", right=3, pupil="5f0c2a")
    edited = "\ufeff\n" + ASSIGNMENT.replace("kickers", " Kickers").replace("\n", "\r\n")
    assert read(edited).key == WEEK.key


def test_the_largest_results_come_back_whole_and_far_within_the_limit(tmp_path):
    marks = {LessonToDo(lesson.id): Marks(1, 2) for lesson in lessons()}
    for key, topic in DRILLS.items():
        missed = Marks(0, 100, dict.fromkeys(topic.cases, 1))
        marks |= {DrillToDo(key, game.key, 100): missed for game in topic.games}
    work = Work(Assignment('全部 "\\', tuple(marks)), "1", "Zoë <b>", marks)
    files.save(path := tmp_path / "all.results", work, Profile.usual())
    assert files.read(path) == work and path.stat().st_size < files.MOST_KB * 1024 / 10


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"results"', '"hands"', "neither an assignment"),
        ("version = 1", "version = 2", "later Feltwise"),
        ("version = 1", "version = ", "line 2"),
        ('"Ana"', '"Zo\udceb"', "UTF-8"),
        ('"Ana"', '" "', "'name' must be text"),
        ('"kickers"', '"razz"', "'lesson' cannot be “razz”"),
        ('"holdem"', '"stud"', "'game' cannot be “stud”"),
        ('drill = "who-wins"', 'lesson = "kickers"', "twice"),
        ("asked = 5", "asked = 6", "'asked' must be a whole number from 0 to 5"),
        ("asked = 4", "asked = 2", "'right' must be a whole number from 0 to 2"),
        ("kicker = 2", "kicker = 3", "more than the wrong answers"),
        ("version = 1", "version = 1" + " " * 2**18, "limit of 256 KB"),
        ("version = 1", "version = " + "[" * 5_000, "damaged"),
    ],
    ids=lambda text: ascii(text[:20]),
)
def test_a_faulty_file_is_refused_with_its_cause(read, old, new, cause):
    with pytest.raises(Refused, match=cause):
        read(RESULTS.replace(old, new))


def test_a_folder_or_a_missing_file_is_refused(tmp_path):
    for path, cause in ((tmp_path, "ordinary file"), (tmp_path / "gone", "cannot be read")):
        with pytest.raises(Refused, match=cause):
            files.read(path)
