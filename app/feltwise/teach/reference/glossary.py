"""Poker's words, and finding them in a sentence."""

import re
import tomllib
from dataclasses import dataclass
from functools import cache
from importlib.resources import files


@dataclass(frozen=True)
class Term:
    name: str
    meaning: str
    forms: tuple[str, ...]  # as it is spelt in running text
    lesson: str | None  # the id of the lesson that teaches it


@cache
def terms() -> tuple[Term, ...]:
    """In alphabetical order."""
    text = (files("feltwise_resources") / "reference" / "glossary.toml").read_text("utf-8")
    return tuple(
        Term(name, entry["meaning"], tuple(entry.get("forms", [name])), entry.get("lesson"))
        for name, entry in sorted(tomllib.loads(text).items(), key=lambda item: item[0].lower())
    )


def term_named(name: str) -> Term | None:
    """By its name or any of its forms, in any case."""
    wanted = name.strip().lower()
    named = (term for term in terms() if term.name.lower() == wanted)
    whole = (term for start, end, term in find_terms(wanted) if end - start == len(wanted))
    return next(named, None) or next(whole, None)


def find_terms(text: str) -> list[tuple[int, int, Term]]:
    """The start, end and term of each mention. The longest wins: `side pot`, and not `pot`."""
    pattern, by_group = _mentions()
    return [(*found.span(), by_group[found.lastindex or 0]) for found in pattern.finditer(text)]


@cache
def _mentions() -> tuple[re.Pattern[str], dict[int, Term]]:
    forms = [(form, term) for term in terms() for form in term.forms]
    forms.sort(key=lambda pair: -len(pair[0]))
    choices = "|".join(f"({_spellings(form)})" for form, _ in forms)
    pattern = re.compile(rf"(?<![\w-])(?:{choices})(?![\w-])", re.IGNORECASE)
    return pattern, {group: term for group, (_, term) in enumerate(forms, 1)}


def _spellings(form: str) -> str:
    words = r"[\s-]".join(map(re.escape, re.split("[ -]", form))).replace("'", "['\u2019]")
    return words + ("(?:es)?" if form.endswith(("s", "sh")) else "s?")
