"""A player's seats, read once for both the figures and the graph.

SQLite hands over whole columns in the order of its key, and NumPy groups and orders them: the two
sorts would take SQLite twice as long as all of this. NumPy is slow to load, so it comes late.
"""

from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from feltwise.game.habits import Habits
from feltwise.game.intervals import Sample
from feltwise.records.database.connection import reading
from feltwise.records.database.sources import Source
from feltwise.records.statistics.hands import TABLE_KIND, ResultSeries, Scope, seats_of, sound_at
from feltwise.records.statistics.totals import Cell, Figures, Totals
from feltwise.rules.positions import Position

if TYPE_CHECKING:
    from numpy import int64
    from numpy.typing import NDArray

_AMOUNTS = "net", "adjusted", "big_blind", "played_at", "hand"
# A part of the table's kind that is not known is -1.
_COUNTS = *(f"ifnull({part}, -1)" for part in TABLE_KIND), *Habits._fields[1:]
_SHOWDOWNS = _COUNTS.index("showdowns")
# A count goes as one character, which is far quicker than its digits. Text can hold no 0, so
# each is 2 more than it is.
_ADDED = 2
_COLUMNS = ", ".join(
    [
        f"group_concat(char({', '.join(f'{count} + {_ADDED}' for count in _COUNTS)}), '')",
        *(f"group_concat(CAST({amount} AS INTEGER))" for amount in _AMOUNTS),
    ]
)


@dataclass(frozen=True)
class Seats:
    figures: Figures
    _places: list[tuple[str, Position]]  # a game and a position
    _series: "NDArray[int64]"  # the rows of a `ResultSeries`, and then each hand's place

    def results(self, game: str | None = None, position: Position | None = None) -> ResultSeries:
        import numpy as np

        chosen = [game in (None, own) and position in (None, at) for own, at in self._places]
        kept = self._series[:-1].compress(np.array(chosen, bool)[self._series[-1]], axis=1)
        return ResultSeries(*(column.data for column in kept))


def read_seats(folder: Path, scope: Scope) -> Seats:
    seats, values = seats_of(scope)
    query = f"""SELECT (SELECT game FROM ledgers WHERE id = ledger), position, {_COLUMNS}
        FROM {seats} GROUP BY ledger, position"""
    with reading(folder) as stored:
        rows = stored.execute(query, values).fetchall()

    import numpy as np

    cells: dict[Cell, Totals] = defaultdict(Totals)
    columns = [np.empty((7, 0), np.int64)]
    for place, (game, position, letters, *digits) in enumerate(rows):
        counts = np.frombuffer(letters.encode("utf-32-le"), "<i4").reshape(-1, len(_COUNTS))
        counts = counts - _ADDED
        amounts = np.array([np.fromstring(each, np.int64, sep=",") for each in digits])
        kinds, habits = np.hsplit(counts, [len(TABLE_KIND)])
        keys = kinds @ (1, 1 << 16, 1 << 32)
        for key in set(keys.tolist()):
            alike = np.flatnonzero(keys == key)
            kind = (None if each < 0 else each for each in kinds[alike[0]].tolist())
            cell = Cell(game, Position(position), sound_at(game, position, *kind))
            cells[cell] += _totals(habits[alike], amounts[:3, alike], counts[alike, _SHOWDOWNS])
        places = np.full(len(counts), place)
        columns.append(np.vstack([amounts[:3], counts[:, _SHOWDOWNS], places, amounts[3:]]))
    series, (played_at, hand) = np.vsplit(np.hstack(columns), [-2])
    return Seats(
        Figures(dict(cells)),
        [(game, Position(position)) for game, position, *_ in rows],
        series[:, np.lexsort((hand, played_at))],
    )


def figures(folder: Path, source: Source, player: str | None) -> Figures:
    return read_seats(folder, Scope(source, player)).figures


def _totals(
    habits: "NDArray[int64]", amounts: "NDArray[int64]", showdowns: "NDArray[int64]"
) -> Totals:
    net, adjusted, big_blind = amounts.astype(float)  # as a sum of integers could overflow
    won = net, adjusted, net * showdowns
    sums = [round(each.sum()) for each in won]
    samples = [
        Sample(len(net), float(each.sum()), float((each * each).sum()))
        for each in (each / big_blind for each in won)
    ]
    counted = Habits(len(net), *habits.sum(axis=0).tolist())
    return Totals(counted, sums[0], sums[1], samples[0], samples[1], sums[2], samples[2])
