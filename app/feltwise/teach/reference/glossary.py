"""Poker's words, and finding them in a sentence."""

import re
import tomllib
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from itertools import groupby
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
    pattern, by_group = _mentions()
    return [(*found.span(), by_group[found.lastindex or 0]) for found in pattern.finditer(text)]


def any_of(forms: Iterable[str]) -> re.Pattern[str]:
    """Each form is a group. Those with one initial are passed over together, which is quicker."""
    choices = "|".join(
        f"(?={initial})(?:{'|'.join(f'({_spellings(form)})' for form in alike)})"
        for initial, alike in groupby(forms, _initial)
    )
    return re.compile(rf"(?<![\w-])(?:{choices})(?![\w-])", re.IGNORECASE)


def _term(key: str) -> Term:
    english = english_glossary()[key]
    own = current().glossary.get(key, english)
    name, meaning = own.get("name") or key, prose(REFERENCE, key, english["meaning"])
    return Term(key, name, meaning, tuple(own.get("forms", [name])), english.get("lesson"))


@per_language()
def _mentions() -> tuple[re.Pattern[str], dict[int, Term]]:
    forms = [(form, term) for term in terms() for form in term.forms if form]
    forms.sort(key=lambda pair: (pair[0][0] == "*", _initial(pair[0]), -len(pair[0])))
    by_group = {group: term for group, (_, term) in enumerate(forms, 1)}
    return any_of(form for form, _ in forms), by_group


def _initial(form: str) -> str:
    return re.escape(form[:1].lower().strip("*"))


def _spellings(form: str) -> str:
    """Any word may take one of the language's endings, and `*` stands for any letters."""
    words = [re.escape(word).replace(r"\*", r"\w*") for word in re.split("[ -]", form)]
    if endings := current().about.get("term_endings"):
        words = [f"{word}(?:{'|'.join(endings)})?" for word in words]
    else:
        words[-1] += "(?:es)?" if form.endswith(("s", "sh")) else "s?"
    return r"[\s-]".join(words).replace("'", "['\u2019]")
