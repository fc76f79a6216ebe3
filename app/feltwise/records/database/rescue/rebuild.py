"""A new database from the pages of a damaged one. Derived tables are left to be filled again."""

import sqlite3
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from threading import Event
from typing import Any, NamedTuple

from feltwise.base.language import _
from feltwise.base.work import stop_if
from feltwise.records.database import schema
from feltwise.records.database.connection import model, transaction
from feltwise.records.database.errors import TooNew
from feltwise.records.database.rescue.pages import BTree, RawPages
from feltwise.records.database.statements import count, insert, select

_SCHEMA = "sqlite_master"
_KINDS = {"INTEGER": (int,), "INT": (int,), "REAL": (int, float), "TEXT": (str,)}
_ANY = (int, float, str, bytes)
_AT_A_TIME = 1_000


class RowShape(NamedTuple):
    """What a table's rows look like, by which a leaf is known without its root."""

    columns: list[str]
    kinds: list[tuple[type, ...]]
    widths: set[int]  # a row lacks the columns that were added after it
    rowid_at: int | None  # the column that stands for the rowid, and is stored as NULL

    def fits(self, values: list[object]) -> bool:
        return len(values) in self.widths and all(map(isinstance, values, self.kinds))


@dataclass
class Rebuilt:
    had: dict[str, int] = field(default_factory=dict)  # rows in each table, at least
    broken: set[str] = field(default_factory=set)  # tables that may lack some
    uncounted: set[str] = field(default_factory=set)  # of those, where `had` may be too few


def rebuild(folder: Path, new: sqlite3.Connection, cancel: Event | None = None) -> Rebuilt:
    """Every row keeps its id. See `RawPages` for who may call it."""
    rebuilt = Rebuilt()
    with ExitStack() as files:
        pages = RawPages(folder, files)
        roots, schema_is_whole = _roots(pages)
        version = _version(pages, roots)
        shapes = _shapes(version)
        trees = {
            name: pages.walk(root, is_index=name not in shapes) for name, root in roots.items()
        }
        strays, garbled = _strays(pages, shapes, trees)
        nothing_else_lost = not (schema_is_whole or garbled or pages.cut_short) and pages.count > 1
        with transaction(new):
            schema.migrate(new, version)
            for table in carried(new):
                tree, found = trees.get(table), strays.get(table, [])
                leaves = [*(tree.leaves if tree else []), *found]
                had = _copy(new, table, shapes[table], _read(pages, leaves, cancel))
                # One hole with leaves astray was a branch, which holds no rows.
                counted = tree.holes <= bool(found) if tree else nothing_else_lost
                if index := trees.get(f"sqlite_autoindex_{table}_1"):
                    had, counted = max(had, index.entries), counted or not index.holes
                rebuilt.had[table] = had
                if not tree or tree.holes or count(new, table) < had:
                    rebuilt.broken.add(table)
                if not counted:
                    rebuilt.uncounted.add(table)
            schema.migrate(new)
    if not (roots or strays):  # even its version is a guess
        rebuilt.broken = rebuilt.uncounted = set(carried(new))
    return rebuilt


def carried(database: sqlite3.Connection) -> list[str]:
    """The tables that hold what cannot be worked out again, each after those it refers to."""
    tables = select(database, "name", f"{_SCHEMA} WHERE type = 'table'")
    return [table for table in tables if table not in schema.DERIVED]


def _roots(pages: RawPages) -> tuple[dict[str, int], bool]:
    """Of each table and index, and whether those are all."""
    tree, shape = pages.walk(1), _shapes(0)[_SCHEMA]
    leaves = tree.leaves + (pages.strays()[0] if tree.holes else [])
    roots = {}
    for leaf in leaves:
        if leaf in tree.leaves or _looks_like(pages, leaf, shape):
            for row in filter(None, pages.rows(leaf)):
                match row[1]:
                    case ["table" | "index", str(name), str(), int(root), _]:
                        roots[name] = root
    return roots, not tree.holes


