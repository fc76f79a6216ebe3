"""The words of a text, as a search compares them: stems, with one for all that mean the same."""

import re
import tomllib
from collections.abc import Sequence
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

from feltwise.base.language import REFERENCE, current, per_language
from feltwise.base.plain_text import folded
from feltwise.words.prose import prose

QUESTIONS = "search"  # their context
_ENDING = r"(?<=\w{3})(ing|ed|(?<!s)s)$"


def keywords(text: str) -> list[str]:
    pattern, usual = _synonyms()
    return pattern.sub(lambda found: usual.get(found[0], ""), " ".join(_stems(text))).split()


def telling(words: list[str]) -> list[str]:
    """Without those that any question might have, unless there are no others."""
    return [word for word in words if word not in stop_words()] or words


def words_of(text: str) -> list[str]:
    """An apostrophe is dropped, with any word that the language elides: `l'as` is `as`."""
    text = folded(text).replace("\u2019", "'")
    if elided := _own().get("elided"):
        text = re.sub(rf"\b(?:{'|'.join(elided.split())})'", " ", text)
    return re.findall(r"[^\W_]+", text.replace("'", ""))


def lesson_questions(lesson: str) -> tuple[str, ...]:
    return questions_in(english_search()["questions"].get(lesson, ()))


def questions_in(english: Sequence[str]) -> tuple[str, ...]:
    """They are one message, since a language may have more ways to ask, or fewer."""
    asked = prose(REFERENCE, QUESTIONS, "; ".join(english))
    return tuple(filter(None, map(str.strip, asked.split(";"))))


@per_language()
def stop_words() -> frozenset[str]:
    return frozenset(_stems(_own()["stop_words"]))


@per_language()
def teaching_words() -> frozenset[str]:
    return frozenset(_stems(_own()["teaching_words"]))


@cache
def english_search() -> dict[str, Any]:
    path = files("feltwise_resources") / "reference" / "search.toml"
    return tomllib.loads(path.read_text("utf-8"))


def _own() -> dict[str, Any]:
    return current().about.get("search") or english_search()


def _stems(text: str) -> list[str]:
    ending = _ending()
    return [_stem(word, ending) for word in words_of(text)]


@per_language()
def _ending() -> str:
    endings = _own().get("endings")
    return _ENDING if endings is None else rf"(?<=\w{{3}})({'|'.join(folded(endings).split())})$"


@lru_cache(maxsize=8_192)
def _stem(word: str, ending: str) -> str:
    """`raises`, `raised` and `raising` are all `rais`, and `betting` is `bet`."""
    bare = re.sub(r"(?<=\w{3})e$", "", re.sub(ending, "", word))
    return re.sub(r"(?<=\w{2})([^\Wls\d])\1$", r"\1", bare)


@per_language()
def _synonyms() -> tuple[re.Pattern[str], dict[str, str]]:
    """A hyphen joins the first entry into one word, so that `three-bet` is not found by `bet`."""
    usual = {
        " ".join(_stems(each)): " ".join("".join(_stems(word)) for word in line[0].split())
        for line in _own()["synonyms"]
        for each in line
    }
    return re.compile(rf"\b(?:{'|'.join(sorted(usual, key=len, reverse=True))})\b"), usual
