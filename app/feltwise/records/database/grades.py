"""Stored grades: keeping them, and adding them up over any search.

A search's `spot` and `verdict` choose decisions here, and not only their hands. A grade by another
version of the strategy stands until it is made again.
"""

import sqlite3
from array import array
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from operator import add
from pathlib import Path
from typing import Any, NamedTuple

from feltwise.base.language import N_
from feltwise.game.intervals import Sample
from feltwise.records.database.connection import reading, transaction, writing
from feltwise.records.database.forms.play import Form, decoding, to_json
from feltwise.records.database.search import Search
from feltwise.records.database.statements import CHOSEN, insert, select
from feltwise.records.grades import Facing, GradeRow, PotType, SpotKind, Verdict
from feltwise.rules.events import Move, Street
from feltwise.rules.positions import Position

_KIND = "street, position, pot_type, facing"
_ROW = f"json_array(hand, at, verdict, cost, pot, {_KIND}, played, best, merit, accuracy)"
_SUMS = f"""total(cost), count(accuracy), total(accuracy), total(accuracy * accuracy),
    {", ".join(f"count(CASE verdict WHEN {verdict:d} THEN 1 END)" for verdict in Verdict)}"""
_BEARS_ON_GRADES = ("sitting", "number", "seat", "setup", "actions", "automatic")


class StoredGrade(NamedTuple):
    hand: int  # its id
    row: GradeRow


class GradedHand(NamedTuple):
    stored: Form  # the hand's row, as it was read
    rows: Sequence[GradeRow]


@dataclass(frozen=True)
class GradeTotals:
    cost: float = 0  # in big blinds
    accuracies: Sample = field(default_factory=Sample)
    verdicts: tuple[int, ...] = (0,) * len(Verdict)  # how many decisions got each

    @property
    def decisions(self) -> int:
        return sum(self.verdicts)

    @property
    def faults(self) -> int:
        return sum(self.verdicts[Verdict.INACCURACY :])

    def __add__(self, other: "GradeTotals") -> "GradeTotals":
        verdicts = tuple(map(add, self.verdicts, other.verdicts))
        return GradeTotals(self.cost + other.cost, self.accuracies + other.accuracies, verdicts)


class Coverage(NamedTuple):
    """Counts of hands that have a hero."""

    hands: int
    graded: int  # by any version, so that the totals are of these
    current: int  # of those, by this one


def coverage(folder: Path, search: Search, version: int) -> Coverage:
    with reading(folder) as stored:
        return coverage_in(stored, search, version)


def coverage_in(stored: sqlite3.Connection, search: Search, version: int) -> Coverage:
    table, values = search.whatever_the_grade.table()
    counts = "count(*), count(graded), count(CASE graded WHEN ? THEN 1 END)"
    query = f"SELECT {counts} FROM {table} WHERE net NOT NULL"
    return Coverage(*stored.execute(query, [version, *values]).fetchone())


def totals(folder: Path, search: Search) -> GradeTotals:
    with reading(folder) as stored:
        return totals_in(stored, search)


def totals_in(stored: sqlite3.Connection, search: Search) -> GradeTotals:
    decisions, values = _decisions(search)
    return _totals(*stored.execute(f"SELECT {_SUMS} FROM {decisions}", values).fetchone())


def totals_by_kind(folder: Path, search: Search) -> Mapping[SpotKind, GradeTotals]:
    """The costliest kind of spot first."""
    decisions, values = _decisions(search)
    each = f"""(SELECT json_array({_KIND}, {_SUMS}) AS sums FROM {decisions}
        GROUP BY {_KIND} ORDER BY total(cost) DESC)"""
    with reading(folder) as stored, decoding(N_("A stored grade cannot be read: {cause}")):
        found = select(stored, "json(sums)", each, *values)
        return {_kind(*sums[:4]): _totals(*sums[4:]) for sums in found}


def stored_grades(folder: Path, search: Search, most: int = -1) -> list[StoredGrade]:
    """By the hands' ids, and within a hand in order."""
    return _listed(folder, search, "ORDER BY hand, at", most)


