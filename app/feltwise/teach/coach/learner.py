"""Whom the coach speaks to: how deep it goes, and what they have been taught."""

from dataclasses import dataclass
from typing import Self

from feltwise.base.language import N_, _
from feltwise.teach.lessons.course import Course, CourseStage

BY_PROGRESS = "progress"
DEPTHS = {
    "beginner": CourseStage.BEGINNER,
    "prices": CourseStage.PRICES,
    "ranges": CourseStage.RANGES,
}
# A beginner reads these too, so they have none of the deeper coach's words.
_LABELS = {
    BY_PROGRESS: N_("Follow my lessons"),
    "beginner": N_("Plain advice"),
    "prices": N_("Prices and chances"),
    "ranges": N_("Every figure"),
}


@dataclass(frozen=True)
class Learner:
    depth: CourseStage = CourseStage.RANGES
    words: frozenset[str] = frozenset()  # the keys of the glossary's terms
    lessons: frozenset[str] = frozenset()

    @classmethod
    def of(cls, course: Course, chosen: str) -> Self:
        """`chosen` is one of the `DEPTHS`, or `BY_PROGRESS`."""
        depth = DEPTHS.get(chosen, course.stage)
        return cls(depth, frozenset(course.words), frozenset(course.known))

    @property
    def beginner(self) -> bool:
        return self.depth is CourseStage.BEGINNER

    @property
    def reads_ranges(self) -> bool:
        return self.depth is CourseStage.RANGES

    def knows(self, *terms: str) -> bool:
        return self.words.issuperset(terms)


FLUENT = Learner()


def depth_labels() -> dict[str, str]:
    return {key: _(label) for key, label in _LABELS.items()}
