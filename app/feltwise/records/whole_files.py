"""Writing a file whole, or not at all."""

import errno
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO
from uuid import uuid4

from feltwise.profile import Profile
from feltwise.records.database.connection import FILES, LOCK
from feltwise.rules.errors import Refused


class CannotExport(Refused):
    """Nothing was written."""


def write_file(path: Path, content: bytes, profile: Profile) -> None:
    """All of it or nothing, to a path that the person chose."""
    try:
        with replacing(replaceable(path, profile.folder)) as file:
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
