"""A file's format, and cutting the file between hands into pieces that can be read apart."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from io import SEEK_CUR, BufferedReader, BytesIO
from itertools import chain
from pathlib import PurePath
from typing import Self

from feltwise.base.language import _
from feltwise.records.formats.limits import MAX_HAND_SIZE
from feltwise.records.formats.other_sites import OTHER_SITE
from feltwise.records.formats.registry import FORMATS, Format
from feltwise.records.formats.text import Lines, as_text, numbered_lines
from feltwise.records.record import BadRecord, Record, Unreadable

PIECE_SIZE = 2**16  # bytes: about a hundred hands
_TELLS_WITHIN = 2**17  # characters
_ANY_PROGRAMS = {".txt", ".csv", ".json"}  # suffixes that tell nothing

Found = Record | BadRecord
FILE_TROUBLE = (OSError, UnicodeError, Unreadable)


@dataclass(frozen=True)
class FilePiece:
    """Iterate for its hands, which must be finished ones. It can be sent to another process."""

    format: Format
    file: str
    start: int  # in the file's bytes
    line: int
    data: bytes

    def __iter__(self) -> Iterator[Found]:
        try:
            yield from self._hands(BufferedReader(BytesIO(self.data)))
        except FILE_TROUBLE as error:
            yield bad_file(self.file, error)

    def split(self, at: int) -> tuple[Self, Self]:
        first = self.data[:at]
        lines = first.count(b"\n") + first.count(b"\r") - first.count(b"\r\n")
        rest = replace(self, start=self.start + at, line=self.line + lines, data=self.data[at:])
        return replace(self, data=first), rest

    @property
    def last_start(self) -> int:
        return self.format.last_start(self.data) if self.format.last_start else 0

    def and_the_rest(self, file: BufferedReader) -> Iterator["FilePiece | Found"]:
        """All from here on, as pieces; but hand by hand if too much of it cannot be cut."""
        piece = self
        while len(more := file.read(PIECE_SIZE)) == PIECE_SIZE:
            piece = replace(piece, data=piece.data + more)
            if at := piece.last_start:
                whole, piece = piece.split(at)
                yield whole
            elif len(piece.data) > MAX_HAND_SIZE:
                file.seek(-len(piece.data), SEEK_CUR)
                yield from self._hands(file, piece.line)
                return
        yield replace(piece, data=piece.data + more)

    def _hands(self, file: BufferedReader, line: int | None = None) -> Iterator[Found]:
        return self.format.read(numbered_lines(as_text(file), line or self.line), self.file, True)


def recognise(lines: Lines, file: str) -> tuple[Format, Lines]:
    """The first telling line decides, and the suffix only if there is none. A converter may keep
    another site's header above its own, so that counts last."""
    seen, size, foreign = [], 0, False
    for number, line in lines:
        seen.append((number, line))
        if line.startswith("{\\rtf"):
            raise Unreadable(_("The file is rich text: save it as plain text."))
        for format in FORMATS.values():
            if format.recognises(line):
                return format, chain(seen, lines)
        foreign = foreign or OTHER_SITE.recognises(line)
        if (size := size + len(line)) > _TELLS_WITHIN:
            break
    if foreign:
        return OTHER_SITE, chain(seen, lines)
    if seen and "\0" in seen[0][1]:
        raise Unreadable(_("The file is not UTF-8 text: save it as UTF-8."))
    for format in FORMATS.values():
        if PurePath(file).suffix.lower() in set(format.suffixes) - _ANY_PROGRAMS:
            return format, chain(seen, lines)
    names = ", ".join(_(format.name) for format in FORMATS.values())
    cause = _("The file holds no hand. Feltwise reads these, in English: {formats}.")
    raise Unreadable(cause.format(formats=names))


def bad_file(path: PurePath | str, error: OSError | UnicodeError | Unreadable) -> BadRecord:

    if isinstance(error, Unreadable):
        flaw, game = error.flaw, error.game
        return BadRecord(str(path), (), str(error), file=str(path), flaw=flaw, game=game)
    if isinstance(error, UnicodeError):
        cause = _("The file is marked as UTF-16, but is damaged or cut short.")
    else:
        cause = _("The file cannot be opened: {cause}.").format(cause=error.strerror)
    return BadRecord(str(path), (), cause, file=str(path))
