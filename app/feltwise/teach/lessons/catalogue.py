"""The course: its chapters, and the id and title of each lesson. No lesson is read for this."""

import tomllib
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

FOLDER = files("feltwise_resources") / "lessons"


@dataclass(frozen=True)
class LessonTitle:
    id: str
    title: str
    chapter: str


@dataclass(frozen=True)
class Chapter:
    title: str
    essential: bool  # needed before a first home game
    lessons: tuple[LessonTitle, ...]


@cache
def chapters() -> tuple[Chapter, ...]:
    course = tomllib.loads((FOLDER / "course.toml").read_text("utf-8"))
    return tuple(
        Chapter(
            each["title"],
            each.get("essential", False),
            tuple(LessonTitle(key, title, each["title"]) for key, title in each["lessons"].items()),
        )
        for each in course["chapter"]
    )


def lessons() -> tuple[LessonTitle, ...]:
    return tuple(lesson for chapter in chapters() for lesson in chapter.lessons)


def comes_before(lesson: str, other: str) -> bool:
    order = [each.id for each in lessons()]
    return order.index(lesson) < order.index(other)


def listing(lesson: str) -> LessonTitle:
    return {each.id: each for each in lessons()}[lesson]
