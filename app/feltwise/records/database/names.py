"""Which names in imported hands are the person's, and so which seat counts as theirs."""

import sqlite3
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from threading import Event
from typing import NamedTuple
from unicodedata import normalize

from feltwise.base.work import Progress, in_lots
from feltwise.records.database.changes import Change, amend, rows_by_id
from feltwise.records.database.connection import reading, transaction, writing
from feltwise.records.database.forms.hand import read_hand
from feltwise.records.database.forms.play import decoding, storable, to_json
from feltwise.records.database.search import folded
from feltwise.records.database.sources import OWN_SITE
from feltwise.records.database.statements import CHOSEN, select
from feltwise.records.record import Record, Unreadable
from feltwise.rules.actions import Seat

Said = Mapping[str, bool]
"""By `name_key`: whether the person has called the name theirs."""

_AT_A_TIME = 500
_SOUND = "json_valid(details) AND json_valid(players)"
_HEROES = "coalesce(json_extract(details, '$.heroes'), json_array(seat))"


class KnownName(NamedTuple):
    name: str
    own: bool | None  # None until the person says
    hands: int  # imported ones that count as the person's under this name


@lru_cache(maxsize=1_024)
def name_key(name: str) -> str:
    return folded(normalize("NFC", name.strip()))


def said_of_names(database: sqlite3.Connection) -> Said:
    return {key: bool(own) for key, own in select(database, "json_array(folded, own)", "names")}


def seated(record: Record, said: Said) -> Record:
    """With the person as its hero. Between two heroes, `reseat` has the last word."""
    seat = _persons_seat(record.site, record.players, record.heroes, said, {})
    return record if seat == record.hero else record.seen_from(seat, record.heroes)


def known_names(folder: Path) -> list[KnownName]:
    """Every file's hero, and every name that the person has spoken of."""
    with reading(folder) as stored:
        said, counted = said_of_names(stored), _by_key(_count_names(stored, "json_array(seat)"))
        spellings = (*select(stored, "name", "names"), *_count_names(stored, _HEROES))
    names = {name_key(name): name for name in spellings}
    return [KnownName(names[key], said.get(key), counted[key]) for key in sorted(names)]


def say(
    folder: Path,
    answers: Mapping[str, bool | None],
    cancel: Event | None = None,
    progress: Progress | None = None,
) -> None:
    """Whether each name is the person's. None takes back what was said."""
    with writing(folder) as database, transaction(database):
        for name, own in answers.items():
            database.execute("DELETE FROM names WHERE folded = ?", (name_key(name),))
            if own is not None and name.strip():
                values = (name_key(name), storable(name.strip()), own)
                database.execute("INSERT INTO names (folded, name, own) VALUES (?, ?, ?)", values)
    reseat(folder, cancel, progress)


def reseat(folder: Path, cancel: Event | None = None, progress: Progress | None = None) -> None:
    """Bring stored hands into line with the names. What is left undone, the next call does."""
    with reading(folder) as stored:
        seats = _wrongly_seated(stored)
    for some in in_lots(list(seats), _AT_A_TIME, cancel, progress):
        with reading(folder) as stored:
            rows = rows_by_id(stored, some)
        changes = []
        for id, row in rows.items():
            with suppress(Unreadable), decoding():
                record = read_hand(row)
                right = record.seen_from(seats[id], record.heroes)
                changes.append(Change.of(row, right, row["played_at"]))
        amend(folder, changes)


def _persons_seat(
    site: str, players: Sequence[str], heroes: Sequence[Seat], said: Said, files: Mapping[str, int]
) -> Seat | None:
    """A name that they call theirs; or else a file's hero whom they have not disowned.

    Of two such it is the one whom more `files` have as their hero, as a friend sends few.
    """
    if not said and len(heroes) < 2:
        return heroes[0] if heroes else None
    keys = list(map(name_key, players))
    people = heroes if site == OWN_SITE else range(len(players))  # the rest there are bots
    own = [seat for seat in people if said.get(keys[seat])]
    candidates = own or [seat for seat in heroes if keys[seat] not in said]
    return min(
        candidates,
        key=lambda seat: (seat not in heroes, -files.get(keys[seat], 0), keys[seat]),
        default=None,
    )


def _wrongly_seated(database: sqlite3.Connection) -> dict[int, Seat | None]:
    """By id, the right seat. SQL passes over the many hands that are plainly right."""
    said = said_of_names(database)
    own = to_json(select(database, "name", "names WHERE own"))
    doubtful = f"""hands WHERE {_SOUND} AND (instr(details, '"heroes":')
        OR ? AND (seat IS NULL OR NOT {_name_at("seat")} {CHOSEN}))"""
    names = "(SELECT json_group_array(json_extract(value, '$.name')) FROM json_each(players))"
    item = f"json_array(id, site, json({names}), json({_HEROES}), seat)"
    found = select(database, item, doubtful, bool(said), own)
    files = _by_key(_count_names(database, _HEROES)) if found else {}
    seats = {}
    for id, site, players, heroes, seat in found:
        with suppress(Unreadable), decoding():
            heroes = [hero for hero in heroes if hero is not None]
            if (right := _persons_seat(site, players, heroes, said, files)) != seat:
                seats[id] = right
    return seats


def _name_at(seat: str) -> str:
    return f"json_extract(players, '$[' || abs(CAST({seat} AS INTEGER)) || '].name')"


def _count_names(database: sqlite3.Connection, seats: str) -> dict[str, int]:
    counts = f"""(SELECT {_name_at("value")} AS name, count(*) AS times
        FROM hands, json_each(CASE WHEN {_SOUND} THEN {seats} END) GROUP BY 1)
        WHERE typeof(name) = 'text'"""
    return dict(select(database, "json_array(name, times)", counts))


def _by_key(counts: Mapping[str, int]) -> Counter[str]:
    total: Counter[str] = Counter()
    for name, count in counts.items():
        total[name_key(name)] += count
    return total
