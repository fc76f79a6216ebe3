"""Poker's words, and finding them in a sentence."""

import re
import tomllib
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from operator import itemgetter
from typing import Any

from feltwise.base.language import REFERENCE, current, per_language
from feltwise.base.plain_text import folded
from feltwise.words.prose import prose


@dataclass(frozen=True)
class Term:
    key: str  # its English name
    name: str
    meaning: str
    forms: tuple[str, ...]  # as it is spelt in running text
    lesson: str | None  # the id of the lesson that teaches it


@per_language()
def terms() -> tuple[Term, ...]:
    """In alphabetical order."""
    return tuple(sorted(map(_term, english_glossary()), key=lambda term: folded(term.name)))


@cache
def english_glossary() -> dict[str, Any]:
    path = files("feltwise_resources") / "reference" / "glossary.toml"
    return tomllib.loads(path.read_text("utf-8"))


def term_named(name: str) -> Term | None:
    """By its name, its English name or any of its forms, in any case."""
    wanted = name.strip().lower()
    named = (term for term in terms() if folded(term.name) == folded(wanted))
    whole = (term for start, end, term in find_terms(wanted) if end - start == len(wanted))
    english = (term for term in terms() if term.key.lower() == wanted)
    return next(named, None) or next(whole, None) or next(english, None)


def find_terms(text: str) -> list[tuple[int, int, Term]]:
    """The start, end and term of each mention. The longest wins: `side pot`, and not `pot`."""
    letters = text.casefold()
    found = [
        (*mention.span(), term)
        for word, form, term in _forms()
        if word in letters  # patterns are slow to compile, so only those that may match are
        for mention in _pattern(form).finditer(text)
    ]
    mentions: list[tuple[int, int, Term]] = []
    for start, end, term in sorted(found, key=itemgetter(0)):
        if not mentions or start >= mentions[-1][1]:
            mentions.append((start, end, term))
    return mentions


def any_of(forms: Iterable[str]) -> re.Pattern[str]:
    choices = "|".join(map(_spellings, forms))
    return re.compile(rf"(?<![\w-])(?:{choices})(?![\w-])", re.IGNORECASE)


def _term(key: str) -> Term:
    english = english_glossary()[key]
    own = current().glossary.get(key, english)
    name, meaning = own.get("name") or key, prose(REFERENCE, key, english["meaning"])
    return Term(key, name, meaning, tuple(own.get("forms", [name])), english.get("lesson"))


@per_language()
def _forms() -> list[tuple[str, str, Term]]:
    """Each with its longest word, and its term. Of two that begin together, the earlier wins."""
    forms = [(form, term) for term in terms() for form in term.forms if form]
    forms.sort(key=lambda pair: (pair[0][0] == "*", -len(pair[0])))
    return [(max(re.split("[ *'-]", form.casefold()), key=len), form, term) for form, term in forms]


@per_language()
def _pattern(form: str) -> re.Pattern[str]:
    return any_of([form])


def _spellings(form: str) -> str:
    """Any word may take one of the language's endings, and `*` stands for any letters."""
    words = [re.escape(word).replace(r"\*", r"\w*") for word in re.split("[ -]", form)]
    if endings := current().about.get("term_endings"):
        words = [f"{word}(?:{'|'.join(endings)})?" for word in words]
    else:
        words[-1] += "(?:es)?" if form.endswith(("s", "sh")) else "s?"
    return r"[\s-]".join(words).replace("'", "['\u2019]")
