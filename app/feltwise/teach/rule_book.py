"""The rule book's pages, and searching them together with the glossary."""

import re
import tomllib
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any

from feltwise.rules.best_hand import BestHand, best_hand
from feltwise.rules.cards import Cards, parse_cards
from feltwise.rules.variants import HOLDEM, VARIANTS, Variant
from feltwise.teach.glossary import Term, term_named, terms
from feltwise.teach.rank_chart import rungs

_PARTS = {"rules": "The rules", "games": "How each game plays"}
_FILLER = "a an and are can do does how i in is it mean means my of the to what when who why"


@dataclass(frozen=True)
class Example:
    variant: Variant
    board: Cards
    holes: tuple[Cards, ...]

    @property
    def bests(self) -> list[BestHand]:
        return [best_hand(self.variant, hole, self.board) for hole in self.holes]

    @property
    def leaders(self) -> list[int]:
        strengths = [best.strength for best in self.bests]
        return [player for player, each in enumerate(strengths) if each == max(strengths)]


@dataclass(frozen=True)
class Section:
    heading: str
    paragraphs: tuple[str, ...]
    table: tuple[tuple[str, ...], ...]  # the first row is its head
    example: Example | None
    chart: Variant | None  # whose rankings are shown

    @property
    def text(self) -> str:
        ranks = rungs(self.chart.ranking) if self.chart else ()
        cells = (cell for line in self.table for cell in line)
        return " ".join((*self.paragraphs, *cells, *(rung.category.value for rung in ranks)))


@dataclass(frozen=True)
class Page:
    id: str
    title: str
    part: str
    lessons: tuple[str, ...]
    sections: tuple[Section, ...]


@dataclass(frozen=True)
class Found:
    """Each kind has its best match first."""

    terms: list[Term]
    sections: list[tuple[Page, Section]]


@cache
def pages() -> dict[str, Page]:
    """By id, in the book's order. A game's page has the game's key."""
    folder = files("feltwise_resources") / "reference"
    return {
        page["id"]: Page(
            page["id"],
            page["title"],
            part,
            tuple(page["lessons"]),
            tuple(map(_section, page["section"])),
        )
        for name, part in _PARTS.items()
        for page in tomllib.loads((folder / f"{name}.toml").read_text("utf-8"))["page"]
    }


def _section(entry: dict[str, Any]) -> Section:
    example = None
    if shown := entry.get("example"):
        variant = VARIANTS[shown.get("game", HOLDEM.key)]
        holes = tuple(map(parse_cards, shown["hands"]))
        example = Example(variant, parse_cards(shown["board"]), holes)
    return Section(
        entry["heading"],
        tuple(entry["text"].split("\n\n")),
        tuple(map(tuple, entry.get("table", ()))),
        example,
        VARIANTS[entry["chart"]] if "chart" in entry else None,
    )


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
    return Found(best_terms, best_sections)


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
