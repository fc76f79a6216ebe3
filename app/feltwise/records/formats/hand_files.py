"""Reading hands from files, folders and ZIP files of any kind that we know, a few at a time."""

import errno
import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import cached_property, partial
from io import BufferedReader
from pathlib import Path, PurePath
from typing import cast

from feltwise.base.language import _
from feltwise.profile import Profile
from feltwise.records.formats.limits import MAX_FOLDER_DEPTH
from feltwise.records.formats.pieces import FILE_TROUBLE, FilePiece, Found, bad_file, recognise
from feltwise.records.formats.registry import OF_HANDS, ZIP
from feltwise.records.formats.text import as_text, numbered_lines
from feltwise.records.own_files import OwnFiles
from feltwise.records.record import Unreadable

_PACKING = 8  # about how many times a ZIP file shrinks hands

Part = FilePiece | Found
Parts = Iterator[tuple[Part, float]]
"""Each with the share of its file that has been read."""


class HandFiles:
    """Iterate for each hand, or the cause of skipping it. A bad hand or file never raises."""

    def __init__(
        self, paths: Iterable[Path | str], profile: Profile | None = None, finished: bool = False
    ) -> None:
        """With `finished`, a hand that stops before its end is a bad one."""
        self._profile, self._finished = profile, finished
        self._paths = [Path(path) for path in paths]
        self._unopened: list[OSError] = []
        self.progress = 0.0  # the part of all the bytes that has been read, from 0 to 1

    def __iter__(self) -> Iterator[Found]:
        return cast(Iterator[Found], self._parts(cut=False))

    def parts(self) -> Iterator[Part]:
        """The same finished hands in the same order, but most of them in pieces, still unread."""
        return self._parts(cut=True)

    @property
    def size(self) -> int:
        """About how many bytes there are to read."""
        return sum(sum(sizes.values()) for _path, sizes in self._found)

    @cached_property
    def _own(self) -> OwnFiles:
        return OwnFiles(self._profile)

    @cached_property
    def _found(self) -> list[tuple[Path, dict[Path, int]]]:
        found = []
        for path in self._paths:
            # Path's own `is_dir` raises if it may not look.
            files = files_in(path, self._unopened.append) if os.path.isdir(path) else [path]  # noqa: PTH112
            found.append((path, {file: text_size(file) for file in files if file not in self._own}))
        return found

    def _parts(self, cut: bool) -> Iterator[Part]:
        total, done = self.size or 1, 0
        yield from (bad_file(error.filename, error) for error in self._unopened)
        for path, sizes in self._found:
            empty = True
            for file, size in sizes.items():
                for part, share in read_file(file, file == path, self._finished, cut):
                    self.progress, empty = (done + size * min(share, 1)) / total, False
                    yield part
                done += size
            if empty:
                cause = _("The folder holds no hand file.")
                if path in self._own and not path.is_dir():
                    cause = _("This is one of Feltwise's own files, and no hand file.")
                yield bad_file(path, Unreadable(cause))
        self.progress = 1.0


def files_in(path: Path, unopened: Callable[[OSError], object]) -> Iterator[Path]:
    """In order of name, with those of its folders. Hidden things are passed over."""
    for folder, folders, names in os.walk(path, onerror=unopened):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        if folders and len(Path(folder).parts) - len(path.parts) == MAX_FOLDER_DEPTH:
            cause = _("it holds folders past the limit of {most} deep").format(
                most=MAX_FOLDER_DEPTH
            )
            unopened(OSError(errno.ELOOP, cause, folder))
            folders.clear()
        files = (Path(folder, name) for name in sorted(names) if not name.startswith("."))
        yield from filter(os.path.isfile, files)


def text_size(path: Path) -> int:
    """In bytes, and for a ZIP file a guess."""
    with suppress(OSError):  # opening it will tell the cause
        return path.stat().st_size * (_PACKING if path.suffix.lower() == ZIP else 1)
    return 0


def read_file(path: Path, named: bool, finished: bool, cut: bool) -> Parts:
    """Only a file that was `named`, or has the suffix of a hand file, is blamed for having none."""
    if path.suffix.lower() == ZIP or (named and _is_zip(path)):
        return _zipped(path, finished, cut)
    expected = named or path.suffix.lower() in OF_HANDS
    return _hands(str(path), lambda: path.open("rb"), text_size(path), expected, finished, cut)


def _is_zip(path: Path) -> bool:
    """Whatever its name. A pipe could not be read twice."""
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                return file.read(4) == b"PK\x03\x04"
    return False


def _zipped(path: Path, finished: bool, cut: bool) -> Parts:
    from feltwise.records.formats import archives  # which few launches need

    try:
        with archives.opened(path) as archive:
            members, empty = archives.members(archive), True
            total, done = sum(member.file_size for member in members) or 1, 0
            for member in members:
                name, size = f"{path}/{member.filename}", member.file_size
                expected = PurePath(name).suffix.lower() in OF_HANDS
                open_it = partial(archives.open_member, archive, member)
                for part, share in _hands(name, open_it, size, expected, finished, cut):
                    empty = False
                    yield part, (done + share * size) / total
                done += size
        if empty:
            raise Unreadable(_("The ZIP file holds no hand file."))
    except FILE_TROUBLE as error:
        yield bad_file(path, error), 1


def _hands(
    name: str,
    open_it: Callable[[], BufferedReader],
    size: int,
    expected: bool,
    finished: bool,
    cut: bool,
) -> Parts:
    share = 0.0
    try:
        with open_it() as file, as_text(file) as text:
            format, lines = recognise(numbered_lines(text), name)
            expected = True
            parts: Iterator[Part] = format.read(lines, name, finished)
            if cut and file.seekable():
                file.seek(0)
                parts = FilePiece(format, name, 0, 1, b"").and_the_rest(file)
            for part in parts:
                share = file.tell() / size if size and not file.closed else share
                yield part, share
    except FILE_TROUBLE as error:
        if expected:
            yield bad_file(name, error), share
