"""Text in the person's language: a whole sentence in `_()`, with named slots to `format`.

A constant is marked with `N_()`, and put through `_()` where it is shown. Where the English could
mean two things, `pgettext` and `NC_` say which. A comment that begins `Translators:`, on the line
above, goes to them.
"""

import gettext
import re
import tomllib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import cached_property, lru_cache, wraps
from pathlib import Path
from typing import Any, ParamSpec, TypeVar

from feltwise.base.catalogue import HEADER, Catalogue, Key, read_catalogue
from feltwise.base.notation import Notation
from feltwise.base.phrase import Contractions, read_phrase
from feltwise.base.phrase import capitalised as capitalised

APP, LESSONS, REFERENCE = "app", "lessons", "reference"  # each begins the names of some .po files
ENGLISH_LETTERS = "JQKA"

P = ParamSpec("P")
T = TypeVar("T")


@dataclass(eq=False)
class Language:
    """Each of its files is read when it is first needed. English has none."""

    code: str = "en"
    folder: Path | None = None
    notation: Notation = field(default_factory=Notation)
    _catalogues: dict[str, Catalogue] = field(default_factory=dict, repr=False)
    _phrases: dict[str, str] = field(default_factory=dict, repr=False)

    @cached_property
    def about(self) -> dict[str, Any]:
        return self._table("language")

    @cached_property
    def glossary(self) -> dict[str, Any]:
        """By the English name of each term."""
        return self._table("glossary")

    @cached_property
    def card_letters(self) -> str:
        """Of the jack, queen, king and ace."""
        return "".join(self.about.get("card_letters", ENGLISH_LETTERS))

    def catalogue(self, domain: str) -> Catalogue:
        if domain not in self._catalogues:
            files = sorted(self.folder.glob(f"{domain}*.po")) if self.folder else []
            read = (read_catalogue(file.read_text("utf-8-sig")) for file in files)
            self._catalogues[domain] = {key: it for each in read for key, it in each.items()}
        return self._catalogues[domain]

    def translations(self, domain: str, key: Key, plural: str = "") -> tuple[str, ...]:
        """One for each plural form, or none."""
        return self.catalogue(domain).get(key, ()) if key[1] else ()

    def text(self, context: str, message: str) -> str:
        found = self.translations(APP, (context, message))
        return self.phrase(found[0]) if found else str(message)

    def counted(self, one: str, many: str, count: int) -> str:
        if not (found := self.translations(APP, ("", one), many)):
            return one if count == 1 else many
        chosen = found[min(self._plural_form(count), len(found) - 1)]
        # French takes its singular for 0 too, which must not come out as `une main`.
        hides_the_count = count != 1 and "{count" in found[-1] and "{count" not in chosen
        plural_zero = count == 0 and self.about.get("zero_is_plural")
        return self.phrase(found[-1] if hides_the_count or plural_zero else chosen)

    def phrase(self, written: str) -> str:
        """Its `format` applies the language's grammar."""
        if written not in self._phrases:
            self._phrases[written] = read_phrase(written, self._contractions)
        return self._phrases[written]

    @cached_property
    def _contractions(self) -> Contractions:
        return [(re.compile(pair), it) for pair, it in self.about.get("contractions", {}).items()]

    @cached_property
    def _plural_form(self) -> Callable[[int], int]:
        rule = re.search(r"plural=([^;\n]+)", "".join(self.catalogue(APP).get(HEADER, ())))
        return gettext.c2py(rule[1] if rule else "n != 1")

    def _table(self, name: str) -> dict[str, Any]:
        if not self.folder:
            return {}
        return tomllib.loads((self.folder / f"{name}.toml").read_text("utf-8-sig"))


ENGLISH = Language()
_language = ENGLISH
_for_now: ContextVar[Language | None] = ContextVar("language", default=None)


def use(language: Language) -> None:
    global _language
    _language = language


def current() -> Language:
    return _for_now.get() or _language


@contextmanager
def in_english() -> Iterator[None]:
    """On this thread only: for words that go into a file, or are compared with a file's."""
    token = _for_now.set(ENGLISH)
    try:
        yield
    finally:
        _for_now.reset(token)


def per_language(most: int | None = None) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """`lru_cache`, for a function whose result has words, numbers or card letters in it."""

    def decorate(function: Callable[P, T]) -> Callable[P, T]:
        @lru_cache(most)
        def kept(_language: Language, /, *given: Any, **named: Any) -> T:
            return function(*given, **named)

        @wraps(function)
        def in_this_language(*given: P.args, **named: P.kwargs) -> T:
            return kept(current(), *given, **named)  # type: ignore[arg-type]

        return in_this_language

    return decorate


class _InContext(str):
    context: str


def _(message: str) -> str:
    return current().text(message.context if type(message) is _InContext else "", message)


def pgettext(context: str, message: str) -> str:
    return current().text(context, message)


def ngettext(one: str, many: str, count: int) -> str:
    return current().counted(one, many, count)


def N_(message: str) -> str:
    return message


def NC_(context: str, message: str) -> str:
    """`N_`, with a context that `_` will find."""
    marked = _InContext(message)
    marked.context = context
    return marked


def lowered(label: str) -> str:
    """For inside a sentence. Where nouns have capitals, as in German, it stays as it is."""
    return label if current().about.get("capital_nouns") else label.lower()
