"""Play that is not stored yet, and storing it beside whatever others have stored meanwhile."""

import shutil
import sqlite3
from collections.abc import Iterable
from contextlib import closing
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Self

from feltwise.records.database import swap
from feltwise.records.database.connection import reading
from feltwise.records.database.errors import diagnosing
from feltwise.records.database.forms.play import Form
from feltwise.records.database.holdings import Arrival, Holdings
from feltwise.records.database.statements import rows_of
from feltwise.records.database.store import Store

LEFT = "unsaved"


@dataclass
class Backlog:
    holdings: Holdings  # as they are now
    base: Holdings  # as they were last read or written
    hands: dict[tuple[str, int], Form] = field(default_factory=dict)
    results: list[Form] = field(default_factory=list)
    ended: set[str] = field(default_factory=set)  # every game that ended in this run
    arrivals: list[Arrival] = field(default_factory=list)  # all that `holdings` has taken in
    written: bool = False  # at least once, so that these holdings are the ones that count

    def __bool__(self) -> bool:
        return bool(self.hands or self.results or self.holdings != self.base)

    def copy(self) -> Self:
        return replace(
            self, hands={**self.hands}, results=[*self.results], ended={*self.ended}, arrivals=[]
        )

    def add(self, hands: Iterable[Form], results: Iterable[Form]) -> None:
        for hand in hands:
            key = hand["sitting"], hand["number"]
            self.hands[key] = self.hands.get(key, hand) | {"actions": hand["actions"]}
        for result in results:
            self.results.append(result)
            self.ended.add(result["sitting"])

    def save(self, store: Store) -> None:
        """May raise a `StoreError`, and can then be called again."""
        if not store.connected:  # so others may have written
            store.claim(0)
            if (theirs := store.read()) and theirs != self.base:
                self._join(theirs, store)
        self.write(store)

    def write(self, store: Store) -> None:
        store.write(self.holdings, self.hands.values(), self.results)
        self.base, self.hands, self.results, self.written = self.holdings, {}, [], True

    def leave_in(self, refuge: Path) -> None:
        """As a small database of its own, for `take_up`. May raise a `StoreError`."""
        with diagnosing():
            refuge.mkdir(parents=True, exist_ok=True)
            with swap.drafting(refuge) as draft:
                with closing(Store(draft)) as store:
                    store.write(self.holdings, self.hands.values(), self.results)
                draft.rename(refuge / swap.dated(LEFT))

    def take_up(self, left: Path, store: Store) -> None:
        """Only what is not stored counts, so doing it twice does no harm."""
        with reading(left) as other:
            hands = _unnumbered(other, "hands")
            results = _unnumbered(other, "results")
        if theirs := Store(left).read():
            known = {*store.nets(), *self.ended}
            results = [row for row in results if row["sitting"] not in known]
            self.add(hands, results)
            won = sum(row["paid_out"] - row["paid_in"] for row in results)
            self._take_in(Arrival.between(self.holdings, theirs, won, known | self.ended))
            self.save(store)
        shutil.rmtree(left, ignore_errors=True)

    def _join(self, theirs: Holdings, store: Store) -> None:
        nets, known = store.nets(), store.nets_when_left
        if not self.written:  # both went on from `base`
            won = theirs.worth - self.base.worth
        elif known is not None:  # the files were replaced, by older ones or another computer's
            won = sum(net for id, net in nets.items() if id not in known and id not in self.ended)
        else:
            return
        self._take_in(
            Arrival.between(self.holdings, theirs, won, {*nets, *(known or ()), *self.ended})
        )
        self.base, store.nets_when_left = theirs, nets | (known or {})

    def _take_in(self, arrival: Arrival) -> None:
        if arrival:
            self.arrivals.append(arrival)
            self.holdings = arrival.onto(self.holdings)


def left_in(refuges: Iterable[Path]) -> list[Path]:
    return sorted({path for refuge in refuges for path in refuge.glob(f"{LEFT}-*-*/")})


def _unnumbered(database: sqlite3.Connection, table: str) -> list[Form]:
    return [row | {"id": None} for row in rows_of(database, f"SELECT * FROM {table}")]
