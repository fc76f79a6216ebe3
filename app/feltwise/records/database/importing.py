"""Adding the hands of files to the library."""

import sqlite3
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from threading import Event

from feltwise.base.work import Progress
from feltwise.profile import Profile
from feltwise.records.database import summaries
from feltwise.records.database.connection import (
    CHOSEN,
    StoreError,
    insert,
    select,
    transaction,
    writing,
)
from feltwise.records.database.forms.hand import imported_row
from feltwise.records.database.forms.play import Form, to_json
from feltwise.records.database.library import Library
from feltwise.records.database.rescue.salvage import despite_damage
from feltwise.records.database.summaries import Summary, summarise
from feltwise.records.formats.hand_files import HandFiles
from feltwise.records.identity import Identity
from feltwise.records.record import BadRecord
from feltwise.rules.errors import Refused

BATCH = 500  # hands to a transaction: a game being saved waits for one at most
_REPORT_EVERY = 50

Batch = dict[Identity, tuple[Form, Summary]]


class CannotImport(Refused):
    """The hands that went in before the trouble are whole, and stay."""


@dataclass
class Imported:
    added: int = 0
    repeated: int = 0  # stored already
    skipped: int = 0
    cancelled: bool = False


def import_hands(
    folder: Path,
    paths: Iterable[Path | str],
    cancel: Event | None = None,
    progress: Progress | None = None,
    skipped: Callable[[BadRecord], None] | None = None,
) -> Imported:
    """From files and folders. Cancelling keeps the hands read so far."""
    imported, files, now = Imported(), HandFiles(paths, Profile(folder), finished=True), time.time()
    batch: Batch = {}
    try:
        # A waiting hand has no identity yet.
        despite_damage(folder, partial(Library(folder).catch_up, cancel))
        for count, record in enumerate(files):
            if cancel and cancel.is_set():
                imported.cancelled = True
                break
            if isinstance(record, BadRecord):
                imported.skipped += 1
                if skipped:
                    skipped(record)
            elif record.identity in batch:
                imported.repeated += 1
            else:
                row = imported_row(record, now)
                batch[record.identity] = row, summarise(record, row)
            if len(batch) == BATCH:
                despite_damage(folder, partial(_store, folder, batch, imported))
            if progress and count % _REPORT_EVERY == 0:
                progress(files.progress)
        if batch:
            despite_damage(folder, partial(_store, folder, batch, imported))
    except StoreError as error:
        kept = f" The first {imported.added:,} went in, and will not be added twice."
        raise CannotImport(
            f"Hands cannot be stored in {folder}: {error}.{kept if imported.added else ''}"
        ) from None
    if progress and not imported.cancelled:
        progress(1.0)
    return imported


def _store(folder: Path, batch: Batch, imported: Imported) -> None:
    with writing(folder) as database:
        while summaries.catch_up(database):  # after a salvage, every hand waits again
            pass
        store_batch(database, batch, imported)


def store_batch(database: sqlite3.Connection, batch: Batch, imported: Imported) -> None:
    with transaction(database):
        known = f"summaries WHERE identity {CHOSEN}"
        stored = set(select(database, "identity", known, to_json(list(batch))))
        [last] = database.execute("SELECT coalesce(max(id), 0) FROM hands").fetchone()
        new = dict(enumerate((hand for key, hand in batch.items() if key not in stored), last + 1))
        if new:
            columns = ", ".join(new[last + 1][0])
            rows = [(id, *row.values()) for id, (row, _) in new.items()]
            insert(database, f"hands (id, {columns})", rows)
            summaries.add(database, {id: summary for id, (_, summary) in new.items()})
    imported.added += len(new)
    imported.repeated += len(batch) - len(new)
    batch.clear()
