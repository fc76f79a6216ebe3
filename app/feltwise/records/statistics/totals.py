"""A player's results and habits, as values that can be added up and compared."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from feltwise.game.habits import Habits, Stat
from feltwise.game.intervals import Sample
from feltwise.records.database.sources import (
    GAME_KEYS,
)
from feltwise.records.statistics.comparison import Comparison, compare
from feltwise.records.statistics.sound_play import SoundSeat
from feltwise.rules.positions import Position


@dataclass(frozen=True)
class Totals:
    habits: Habits = field(default_factory=Habits)
    net: int = 0  # in hundredths, as is the next
    adjusted: int = 0
    big_blinds: Sample = field(default_factory=Sample)  # won in each hand
    adjusted_big_blinds: Sample = field(default_factory=Sample)
    at_showdown: int = 0  # the part of the net that came from hands which reached one
    showdown_big_blinds: Sample = field(default_factory=Sample)  # with 0 for each other hand

    @property
    def hands(self) -> int:
        return self.habits.hands

    @property
    def other_big_blinds(self) -> Sample:
        """Won without a showdown."""
        every, shown = self.big_blinds, self.showdown_big_blinds
        return Sample(every.count, every.total - shown.total, every.squares - shown.squares)

    def __add__(self, other: "Totals") -> "Totals":
        return Totals(
            self.habits + other.habits,
            self.net + other.net,
            self.adjusted + other.adjusted,
            self.big_blinds + other.big_blinds,
            self.adjusted_big_blinds + other.adjusted_big_blinds,
            self.at_showdown + other.at_showdown,
            self.showdown_big_blinds + other.showdown_big_blinds,
        )


class Cell(NamedTuple):
    game: str
    position: Position
    sound: SoundSeat | None  # None where sound play has not been counted


@dataclass(frozen=True)
class Figures:
    """A player's totals by game, position and kind of table, from which all else is added up."""

    cells: Mapping[Cell, Totals]

    @property
    def games(self) -> list[str]:
        return [game for game in GAME_KEYS if any(game == cell.game for cell in self.cells)]

    @property
    def positions(self) -> list[Position]:
        return [place for place in Position if any(place is cell.position for cell in self.cells)]

    @property
    def comparable(self) -> "Figures":
        return Figures({cell: totals for cell, totals in self.cells.items() if cell.sound})

    @property
    def uncompared(self) -> "Figures":
        """Every hand, with no sound play beside it."""
        cells: dict[Cell, Totals] = defaultdict(Totals)
        for cell, totals in self.cells.items():
            cells[cell._replace(sound=None)] += totals
        return Figures(dict(cells))

    def within(self, game: str | None = None, position: Position | None = None) -> "Figures":
        chosen = (
            c for c in self.cells if game in (None, c.game) and position in (None, c.position)
        )
        return Figures({cell: self.cells[cell] for cell in chosen})

    def total(self, game: str | None = None, position: Position | None = None) -> Totals:
        return sum(self.within(game, position).cells.values(), Totals())

    def compared(self, stat: Stat) -> Comparison | None:
        """Over the comparable hands."""
        seats = ((totals.habits, cell.sound) for cell, totals in self.cells.items() if cell.sound)
        return compare(stat, seats)

    @property
    def dead_money(self) -> float | None:
        """The big blinds in 100 hands that sound play wins at showdown, and loses without one."""
        seats = [(totals.hands, cell.sound) for cell, totals in self.cells.items() if cell.sound]
        hands = sum(count for count, _sound in seats)
        return 100 * sum(n * sound.dead_money for n, sound in seats) / hands if hands else None
