"""What a step shows besides its words: a picture, a grid, a pointer, and which controls."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from types import UnionType
from typing import Any, Self

from feltwise.odds.grid import HandClass, every_class
from feltwise.odds.range_text import parse_range
from feltwise.odds.ranges import Range
from feltwise.rules.cards import UNKNOWN, Card, Cards, parse_cards
from feltwise.rules.events import Move
from feltwise.rules.variants import Variant
from feltwise.teach.lessons.scene import YOU, InvalidLesson, Scene, items

SHOWING_KEYS: dict[str, type | UnionType] = {
    **dict.fromkeys(("picture", "captions", "point"), str | list),
    **dict.fromkeys(("grid", "grid_after"), str | dict),
    **dict.fromkeys(("marked", "grid_title", "controls"), str),
}
CONTROLS = ("fold", "call", "raise", "size")  # the bar's three buttons, and its sizer
STREETS = {"flop": range(3), "turn": range(3, 4), "river": range(4, 5), "board": range(5)}
_PIECES = ("pot", "button", "deck", "burned")
_MOVES = {name: Move[name.upper()] for name in ("fold", "check", "call", "bet", "raise")}

Target = tuple[str, int | None]  # a kind of thing, and the chair that it belongs to


@dataclass(frozen=True)
class Grid:
    """With no ranges, it is the strategy's own at this decision."""

    ranges: Mapping[Move | None, Range]  # by what its hands do, where that is told

    @classmethod
    def read(cls, written: str | Mapping[str, str], variant: Variant) -> Self:
        if written == "strategy":
            return cls({})
        if isinstance(written, str):
            return cls({None: parse_range(written, variant)})
        return cls({_MOVES[move]: parse_range(str(it), variant) for move, it in written.items()})

    def holds(self, cell: HandClass) -> bool:
        return any(hands.weight(cell) for hands in self.ranges.values())


@dataclass(frozen=True)
class Showing:
    rows: tuple[Cards, ...] = ()  # of a picture, which takes the table's place
    captions: tuple[str, ...] = ()  # as the file has them, which is how an answer names them
    marked: Cards = ()
    grid: Grid | None = None
    grid_after: Grid | None = None
    grid_title: str = ""
    cell: HandClass | None = None  # outlined on the grid
    targets: tuple[Target, ...] = ()
    controls: frozenset[str] | None = None  # None for all
    row_names: tuple[str, ...] = ()  # the captions, in the person's language

    @classmethod
    def read(cls, entry: Mapping[str, Any], scene: Scene) -> Self:
        variant, captions = scene.hand.setup.variant, tuple(_several(entry.get("captions", [])))
        rows = tuple(row for it in _several(entry.get("picture", [])) for row in _rows(it, variant))
        faces = [card for row in rows for card in row if card != UNKNOWN]
        if any(len(set(row) - {UNKNOWN}) + row.count(UNKNOWN) < len(row) for row in rows):
            raise InvalidLesson("A row of the picture repeats a card.")
        if len(captions) not in (0, len(rows)):
            raise InvalidLesson("Give a caption to every row of the picture, or to none.")
        before, after = (
            Grid.read(entry[key], variant) if key in entry else None
            for key in ("grid", "grid_after")
        )
        if any(it and not it.ranges for it in (before, after)) and not _deciding(scene):
            raise InvalidLesson("The strategy is shown only where somebody is to bet.")
        marked, cell = entry.get("marked", ""), None
        if marked and (before or after):
            marked, cell = "", cell_named(marked, variant)
        if rows and not set(parse_cards(marked)) <= set(faces):
            raise InvalidLesson("A marked card is not in the picture.")
        controls = frozenset(items(entry["controls"])) if "controls" in entry else None
        if unknown := sorted((controls or set()) - set(CONTROLS)):
            raise InvalidLesson(f"There is no control called {unknown[0]!r}.")
        targets = tuple(_target(name, scene) for name in _several(entry.get("point", [])))
        title = entry.get("grid_title", "")
        return cls(
            *(rows, captions, parse_cards(marked), before, after, scene.words(title)),
            *(cell, targets, controls, tuple(map(scene.words, captions))),
        )

    @property
    def cards(self) -> Cards:
        """Those of the picture that are face up, each once."""
        return tuple(dict.fromkeys(c for row in self.rows for c in row if c != UNKNOWN))


def cell_named(name: str, variant: Variant) -> HandClass:
    found = (each for each in every_class(variant) if str(each) == name)
    if not (cell := next(found, None)):
        raise InvalidLesson(f"The grid has no cell called {name!r}.")
    return cell


def _deciding(scene: Scene) -> bool:
    return bool(scene.hand.legal) and not scene.held


def _several(written: str | Sequence[object]) -> Iterable[str]:
    return [written] if isinstance(written, str) else map(str, written)


def _rows(written: str, variant: Variant) -> list[Cards]:
    if written != "deck":
        return [parse_cards(written)]
    return [tuple(Card(rank, suit) for rank in variant.ranks) for suit in "shdc"]


def _target(name: str, scene: Scene) -> Target:
    if name in (*_PIECES, *STREETS, *CONTROLS):
        return name, None
    kind, _space, player = (f"cards {YOU}" if name == "hole" else name).rpartition(" ")
    chairs = {each.name: chair for chair, each in scene.table.players.items()}
    if kind not in ("", "cards", "bet") or player not in chairs:
        raise InvalidLesson(f"There is nothing called {name!r} to point at.")
    return kind or "seat", chairs[player]
