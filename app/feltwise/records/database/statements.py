"""Statements that many of the database's readers and writers make."""

import json
import sqlite3
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Any

from feltwise.base.work import in_lots

CHOSEN = "IN (SELECT value FROM json_each(?))"  # of a list, given as JSON
_MOST_VALUES = 2_000  # in one statement, which is then compiled once and used again


def insert(
    database: sqlite3.Connection,
    into: str,
    rows: Sequence[Sequence[object]],
    if_stored: str = "",
    verb: str = "INSERT",
) -> None:
    """Many rows to a statement: see `select`."""
    if rows:
        places, most = f"({','.join('?' * len(rows[0]))})", _MOST_VALUES // len(rows[0])
        for some in in_lots(rows, most):
            statement = f"{verb} INTO {into} VALUES {','.join([places] * len(some))} {if_stored}"
            database.execute(statement, list(chain.from_iterable(some)))


def insert_row(
    database: sqlite3.Connection, table: str, row: dict[str, Any], if_stored: str
) -> bool:
    """Returns whether that changed anything."""
    columns, values = ", ".join(row), ", ".join(f":{column}" for column in row)
    statement = f"INSERT INTO {table} ({columns}) VALUES ({values}) ON CONFLICT {if_stored}"
    return database.execute(statement, row).rowcount > 0


def select(database: sqlite3.Connection, item: str, source: str, *values: object) -> list[Any]:
    """One item from each row, which may be a `json_array`.

    They come as a single result because Python lets other threads run at every row, and beside
    a busy one would wait a millisecond for each.
    """
    [text] = database.execute(f"SELECT json_group_array({item}) FROM {source}", values).fetchone()
    items: list[Any] = json.loads(text)
    return items


def count(database: sqlite3.Connection, table: str) -> int:
    return int(database.execute(f"SELECT count(*) FROM {table}").fetchone()[0])


def rows_of(database: sqlite3.Connection, query: str, *values: object) -> Iterator[dict[str, Any]]:
    rows = database.execute(query, values)
    columns = [column[0] for column in rows.description]
    return (dict(zip(columns, row, strict=True)) for row in rows)
