"""Reading a lesson file. The engine plays every scene, and checks every answer, as it is read."""

import tomllib
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from types import UnionType
from typing import Any

from feltwise.base.language import LESSONS, _, in_english, per_language
from feltwise.rules.cards import cards_text, parse_cards
from feltwise.rules.errors import Rule
from feltwise.teach.asking.question import Question
from feltwise.teach.lessons import questions
from feltwise.teach.lessons.catalogue import FOLDER
from feltwise.teach.lessons.closing import PRACTICE_KEYS, Closing
from feltwise.teach.lessons.facts import LessonFacts
from feltwise.teach.lessons.scene import SCENE_KEYS, InvalidLesson, Scene
from feltwise.teach.lessons.showing import SHOWING_KEYS, Showing
from feltwise.words.prose import prose

MOST_LINES = 3
KINDS = (*questions.KINDS, "decision")
_Keys = Mapping[str, type | UnionType]
_FILE_KEYS: _Keys = {"recap": str | list, "scene": list, "practice": dict}
_SCENE_KEYS: _Keys = {**SCENE_KEYS, **SHOWING_KEYS, "test_only": bool}
_STEP_KEYS: _Keys = {**SHOWING_KEYS, "play": str, "then": str, "say": str | list, "figures": dict}
_TASK_KEYS: _Keys = {
    **_STEP_KEYS,
    **dict.fromkeys(questions.KINDS, str | int),
    **dict.fromkeys(("ask", "fact", "breaks", "right"), str),
    **dict.fromkeys(("decision", "hints"), str | list),
    **dict.fromkeys(("wrong", "also"), dict),
    "test": str | bool,
}
_FORMS = {str: "text in quotes", int: "a number", list: "a list", dict: "a table", bool: "a flag"}


@dataclass(frozen=True)
class LessonStep:
    """One that is no task only tells."""

    before: Scene  # as the last step left it
    scene: Scene  # some events on, as its words are read
    after: Scene  # once any right answer, and all that follows it, has been played
    opens_scene: bool
    say: tuple[str, ...]
    showing: Showing
    figures: Mapping[str, str]  # shares in its words that take a solve, for a test to work out


@dataclass(frozen=True)
class LessonTask(LessonStep):
    ask: str
    question: Question
    solution: str  # its answer in words
    fact: str  # the name of the fact that is asked for, if one is
    hints: tuple[str, ...]  # the last gives the answer
    right: str
    test: str  # the question as a test asks it, if one may


@dataclass(frozen=True)
class Lesson:
    steps: tuple[LessonStep, ...]
    recap: tuple[str, ...]
    test: tuple[LessonTask, ...]  # those that a test may ask, whether the lesson does or not
    practice: Closing | None

    @property
    def tasks(self) -> tuple[LessonTask, ...]:
        return tuple(step for step in self.steps if isinstance(step, LessonTask))


@per_language()
def load_lesson(lesson: str) -> Lesson:
    return read_lesson((FOLDER / f"{lesson}.toml").read_text("utf-8-sig"), lesson)


def read_lesson(text: str, lesson: str = "") -> Lesson:
    read: list[LessonStep] = []
    taught: list[LessonStep] = []
    with _faults_in(lambda: "The file"):
        file = tomllib.loads(text)
        _require_known(file, _FILE_KEYS)
        scenes = file["scene"]
        recap = tuple(prose(LESSONS, lesson, line) for line in _lines(file["recap"]))
    with _faults_in(lambda: f"Task {len(read) + 1}"):
        for entry in scenes:
            _require_known(entry, _SCENE_KEYS)
            scene = replace(Scene.read(entry, read[-1].after if read else None), lesson=lesson)
            shared = {key: entry[key] for key in entry.keys() & SHOWING_KEYS}
            test_only = {"test": True, "hints": []} if entry.get("test_only") else {}
            for index, each in enumerate(entry["task"]):
                before = read[-1].after if index else scene
                read.append(_step(shared | test_only | each, before, not index))
                taught += [] if test_only else read[-1:]
    with _faults_in(lambda: "The practice"):
        _require_known(file.get("practice", {}), PRACTICE_KEYS)
        practice = Closing.read(file["practice"]) if "practice" in file else None
    test = tuple(each for each in read if isinstance(each, LessonTask) and each.test)
    return Lesson(tuple(taught), recap, test, practice)


@contextmanager
def _faults_in(where: Callable[[], str]) -> Iterator[None]:
    try:
        yield
    except KeyError as error:
        raise InvalidLesson(f"{where()}: {error} is missing or unknown.") from error
    except ValueError as error:
        raise InvalidLesson(f"{where()}: {error}") from error


