"""The words of a text, as a search compares them: stems, with one for all that mean the same."""

import re
import tomllib
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

_ENDING = re.compile(r"(?<=\w{3})(ing|ed|(?<!s)s)$")


def keywords(text: str) -> list[str]:
    pattern, usual = _synonyms()
    return pattern.sub(lambda found: usual[found[0]], " ".join(_stems(text))).split()


def telling(words: list[str]) -> list[str]:
    """Without those that any question might have, unless there are no others."""
    return [word for word in words if word not in stop_words()] or words


def _stems(text: str) -> list[str]:
    return [*map(_stem, re.findall(r"[^\W_]+", re.sub("['\u2019]", "", text.casefold())))]


@lru_cache(maxsize=8_192)
def _stem(word: str) -> str:
    """`raises`, `raised` and `raising` are all `rais`, and `betting` is `bet`."""
    bare = re.sub(r"(?<=\w{3})e$", "", _ENDING.sub("", word))
    return re.sub(r"(?<=\w{2})([^\Wls\d])\1$", r"\1", bare)


@cache
def _file() -> dict[str, Any]:
    path = files("feltwise_resources") / "reference" / "search.toml"
    return tomllib.loads(path.read_text("utf-8"))


def lesson_questions() -> dict[str, list[str]]:
    """By the lesson's id."""
    questions: dict[str, list[str]] = _file()["questions"]
    return questions


@cache
def stop_words() -> frozenset[str]:
    return frozenset(_stems(_file()["stop_words"]))


@cache
def _synonyms() -> tuple[re.Pattern[str], dict[str, str]]:
    """A hyphen joins the first entry into one word, so that `three-bet` is not found by `bet`."""
    usual = {
        " ".join(_stems(each)): " ".join("".join(_stems(word)) for word in line[0].split())
        for line in _file()["synonyms"]
        for each in line
    }
    return re.compile(rf"\b(?:{'|'.join(sorted(usual, key=len, reverse=True))})\b"), usual
