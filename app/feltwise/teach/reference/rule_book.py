"""The rule book's pages."""

import tomllib
from dataclasses import dataclass
from importlib.resources import files
from typing import Any

from feltwise.base.language import N_, REFERENCE, _, per_language
from feltwise.rules.best_hand import BestHand, best_hand
from feltwise.rules.cards import Cards, parse_cards
from feltwise.rules.variants import HOLDEM, VARIANTS, Variant
from feltwise.teach.reference.advice import Advised
from feltwise.teach.reference.keywords import questions_in
from feltwise.teach.reference.rank_chart import rungs
from feltwise.words.hands import category_label
from feltwise.words.prose import prose

BOOK = files("feltwise_resources") / "reference"
BOOK_PARTS = {
    "rules": N_("The rules"),
    "games": N_("How each game plays"),
    "advice": N_("Playing well"),
}


@dataclass(frozen=True)
class BookExample:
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
class BookSection:
    heading: str
    on_poker: tuple[str, ...]  # the paragraphs that hold at any table, and so on paper
    in_feltwise: str
    table: tuple[tuple[str, ...], ...]  # the first row is its head
    example: BookExample | None
    advice: Advised | None
    chart: Variant | None  # whose rankings are shown
    answers: tuple[str, ...]  # the key words of each question that it settles

    @property
    def paragraphs(self) -> tuple[str, ...]:
        return (*self.on_poker, self.in_feltwise) if self.in_feltwise else self.on_poker

    @property
    def text(self) -> str:
        ranks = rungs(self.chart.ranking) if self.chart else ()
        cells = (cell for line in self.table for cell in line)
        return " ".join(
            (*self.paragraphs, *cells, *(category_label(rung.category) for rung in ranks))
        )


@dataclass(frozen=True)
class BookPage:
    id: str
    title: str
    part: str
    lessons: tuple[str, ...]
    sections: tuple[BookSection, ...]


@per_language()
def pages() -> dict[str, BookPage]:
    """By id, in the book's order. A game's page has the game's key."""
    return {
        page["id"]: BookPage(
            page["id"],
            _words(page["title"]),
            _(part),
            tuple(page["lessons"]),
            tuple(map(_section, page["section"])),
        )
        for name, part in BOOK_PARTS.items()
        for page in tomllib.loads((BOOK / f"{name}.toml").read_text("utf-8"))["page"]
    }


def _section(entry: dict[str, Any]) -> BookSection:
    example = None
    if shown := entry.get("example"):
        variant = VARIANTS[shown.get("game", HOLDEM.key)]
        holes = tuple(map(parse_cards, shown["hands"]))
        example = BookExample(variant, parse_cards(shown["board"]), holes)
    return BookSection(
        _words(entry["heading"]),
        tuple(map(_words, entry["text"].split("\n\n"))),
        _words(entry.get("in_feltwise", "")),
        tuple(tuple(map(_words, line)) for line in entry.get("table", ())),
        example,
        Advised(entry["advice"]) if "advice" in entry else None,
        VARIANTS[entry["chart"]] if "chart" in entry else None,
        questions_in(entry.get("answers", ())),
    )


def _words(english: str) -> str:
    return prose(REFERENCE, "", english)
