"""Giving a log's own cards to whoever saved it, where the log does not tell who that is."""

import sqlite3
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from threading import Event
from typing import NamedTuple

from feltwise.base.work import Progress, in_lots
from feltwise.records.database.changes import Change, amend, rows_by_id
from feltwise.records.database.connection import reading
from feltwise.records.database.copies import with_saver
from feltwise.records.database.forms.hand import read_hand
from feltwise.records.database.forms.play import Form, to_json
from feltwise.records.database.names import name_key, said_of_names, seated
from feltwise.records.database.statements import CHOSEN, select
from feltwise.records.identity import Identity
from feltwise.records.record import Record, Unclaimed, Unreadable
from feltwise.rules.cards import UNKNOWN

_AT_A_TIME = 500


class UnclaimedLog(NamedTuple):
    file: str
    hands: dict[Identity, Unclaimed]
    names: list[str]  # of all who may have saved it, the likeliest first

    def has(self, name: str) -> bool:
        return name_key(name) in map(name_key, self.names)


def unclaimed_logs(folder: Path, hands: Mapping[Identity, Unclaimed]) -> list[UnclaimedLog]:
    """Less the hands whose cards have found their player already, as by an earlier answer."""
    files: dict[str, dict[Identity, Unclaimed]] = {}
    names: dict[str, Counter[str]] = {}
    if not hands:
        return []
    with reading(folder) as stored:
        said = said_of_names(stored)
        for some in in_lots(list(hands), _AT_A_TIME, None, None):
            for identity, _row, record in _stored(stored, some):
                each = hands[identity]
                seats = [seat for seat in each.seats if UNKNOWN in record.hand.holes[seat]]
                if seats and set(each.cards) not in map(set, record.hand.holes):
                    files.setdefault(each.file, {})[identity] = each
                    counts = names.setdefault(each.file, Counter())
                    counts.update(record.players[seat] for seat in seats)

    def likeliest_first(counts: Counter[str]) -> list[str]:
        return sorted(counts, key=lambda name: (not said.get(name_key(name)), -counts[name], name))

    return [UnclaimedLog(file, files[file], likeliest_first(names[file])) for file in files]


def claim(
    folder: Path,
    log: UnclaimedLog,
    name: str,
    cancel: Event | None = None,
    progress: Progress | None = None,
) -> int:
    """Returns how many hands gained their cards."""
    count = 0
    for some in in_lots(list(log.hands), _AT_A_TIME, cancel, progress):
        changes = []
        with reading(folder) as stored:
            said = said_of_names(stored)
            for identity, row, record in _stored(stored, some):
                hand = log.hands[identity]
                seats = [s for s in hand.seats if name_key(record.players[s]) == name_key(name)]
                if seats and (whole := with_saver(record, seats[0], hand.cards)):
                    changes.append(Change.of(row, seated(whole, said), row["played_at"]))
        count += amend(folder, changes)
    return count


def _stored(
    database: sqlite3.Connection, identities: Sequence[Identity]
) -> Iterator[tuple[Identity, Form, Record]]:
    where = f"summaries WHERE identity {CHOSEN}"
    by_id = dict(select(database, "json_array(hand, identity)", where, to_json(list(identities))))
    for id, row in rows_by_id(database, by_id).items():
        with suppress(Unreadable):
            yield by_id[id], row, read_hand(row)
