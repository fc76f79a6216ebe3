"""Sessions: a sitting played here, an imported tournament, or imported cash hands with no long gap.

Only hands with a hero belong to one.
"""

import sqlite3
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from feltwise.records.database.connection import reading
from feltwise.records.database.forms.details import read_time
from feltwise.records.database.forms.play import to_json
from feltwise.records.database.grades import Coverage, GradeTotals, coverage_in, totals_in
from feltwise.records.database.library import HandRow, hand_rows_in
from feltwise.records.database.search import Search, SessionKey
from feltwise.records.database.sources import CASH_SERIES, OWN_SITE, Source, series_of
from feltwise.records.database.statements import CHOSEN, select

LONG_GAP_SECONDS = 1_800  # no shorter than a slot of `spells`, or one could hide a gap

_SESSIONS = f"""(SELECT json_array(site, money, series, min(began), max(ended), sum(hands),
        sum(net), total(1.0 * net / big_blind), json_group_array(DISTINCT game),
        json_group_array(DISTINCT big_blind)) AS session
    FROM (SELECT *, sum(after_a_gap) OVER (PARTITION BY site, money, series ORDER BY began) AS run
        FROM (SELECT *, series = {CASH_SERIES} AND began - coalesce(max(ended) OVER (
                PARTITION BY site, money, series ORDER BY began
                ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING), began) > {LONG_GAP_SECONDS}
            AS after_a_gap FROM spells WHERE hero AND {{which}}))
    GROUP BY site, money, series, run ORDER BY max(ended) DESC, series LIMIT ? OFFSET ?)"""
_OWN_FINISHES = "json_array(sitting, place, paid_in * 100, paid_out * 100, NULL)"
_IMPORTED_FINISHES = f"""(SELECT json_array(series, max(place), max(buy_in), sum(won), currency)
    AS finish FROM prizes CROSS JOIN summaries USING (hand) WHERE series {CHOSEN}
    GROUP BY series HAVING max(finished))"""


class StoredFinish(NamedTuple):
    """Of a tournament. Amounts are hundredths of `currency`, or of play money."""

    place: int | None
    buy_in: int | None
    won: int
    currency: str | None


@dataclass(frozen=True)
class Session:
    key: SessionKey
    first: HandRow  # which has the game, the stakes and the units that it began with
    games: tuple[str, ...]
    big_blinds: tuple[int, ...]  # each that was played, the least first, in hundredths
    hands: int
    net: int  # in hundredths
    net_big_blinds: float
    finish: StoredFinish | None
    coverage: Coverage
    grades: GradeTotals

    @property
    def source(self) -> Source:
        return self.key.source

    @property
    def began(self) -> datetime:
        return _time(self.key.began)

    @property
    def ended(self) -> datetime:
        return _time(self.key.ended)

    @property
    def search(self) -> Search:
        return Search(session=self.key)


def sessions(folder: Path, version: int, most: int = 200, skip: int = 0) -> list[Session]:
    """The newest first. Hands that wait for `Library.catch_up` are in none yet."""
    with reading(folder) as stored:
        return _sessions(stored, version, "true", most, skip)


def sessions_before(folder: Path, key: SessionKey, version: int, most: int) -> list[Session]:
    """Those played before it began, the newest first."""
    with reading(folder) as stored:
        return _sessions(stored, version, "ended < ?", key.began, most, 0)


def session_of_sitting(folder: Path, sitting: str, version: int) -> Session | None:
    """By `Sitting.id`. None if it has no hands."""
    with reading(folder) as stored:
        which = "site = ? AND series = ?"
        found = _sessions(stored, version, which, OWN_SITE, series_of(sitting), 1, 0)
    return found[0] if found else None


def _sessions(
    stored: sqlite3.Connection, version: int, which: str, *values: object
) -> list[Session]:
    listed = select(stored, "json(session)", _SESSIONS.format(which=which), *values)
    keys = [SessionKey(Source(site, money), *rest[:3]) for site, money, *rest in listed]
    firsts = [_first_hand(stored, key) for key in keys]
    rows = {row.id: row for row in hand_rows_in(stored, firsts)}
    finishes = _finishes(stored, [key.series for key in keys])
    return [
        Session(
            key,
            rows[first],
            tuple(games),
            tuple(sorted(blinds)),
            hands,
            net,
            in_blinds,
            finishes.get(key.series),
            coverage_in(stored, Search(session=key), version),
            totals_in(stored, Search(session=key)),
        )
        for key, first, (*_key, hands, net, in_blinds, games, blinds) in zip(
            keys, firsts, listed, strict=True
        )
        if first in rows
    ]


def _first_hand(stored: sqlite3.Connection, key: SessionKey) -> int:
    query, values = Search(session=key, descending=False).sql()
    ids: list[int] = select(stored, "hand", f"({query} LIMIT 1)", *values)
    return ids[0] if ids else 0


def _finishes(stored: sqlite3.Connection, series: list[int]) -> dict[int, StoredFinish]:
    imported = select(stored, "json(finish)", _IMPORTED_FINISHES, to_json(series))
    own = select(stored, _OWN_FINISHES, "results WHERE place IS NOT NULL")
    return {each: StoredFinish(*finish) for each, *finish in imported} | {
        series_of(sitting): StoredFinish(*finish) for sitting, *finish in own
    }


def _time(seconds: int) -> datetime:
    when = read_time(seconds)
    assert when
    return when