def _step(entry: Mapping[str, Any], before: Scene, opens_scene: bool) -> LessonStep:
    _require_known(entry, _TASK_KEYS)
    kinds, now = entry.keys() & KINDS, before.played(entry.get("play", ""))
    only_tells = "say" in entry and entry.keys() <= _STEP_KEYS.keys()
    if len(kinds) != 1 and not only_tells:
        raise InvalidLesson(f"A task has exactly one of {', '.join(KINDS)}.")
    kind = next(iter(kinds), "")
    written = entry.get(kind, "")
    answers = [*map(str, written)] if isinstance(written, list) and written else [str(written)]
    moves = kind in ("move", "decision") and "breaks" not in entry
    if moves and (now.held or now.hand.to_act != now.you):
        raise InvalidLesson("It is not the learner's turn.")
    after = now.played(answers[0] if moves else "").played(entry.get("then", ""))
    facts = LessonFacts(now, after, Showing.read(entry, now))
    say = tuple(map(facts.fill, _lines(entry.get("say", []))))
    step = LessonStep(before, now, after, opens_scene, say, facts.showing, entry.get("figures", {}))
    return step if only_tells else _task(entry, step, kind, answers, facts)


def _task(
    entry: Mapping[str, Any], step: LessonStep, kind: str, answers: list[str], facts: LessonFacts
) -> LessonTask:
    answer, now = answers[0], step.scene
    mistakes, also = (
        {given: facts.fill(_reply(given, why)) for given, why in entry.get(key, {}).items()}
        for key in ("wrong", "also")
    )
    question: Question
    if kind == "decision":
        question = questions.decision(now, dict.fromkeys(answers, "") | also, mistakes)
    elif also:
        raise InvalidLesson("Only a decision has more than one right answer.")
    elif kind == "cards" and step.showing.rows:
        question = questions.in_picture(now, step.showing.cards, answer, mistakes)
    else:
        question = questions.KINDS[kind](now, answer, mistakes)
    _check(kind, answer, entry.get("fact", ""), facts)
    if "breaks" in entry:
        tried = replace(questions.move(now, answer, mistakes), breaks=Rule[entry["breaks"]])
        if not (question := tried).grade(tried.answer).right:
            raise InvalidLesson(f"The engine does not refuse {answer} by that rule.")
    if kind != "move" and answer in mistakes:
        raise InvalidLesson(f"{answer} is both right and wrong.")
    in_words, test = questions.solution(question, answer), entry.get("test") or ""
    last_hint = _("The answer: {solution}.").format(solution=in_words)
    return LessonTask(
        **vars(step),
        ask=facts.fill(entry["ask"]),
        question=question,
        solution=in_words,
        fact=entry.get("fact", "").partition(" ")[0],
        hints=(*map(facts.fill, _lines(entry["hints"])), last_hint),
        right=facts.fill(entry["right"]),
        test=test and facts.fill(entry["ask"] if test is True else test),
    )


def _check(kind: str, answer: str, fact: str, facts: LessonFacts) -> None:
    """Only a choice may rest on the author's word: manners are not in the engine. A test puts
    each decision to the solver."""
    if fact:
        with in_english():  # as the file's answer is
            truth = facts.of(fact)
        if isinstance(truth, tuple):
            truth, answer = (cards_text(sorted(c)) for c in (truth, parse_cards(answer)))
        # `raise 60` is checked by its amount, and `No, it is too small` by its first word.
        bare = answer.removesuffix("%")
        if str(truth) not in (bare, answer.partition(",")[0], answer.partition(" ")[2]):
            raise InvalidLesson(f"The answer is {answer}, but the engine's {fact} is {truth}.")
    elif kind not in ("move", "choice", "decision"):
        raise InvalidLesson("This answer needs a fact to check it against.")


def _lines(text: str | list[str]) -> tuple[str, ...]:
    if isinstance(text, list) and len(text) > MOST_LINES:
        raise InvalidLesson(f"Say it in at most {MOST_LINES} lines.")
    if not all(isinstance(line, str) for line in text):
        raise InvalidLesson("Write each line as text in quotes.")
    return (text,) if isinstance(text, str) else tuple(text)


def _reply(given: str, why: object) -> str:
    if isinstance(why, dict):  # to TOML, `wrong.2.5` is a table called 2
        raise InvalidLesson('An answer with a point in it needs quotes, as in wrong."2.5".')
    if not isinstance(why, str):
        raise InvalidLesson(f"Write the reply to {given} as text in quotes.")
    return why


def _require_known(entry: Mapping[str, Any], keys: _Keys) -> None:
    if unknown := sorted(entry.keys() - keys.keys()):
        raise InvalidLesson(f"There is no key called {unknown[0]!r}.")
    for key, value in entry.items():
        if keys[key] is list and isinstance(value, dict):
            raise InvalidLesson(f"The heading of a {key} takes double brackets: [[ and ]].")
        if not isinstance(value, keys[key]):
            raise InvalidLesson(f"{key!r} cannot be {_FORMS.get(type(value), value)}.")
