"""The rows of a database that SQLite cannot read, as "Database File Format" lays them out.

SQL cannot reach a leaf once a page above it or the schema is lost, so pages are read here.
"""

import struct
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import BinaryIO

from feltwise.records.database import wal
from feltwise.records.database.connection import DATABASE, WAL, text

Row = tuple[int, list[object]]  # its rowid, and its values

_MAGIC = b"SQLite format 3\0"
_USUAL_SIZE = 4_096
_INDEX_BRANCH, _TABLE_BRANCH, _INDEX_LEAF, _TABLE_LEAF = 2, 5, 10, 13
_INTEGER_SIZES = (0, 1, 2, 3, 4, 6, 8)


@dataclass
class BTree:
    """What can be reached from the root of a table or an index."""

    leaves: list[int] = field(default_factory=list)  # those of a table
    entries: int = 0  # those of an index
    holes: int = 0


class RawPages:
    """With the WAL applied. Reading the file drops this process's locks on it, on POSIX, so
    nothing here may have it open. `files` closes it."""

    def __init__(self, folder: Path, files: ExitStack) -> None:
        self._file, self._wal = (_opened(folder / name, files) for name in (DATABASE, WAL))
        frames = wal.committed(self._wal) if self._wal else []
        self._in_wal = {frame.page: frame.at for frame in frames}
        self.size = frames[-1].size if frames else _USUAL_SIZE
        header = self[1]
        self._header = header[:100] if header.startswith(_MAGIC) else bytes(100)
        if not frames and (stated := _number(self._header, 16, 2)) in wal.PAGE_SIZES:
            self.size = stated
        length = self._file.seek(0, 2) if self._file else 0
        self.count = frames[-1].pages if frames else -(-length // self.size)
        self.cut_short = not frames and self.count < _number(self._header, 28)
        self.version = _number(self._header, 60)  # 0 if it is lost
        self._reached = bytearray(self.count + 1)

    def __getitem__(self, number: int) -> bytes:
        """A page that the disk cannot give is blank."""
        file, at = self._file, (number - 1) * self.size
        if number in self._in_wal:
            file, at = self._wal, self._in_wal[number]
        with suppress(OSError):
            if file and number > 0:
                file.seek(at)
                return file.read(self.size).ljust(self.size, b"\0")
        return bytes(self.size)

    def walk(self, root: int, is_index: bool = False) -> BTree:
        tree, due = BTree(), [root]
        branch, leaf = (_INDEX_BRANCH, _INDEX_LEAF) if is_index else (_TABLE_BRANCH, _TABLE_LEAF)
        while due:
            number = due.pop()
            if not 0 < number <= self.count or self._reached[number]:
                tree.holes += 1
                continue
            page, start = self[number], _start(number)
            self._reached[number] = page[start] != _TABLE_LEAF or not is_index
            if page[start] not in (branch, leaf):
                tree.holes += 1
                continue
            cells = _cells(page, start)
            tree.entries += len(cells)
            if page[start] == branch:
                due += [_number(page, at) for at in (start + 8, *reversed(cells))]
            elif not is_index:
                tree.leaves.append(number)
        return tree

    def strays(self) -> tuple[list[int], int]:
        """Leaves that no walk has reached, and how many pages there are that could be anything.

        A free page is neither: it may still hold rows that were deleted.
        """
        free, leaves, garbled = self._free(), [], 0
        for number in range(2, self.count + 1):
            if not (self._reached[number] or number in free):
                page = self[number]
                if page[0] == _TABLE_LEAF:
                    leaves.append(number)
                elif page[0] not in (_INDEX_BRANCH, _TABLE_BRANCH, _INDEX_LEAF):
                    garbled += not any(page) or _number(page, 0) > self.count  # else an overflow
        return leaves, garbled

    def rows(self, leaf: int) -> Iterator[Row | None]:
        """None for each that cannot be read."""
        page = self[leaf]
        for at in _cells(page, _start(leaf)):
            try:
                yield self._row(page, at)
            except (ValueError, IndexError, struct.error):
                yield None

    def _row(self, page: bytes, at: int) -> Row:
        length, at = _varint(page, at)
        rowid, at = _varint(page, at)
        if not 0 < length <= self.count * self.size:
            raise ValueError("no row is that long")
        here, most, least = length, self.size - 35, (self.size - 12) * 32 // 255 - 23
        if length > most:
            here = least + (length - least) % (self.size - 4)
            here = here if here <= most else least
        record, following = bytearray(page[at : at + here]), _number(page, at + here)
        while len(record) < length:
            if not 0 < following <= self.count or not any(overflow := self[following]):
                raise ValueError("the rest of the row is lost")
            record += overflow[4:]
            following = _number(overflow, 0)
        return rowid, _values(bytes(record[:length]))

    def _free(self) -> set[int]:
        """If the header is lost, the pages that list the free ones are known by their looks."""
        free: set[int] = set()
        if any(self._header):
            trunk = _number(self._header, 32)
            while 0 < trunk <= self.count and trunk not in free:
                free |= {trunk, *self._listed_in(trunk)}
                trunk = _number(self[trunk], 0)
        else:
            for trunk in range(2, self.count + 1):
                if listed := self._listed_in(trunk):
                    free |= {trunk, *listed}
        return free

    def _listed_in(self, trunk: int) -> tuple[int, ...]:
        page = self[trunk]
        if _number(page, 0) > self.count or (count := _number(page, 4)) > self.size // 4 - 2:
            return ()
        listed = struct.unpack_from(f">{count}I", page, 8)
        return listed if all(1 < number <= self.count for number in listed) else ()


def _opened(path: Path, files: ExitStack) -> BinaryIO | None:
    return files.enter_context(path.open("rb", buffering=0)) if path.exists() else None


def _start(number: int) -> int:
    return 100 if number == 1 else 0


def _cells(page: bytes, start: int) -> tuple[int, ...]:
    first = start + (12 if page[start] in (_INDEX_BRANCH, _TABLE_BRANCH) else 8)
    count = min(_number(page, start + 3, 2), (len(page) - first) // 2)
    return struct.unpack_from(f">{count}H", page, first)


def _number(content: bytes, at: int, size: int = 4) -> int:
    return int.from_bytes(content[at : at + size])


def _varint(content: bytes, at: int) -> tuple[int, int]:
    """The number, and where it ends."""
    value = 0
    for end in range(at + 1, at + 9):
        value = value << 7 | (byte := content[end - 1]) & 0x7F
        if byte < 0x80:
            return value, end
    value = value << 8 | content[at + 8]
    return value - (value >> 63 << 64), at + 9


def _values(record: bytes) -> list[object]:
    body, at = _varint(record, 0)
    header_ends = body
    values: list[object] = []
    while at < header_ends:
        kind, at = _varint(record, at)
        if kind >= 12:
            content = record[body : (body := body + (kind - 12) // 2)]
            values.append(text(content) if kind % 2 else content)
        elif kind in (8, 9):
            values.append(kind - 8)
        elif kind == 7:
            values += struct.unpack(">d", record[body : (body := body + 8)])
        else:
            content = record[body : (body := body + _INTEGER_SIZES[kind])]
            values.append(int.from_bytes(content, signed=True) if kind else None)
    if body != len(record):
        raise ValueError("the values do not fill the row")
    return values
