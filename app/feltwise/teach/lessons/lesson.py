"""Reading a lesson file. The engine plays every scene, and checks every answer, as it is read."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache
from types import UnionType
from typing import Any

from feltwise.base.language import _
from feltwise.rules.cards import cards_text, parse_cards
from feltwise.rules.errors import Rule
from feltwise.teach.asking.question import Question
from feltwise.teach.lessons.catalogue import FOLDER
from feltwise.teach.lessons.facts import LessonFacts
from feltwise.teach.lessons.questions import KINDS, move, solution
from feltwise.teach.lessons.scene import SCENE_KEYS, InvalidLesson, Scene

MOST_LINES = 3
_Keys = Mapping[str, type | UnionType]
_FILE_KEYS: _Keys = {"recap": str | list, "scene": list}
_TASK_KEYS: _Keys = {
    **dict.fromkeys(KINDS, str | int),
    **dict.fromkeys(("play", "ask", "fact", "breaks", "right", "then"), str),
    **dict.fromkeys(("say", "hints"), str | list),
    "wrong": dict,
}
_FORMS = {str: "text in quotes", int: "a number", list: "a list", dict: "a table", bool: "a flag"}


@dataclass(frozen=True)
class LessonTask:
    before: Scene  # as the last task left it
    scene: Scene  # some events on, as the question is asked
    opens_scene: bool
    say: tuple[str, ...]
    ask: str
    question: Question
    solution: str  # its answer in words
    fact: str  # the name of the fact that is asked for, if one is
    hints: tuple[str, ...]  # the last gives the answer
    right: str
    after: Scene  # once the right answer, and all that follows it, has been played


@dataclass(frozen=True)
class Lesson:
    tasks: tuple[LessonTask, ...]
    recap: tuple[str, ...]


@cache
def load_lesson(lesson: str) -> Lesson:
    return read_lesson((FOLDER / f"{lesson}.toml").read_text("utf-8-sig"))


def read_lesson(text: str) -> Lesson:
    tasks: list[LessonTask] = []
    try:
        file = tomllib.loads(text)
        _require_known(file, _FILE_KEYS)
        for entry in file["scene"]:
            _require_known(entry, SCENE_KEYS)
            scene = Scene.read(entry, tasks[-1].after if tasks else None)
            for index, each in enumerate(entry["task"]):
                tasks.append(_task(each, tasks[-1].after if index else scene, not index))
        return Lesson(tuple(tasks), _lines(file["recap"]))
    except KeyError as error:
        raise InvalidLesson(f"Task {len(tasks) + 1}: {error} is missing or unknown.") from error
    except ValueError as error:
        raise InvalidLesson(f"Task {len(tasks) + 1}: {error}") from error


def _task(entry: Mapping[str, Any], before: Scene, opens_scene: bool) -> LessonTask:
    _require_known(entry, _TASK_KEYS)
    kinds = entry.keys() & KINDS
    if len(kinds) != 1:
        raise InvalidLesson(f"A task has exactly one of {', '.join(KINDS)}.")
    (kind,) = kinds
    answer, now = str(entry[kind]), before.played(entry.get("play", ""))
    moves = kind == "move" and "breaks" not in entry
    if moves and (now.held or now.hand.to_act != now.you):
        raise InvalidLesson("It is not the learner's turn.")
    after = now.played(answer if moves else "").played(entry.get("then", ""))
    facts = LessonFacts(now, after)
    mistakes = {given: facts.fill(why) for given, why in entry.get("wrong", {}).items()}
    question = KINDS[kind](now, answer, mistakes)
    _check(kind, answer, entry.get("fact", ""), facts)
    if "breaks" in entry:
        question = tried = replace(move(now, answer, mistakes), breaks=Rule[entry["breaks"]])
        if not tried.grade(tried.answer).right:
            raise InvalidLesson(f"The engine does not refuse {answer} by that rule.")
    if kind != "move" and answer in mistakes:
        raise InvalidLesson(f"{answer} is both right and wrong.")
    in_words = solution(question, answer)
    last_hint = _("The answer: {solution}.").format(solution=in_words)
    return LessonTask(
        before=before,
        scene=now,
        opens_scene=opens_scene,
        say=tuple(map(facts.fill, _lines(entry.get("say", [])))),
        ask=facts.fill(entry["ask"]),
        question=question,
        solution=in_words,
        fact=entry.get("fact", "").partition(" ")[0],
        hints=(*map(facts.fill, _lines(entry["hints"])), last_hint),
        right=facts.fill(entry["right"]),
        after=after,
    )


def _check(kind: str, answer: str, fact: str, facts: LessonFacts) -> None:
    """Only a choice may rest on the author's word: manners are not in the engine."""
    if fact:
        truth = facts.of(fact)
        if isinstance(truth, tuple):
            truth, answer = (cards_text(sorted(c)) for c in (truth, parse_cards(answer)))
        # `raise 60` is checked by its amount, and `No, it is too small` by its first word.
        if str(truth) not in (answer, answer.partition(",")[0], answer.partition(" ")[2]):
            raise InvalidLesson(f"The answer is {answer}, but the engine's {fact} is {truth}.")
    elif kind not in ("move", "choice"):
        raise InvalidLesson("This answer needs a fact to check it against.")


def _lines(text: str | list[str]) -> tuple[str, ...]:
    if isinstance(text, list) and len(text) > MOST_LINES:
        raise InvalidLesson(f"Say it in at most {MOST_LINES} lines.")
    return (text,) if isinstance(text, str) else tuple(text)


def _require_known(entry: Mapping[str, Any], keys: _Keys) -> None:
    if unknown := sorted(entry.keys() - keys.keys()):
        raise InvalidLesson(f"There is no key called {unknown[0]!r}.")
    for key, value in entry.items():
        if not isinstance(value, keys[key]):
            raise InvalidLesson(f"{key!r} cannot be {_FORMS.get(type(value), value)}.")
