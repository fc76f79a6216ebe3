"""The words of the lessons and the rule book, in the person's language.

A translation keeps the figures and the cards of the English, and they are put the person's way
here. So each has one source, and Mexico and Spain can share a lesson.
"""

import re

from feltwise.base.language import ENGLISH, ENGLISH_LETTERS, current

FIGURE = r"\d{1,3}(?:,\d{3})+(?:\.\d+)?|\d+(?:\.\d+)?"
_NOTATION = re.compile(
    rf"(?P<figure>\{{[^{{}}]*\}}|{FIGURE})(?P<percent>\s?%)?"
    r"|\b(?P<letter>[JQKA])(?:(?=[♣♦♥♠]|-(?:10|[2-9JQKA])\b)|(?<=[\dJQKA]-.)\b)"
)
_CARDS_AND_RANGES = re.compile(r"\b(?:[2-9TJQKA]{2}[so]?|10|[JQKA])\b")


def prose(domain: str, context: str, english: str) -> str:
    if (language := current()) is ENGLISH:
        return english
    found = language.translations(domain, (context, english)) if has_words(english) else ()
    return _NOTATION.sub(_written, found[0] if found else english)


def has_words(english: str) -> bool:
    """Unlike `83%`, `A♠ K♥` and `QJs`, which need no translator."""
    return any(map(str.isalpha, _CARDS_AND_RANGES.sub("", english)))


def _written(found: re.Match[str]) -> str:
    language = current()
    if found["letter"]:
        return language.card_letters[ENGLISH_LETTERS.index(found["letter"])]
    figure, notation = found["figure"], language.notation
    if not figure.startswith("{"):  # a fact, which is filled in later
        figure = figure.translate({ord(","): notation.thousands, ord("."): notation.point})
    return notation.percent.format(figure) if found["percent"] else figure
