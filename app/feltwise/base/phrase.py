"""The grammar that a translation may bring, so that the code needs none.

    ein Flush|acc=einen Flush|m    a phrase, a form of it, and a trait
    {hand:acc}                     that form, if what fills the slot has it
    {hand:m?er/sie}                one text if it has the trait, and else the other
    {hand:^} {hand:^acc}           with a capital
    {names:you?gagnez/gagnent}     a list of players has this trait if the reader is in it

A language's contractions join the word before a slot to what fills it: `de` and `le flop`.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from string import Formatter
from types import MappingProxyType
from typing import Any

Contractions = Sequence[tuple[re.Pattern[str], str]]

WITH_YOU = "you"

_FORM = re.compile(r"\|(\w+)(?:=([^|]*))?(?=\||$)")
_ASKED = re.compile(r"(\^?)((?:[^\W\d]\w*)?)(?:\?([^/]*)/(.*))?")
_GRAMMAR = re.compile(r"\{\w+:\w+\?[^/{}]*/([^{}]*)\}|(\{\w+):\^?\w*\}")
_LAST_WORD = re.compile(r"(?<![\w'\u2019-])\w+ $")


class Phrase(str):
    """As a plain string it has none of the marks, so it is safe wherever a string is."""

    forms: Mapping[str, str] = MappingProxyType({})
    traits: frozenset[str] = frozenset()

    @classmethod
    def of(cls, text: str, forms: Mapping[str, str], traits: frozenset[str]) -> str:
        if not (forms or traits):
            return text
        phrase = cls(text)
        phrase.forms, phrase.traits = forms, traits
        return phrase


class _Pattern(Phrase):
    written: str
    contractions: Contractions

    def format(self, *_unnamed: object, **slots: Any) -> str:
        forms = {name: self._filled(form, slots) for name, form in self.forms.items()}
        return Phrase.of(self._filled(self.written, slots), forms, self.traits)

    def _filled(self, pattern: str, slots: Mapping[str, object]) -> str:
        text = ""
        for words, name, asked, _conversion in Formatter().parse(pattern):
            text += words
            if name:
                text = self._joined(text, _inflected(slots[name], asked or ""))
        return text

    def _joined(self, before: str, filling: str) -> str:
        if self.contractions and (last := _LAST_WORD.search(before)):
            seam = last[0].lower() + filling
            for pair, contraction in self.contractions:
                if found := pair.match(seam):
                    seam = found.expand(contraction) + seam[found.end() :]
                    return before[: last.start()] + (_capital(seam) if last[0].istitle() else seam)
        return before + filling


def parts_of(written: str) -> tuple[str, dict[str, str], frozenset[str]]:
    """A translation's text, its forms and its traits."""
    marks = list(_FORM.finditer(written))
    forms = {mark[1]: mark[2] for mark in marks if mark[2] is not None}
    traits = frozenset(mark[1] for mark in marks if mark[2] is None)
    return written[: marks[0].start()] if marks else written, forms, traits


def read_phrase(written: str, contractions: Contractions = ()) -> str:
    if "{" not in written and "|" not in written:
        return written
    text, forms, traits = parts_of(written)
    pattern = _Pattern(_GRAMMAR.sub(lambda mark: mark[2] + "}" if mark[2] else mark[1], text))
    pattern.written, pattern.contractions = text, contractions
    pattern.forms, pattern.traits = forms, traits
    return pattern


def in_every_form(make: Callable[..., str], *parts: str) -> str:
    """`make` of the parts, with each form that any of them has. One alone keeps its traits."""
    phrases = [part for part in parts if isinstance(part, Phrase)]
    if not phrases:
        return make(*parts)
    names = {name for phrase in phrases for name in phrase.forms}
    forms = {name: make(*(_form(part, name) for part in parts)) for name in names}
    traits = phrases[0].traits if len(parts) == 1 else frozenset()
    return Phrase.of(str(make(*parts)), forms, traits)


def with_trait(phrase: str, trait: str) -> str:
    kept = phrase if isinstance(phrase, Phrase) else Phrase()
    return Phrase.of(phrase, kept.forms, kept.traits | {trait})


def capitalised(phrase: str) -> str:
    """Phrases are written as they stand inside a sentence, since a capital can be added in any
    language but not taken away. `str.capitalize` would spoil names and cards."""
    return in_every_form(_capital, phrase) if isinstance(phrase, Phrase) else _capital(phrase)


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def _form(filling: object, name: str) -> str:
    return filling.forms.get(name, filling) if isinstance(filling, Phrase) else format(filling)


def _inflected(filling: object, asked: str) -> str:
    if not (found := _ASKED.fullmatch(asked)):
        return format(filling, asked)
    capital, name, with_it, without = found.groups()
    if with_it is not None:
        return with_it if isinstance(filling, Phrase) and name in filling.traits else without
    return _capital(_form(filling, name)) if capital else _form(filling, name)
