"""Finding each imported hand its place: a free one, a damaged row's, or its other copy's."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from feltwise.records.database.changes import Change, add_marks, make, rows_by_id, untouched
from feltwise.records.database.copies import merged
from feltwise.records.database.forms.hand import imported_row, is_altered, read_hand
from feltwise.records.database.forms.play import Form, to_json
from feltwise.records.database.names import Said, name_key, seated
from feltwise.records.database.sources import OWN_SITE
from feltwise.records.database.statements import CHOSEN, select
from feltwise.records.database.summaries import summarise
from feltwise.records.identity import Identity, identity_after, identity_by_play
from feltwise.records.record import Record, Unclaimed, Unreadable

_UNLISTED = """hands WHERE site = ? AND sitting > ''
    AND NOT EXISTS (SELECT 1 FROM summaries WHERE hand = id)"""


class ArrivingHand:
    """A hand on its way in."""

    def __init__(self, record: Record, said: Said, now: float) -> None:
        self.identity, self.hand_id = record.identity, record.hand_id
        self.source, self.doubts = record.source, record.doubts
        self.unclaimed = record.unclaimed
        self.marks = record.bookmarked, record.note
        self._zone_abbreviated = record.zone_abbreviated
        hero = "" if record.hero is None else record.players[record.hero]
        self.new_hero = "" if name_key(hero) in said else hero
        self.record = seated(record, said)
        self.row = imported_row(self.record, now)

    def expect_to_be_new(self) -> None:
        """Summarise it now and let its record go: a batch of those keeps the collector busy."""
        self.change = Change(None, self.row, summarise(self.record, self.row))
        del self.record

    def __getstate__(self) -> dict[str, Any]:
        """Between processes, a record would cost more to send than to read again if wanted."""
        return {name: value for name, value in vars(self).items() if name != "record"}

    @cached_property
    def record(self) -> Record:
        return replace(read_hand(self.row | {"id": 0}), zone_abbreviated=self._zone_abbreviated)

    @cached_property
    def change(self) -> Change:
        return Change(None, self.row, summarise(self.record, self.row))

    def identities(self) -> Iterator[Identity]:
        """Its own; and then those that it falls back on while a different hand holds the last."""
        yield self.identity
        record = replace(self.record, known_as=None)
        yield record.identity
        identity = identity_by_play(record.hand_id, record.played_at, record.players, record.hand)
        while True:
            yield identity
            identity = identity_after(identity)


@dataclass(slots=True)
class _Place:
    """What one identity stands for."""

    was: Form | None
    change: Change | None = None
    marks: list[tuple[bool, str]] = field(default_factory=list)

    def takes(self, arrival: ArrivingHand, identity: Identity, said: Said) -> bool:
        """False if the place is a different hand's."""
        held, stored, whole = self.change.row if self.change else self.was, None, None
        if not held and identity == arrival.identity:
            self.change = arrival.change
            return True
        if held and (held | arrival.row) == (held | {"played_at": arrival.row["played_at"]}):
            return True
        with suppress(Unreadable):
            stored = read_hand({"id": 0} | held) if held else None
        if held and stored and not is_altered(held):
            whole = merged(stored, arrival.record)
            if _agrees(held, stored) and whole in (None, stored):
                return whole is not None
        record = seated(whole or replace(arrival.record, known_as=identity), said)
        self.change = Change.of(self.was, record, arrival.row["played_at"])
        return True


class Batch:
    """Planned on any connection, and then written in a transaction."""

    def __init__(
        self, stored: sqlite3.Connection, arrivals: Sequence[ArrivingHand], said: Said
    ) -> None:
        self.new_ids, self.updated, self.new_heroes = range(0), 0, set[str]()
        self.unclaimed: dict[Identity, Unclaimed] = {}
        self._sites = list({each.row["site"] for each in arrivals})
        self._places = self._look_up(stored, [each.identity for each in arrivals])
        self._find_unlisted(stored, arrivals)
        self._touched: dict[Identity, _Place] = {}  # in the files' order
        for arrival in arrivals:
            for identity in arrival.identities():
                if identity not in self._places:
                    self._places |= self._look_up(stored, [identity])
                if (place := self._places[identity]).takes(arrival, identity, said):
                    break
            if arrival.unclaimed:
                self.unclaimed[identity] = arrival.unclaimed
            if any(arrival.marks):
                place.marks.append(arrival.marks)
            if place.change or place.marks:
                self._touched[identity] = place
            if arrival.new_hero and not (place.was and place.was["deck"] is not None):
                self.new_heroes.add(arrival.new_hero)

    def write(self, database: sqlite3.Connection) -> bool:
        """False, with nothing written, if a place is no longer as it was."""
        touched = self._touched
        free = [identity for identity, place in touched.items() if not place.was]
        taken = any(place.was for place in self._look_up(database, free).values())
        if taken or not untouched(database, [place.was for place in touched.values() if place.was]):
            return False
        changes = {identity: place.change for identity, place in touched.items() if place.change}
        ids = dict(zip(changes, make(database, list(changes.values())), strict=True))
        if free:
            self.new_ids = range(ids[free[0]], ids[free[-1]] + 1)
        for identity, place in touched.items():
            id = place.was["id"] if place.was else ids[identity]
            marked = [add_marks(database, id, *marks) for marks in place.marks]
            self.updated += bool(place.was and (place.change or any(marked)))
        return True

    def _look_up(
        self, stored: sqlite3.Connection, identities: list[Identity]
    ) -> dict[Identity, _Place]:
        sought = to_json(identities)
        numbered = f"hands WHERE site {CHOSEN} AND sitting = '' AND number {CHOSEN}"
        ids = dict(
            select(stored, "json_array(number, id)", numbered, to_json(self._sites), sought)
            + select(
                stored, "json_array(identity, hand)", f"summaries WHERE identity {CHOSEN}", sought
            )
        )
        rows = rows_by_id(stored, ids.values())
        return {identity: _Place(rows.get(ids.get(identity, 0))) for identity in identities}

    def _find_unlisted(self, stored: sqlite3.Connection, arrivals: Sequence[ArrivingHand]) -> None:
        """A hand dealt here, and damaged before it was summarised, goes by its number and time."""
        ours = {
            (each.hand_id, int(each.row["played_at"])): self._places[each.identity]
            for each in arrivals
            if each.row["site"] == OWN_SITE and not self._places[each.identity].was
        }
        item = "json_array(id, CAST(number AS TEXT), CAST(played_at AS INTEGER))"
        for id, number, second in select(stored, item, _UNLISTED, OWN_SITE) if ours else ():
            if place := ours.get((number, second)):
                place.was = rows_by_id(stored, [id]).get(id)


def _agrees(row: Form, record: Record) -> bool:
    """Damage may leave a row readable, but at odds with itself."""
    if record.dealt_here:
        return True
    again = imported_row(record, 0)
    return all(row[column] == again[column] for column in ("hole", "board", "net"))
