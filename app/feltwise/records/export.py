"""Writing stored hands to a file."""

import errno
import os
import shutil
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from threading import Event
from typing import TextIO
from uuid import uuid4

from feltwise.folders import data_folder
from feltwise.odds.errors import Cancelled
from feltwise.records.database import FILES, LOCK, StoreError
from feltwise.records.phh_writer import phh_text
from feltwise.records.pokerstars_writer import pokerstars_text
from feltwise.records.record import Record, Unreadable, Unwritable
from feltwise.records.store import count_hands, hand_rows
from feltwise.records.stored_hand import read_hand
from feltwise.rules.errors import Refused

WRITERS: dict[str, Callable[[Record, int], str]] = {
    "phh": lambda record, key: phh_text(record, key) + "\n",
    "pokerstars": lambda record, _: pokerstars_text(record),
}
_REPORT_EVERY = 50


class CannotExport(Refused):
    """Nothing was written."""


@dataclass
class Exported:
    hands: int = 0
    damaged: int = 0  # and so left out
    causes: Counter[str] = field(default_factory=Counter)  # for which the format left hands out

    @property
    def unwritable(self) -> int:
        return self.causes.total()


def export_hands(
    folder: Path,
    path: Path,
    format: str = "phh",
    ids: Sequence[int] | None = None,
    cancel: Event | None = None,
    progress: Callable[[float], None] | None = None,
) -> Exported:
    """Write the chosen hands, or every one, in the order in which they were stored.

    Raises `Cancelled` with nothing written.
    """
    exported, write = Exported(), WRITERS[format]
    rows = hand_rows(folder, None if ids is None else sorted(set(ids)))
    try:
        with replacing(replaceable(path, folder)) as file, closing(rows):
            total = len(ids) if ids is not None else count_hands(folder) if progress else 0
            for done, row in enumerate(rows):
                if cancel and cancel.is_set():
                    raise Cancelled
                if progress and done % _REPORT_EVERY == 0:
                    progress(done / max(total, done + 1))
                try:
                    file.write(write(read_hand(row), exported.hands + 1))
                    exported.hands += 1
                except Unreadable:
                    exported.damaged += 1
                except Unwritable as cause:
                    exported.causes[str(cause)] += 1
            if not exported.hands:
                raise CannotExport(_why_nothing(exported))
    except StoreError as error:
        raise CannotExport(f"The database in {folder} cannot be read: {error}.") from None
    except OSError as error:
        raise CannotExport(f"{path} cannot be written: {error.strerror}.") from None
    return exported


def _why_nothing(exported: Exported) -> str:
    if exported.causes:
        return f"No hand can be written in that format: {' '.join(exported.causes)}"
    cause = "Every stored hand is damaged" if exported.damaged else "No hand is stored"
    return f"{cause}, so there is nothing to export."


def write_file(path: Path, content: bytes) -> None:
    """All of it or nothing, to a path that the person chose."""
    try:
        with replacing(replaceable(path, data_folder())) as file:
            file.buffer.write(content)
    except OSError as error:
        raise CannotExport(f"{path} cannot be written: {error.strerror}.") from None


def replaceable(path: Path, folder: Path) -> Path:
    """The file that `path` really names, if it may be replaced."""
    real = Path(os.path.realpath(path))
    ours = real.name.casefold() in (*FILES, LOCK)
    if ours and folder.is_dir() and any(up.is_dir() and up.samefile(folder) for up in real.parents):
        raise CannotExport(f"{path} is part of Feltwise's own database: name another file.")
    if path.exists() and not path.is_file():
        raise CannotExport(f"{path} is not an ordinary file: name one.")
    if path.exists() and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    return real


@contextmanager
def replacing(path: Path) -> Iterator[TextIO]:
    """The file takes its name only when it is whole."""
    draft = path.with_name(f".feltwise-{uuid4().hex}.part")
    file = draft.open("x", encoding="utf-8", errors="replace", newline="\n")
    try:
        with file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
