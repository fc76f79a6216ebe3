"""Asking the stored hands for a player's results and habits."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from feltwise.game.habits import Habits
from feltwise.records.database.connection import reading
from feltwise.records.database.forms.play import storable, to_json
from feltwise.records.database.search import Search, folded
from feltwise.records.database.sources import (
    OWN_SITE,
    PLAY,
    TOURNAMENT,
    Source,
    variant_of,
)
from feltwise.records.database.statements import CHOSEN, select
from feltwise.records.statistics.sound_play import DEPTHS, SoundSeat, TableKind, sound_seat
from feltwise.rules.positions import Position

_HABITS = ", ".join(["count(*)", *(f"sum({count})" for count in Habits._fields[1:])])
_DEPTH = " ".join(f"WHEN depth >= {least} THEN {DEPTHS[least]}" for least in reversed(DEPTHS))
TABLE_KIND = "dealt_in", f"CASE {_DEPTH} END", "antes"


@dataclass(frozen=True)
class Scope:
    """It names one source, so no two kinds of money are ever added."""

    source: Source
    player: str | None = None  # None for the hero of each hand, under whatever name
    game: str | None = None
    position: Position | None = None
    but_for: int | None = None  # the id of a hand whose end the table has yet to show


class KnownPlayer(NamedTuple):
    name: str | None  # None for the hero
    hands: int


class ResultSeries(NamedTuple):
    """Hand by hand, in the order played, and in hundredths."""

    nets: Sequence[int]
    adjusted: Sequence[int]
    big_blinds: Sequence[int]
    showdowns: Sequence[int] | None = None  # 1 or 0; None where they are not to be told apart


def players(folder: Path, source: Source, most: int, containing: str = "") -> list[KnownPlayer]:
    """The hero, if there is one, and then whoever has most hands."""
    named = """(SELECT name, sum(hands) AS played FROM ledgers
        WHERE site = ? AND money = ? AND NOT hero AND instr(folded, ?)
        GROUP BY name ORDER BY played DESC, name LIMIT ?)"""
    heroes = "SELECT sum(hands) FROM ledgers WHERE site = ? AND money = ? AND hero = 1"
    with reading(folder) as stored:
        text = folded(containing.strip())
        others = select(stored, "json_array(name, played)", named, *source, text, most)
        [own] = stored.execute(heroes, source).fetchone()
    return [KnownPlayer(None, own)] * bool(own and not text) + [
        KnownPlayer(*each) for each in others
    ]


def sound_at(
    game: str, position: str, seats: int | None, depth: int | None, antes: int | None
) -> SoundSeat | None:
    """From a seat's position and `TABLE_KIND`, as they are stored."""
    if seats is None or depth is None or antes is None:
        return None
    kind = TableKind(variant_of(game).key, seats, depth, bool(antes))
    return sound_seat(kind, Position(position))


def results_of(folder: Path, search: Search) -> ResultSeries:
    """The hero's. Only a search of one source has nets that can be added."""
    table, values = search.table()
    query = f"""SELECT json_group_array(net), json_group_array(coalesce(adjusted, net)),
        json_group_array(big_blind) FROM (SELECT net, adjusted, big_blind FROM {table}
            WHERE net NOT NULL ORDER BY played_at, hand)"""
    with reading(folder) as stored:
        return ResultSeries(*map(json.loads, stored.execute(query, values).fetchone()))


def opponents(
    folder: Path, game: str, bots: Iterable[tuple[str, str]], but_for: int | None
) -> dict[tuple[str, str], Habits]:
    """The habits of our own bots, by name and level."""
    sums = f"""(SELECT json_array(name, level, {_HABITS}) AS sums
        FROM ledgers JOIN seats ON ledger = id
        WHERE site = ? AND money IN ('{PLAY}', '{TOURNAMENT}') AND hero = 0 AND game = ?
        AND name {CHOSEN} AND hand IS NOT ? GROUP BY id)"""
    found = dict.fromkeys(bots, Habits())
    names = to_json([name for name, _ in found])
    with reading(folder) as stored:
        rows = select(stored, "json(sums)", sums, OWN_SITE, game, names, but_for)
    for name, level, *counts in rows:
        if (name, level) in found:
            found[name, level] += Habits(*counts)
    return found


def seats_of(scope: Scope) -> tuple[str, list[object]]:
    """What follows FROM, and its values."""
    query = "SELECT id FROM ledgers WHERE site = ? AND money = ?"
    values: list[object] = [*scope.source]
    if scope.player is None:
        query += " AND hero = 1"
    else:
        query, values = f"{query} AND hero = 0 AND name = ?", [*values, storable(scope.player)]
    if scope.game:
        query, values = f"{query} AND game = ?", [*values, scope.game]
    query, values = f"seats WHERE ledger IN ({query}) AND hand IS NOT ?", [*values, scope.but_for]
    if scope.position:
        query, values = f"{query} AND position = ?", [*values, scope.position.value]
    return query, values
