"""Who has done what of an assignment, and what the class gets wrong."""

import csv
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from enum import Enum
from io import StringIO
from random import Random
from typing import NamedTuple, Self

from feltwise.profile import Profile
from feltwise.teach.assignments.assignment import Assignment, LessonToDo, Marks, ToDo, Work
from feltwise.teach.assignments.satchel import Satchel
from feltwise.teach.drills.mastery import DrillProgress
from feltwise.teach.lessons.course import Course


class MarksSource(Enum):
    """The values are exported."""

    FILE = "file"
    PROFILE = "profile"  # that has opened the assignment
    UNOPENED = "unopened"  # a profile that has not


class Pupil(NamedTuple):
    work: Work
    source: MarksSource
    earlier: Work | None = None  # practice from before it is opened, which counts for nothing


class TaskOutcome(NamedTuple):
    """Of one task, in the whole class."""

    task: ToDo
    done: int
    marks: Marks


@dataclass(frozen=True)
class ClassReport:
    assignment: Assignment
    pupils: tuple[Pupil, ...]  # by name

    @classmethod
    def of(cls, assignment: Assignment, teacher: Satchel, profiles: Mapping[str, Profile]) -> Self:
        """The `profiles` are by name. The teacher's is left out until it begins the work, and a
        profile that has also handed in a file is counted once."""
        pupils = {
            work.pupil: Pupil(work, MarksSource.FILE) for work in teacher.handed_in(assignment)
        }
        for name, profile in profiles.items():
            work = Satchel(profile).work(assignment)
            if profile == teacher.profile and not (work and work.marks):
                continue
            if not work:
                earlier = _practice(assignment, name, profile)
                pupils[name] = Pupil(replace(earlier, marks={}), MarksSource.UNOPENED, earlier)
            elif not (known := pupils.get(work.pupil)):
                pupils[work.pupil] = Pupil(replace(work, name=name), MarksSource.PROFILE)
            elif work.extent > known.work.extent:
                pupils[work.pupil] = Pupil(replace(work, name=known.work.name), MarksSource.PROFILE)
        by_name = sorted(pupils.values(), key=lambda pupil: pupil.work.name.casefold())
        return cls(assignment, tuple(by_name))

    @property
    def outcomes(self) -> list[TaskOutcome]:
        """The worst answered first, and last those that nobody has answered."""
        every = map(self.outcome, self.assignment.tasks)
        return sorted(every, key=lambda each: (each.marks.share is None, each.marks.share or 0))

    def outcome(self, task: ToDo) -> TaskOutcome:
        works = [pupil.work for pupil in self.pupils]
        marks = sum((work.marks[task] for work in works if task in work.marks), Marks())
        return TaskOutcome(task, sum(work.has_done(task) for work in works), marks)

    def as_csv(self) -> bytes:
        """A row for each pupil, and then the sums. The mark of byte order is for Excel."""
        tasks, parts = self.assignment.tasks, ("done", "right", "asked")
        sheet = csv.writer(text := StringIO(), quoting=csv.QUOTE_NONNUMERIC)
        sheet.writerow(["name", "source", *parts, *(f"{t.key} {p}" for t in tasks for p in parts)])
        for work, source, _earlier in self.pupils:
            own = [TaskOutcome(t, int(work.has_done(t)), work.marks.get(t, Marks())) for t in tasks]
            sheet.writerow([_as_text(work.name), source.value, *_figures(own)])
        sheet.writerow(["", "total", *_figures(map(self.outcome, tasks))])
        return text.getvalue().encode("utf-8-sig", errors="replace")


def _practice(assignment: Assignment, name: str, profile: Profile) -> Work:
    """A lesson has no marks there, and a drill has its latest answers in any game."""
    done, training = Course(profile).done, DrillProgress(profile, Random())
    marks: dict[ToDo, Marks] = {}
    for task in assignment.tasks:
        if isinstance(task, LessonToDo):
            marks |= {task: Marks()} if task.lesson in done else {}
        elif latest := training.mastery(task.drill).recent[-task.questions :]:
            marks[task] = Marks(sum(latest), len(latest))
    return Work(assignment, name, name, marks)


def _figures(outcomes: Iterable[TaskOutcome]) -> list[int]:
    each = [(it.done, it.marks.right, it.marks.asked) for it in outcomes]
    return [*map(sum, zip(*each, strict=True)), *(figure for three in each for figure in three)]


def _as_text(name: str) -> str:
    """A spreadsheet would take some for a formula, a number, a date or a truth value."""
    wordy = name[:1].isalpha() and not any(map(str.isdigit, name))
    return name if wordy and name.upper() not in ("TRUE", "FALSE") else f"'{name}"
