"""Writing a file whole, or not at all."""

import errno
import os
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO
from uuid import uuid4

from feltwise.base.language import _
from feltwise.profile import Profile
from feltwise.records.own_files import OwnFiles
from feltwise.rules.errors import Refused

_DRAFTS = f"*feltwise-{'[0-9a-f]' * 32}.part"
_ABANDONED_AFTER_SECONDS = 600


class CannotWrite(Refused):
    """Nothing was written."""


@contextmanager
def saving(path: Path, profile: Profile, overwrite: bool = False) -> Iterator[IO[bytes]]:
    """To a path that the person chose. Raises `CannotWrite`."""
    try:
        if path.exists() and not path.is_file():
            raise CannotWrite(_("{path} is not an ordinary file: name one.").format(path=path))
        if path in OwnFiles(profile):
            cause = _("{path} is among Feltwise's own files: name one in another folder.")
            raise CannotWrite(cause.format(path=path))
        if path.exists() and not overwrite:
            raise FileExistsError  # before the work; it is asked again at the moment of writing
        if path.exists() and not os.access(path, os.W_OK):
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
        with replacing(Path(os.path.realpath(path)), overwrite) as file:
            yield file
    except FileExistsError:
        cause = _("{path} exists already. To replace it, give --force on the command line.")
        raise CannotWrite(cause.format(path=path)) from None
    except OSError as error:
        cause = _("{path} cannot be written: {cause}.")
        raise CannotWrite(cause.format(path=path, cause=error.strerror)) from None


@contextmanager
def replacing(path: Path, overwrite: bool = True) -> Iterator[IO[bytes]]:
    """The content gathers in a file with no name, which goes with the process if that is killed.

    A draft has a name only while it is copied and synced.
    """
    _clear_abandoned_drafts(path.parent)
    draft = path.with_name(f"feltwise-{uuid4().hex}.part")
    with TemporaryFile(dir=path.parent) as content:
        yield content
        content.seek(0)
        try:
            with draft.open("xb") as file:
                if path.exists():
                    shutil.copymode(path, draft)
                shutil.copyfileobj(content, file)
                file.flush()
                os.fsync(file.fileno())
            if overwrite:
                draft.replace(path)
            else:
                _name_if_free(draft, path)
        finally:
            draft.unlink(missing_ok=True)


def _name_if_free(draft: Path, path: Path) -> None:
    try:
        os.link(draft, path)
    except OSError:  # either the name is taken, or the disk has no hard links, as with FAT
        path.touch(exist_ok=False)
        draft.replace(path)


def _clear_abandoned_drafts(folder: Path) -> None:
    for draft in folder.glob(_DRAFTS):
        with suppress(OSError):
            if time.time() - draft.stat().st_mtime > _ABANDONED_AFTER_SECONDS:
                draft.unlink()
