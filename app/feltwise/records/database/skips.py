"""How many hands imports have skipped, so that Statistics can say what it lacks.

A hand that cannot be read has no source or identity, so it is noted on its neighbour in the file,
which has both. That holds however the file is moved, grows or is imported again.
"""

from collections import Counter
from pathlib import Path, PurePath
from typing import NamedTuple

from feltwise.records.database.batch import ArrivingHand
from feltwise.records.database.connection import reading, transaction, writing
from feltwise.records.database.forms.play import storable, to_json
from feltwise.records.database.sources import Source
from feltwise.records.database.statements import CHOSEN, insert, select
from feltwise.records.identity import Identity
from feltwise.records.record import BadRecord


class SkipLog:
    """Of one import. It must be shown all that the files give, in their order."""

    def __init__(self) -> None:
        self._noted: dict[Identity, str] = {}  # by earlier imports, with the file's name
        self._again: list[Identity] = []
        self._found: Counter[tuple[Identity, str]] = Counter()
        self._last: ArrivingHand | None = None
        self._since: Counter[str] = Counter()  # by file

    def recall(self, folder: Path) -> None:
        with reading(folder) as stored:
            self._noted = dict(select(stored, "json_array(beside, file)", "skips"))

    def see(self, found: ArrivingHand | BadRecord) -> None:
        if isinstance(found, BadRecord):
            self._since[found.file] += found.line is not None  # else it is no hand, but a file
            return
        if self._since:
            self._settle(found)
        self._last = found
        if (name := self._noted.get(found.identity)) and name == _name(found):
            self._again.append(found.identity)

    def store(self, folder: Path) -> None:
        """A file that is read again has the last word. Another, such as an export, may only add."""
        self._settle(None)
        if self._found or self._again:
            rows = [(*key, hands) for key, hands in self._found.items()]
            most = "ON CONFLICT (beside) DO UPDATE SET hands = max(hands, excluded.hands)"
            with writing(folder) as database, transaction(database):
                database.execute(f"DELETE FROM skips WHERE beside {CHOSEN}", [to_json(self._again)])
                insert(database, "skips", rows, most)

    def _settle(self, following: ArrivingHand | None) -> None:
        """A file with no sound hand is of another game, unless it holds a single hand."""
        sound = [each for each in (self._last, following) if each]
        for file, hands in (+self._since).items():
            own = [each for each in sound if f"{each.source}#".startswith(f"{file}#")]
            for beside in (own or sound * (hands == 1))[:1]:
                self._found[beside.identity, _name(beside)] += hands
        self._since.clear()


class Skipped(NamedTuple):
    """By game."""

    lost: dict[str, int]
    kept: dict[str, int]  # the stored hands, which are counted only if any were lost

    def of(self, game: str | None) -> tuple[int, int]:
        lost, kept = (each.get(game, 0) if game else sum(each.values()) for each in self)
        return lost, kept


def skipped(folder: Path, source: Source) -> Skipped:
    """Beside the hands that are still stored."""
    beside = """(SELECT game, sum(hands) AS hands FROM skips CROSS JOIN summaries
        ON identity = beside WHERE site = ? AND money = ? GROUP BY game)"""
    every = """(SELECT game, count(*) AS hands FROM summaries
        WHERE site = ? AND money = ? GROUP BY game)"""
    with reading(folder) as stored:
        lost = select(stored, "json_array(game, hands)", beside, *source)
        kept = select(stored, "json_array(game, hands)", every, *source) if lost else []
    return Skipped(dict(lost), dict(kept))


def _name(hand: ArrivingHand) -> str:
    return storable(PurePath(hand.source.rpartition("#")[0] or hand.source).name)
