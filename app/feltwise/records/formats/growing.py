"""What is new in a folder that a poker client is writing to.

The end of a file may be half written. So its last hand waits until it is seen to be whole, and
nothing is held against the end until the file has long stood still.
"""

import errno
import os
import re
from collections.abc import Generator, Iterator, Mapping
from contextlib import suppress
from io import BufferedReader
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from feltwise.base.language import _, current
from feltwise.profile import Profile
from feltwise.records.formats.hand_files import Part, files_in, read_file, text_size
from feltwise.records.formats.limits import MAX_WATCHED_FILES
from feltwise.records.formats.pieces import FILE_TROUBLE, FilePiece, Found, bad_file, recognise
from feltwise.records.formats.registry import SUFFIXES, ZIP
from feltwise.records.formats.text import as_text, numbered_lines
from feltwise.records.identity import Identity
from feltwise.records.own_files import OwnFiles
from feltwise.records.record import BadRecord, Flaw, Record, Unreadable

QUIET_SECONDS = 3  # before a last hand is taken that nothing shows to be whole
ABANDONED_SECONDS = 3_600  # before a file's end is taken as it is
_MOST_AT_ONCE = 16 * 2**20  # bytes, so that quitting loses little work
_WATCHED = {*SUFFIXES, ".xml"}
_WILL_NOT_MEND = Flaw.OTHER_SITE, Flaw.NOT_PLAYED
_SAMPLE = 1_024  # bytes
_SUMMARY = re.compile(rb"\* ?SUMMARY ?\*", re.IGNORECASE)
_SEAT = re.compile(rb"^Seat \d+:", re.MULTILINE)
_BLANK_AT_END = re.compile(rb"\n\s*\n\s*\Z")


class ReadMark(NamedTuple):
    """How far a file has been read."""

    size: int
    modified: int  # in nanoseconds
    digest: int = 0  # of its first and last bytes, to tell growth from rewriting
    start: int = 0  # the byte, and the line, from which to read on
    line: int = 1
    due: int | None = None  # when to look again, though nothing changes
    unclosed: Identity | None = None  # the hand at `start`, if it was taken and may yet go on


def statuses(folder: Path) -> dict[Path, os.stat_result]:
    """Of the files that may hold hands. Raises `OSError` if the folder cannot be watched."""
    os.scandir(folder).close()
    found = {}
    for count, path in enumerate(files_in(folder, lambda _unopened: None)):
        if count == MAX_WATCHED_FILES:
            cause = _("it holds more than the limit of {count} files")
            raise OSError(
                errno.E2BIG, cause.format(count=current().notation.whole(MAX_WATCHED_FILES))
            )
        if path.suffix.lower() in _WATCHED:
            with suppress(OSError):
                found[path] = path.stat()
    return found


def is_due(status: os.stat_result, mark: ReadMark | None, now: float) -> bool:
    if mark is None or mark[:2] != (status.st_size, status.st_mtime_ns):
        return True
    return mark.due is not None and mark.due <= now


