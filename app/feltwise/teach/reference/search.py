"""Searching the glossary, the rule book and the lessons together, by words or with a question.

A word counts for more, the fewer entries have it and the nearer it stands to an entry's title.
"""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from itertools import pairwise
from math import log
from operator import itemgetter
from typing import NamedTuple, TypeVar

import rtoml

from feltwise.base.language import LESSONS, per_language
from feltwise.teach.lessons.catalogue import FOLDER, LessonTitle, lessons
from feltwise.teach.reference.glossary import Term, term_named, terms
from feltwise.teach.reference.keywords import (
    keywords,
    lesson_questions,
    stop_words,
    teaching_words,
    telling,
)
from feltwise.teach.reference.rule_book import BookPage, BookSection, pages
from feltwise.words.prose import prose

_IN_TITLE, _IN_GIST, _IN_BODY = 3, 1.5, 1  # what a word is worth there
_WHOLE_TITLE, _IN_A_ROW = 0.5, 0.3  # what is added for naming all of a title, and for a phrase
_OTHER_GAME = 0.5  # times the score, for a game that is not asked about
_TEACHES = 1.5  # and for more than a definition, when that is wanted
_OTHER_GAMES = "omaha", "short-deck", "pineapple", "limit-holdem", "heads-up"
_A_SENTENCE = 3  # words; rather than find nothing for it, half as much is enough
_ENOUGH = 0.55  # of a question's weight, that an entry must have the words for
_MISSPELT = 0.84  # how alike a word must be to one that is known


class InBook(NamedTuple):
    page: BookPage
    section: BookSection


class InLesson(NamedTuple):
    lesson: LessonTitle
    recap: str


Hit = Term | InBook | InLesson
Answer = TypeVar("Answer", InBook, InLesson)


@dataclass(frozen=True)
class Found:
    hits: list[Hit]  # the best first
    answer: InBook | None  # the first, if it settles a question that newcomers often ask
    lesson: LessonTitle | None  # that settles it, or else teaches the term asked about

    @property
    def terms(self) -> list[Term]:
        return [hit for hit in self.hits if isinstance(hit, Term)]

    @property
    def sections(self) -> list[InBook]:
        return [hit for hit in self.hits if isinstance(hit, InBook)]

    @property
    def lessons(self) -> list[InLesson]:
        return [hit for hit in self.hits if isinstance(hit, InLesson)]


class _Entry:
    def __init__(self, hit: Hit, titles: Iterable[str], gist: str, body: str = "") -> None:
        self.hit, self.game = hit, set(keywords(_game_of(hit)))
        self.questions = [set(keywords(each)) for each in _questions(hit)]
        named, summed_up, rest = [*map(keywords, titles)], keywords(gist), keywords(body)
        self.titles = [set(telling(each)) for each in named]
        self.pairs = {pair for each in (*named, summed_up) for pair in pairwise(each)}
        self.worth = {word: _IN_BODY * n / (n + 1) for word, n in Counter(rest).items()}
        for word, n in Counter(summed_up).items():
            self.worth[word] = _IN_GIST * n / (n + 0.5) + self.worth.get(word, 0)
        for word in set[str]().union(*self.titles):
            self.worth[word] = _IN_TITLE + self.worth.get(word, 0) / 2

    def score(self, asked: dict[str, float], pairs: set[tuple[str, str]], enough: float) -> float:
        """`asked` has each word's share of the question."""
        has = sum(share for word, share in asked.items() if word in self.worth)
        if has < enough:
            return 0
        named = max(len(title & asked.keys()) / len(title) for title in self.titles)
        phrased = len(pairs & self.pairs) / max(len(pairs), 1)
        worth = sum(share * self.worth.get(word, 0) for word, share in asked.items())
        return worth * has**2 * (1 + _WHOLE_TITLE * named + _IN_A_ROW * phrased)

    def settles(self, words: list[str]) -> int:
        """The length of its longest question that is asked, if it speaks of all the rest too.
        So `what beats a flush` is one, and `how to beat a maniac` is not."""
        asked = (each for each in self.questions if each <= set(words))
        fits = (each for each in asked if set(telling(words)) - each <= self.worth.keys())
        return max(map(len, fits), default=0)


