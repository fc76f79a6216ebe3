"""The lines of a hand file, with no more of it in memory than one line."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import TextIO

from feltwise.records.record import BadRecord, Unreadable

MAX_HAND_SIZE = 8 * 2**20
"""In characters. It leaves room for a teacher's file, with all its lines of play."""

Lines = Iterator[tuple[int, str]]


def open_text(path: Path | str) -> TextIO:
    """Bytes that are not UTF-8 are kept as surrogates, for each format to judge."""
    return Path(path).open(encoding="utf-8-sig", errors="surrogateescape")


def numbered_lines(file: TextIO) -> Lines:
    for number, line in enumerate(iter(partial(file.readline, MAX_HAND_SIZE), ""), start=1):
        if len(line) == MAX_HAND_SIZE:
            raise too_long(f"Line {number:,}")
        yield number, line


def too_long(what: str) -> Unreadable:
    limit = f"{MAX_HAND_SIZE // 2**20} MB"
    return Unreadable(f"{what} is over the limit of {limit}, so the file is read no further.")


def bad_file(path: Path | str, error: OSError | Unreadable) -> BadRecord:
    if isinstance(error, OSError):
        error = Unreadable(f"The file cannot be opened: {error.strerror}.")
    return BadRecord(str(path), (), str(error), file=str(path))