class NewHands:
    """To be imported as `HandFiles` are. `marks` then has how far each file was read."""

    def __init__(
        self,
        due: Mapping[Path, os.stat_result],
        earlier: Mapping[str, ReadMark],
        profile: Profile,
        now: float,
    ) -> None:
        """It takes the first of the files, and the rest are for another time."""
        self._earlier, self._own, self._now = earlier, OwnFiles(profile), now
        self._files: dict[Path, os.stat_result] = {}
        self.size, self.progress = 0, 0.0
        for path, status in due.items():
            if self.size < _MOST_AT_ONCE:
                mark = earlier.get(str(path))
                self.size += max(0, text_size(path) - (mark.start if mark else 0))
                self._files[path] = status
        self.marks: dict[str, ReadMark] = {}
        self.superseded: list[Identity] = []  # hands that were taken, and then went on

    def __iter__(self) -> Iterator[Found]:
        for part in self.parts():
            yield from part if isinstance(part, FilePiece) else [part]

    def parts(self) -> Iterator[Part]:
        for path, status in self._files.items():
            mark = ReadMark(status.st_size, status.st_mtime_ns)
            if path not in self._own:
                mark = yield from self._read(path, mark)
            self.marks[str(path)] = mark

    def _read(self, path: Path, mark: ReadMark) -> Generator[Part, None, ReadMark]:
        """A file that is no hand file is passed over in silence: the folder may hold anything."""
        if path.suffix.lower() == ZIP:
            found = (part for part, _share in read_file(path, False, True, cut=True))
            return (yield from self._unless_too_soon(found, mark, files_too=False))
        try:
            with path.open("rb") as file, as_text(file) as text:
                try:
                    format, _lines = recognise(numbered_lines(text), str(path))
                except (Unreadable, UnicodeError):
                    return mark
                return (
                    yield from self._read_on(file, FilePiece(format, str(path), 0, 1, b""), mark)
                )
        except FILE_TROUBLE as error:
            was = self._earlier.get(str(path))
            if was and isinstance(error, OSError) and self._age(mark) < ABANDONED_SECONDS:
                return was  # as while the client has it locked
            return (yield from self._unless_too_soon(iter([bad_file(path, error)]), mark))

    def _read_on(
        self, file: BufferedReader, start: FilePiece, mark: ReadMark
    ) -> Generator[Part, None, ReadMark]:
        was, unclosed = self._earlier.get(start.file), None
        if (
            was
            and (was.size < mark.size or was[:2] == mark[:2])
            and was.digest == _digest(file, was)
        ):
            start = FilePiece(start.format, start.file, was.start, was.line, b"")
            unclosed = was.unclosed
        mark = mark._replace(digest=_digest(file, mark), start=start.start, line=start.line)
        file.seek(start.start)
        parts = start.and_the_rest(file)
        last = next(parts, None)
        if unclosed and isinstance(last, FilePiece):
            first = next(iter(last), None)
            if isinstance(first, Record) and first.identity != unclosed:
                self.superseded.append(unclosed)
        for part in parts:
            if not isinstance(last, FilePiece):  # too large, and cannot be cut
                rest = (each for some in ([last, part], parts) for each in some if each)
                return (yield from self._unless_too_soon(rest, mark))
            yield last
            last = part
        if not isinstance(last, FilePiece):
            return (yield from self._unless_too_soon(iter([last] if last else []), mark))
        if at := last.last_start:
            settled, last = last.split(at)
            yield settled
        if last.start != start.start:  # another hand follows it, so it is closed
            unclosed = None
        mark = mark._replace(start=last.start, line=last.line, unclosed=unclosed)
        return (yield from self._the_end(last, mark))

    def _the_end(self, end: FilePiece, mark: ReadMark) -> Generator[Part, None, ReadMark]:
        """One hand, or all of a file that cannot be cut."""
        if not end.data.strip():
            return mark
        found, age = list(end), self._age(mark)
        last = found[-1] if found else None
        summary = _SUMMARY.split(end.data)[1:]
        cut_short = isinstance(last, BadRecord) and last.flaw is Flaw.CUT_SHORT
        if summary and _BLANK_AT_END.search(summary[-1][-_SAMPLE:]) and not cut_short:
            yield from found
            _read, rest = end.split(len(end.data))
            if not end.format.last_start:
                return mark
            return mark._replace(start=rest.start, line=rest.line, unclosed=None)
        if isinstance(last, Record):
            seats_to_come = summary and len(_SEAT.findall(summary[-1])) < len(last.players)
            if age < (ABANDONED_SECONDS if seats_to_come else QUIET_SECONDS):
                found, mark = found[:-1], self._to_look_again(mark)
            elif len(found) == 1:
                mark = mark._replace(unclosed=last.identity)
        return (yield from self._unless_too_soon(iter(found), mark))

    def _unless_too_soon(
        self, parts: Iterator[Part], mark: ReadMark, files_too: bool = True
    ) -> Generator[Part, None, ReadMark]:
        """Holds back what is bad, while the rest of it may be on its way."""
        for part in parts:
            if not isinstance(part, BadRecord) or part.result or part.flaw in _WILL_NOT_MEND:
                yield part
            elif self._age(mark) < ABANDONED_SECONDS:
                mark = self._to_look_again(mark)
            elif files_too or part.line:
                yield part
        return mark

    def _age(self, mark: ReadMark) -> float:
        return abs(self._now - mark.modified / 1e9)  # a shared disk's clock may be ahead

    def _to_look_again(self, mark: ReadMark) -> ReadMark:
        young = self._age(mark) < QUIET_SECONDS
        wait = QUIET_SECONDS if young else max(QUIET_SECONDS, ABANDONED_SECONDS - self._age(mark))
        return mark._replace(due=int(self._now + wait))


def _digest(file: BufferedReader, mark: ReadMark) -> int:
    digest = 0
    for start in (0, max(0, mark.size - _SAMPLE)):
        file.seek(start)
        digest = crc32(file.read(min(_SAMPLE, mark.size)), digest)
    return digest
