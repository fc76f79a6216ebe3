"""Holding a language to its glossary, as far as a machine can."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache

from feltwise.base import language as languages
from feltwise.base.language import LESSONS, Language, in_english
from feltwise.base.phrase import parts_of
from feltwise.teach.lessons.catalogue import lessons
from feltwise.teach.reference.glossary import any_of, english_glossary, find_terms, terms
from feltwise.teach.reference.keywords import QUESTIONS
from tools.languages.checks import English, translated
from tools.languages.english import Message, domain_of

# A word such as `call` or `rank` has everyday uses too, so not every mention can be held to it.
_OFTEN, _KEPT_TO = 8, 0.6
_KEYS = {"name", "forms", "also", "avoid"}


class Glossary:
    def __init__(self, language: Language) -> None:
        languages.use(language)
        self._language, own = language, language.glossary
        self._terms = {term.key: term for term in terms()}
        self._names = {key.lower(): key for key in self._terms}
        self._words = {
            key: any_of([term.name, *term.forms, *own.get(key, {}).get("also", ())])
            for key, term in self._terms.items()
        }
        self._avoided = {
            key: any_of(it["avoid"])
            for key, it in own.items()
            if "avoid" in it and key in self._terms
        }
        self._order = {lesson.id: place for place, lesson in enumerate(lessons())}

    def gaps(self) -> Iterator[str]:
        own, wanted = self._language.glossary, english_glossary()
        yield from (
            f"glossary: missing: {key}" for key in wanted if not own.get(key, {}).get("name")
        )
        yield from (f"glossary: stale: {key}" for key in own if key not in wanted)
        yield from (f"glossary: {key}: unknown key" for key in own if own[key].keys() - _KEYS)
        names = Counter(term.name for term in self._terms.values())
        yield from (f"glossary: two terms are called {it}" for it in names if it and names[it] > 1)
        for key, term in self._terms.items():
            for form in filter(None, term.forms):
                if [it.key for *_, it in find_terms(form.replace("*", ""))] != [key]:
                    yield f"glossary: {key}: {form!r} leads to another term"

    def strayings(self, english: English) -> Iterator[str]:
        met: Counter[str] = Counter()
        kept: Counter[str] = Counter()
        for name, message, forms in translated(self._language, english):
            found = self.faults(domain_of(name), message, forms)
            yield from (f"{name}: {fault}: {message.english!r}" for fault in found)
            for key in _mentioned(message.english):
                met[key] += 1
                kept[key] += bool(self._words[key].search(" ".join(forms)))
        for key, times in met.items():
            if times >= _OFTEN and kept[key] < _KEPT_TO * times:
                name = self._terms[key].name
                yield f"glossary: {key} is {name} in only {kept[key]} of {times} messages"

    def faults(self, domain: str, message: Message, forms: Sequence[str]) -> Iterator[str]:
        text, source = parts_of(forms[0])[0], message.english
        if message.context == QUESTIONS:  # people ask in any words
            return
        for key, avoided in self._avoided.items():
            if (found := avoided.search(text)) and key in _mentioned(source):
                yield f"{key} is {self._terms[key].name}, and never {found[0]}"
        alone = self._names.get(source.lower(), "") if not message.context else ""
        if alone in _mentioned(source) and not self._words[alone].search(text):
            yield f"{alone} is {self._terms[alone].name}"
        if domain == LESSONS:
            yield from self._in_a_lesson(message, text)

    def _in_a_lesson(self, message: Message, text: str) -> Iterator[str]:
        """It must teach the words that the English does, and use none before its lesson."""
        starred = ", ".join(_starred(text))
        for key in _mentioned(", ".join(_starred(message.english))):
            if not self._words[key].search(starred):
                yield f"*{self._terms[key].name}* must be taught here"
        for start, end, term in find_terms(_without_slots(text)):
            if term.lesson and self._order[term.lesson] > self._order[message.context]:
                word = _without_slots(text)[start:end]
                yield f"{word!r} ({term.key}) is not taught until {term.lesson}"


@cache
def _mentioned(english: str) -> set[str]:
    with in_english():
        return {term.key for *_, term in find_terms(_without_slots(english))}


def _starred(text: str) -> list[str]:
    return re.findall(r"\*(.+?)\*", text)


def _without_slots(text: str) -> str:
    return re.sub(r"\{[^{}]*\}", "…", text)
