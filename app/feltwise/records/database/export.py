"""Writing stored hands to a file."""

from collections import Counter
from collections.abc import Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from threading import Event
from typing import IO

from feltwise.base.language import _
from feltwise.base.work import Progress, stop_if
from feltwise.profile import Profile
from feltwise.records.database.connection import reading
from feltwise.records.database.errors import StoreError
from feltwise.records.database.forms.hand import read_hand
from feltwise.records.database.forms.play import Form
from feltwise.records.database.rescue import rolling, spoilt_hands
from feltwise.records.database.rescue.salvage import despite_damage
from feltwise.records.database.statements import select
from feltwise.records.database.store import count_hands, hand_rows
from feltwise.records.formats.registry import WRITERS
from feltwise.records.record import Unreadable, Unwritable
from feltwise.records.whole_files import CannotWrite, saving

_REPORT_EVERY = 50


@dataclass
class Exported:
    hands: int = 0
    damaged: int = 0  # and so left out
    causes: Counter[str] = field(default_factory=Counter)  # for which the format left hands out


def export_hands(
    folder: Path,
    path: Path,
    format: str = "phh",
    ids: Sequence[int] | None = None,
    cancel: Event | None = None,
    progress: Progress | None = None,
    overwrite: bool = False,
) -> Exported:
    """Write the chosen hands, or every one, in the order in which they were stored.

    Raises `Cancelled` with nothing written.
    """
    write = WRITERS[format]

    def write_hands(file: IO[bytes]) -> Exported:
        exported, marks = Exported(), _marks(folder)
        total = len(ids) if ids is not None else count_hands(folder) if progress else 0
        file.truncate(file.seek(0))  # after a salvage, it begins again
        with closing(hand_rows(folder, None if ids is None else sorted(set(ids)))) as rows:
            for done, row in enumerate(rows):
                stop_if(cancel)
                if progress and done % _REPORT_EVERY == 0:
                    progress(done / max(total, done + 1))
                try:
                    record = replace(read_hand(row), **marks.get(row["id"], {}))
                    file.write(write(record, exported.hands + 1).encode(errors="replace"))
                    exported.hands += 1
                except Unreadable:
                    exported.damaged += 1
                except Unwritable as cause:
                    exported.causes[str(cause)] += 1
        if not exported.hands:
            raise CannotWrite(_why_nothing(exported))
        return exported

    if ids is None and rolling.backups(folder):
        with suppress(StoreError):  # which the export will meet too, if it matters
            spoilt_hands.mend(folder)
    try:
        with saving(path, Profile(folder), overwrite) as file:
            return despite_damage(folder, partial(write_hands, file), cancel)
    except StoreError as error:
        raise CannotWrite(
            _("The database in {folder} cannot be read: {error}.").format(
                folder=folder, error=error
            )
        ) from None


def _marks(folder: Path) -> dict[int, Form]:
    with reading(folder) as stored:
        found = select(stored, "json_array(hand, bookmarked, note)", "marks")
    return {id: {"bookmarked": bool(bookmarked), "note": note} for id, bookmarked, note in found}


def _why_nothing(exported: Exported) -> str:
    if exported.causes:
        return _("No hand can be written in that format: {causes}").format(
            causes=" ".join(exported.causes)
        )
    if exported.damaged:
        return _("Every stored hand is damaged, so there is nothing to export.")
    return _("No hand is stored, so there is nothing to export.")
