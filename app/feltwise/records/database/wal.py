"""Reading a WAL, as "Database File Format" at sqlite.org lays it out.

SQLite applies any WAL to any database of its name. So each of our transactions puts a stamp in
the database's header, half new and half the last one's, by which a stranger's WAL is known.
"""

import os
import struct
from collections.abc import Iterator
from typing import BinaryIO, NamedTuple

_HEADER, _FRAME = struct.Struct(">8I"), struct.Struct(">6I")
_ORDERS = {0x377F0682: "<", 0x377F0683: ">"}  # of the words that are summed
_STAMP_AT = 68  # the application id
_HALF = 1 << 15
PAGE_SIZES = [1 << power for power in range(9, 17)]


class WalFrame(NamedTuple):
    page: int
    pages: int  # in the database, if the frame ends a transaction, and else 0
    at: int  # where the page's bytes begin
    size: int
    sums: tuple[int, int]


def next_stamp(stamp: int) -> int:
    return stamp % _HALF * _HALF + 1 + int.from_bytes(os.urandom(4)) % (_HALF - 1)


def follows(wal: BinaryIO, stamp: int) -> bool:
    """Whether it may be the WAL of a database file with this stamp."""
    stamped = False
    for frame in _frames(wal):
        if frame.page == 1:
            wal.seek(frame.at + _STAMP_AT)
            found = int.from_bytes(wal.read(4), signed=True)
            if found == stamp or (not stamped and found // _HALF == stamp % _HALF):
                return True
            stamped = True
    return not stamped


def committed(wal: BinaryIO) -> list[WalFrame]:
    """The frames that SQLite would apply, in order."""
    wal.seek(0)
    header = wal.read(_HEADER.size)
    frames: list[WalFrame] = []
    if order := _ORDERS.get(int.from_bytes(header[:4])):
        sums = _summed(order, header[:24].ljust(24), (0, 0))
        for frame in _frames(wal):
            wal.seek(frame.at)
            content = struct.pack(">2I", frame.page, frame.pages) + wal.read(frame.size)
            if (sums := _summed(order, content, sums)) != frame.sums:
                break
            frames.append(frame)
    while frames and not frames[-1].pages:
        frames.pop()
    return frames


def _frames(wal: BinaryIO) -> Iterator[WalFrame]:
    """Those written since the WAL last began again, which gave it new salts."""
    end = wal.seek(0, 2)
    wal.seek(0)
    header = _HEADER.unpack(wal.read(_HEADER.size).ljust(_HEADER.size))
    size, salts = header[2], header[4:6]
    if size in PAGE_SIZES:
        for at in range(_HEADER.size + _FRAME.size, end - size + 1, _FRAME.size + size):
            wal.seek(at - _FRAME.size)
            words = _FRAME.unpack(wal.read(_FRAME.size).ljust(_FRAME.size))
            if words[2:4] != salts:
                return
            yield WalFrame(words[0], words[1], at, size, (words[4], words[5]))


def _summed(order: str, content: bytes, sums: tuple[int, int]) -> tuple[int, int]:
    first, second = sums
    for one, other in struct.iter_unpack(f"{order}2I", content):
        first = (first + one + second) & 0xFFFF_FFFF
        second = (second + other + first) & 0xFFFF_FFFF
    return first, second
