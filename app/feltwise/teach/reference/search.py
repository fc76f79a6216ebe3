"""Searching the rule book and the glossary together."""

import re
from dataclasses import dataclass

from feltwise.teach.reference.glossary import Term, term_named, terms
from feltwise.teach.reference.rule_book import Page, Section, pages

_FILLER = "a an and are can do does how i in is it mean means my of the to what when who why"


@dataclass(frozen=True)
class Found:
    """Each kind has its best match first."""

    terms: list[Term]
    sections: list[tuple[Page, Section]]
    answer: tuple[Page, Section] | None  # to a question that newcomers often ask


def search(query: str) -> Found:
    """Whatever has every word of the query, or a word that begins with it.

    A term's other names count too, so `quads` finds what is said of four of a kind.
    """
    words = _words(query)
    words = [word for word in words if word not in _FILLER.split()] or words
    stems = [_stem(word) for word in words]
    named = term_named(query) or term_named(" ".join(words))
    readings = [stems, [_stem(word) for word in _words(named.name)]] if named else [stems]

    def score(title: str, body: str, among: list[list[str]]) -> int:
        return max(_score(reading, _words(title), _words(body)) for reading in among)

    by_term = {t: score(" ".join((t.name, *t.forms)), t.meaning, [stems]) for t in terms()}
    by_section = {
        (page, section): score(section.heading, f"{page.title} {section.text}", readings)
        for page in pages().values()
        for section in page.sections
    }
    best_terms = sorted(filter(by_term.get, by_term), key=lambda t: (t != named, -by_term[t]))
    best_sections = sorted(filter(by_section.get, by_section), key=lambda s: -by_section[s])
    if named and named not in best_terms:
        best_terms.insert(0, named)
    return Found(best_terms, best_sections, _answer(query))


def _answer(query: str) -> tuple[Page, Section] | None:
    """Mere words would answer `what beats a flush` with Short Deck's exception."""
    asked = set(map(_stem, _words(query)))
    fitting = [
        (len(key_words), (page, section))
        for page in pages().values()
        for section in page.sections
        for key_words in map(_words, section.answers)
        if asked.issuperset(map(_stem, key_words))
    ]
    return max(fitting, key=lambda fit: fit[0])[1] if fitting else None


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", re.sub("['\u2019]", "", text.casefold()))


def _stem(word: str) -> str:
    return re.sub(r"(?<=\w{3})(es|s|ed|ing)$", "", word)


def _score(stems: list[str], title: list[str], body: list[str]) -> int:
    """0 unless every stem is there. A word of the title outweighs any number in the body."""
    total = 0
    for stem in stems:
        in_title = any(word.startswith(stem) for word in title)
        in_body = sum(word.startswith(stem) for word in body)
        if not in_title and not in_body:
            return 0
        total += 10 * in_title + min(in_body, 5)
    return total
