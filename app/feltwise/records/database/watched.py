"""Importing what is new in the watched folder, and remembering how far each file has been read."""

import json
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from threading import Event
from typing import NamedTuple

from feltwise.profile import Profile
from feltwise.records.database.connection import reading, transaction, writing
from feltwise.records.database.forms.play import to_json
from feltwise.records.database.importing import Imported, import_files, settle_summaries
from feltwise.records.database.library import Library
from feltwise.records.database.rescue.salvage import despite_damage
from feltwise.records.database.statements import CHOSEN, insert, select
from feltwise.records.formats.growing import NewHands, ReadMark, is_due, statuses
from feltwise.records.record import BadRecord

_UNMARKED = f"summaries WHERE identity {CHOSEN} AND hand NOT IN (SELECT hand FROM marks)"


class FolderLook(NamedTuple):
    imported: Imported
    more: bool  # files are waiting still
    seconds: float  # that it took to list them


class Watch:
    """One folder, for one profile. Only one thread may use it at a time."""

    def __init__(self, folder: Path, watched: Path, clock: Callable[[], float] = time.time) -> None:
        self._folder, self._watched, self._clock = folder, watched, clock
        self._marks: dict[str, ReadMark] | None = None
        self._early: set[BadRecord] = set()  # tournaments' summaries, which wait for their hands

    def look(
        self, cancel: Event | None = None, skipped: Callable[[BadRecord], None] | None = None
    ) -> FolderLook:
        """Raises `OSError` for the watched folder, and `Refused` for the database."""
        began = time.perf_counter()
        files, now = statuses(self._watched), self._clock()
        if self._marks is None:
            self._marks = despite_damage(self._folder, self._recall)
        marks = self._marks
        due = {
            path: each for path, each in files.items() if is_due(each, marks.get(str(path)), now)
        }
        seconds = time.perf_counter() - began
        if not due:
            return FolderLook(Imported(), False, seconds)
        new = NewHands(due, marks, Profile(self._folder), now)
        imported = import_files(self._folder, new, cancel, skipped=skipped, spread=True)
        if not imported.cancelled:
            if imported.added and self._early:
                gained, early = settle_summaries(self._folder, list(self._early))
                imported.updated, self._early = imported.updated + gained, set(early)
            self._early.update(imported.early)
            despite_damage(self._folder, partial(self._remember, new))
            marks |= new.marks
        return FolderLook(imported, len(new.marks) < len(due), seconds)

    def _recall(self) -> dict[str, ReadMark]:
        with reading(self._folder) as stored:
            rows = select(stored, f"json_array(file, {', '.join(ReadMark._fields)})", "watched")
        sound = (row for row in rows if all(type(each) is int for each in row[1:6]))
        return {_path(file): ReadMark(*mark) for file, *mark in sound}

    def _remember(self, new: NewHands) -> None:
        """The marks of files that have gone are kept: a disk may come back."""
        if new.superseded:
            with reading(self._folder) as stored:
                ids = select(stored, "hand", _UNMARKED, to_json(new.superseded))
            Library(self._folder).delete(ids)
        with writing(self._folder) as database, transaction(database):
            rows = [(to_json(file), *mark) for file, mark in new.marks.items()]
            insert(database, "watched", rows, verb="REPLACE")


def _path(stored: str) -> str:
    try:
        return str(json.loads(stored))
    except (ValueError, TypeError):
        return ""  # so its file is read again
