"""The files in a ZIP file, which are read where they are and never unpacked onto the disk."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from io import BufferedReader, FileIO
from pathlib import Path
from typing import cast
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from feltwise.base.language import _, current
from feltwise.records.formats.limits import MAX_PACKING, MAX_UNZIPPED, MAX_ZIPPED_FILES
from feltwise.records.formats.registry import ZIP
from feltwise.records.record import Unreadable

_ENCRYPTED = 1  # a flag's bit
_MOST_LISTING = 320 * MAX_ZIPPED_FILES  # bytes
_AT_A_TIME = 2**20
_DAMAGE = (BadZipFile, zlib.error, EOFError, NotImplementedError, UnicodeError, OverflowError)


class _Bounded(BufferedReader):
    """`ZipFile` takes in the whole list of files by one read, and then spends long on it."""

    def read(self, size: int | None = -1, /) -> bytes:
        if size and size > _MOST_LISTING:
            raise _too_many()
        return super().read(size)


@contextmanager
def opened(path: Path) -> Iterator[ZipFile]:
    """Raises `Unreadable` past a limit, before anything is unpacked."""
    with _Bounded(FileIO(path)) as file:
        try:
            archive = ZipFile(file)
        except Unreadable:
            raise
        except (*_DAMAGE, ValueError):
            cause = _("The ZIP file is damaged or cut short. Download or make it again.")
            raise Unreadable(cause) from None
        if len(archive.infolist()) > MAX_ZIPPED_FILES:
            raise _too_many()
        size = sum(member.file_size for member in members(archive))
        if size > MAX_UNZIPPED:
            cause = _("The ZIP file unpacks to more than the limit of {size} GB.")
            raise Unreadable(cause.format(size=MAX_UNZIPPED // 2**30))
        if size > max(MAX_UNZIPPED // 40, MAX_PACKING * path.stat().st_size):
            cause = _("The ZIP file unpacks to more than the limit of {times} times its size.")
            raise Unreadable(cause.format(times=MAX_PACKING))
        yield archive


def members(archive: ZipFile) -> list[ZipInfo]:
    """In order of name, less the hidden ones and those that macOS adds."""
    by_name = sorted(archive.infolist(), key=lambda member: member.filename)
    return [member for member in by_name if _is_document(member.filename.replace("\\", "/"))]


def open_member(archive: ZipFile, member: ZipInfo) -> BufferedReader:
    """Its checksum comes at its end, so it is read through once before any hand is believed."""
    if member.filename.lower().endswith(ZIP):
        cause = _("This is a ZIP file within another. Unpack the outer one, and import its files.")
    elif member.flag_bits & _ENCRYPTED:
        cause = _("The file is locked by a password. Unpack the ZIP file, and import its files.")
    elif member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # others unpack without bound
        cause = _("The file is packed in a rare way. Unpack the ZIP file, and import its files.")
    else:
        try:
            with archive.open(member) as file:
                while file.read(_AT_A_TIME):
                    pass
            return cast(BufferedReader, archive.open(member))
        except (*_DAMAGE, ValueError, OSError):
            cause = _("The file is damaged within its ZIP file. Download or make that again.")
    raise Unreadable(cause)


def _is_document(name: str) -> bool:
    parts = set(name.split("/")) - {".", ".."}
    hidden = "__MACOSX" in parts or any(part.startswith(".") for part in parts)
    return bool(name) and not (hidden or name.endswith("/"))


def _too_many() -> Unreadable:
    cause = _("The ZIP file holds more than the limit of {count} files.")
    return Unreadable(cause.format(count=current().notation.whole(MAX_ZIPPED_FILES)))