def costliest(folder: Path, search: Search, most: int) -> list[StoredGrade]:
    """Faults alone."""
    faults = f"AND verdict >= {Verdict.INACCURACY:d} ORDER BY cost DESC, verdict DESC, hand DESC"
    return _listed(folder, search, faults, most)


def finest(folder: Path, search: Search, most: int) -> list[StoredGrade]:
    """Those of the greatest merit."""
    return _listed(folder, search, "AND merit > 0 ORDER BY merit DESC, hand DESC", most)


def ungraded(folder: Path, search: Search, version: int) -> Sequence[int]:
    """The ids of the hero's hands that this version has yet to grade, the newest first."""
    table, values = search.whatever_the_grade.table()
    due = f"""(SELECT hand FROM {table} WHERE net NOT NULL AND graded IS NOT ?
        ORDER BY played_at DESC, hand DESC)"""
    with reading(folder) as stored:
        return array("q", select(stored, "hand", due, *values, version))


def keep_grades(folder: Path, hands: Sequence[GradedHand], version: int) -> None:
    """But not those of a hand that has gone or changed since it was read."""
    same = " AND ".join(f"{column} IS :{column}" for column in _BEARS_ON_GRADES)
    marking = f"""UPDATE summaries SET graded = :version, worst = :worst
        WHERE hand = (SELECT id FROM hands WHERE id = :id AND {same})"""
    with writing(folder) as database, transaction(database):
        for stored, rows in hands:
            worst = max((int(row.verdict) for row in rows), default=None)
            if database.execute(marking, stored | {"version": version, "worst": worst}).rowcount:
                database.execute("DELETE FROM grades WHERE hand = ?", (stored["id"],))
                insert(database, "grades", [(stored["id"], *_values(row)) for row in rows])


@contextmanager
def grades_kept(database: sqlite3.Connection, ids: list[int]) -> Iterator[None]:
    """Within a transaction, while hands that have not changed are summarised again."""
    chosen, listed = f"WHERE hand {CHOSEN}", [to_json(ids)]
    rows = database.execute(f"SELECT * FROM grades {chosen}", listed).fetchall()
    graded = f"SELECT graded, worst, hand FROM summaries {chosen} AND graded NOT NULL"
    marks = database.execute(graded, listed).fetchall()
    yield
    insert(database, "grades", rows)
    database.executemany("UPDATE summaries SET graded = ?, worst = ? WHERE hand = ?", marks)


def _decisions(search: Search) -> tuple[str, list[object]]:
    """It ends in a WHERE clause."""
    table, hand_values = replace(search, verdict=None, spots=None).table()
    chosen, values = search.decisions()
    if table != "summaries":
        chosen += f" AND hand IN (SELECT hand FROM {table})"
    return f"grades WHERE {chosen}", [*values, *hand_values]


def _listed(folder: Path, search: Search, ending: str, most: int) -> list[StoredGrade]:
    decisions, values = _decisions(search)
    with reading(folder) as stored, decoding(N_("A stored grade cannot be read: {cause}")):
        found = select(stored, _ROW, f"(SELECT * FROM {decisions} {ending} LIMIT ?)", *values, most)
        return [StoredGrade(hand, _row(*rest)) for hand, *rest in found]


def _values(row: GradeRow) -> tuple[object, ...]:
    kind = [part.value for part in row.kind]
    moves = row.played.value, row.best.value
    return row.at, int(row.verdict), row.cost, row.pot, *kind, *moves, row.merit, row.accuracy


def _row(at: int, verdict: int, cost: float, pot: float, *rest: Any) -> GradeRow:
    *kind, played, best, merit, accuracy = rest
    moves = Move(played), Move(best)
    return GradeRow(at, Verdict(verdict), cost, pot, _kind(*kind), *moves, merit, accuracy)


def _kind(street: int, position: str, pot_type: int, facing: int) -> SpotKind:
    return SpotKind(Street(street), Position(position), PotType(pot_type), Facing(facing))


def _totals(cost: float, count: int, total: float, squares: float, *verdicts: int) -> GradeTotals:
    return GradeTotals(cost, Sample(count, total, squares), verdicts)
