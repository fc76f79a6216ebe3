"""The lines of a hand file, with no more of it in memory than a few lines."""

from collections.abc import Iterator
from io import StringIO, TextIOWrapper
from itertools import chain
from json import detect_encoding
from pathlib import Path
from typing import TextIO

from feltwise.records.formats.limits import MAX_HAND_SIZE, too_long
from feltwise.records.record import BadRecord, Unreadable

_BATCH_SIZE = 2**13

NOT_UTF_8 = "The file is not UTF-8 text: save it as UTF-8."

Lines = Iterator[tuple[int, str]]


def open_text(path: Path | str) -> TextIO:
    """As its byte order mark says, or else as UTF-8, whose bad bytes each format may judge."""
    file = Path(path).open("rb")  # noqa: SIM115, as the wrapper closes it
    return TextIOWrapper(file, detect_encoding(file.peek()[:3]), "surrogateescape")


def numbered_lines(file: TextIO) -> Lines:
    return enumerate(chain.from_iterable(_batches(file)), start=1)


def _batches(file: TextIO) -> Iterator[list[str]]:
    count = 0
    while text := file.read(_BATCH_SIZE):
        rest = file.readline(MAX_HAND_SIZE)
        lines = StringIO(text + rest, newline="\n").readlines()
        count += len(lines)
        if len(rest) == MAX_HAND_SIZE:
            yield lines[:-1]
            raise too_long(f"Line {count:,}")
        yield lines


def bad_file(path: Path | str, error: OSError | UnicodeError | Unreadable) -> BadRecord:
    if isinstance(error, UnicodeError):
        error = Unreadable("The file is marked as UTF-16, but is damaged or cut short.")
    if isinstance(error, OSError):
        error = Unreadable(f"The file cannot be opened: {error.strerror}.")
    return BadRecord(str(path), (), str(error), file=str(path))
