"""The course: its parts and chapters, and the id and title of each lesson. No lesson is read for
this."""

import tomllib
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any

from feltwise.base.language import APP, _, per_language
from feltwise.words.prose import prose

FOLDER = files("feltwise_resources") / "lessons"
COURSE = "course"  # the context of its titles, which the lobby needs before any lesson


@dataclass(frozen=True)
class LessonTitle:
    id: str
    title: str
    chapter: str  # its title


@dataclass(frozen=True)
class Chapter:
    """As a step of the path, it stands for its test."""

    id: str
    title: str
    part: str
    emblem: str
    essential: bool  # needed before a first home game
    drills: tuple[str, ...]  # that its test draws on
    lessons: tuple[LessonTitle, ...]

    @property
    def steps(self) -> tuple["PathStep", ...]:
        """Its lessons, and then its test."""
        return (*self.lessons, self)


@dataclass(frozen=True)
class Part:
    id: str
    title: str
    blurb: str
    felt: str
    chapters: tuple[Chapter, ...]


PathStep = LessonTitle | Chapter


@cache
def _course() -> dict[str, Any]:
    return tomllib.loads((FOLDER / "course.toml").read_text("utf-8-sig"))


@per_language()
def parts() -> tuple[Part, ...]:
    listed = [_chapter(each) for each in _course()["chapter"] if each.get("lessons")]
    return tuple(
        Part(each["id"], _title(each["title"]), _title(each["blurb"]), each["felt"], own)
        for each in _course()["part"]
        if (own := tuple(chapter for chapter in listed if chapter.part == each["id"]))
    )


def _title(english: str) -> str:
    return prose(APP, COURSE, english)


def _chapter(entry: dict[str, Any]) -> Chapter:
    title = _title(entry["title"])
    return Chapter(
        entry["id"],
        title,
        entry["part"],
        entry["emblem"],
        entry.get("essential", False),
        tuple(entry.get("drills", ())),
        tuple(LessonTitle(key, _title(name), title) for key, name in entry["lessons"].items()),
    )


@per_language()
def chapters() -> tuple[Chapter, ...]:
    return tuple(chapter for part in parts() for chapter in part.chapters)


@per_language()
def lessons() -> tuple[LessonTitle, ...]:
    return tuple(lesson for chapter in chapters() for lesson in chapter.lessons)


@per_language()
def path() -> tuple[PathStep, ...]:
    return tuple(step for chapter in chapters() for step in chapter.steps)


def comes_before(lesson: str, other: str) -> bool:
    order = [each.id for each in lessons()]
    return order.index(lesson) < order.index(other)


def listing(lesson: str) -> LessonTitle:
    return {each.id: each for each in lessons()}[lesson]


def chapter_named(chapter: str) -> Chapter:
    return {each.id: each for each in chapters()}[chapter]


def chapter_of(step: PathStep) -> Chapter:
    return step if isinstance(step, Chapter) else _chapters_by_lesson()[step.id]


@per_language()
def _chapters_by_lesson() -> dict[str, Chapter]:
    return {lesson.id: chapter for chapter in chapters() for lesson in chapter.lessons}


def part_of(chapter: Chapter) -> Part:
    return next(each for each in parts() if each.id == chapter.part)


def step_title(step: PathStep) -> str:
    if isinstance(step, Chapter):
        return _("Test: {chapter}").format(chapter=step.title)
    return step.title


def lesson_about(*kinds: str) -> LessonTitle | None:
    """For the first of these topics, or kinds of mistake, that has one."""
    about = _course()["about"]
    return next((listing(about[kind]) for kind in kinds if kind in about), None)


def lesson_opening(stage: str) -> LessonTitle:
    return listing(_course()["stages"][stage])


def checkpoints() -> tuple[Chapter, ...]:
    """The chapters that the placement test asks about."""
    return tuple(map(chapter_named, _course()["placement"]))


def first_edition() -> list[str]:
    """The lessons, in their order, from before a person's place on the path was stored."""
    return list(_course()["first_edition"])
