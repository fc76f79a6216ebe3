"""Reading hands from files and folders of any kind that we know, one hand at a time."""

import errno
import os
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from pathlib import Path

from feltwise.base.language import _
from feltwise.profile import Profile
from feltwise.records.formats.limits import MAX_FOLDER_DEPTH
from feltwise.records.formats.registry import FORMATS, SUFFIXES, Format
from feltwise.records.formats.text import Lines, numbered_lines, open_text
from feltwise.records.own_files import OwnFiles
from feltwise.records.record import BadRecord, Record, Unreadable

_TELLS_WITHIN = 2**17  # characters


class HandFiles:
    """Iterate for each hand, or the cause of skipping it. A bad hand or file never raises."""

    def __init__(
        self, paths: Iterable[Path | str], profile: Profile | None = None, finished: bool = False
    ) -> None:
        """With `finished`, a hand that stops before its end is a bad one."""
        self._profile, self._finished = profile, finished
        self._paths = [Path(path) for path in paths]
        self.progress = 0.0  # the part of all the bytes that has been read, from 0 to 1

    def __iter__(self) -> Iterator[Record | BadRecord]:
        unopened: list[OSError] = []
        own = OwnFiles(self._profile)
        found = [(path, _files(path, own, unopened.append)) for path in self._paths]
        yield from (_bad_file(error.filename, error) for error in unopened)
        total, done = sum(sum(sizes.values()) for _path, sizes in found) or 1, 0
        for path, sizes in found:
            empty = True
            for file, size in sizes.items():
                expected = file == path or file.suffix.lower() in SUFFIXES
                for record, position in _hands(file, expected, self._finished):
                    self.progress, empty = (done + min(position, size)) / total, False
                    yield record
                done += size
            if empty:
                cause = _("The folder holds no hand file.")
                if path in own and not path.is_dir():
                    cause = _("This is one of Feltwise's own files, and no hand file.")
                yield _bad_file(path, Unreadable(cause))
        self.progress = 1.0


def _files(path: Path, own: OwnFiles, unopened: Callable[[OSError], None]) -> dict[Path, int]:
    """With their sizes, in order of name. In a folder, hidden things are passed over."""
    if not os.path.isdir(path):  # noqa: PTH112, as Path's own raises if it may not look
        return {} if path in own else {path: _size(path)}
    files: list[Path] = []
    for folder, folders, names in os.walk(path, onerror=unopened):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        if folders and len(Path(folder).parts) - len(path.parts) == MAX_FOLDER_DEPTH:
            cause = f"it holds folders past the limit of {MAX_FOLDER_DEPTH} deep"
            unopened(OSError(errno.ELOOP, cause, folder))
            folders.clear()
        files += (Path(folder, name) for name in sorted(names) if not name.startswith("."))
    readable = filter(os.path.isfile, files)
    return {file: _size(file) for file in readable if file not in own}


def _size(path: Path) -> int:
    try:
        return path.stat().st_size
    except OSError:
        return 0  # opening it will tell the cause


def _hands(path: Path, expected: bool, finished: bool) -> Iterator[tuple[Record | BadRecord, int]]:
    """Each with the bytes read so far. Only a file `expected` to hold hands is blamed for none."""
    position = 0
    try:
        with open_text(path) as file:
            format, lines = _recognise(numbered_lines(file), path)
            expected = True
            for record in format.read(lines, str(path), finished):
                position = file.buffer.tell() if file.seekable() else 0
                yield record, position
    except (OSError, UnicodeError, Unreadable) as error:
        if expected:
            yield _bad_file(path, error), position


def _recognise(lines: Lines, path: Path) -> tuple[Format, Lines]:
    """The first telling line decides, and the suffix only if there is none."""
    seen, size = [], 0
    for number, line in lines:
        seen.append((number, line))
        if line.startswith("{\\rtf"):
            raise Unreadable(_("The file is rich text: save it as plain text."))
        for format in FORMATS.values():
            if format.recognises(line):
                return format, chain(seen, lines)
        if (size := size + len(line)) > _TELLS_WITHIN:
            break
    if seen and "\0" in seen[0][1]:
        raise Unreadable(_("The file is not UTF-8 text: save it as UTF-8."))
    for format in FORMATS.values():
        if path.suffix.lower() in set(format.suffixes) - {".txt"}:
            return format, chain(seen, lines)
    names = ", ".join(_(format.name) for format in FORMATS.values())
    cause = _("The file holds no hand. Feltwise reads these, in English: {formats}.")
    raise Unreadable(cause.format(formats=names))


def _bad_file(path: Path | str, error: OSError | UnicodeError | Unreadable) -> BadRecord:
    cause = str(error)
    if isinstance(error, UnicodeError):
        cause = _("The file is marked as UTF-16, but is damaged or cut short.")
    elif isinstance(error, OSError):
        cause = _("The file cannot be opened: {cause}.").format(cause=error.strerror)
    return BadRecord(str(path), (), cause, file=str(path))