def search(query: str) -> Found:
    written = keywords(query)
    words = [_known(word, last=word == written[-1]) for word in written]
    named = term_named(query) or _terms_by_keywords().get(tuple(telling(words)))
    hits = _ranked(words, named, _ENOUGH)
    if not hits and len(words) >= _A_SENTENCE:
        hits = _ranked(words, named, _ENOUGH / 2)
    answer = None if term_named(query) else _settling(words, InBook)
    taught = None if term_named(query) else _settling(words, InLesson)
    defined = None if teaching_words().intersection(words) else named
    in_the_book = next((hit for hit in hits[:1] if isinstance(hit, InBook)), None)
    first = [*filter(None, (answer or defined or in_the_book, taught))]
    teaching = (each for each in lessons() if defined and each.id == defined.lesson)
    lesson = taught.lesson if taught else next(teaching, None)
    return Found([*first, *(hit for hit in hits if hit not in first)], answer, lesson)


def _settling(words: list[str], kind: type[Answer]) -> Answer | None:
    own = [(it.settles(words), it.hit) for it in _entries() if isinstance(it.hit, kind)]
    length, hit = max(own, key=itemgetter(0))
    return hit if length else None


def _ranked(words: list[str], named: Term | None, enough: float) -> list[Hit]:
    """A term's other names count too, so `quads` finds what is said of four of a kind."""
    readings = [words, keywords(named.name)] if named else [words]
    asked, pairs = [_shares(telling(each)) for each in readings], set(pairwise(words))
    teaches = _TEACHES if teaching_words().intersection(words) else 1
    scores = {
        entry: max(entry.score(each, pairs, enough) for each in asked)
        * (1 if entry.game <= set(words) else _OTHER_GAME)
        * (1 if isinstance(entry.hit, Term) else teaches)
        for entry in _entries()
    }
    return [entry.hit for entry in sorted(filter(scores.get, scores), key=lambda it: -scores[it])]


def _game_of(hit: Hit) -> str:
    """If it is about one of the other games alone."""
    for game in _OTHER_GAMES:
        page = pages()[game]
        if isinstance(hit, InBook) and hit.page is page:
            return game
        if isinstance(hit, InLesson) and hit.lesson.id in page.lessons:
            return game
    return ""


def _shares(words: list[str]) -> dict[str, float]:
    weights = {word: log(1 + len(_entries()) / (_spread()[word] + 4)) for word in words}
    return {word: weight / sum(weights.values()) for word, weight in weights.items()}


def _known(word: str, last: bool) -> str:
    """For a word that no entry has: one that it begins, if it is still being typed, or is like."""
    spread = _spread()
    if word in spread or word in stop_words():
        return word
    begun = [each for each in spread if each.startswith(word)] if last else []
    alike = begun or get_close_matches(word, spread, cutoff=_MISSPELT)
    return max(alike, key=spread.__getitem__, default=word)


def _questions(hit: Hit) -> tuple[str, ...]:
    if isinstance(hit, InLesson):
        return lesson_questions(hit.lesson.id)
    return hit.section.answers if isinstance(hit, InBook) else ()


@per_language()
def _spread() -> Counter[str]:
    """How many entries have each word."""
    return Counter(word for it in _entries() for word in set(it.worth).union(*it.questions))


@per_language()
def _terms_by_keywords() -> dict[tuple[str, ...], Term]:
    return {tuple(telling(keywords(form))): term for term in terms() for form in term.forms}


@per_language()
def _entries() -> list[_Entry]:
    entries = [_Entry(term, (term.name, term.key, *term.forms), term.meaning) for term in terms()]
    for page in pages().values():
        for section in page.sections:
            gist = f"{page.title} {section.paragraphs[0]}"
            entries.append(_Entry(InBook(page, section), [section.heading], gist, section.text))
    return [*entries, *map(_lesson_entry, lessons())]


def _lesson_entry(lesson: LessonTitle) -> _Entry:
    """From its file's words. To load a lesson would play every hand of it."""
    file = rtoml.loads((FOLDER / f"{lesson.id}.toml").read_text("utf-8-sig"))
    tasks = (task for scene in file["scene"] for task in scene["task"])
    told = (_joined(lesson, task.get(key, "")) for task in tasks for key in ("say", "right"))
    recap, body = _joined(lesson, file["recap"]), re.sub(r"\{.*?\}", "", " ".join(told))
    taught = " ".join(term.name for term in terms() if term.lesson == lesson.id)
    gist = f"{lesson.chapter} {recap} {taught}"
    return _Entry(InLesson(lesson, recap.replace("*", "")), [lesson.title, lesson.id], gist, body)


def _joined(lesson: LessonTitle, lines: str | list[str]) -> str:
    several = [lines] if isinstance(lines, str) else lines
    return " ".join(prose(LESSONS, lesson.id, line) for line in several)
