"""Assignments and results as TOML. They hold keys and counts, and no word of any language but the
title and the pupil's name. See docs/reference/class-files.md."""

import tomllib
from collections.abc import Collection
from dataclasses import asdict
from pathlib import Path
from typing import Any
from unicodedata import category

import tomli_w

from feltwise.base.language import _
from feltwise.profile import Profile
from feltwise.records.whole_files import saving
from feltwise.rules.errors import Refused
from feltwise.teach.assignments.assignment import (
    Assignment,
    DrillToDo,
    LessonToDo,
    Marks,
    ToDo,
    Work,
)
from feltwise.teach.drills.catalogue import DRILLS
from feltwise.teach.lessons.catalogue import lessons
from feltwise.words.numbers import numeral

VERSION = 1
MOST_KB, LONGEST_TEXT, MOST_QUESTIONS = 256, 80, 100
Fields = dict[str, Any]


def save(path: Path, what: Assignment | Work, profile: Profile, overwrite: bool = False) -> None:
    """Raises `CannotWrite`."""
    with saving(path, profile, overwrite) as file:
        tomli_w.dump(fields_of(what), file)


def read(path: Path) -> Assignment | Work:
    """By what it holds, whatever its name. Raises `Refused`."""
    try:
        if path.exists() and not path.is_file():
            raise Refused(_("It is not an ordinary file."))
        with path.open("rb") as file:
            content = file.read(MOST_KB * 1024 + 1)
    except OSError as error:
        raise Refused(_("It cannot be read: {cause}.").format(cause=error.strerror)) from None
    if len(content) > MOST_KB * 1024:
        raise Refused(_("It is over the limit of {most} KB.").format(most=numeral(MOST_KB)))
    try:
        fields = tomllib.loads(content.decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise Refused(_("It is not text in UTF-8.")) from None
    except (ValueError, RecursionError) as error:
        why = _("It is damaged, or is no assignment or results file: {cause}.")
        raise Refused(why.format(cause=str(error)[:200])) from None
    return from_fields(fields)


def fields_of(what: Assignment | Work) -> Fields:
    if isinstance(what, Assignment):
        tasks = [asdict(task) for task in what.tasks]
        return {"feltwise": "assignment", "version": VERSION, "title": what.title, "task": tasks}
    fields = fields_of(what.assignment)
    for task, entry in zip(what.assignment.tasks, fields["task"], strict=True):
        if marks := what.marks.get(task):
            entry |= {"right": marks.right, "asked": marks.asked}
            entry |= {"missed": dict(marks.missed)} if marks.missed else {}
    return fields | {"feltwise": "results", "pupil": what.pupil, "name": what.name}


def from_fields(fields: object) -> Assignment | Work:
    """Raises `Refused`."""
    if not isinstance(fields, dict) or fields.get("feltwise") not in ("assignment", "results"):
        raise Refused(_("It is neither an assignment nor a pupil's results."))
    if type(version := fields.get("version")) is int and version > VERSION:
        raise Refused(_("It is from a later Feltwise. Update this one to open it."))
    _count(fields, "version", 1, VERSION)
    entries = fields.get("task")
    if not (entries and isinstance(entries, list) and all(type(it) is dict for it in entries)):
        raise Refused(_("It lists no lessons or drills."))
    tasks: dict[str, ToDo] = {}
    for task in map(_task, entries):
        if task.key in tasks:
            raise Refused(_("It lists “{task}” twice.").format(task=task.title))
        tasks[task.key] = task
    assignment = Assignment(_text(fields, "title"), tuple(tasks.values()))
    if fields["feltwise"] == "assignment":
        return assignment
    pairs = zip(assignment.tasks, entries, strict=True)
    marks = {task: _marks(task, it) for task, it in pairs if it.keys() & {"asked", "right"}}
    return Work(assignment, _text(fields, "pupil"), _text(fields, "name"), marks)


def one_line(typed: str) -> str:
    """A title or a name, as a file holds it."""
    kept = (c for c in typed if c.isspace() or category(c) not in ("Cc", "Cs"))
    return " ".join("".join(kept).split())


def _task(entry: Fields) -> ToDo:
    if ("lesson" in entry) == ("drill" in entry):
        raise Refused(_("Each task must name either a lesson or a drill."))
    if "lesson" in entry:
        return LessonToDo(_key(entry, "lesson", [lesson.id for lesson in lessons()]))
    drill = _key(entry, "drill", DRILLS)
    game = _key(entry, "game", [game.key for game in DRILLS[drill].games])
    return DrillToDo(drill, game, _count(entry, "questions", 1, MOST_QUESTIONS))


def _marks(task: ToDo, entry: Fields) -> Marks:
    asked = _count(entry, "asked", 0, getattr(task, "questions", MOST_QUESTIONS))
    right, missed = _count(entry, "right", 0, asked), entry.get("missed", {})
    if not isinstance(missed, dict):
        raise Refused(_("'missed' must be a table of counts."))
    cases = DRILLS[task.drill].cases if isinstance(task, DrillToDo) else {}
    # Another release may have cases that this one lacks.
    counts = {case: _count(missed, case, 1, MOST_QUESTIONS) for case in cases if case in missed}
    if sum(counts.values()) > asked - right:
        raise Refused(_("'missed' counts more than the wrong answers."))
    return Marks(right, asked, counts)


def _key(fields: Fields, name: str, known: Collection[str]) -> str:
    if (key := _text(fields, name).lower()) not in known:
        why = _("'{field}' cannot be “{value}” here. The file may be from a later Feltwise.")
        raise Refused(why.format(field=name, value=key))
    return key


def _text(fields: Fields, name: str) -> str:
    value = fields.get(name)
    if not (isinstance(value, str) and 0 < len(text := one_line(value)) <= LONGEST_TEXT):
        why = _("'{field}' must be text of 1 to {most} characters.")
        raise Refused(why.format(field=name, most=numeral(LONGEST_TEXT)))
    return text


def _count(fields: Fields, name: str, least: int, most: int) -> int:
    if type(count := fields.get(name)) is not int or not least <= count <= most:
        why = _("'{field}' must be a whole number from {least} to {most}.")
        raise Refused(why.format(field=name, least=numeral(least), most=numeral(most)))
    return count