def _version(pages: RawPages, roots: dict[str, int]) -> int:
    """If the header is lost, it is the first that accounts for most of what is there."""
    if pages.version > len(schema.STEPS):
        raise TooNew(_("it was written by a newer version of Feltwise"))
    if pages.version:
        return pages.version
    strays, _garbled = pages.strays()  # no table has been walked, so these are all the leaves
    # A leaf's last row is its newest, and so has any column that a step has added.
    lasts = (deque(filter(None, pages.rows(leaf)), 1) for leaf in strays)
    rows = [values for last in lasts for _rowid, values in last]

    def accounted_for(version: int) -> int:
        with closing(model(version)) as whole:
            named = roots.keys() & select(whole, "name", _SCHEMA)
        shapes = _shapes(version).values()
        return len(named) + sum(any(shape.fits(row) for shape in shapes) for row in rows)

    return max(range(1, len(schema.STEPS) + 1), key=accounted_for)


def _shapes(version: int) -> dict[str, RowShape]:
    """Of the tables that have rowids."""
    shapes: dict[str, RowShape] = {}
    for step in range(version + 1):
        with closing(model(step)) as whole:
            with_rowids = f"{_SCHEMA} WHERE type = 'table' AND sql NOT LIKE '%WITHOUT ROWID'"
            earlier, shapes = shapes, {}
            for table in (_SCHEMA, *select(whole, "name", with_rowids)):
                shapes[table] = shape = _shape(whole, table)
                shape.widths.update(earlier[table].widths if table in earlier else ())
    return shapes


def _shape(model: sqlite3.Connection, table: str) -> RowShape:
    columns = model.execute(f"PRAGMA table_info({table})").fetchall()
    keys = [(at, kind) for at, _name, kind, *_rest, in_key in columns if in_key]
    rowid_at = keys[0][0] if len(keys) == 1 and keys[0][1] == "INTEGER" else None
    kinds: list[tuple[type, ...]] = [
        (type(None),) * (at == rowid_at or not required)
        + _KINDS.get(kind.upper(), _ANY) * (at != rowid_at)
        for at, _name, kind, required, *_rest in columns
    ]
    return RowShape([column[1] for column in columns], kinds, {len(columns)}, rowid_at)


def _strays(
    pages: RawPages, shapes: dict[str, RowShape], trees: dict[str, BTree]
) -> tuple[dict[str, list[int]], int]:
    """A table that is whole has none, whatever they look like."""
    broken = [table for table in shapes if table not in trees or trees[table].holes]
    leaves, garbled = pages.strays()
    strays: dict[str, list[int]] = {}
    for leaf in leaves:
        if table := next((t for t in broken if _looks_like(pages, leaf, shapes[t])), None):
            strays.setdefault(table, []).append(leaf)
    return strays, garbled


def _looks_like(pages: RawPages, leaf: int, shape: RowShape) -> bool:
    return any(row and shape.fits(row[1]) for row in islice(pages.rows(leaf), 3))


def _read(pages: RawPages, leaves: Iterable[int], cancel: Event | None) -> Iterator[Any]:
    for leaf in leaves:
        stop_if(cancel)
        yield from pages.rows(leaf)


def _copy(new: sqlite3.Connection, table: str, shape: RowShape, rows: Iterator[Any]) -> int:
    """Returns how many rows there were, readable or not."""
    seen = 0
    while some := list(islice(rows, _AT_A_TIME)):
        seen += len(some)
        by_width: dict[int, list[list[object]]] = {}
        for rowid, values in filter(None, some):
            if shape.fits(values):
                if shape.rowid_at is not None:
                    values[shape.rowid_at] = rowid
                by_width.setdefault(len(values), []).append(values)
        for width, fitting in by_width.items():
            into = f"{table} ({', '.join(shape.columns[:width])})"
            insert(new, into, fitting, verb="INSERT OR IGNORE")
    return seen
