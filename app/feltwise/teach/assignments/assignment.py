"""An assignment, and one pupil's work on it."""

import json
from collections import Counter
from collections.abc import Mapping
from dataclasses import astuple, dataclass, field, replace
from functools import cached_property
from hashlib import sha256
from typing import Self

from feltwise.base.language import _
from feltwise.rules.variants import VARIANTS
from feltwise.teach.drills.catalogue import DRILLS
from feltwise.teach.lessons.catalogue import listing


@dataclass(frozen=True)
class LessonToDo:
    lesson: str

    @property
    def key(self) -> str:
        return f"lesson:{self.lesson}"

    @property
    def title(self) -> str:
        return _("Lesson: {topic}").format(topic=listing(self.lesson).title)


@dataclass(frozen=True)
class DrillToDo:
    drill: str
    game: str
    questions: int

    @property
    def key(self) -> str:
        return f"drill:{self.drill}:{self.game}"

    @property
    def title(self) -> str:
        topic, game = _(DRILLS[self.drill].title), VARIANTS[self.game].name
        return _("Drill: {topic} ({game})").format(topic=topic, game=game)


ToDo = LessonToDo | DrillToDo


@dataclass(frozen=True)
class Assignment:
    title: str
    tasks: tuple[ToDo, ...]

    @cached_property
    def key(self) -> str:
        """The same title and tasks are the same assignment, on any computer."""
        return sha256(json.dumps(astuple(self)).encode()).hexdigest()[:16]


@dataclass(frozen=True)
class Marks:
    """Of first answers."""

    right: int = 0
    asked: int = 0
    missed: Mapping[str, int] = field(default_factory=dict)  # by a drill's case

    def __add__(self, other: "Marks") -> "Marks":
        missed = dict(Counter(self.missed) + Counter(other.missed))
        return Marks(self.right + other.right, self.asked + other.asked, missed)

    @property
    def share(self) -> float | None:
        return self.right / self.asked if self.asked else None


@dataclass(frozen=True)
class Work:
    assignment: Assignment
    pupil: str  # drawn at random, as two pupils may share a name
    name: str = ""
    marks: Mapping[ToDo, Marks] = field(default_factory=dict)  # of each that is begun

    def has_done(self, task: ToDo) -> bool:
        due = task.questions if isinstance(task, DrillToDo) else 0
        return task in self.marks and self.marks[task].asked >= due

    @property
    def left(self) -> list[ToDo]:
        return [task for task in self.assignment.tasks if not self.has_done(task)]

    @property
    def done(self) -> int:
        return len(self.assignment.tasks) - len(self.left)

    @property
    def total(self) -> Marks:
        return sum(self.marks.values(), Marks())

    @property
    def extent(self) -> tuple[int, int]:
        """It only grows, so it tells the later of two files without any clock."""
        return self.done, self.total.asked

    def with_marks(self, task: ToDo, more: Marks) -> Self:
        """Nothing changes once the task is done."""
        if self.has_done(task):
            return self
        return replace(self, marks={**self.marks, task: self.marks.get(task, Marks()) + more})
