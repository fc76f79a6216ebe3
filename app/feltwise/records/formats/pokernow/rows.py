"""A log's rows in the order in which things happened, however the file has been sorted or saved."""

import csv
import marshal
import re
from collections import Counter
from collections.abc import Iterator
from itertools import chain, groupby, islice, pairwise
from operator import itemgetter
from typing import IO

from feltwise.base.language import _
from feltwise.records.formats.limits import MAX_LABEL
from feltwise.records.formats.text import Lines
from feltwise.records.record import Unreadable

Row = tuple[int, str, str, str]
"""The line's number, the entry, its time, and the site's number for its place in the log."""

START, END, STACKS = "-- starting hand", "-- ending hand", ("Player stacks", "Players stacks")

_COLUMNS = ("entry", "at", "order")
_LONGEST_ENTRY = 4 * MAX_LABEL  # one of them names ten players
_CHUNK = 2_000  # rows
_MOST_AT_ONCE = 200  # rows of one millisecond
_NAMES = re.compile(r"""[\w "']{0,40}+([,;\t])[\w "',;\t]{0,200}+\s*""")
_TIME = r"\d{4}-\d\d-\d\d[T ]\d\d:\d\d[\w:.+-]*"
_ISO = re.compile(_TIME)
_WHOLE_ROW = re.compile(rf"(.*)([,;\t])\"?({_TIME})\"?(?:\2(.*))?", re.DOTALL)
_OF_A_HAND = re.compile(r'[" ]*(?:-- (?:starting|ending) hand #\d|Player stacks: #\d)')


def is_pokernow(line: str) -> bool:
    return bool(_header(line) or _OF_A_HAND.match(line))


class Rows:
    """They wait in `spool`, as the newest come first. Iterate as often as needed."""

    def __init__(self, lines: Lines, spool: IO[bytes]) -> None:
        self._spool, self._chunks = spool, list[tuple[int, int]]()
        rows, rising, marks = _parsed(lines), 0, Counter[tuple[bool, bool]]()
        while chunk := list(islice(rows, _CHUNK)):
            self._chunks.append((spool.tell(), spool.write(marshal.dumps(chunk))))
            times = filter(_ISO.match, map(itemgetter(2), chunk[:_MOST_AT_ONCE]))
            rising += sum((one < other) - (one > other) for one, other in pairwise(times))
            told = (row[1] for row in chunk if row[1].startswith((START, END, *STACKS)))
            kinds = [(entry.startswith(START), entry.startswith(STACKS)) for entry in told]
            marks.update(one for one, other in pairwise(kinds) if one == other[::-1])
        stacks_follow = marks[True, False] > marks[False, True]
        self._forward = rising > 0 if rising else stacks_follow
        # A spreadsheet that sorts by time leaves the rows of one instant newest first.
        self._ties_reversed = (
            marks[True, False] != marks[False, True] and self._forward != stacks_follow
        )

    def __iter__(self) -> Iterator[Row]:
        for _time, same in groupby(chain.from_iterable(self._read()), itemgetter(2)):
            while rows := list(islice(same, _MOST_AT_ONCE)):
                if len(rows) > 1:
                    if self._ties_reversed:
                        rows.reverse()
                    if all(row[3].isdigit() for row in rows):
                        rows.sort(key=lambda row: (len(row[3]), row[3]))
                yield from rows

    def _read(self) -> Iterator[list[Row]]:
        step = 1 if self._forward else -1
        for start, size in self._chunks[::step]:
            self._spool.seek(start)
            yield marshal.loads(self._spool.read(size))[::step]


def _header(line: str) -> tuple[str, list[str]] | None:
    """Its delimiter, and the names of its columns."""
    if found := _NAMES.fullmatch(line):
        names = [cell.strip("\"' \n").lower() for cell in line.split(found[1])]
        if {"entry", "at"} <= set(names):
            return found[1], names
    return None


def _parsed(lines: Lines) -> Iterator[Row]:
    """One line at a time, so that a stray quote costs one row. No entry that we read has two."""
    delimiter, columns, width = "", [0, 1, 2], 3
    for number, line in lines:
        line = line[:_LONGEST_ENTRY].rstrip("\n")
        if not delimiter and (found := _WHOLE_ROW.fullmatch(line)):
            delimiter = found[2]
        if header := _header(line):
            delimiter, names = header
            width = len(names)
            columns = [names.index(name) if name in names else width for name in _COLUMNS]
            continue
        try:
            cells = next(csv.reader((line,), delimiter=delimiter or ",", skipinitialspace=True))
        except csv.Error:
            cause = _("Line {number} is not a row of a PokerNow log.")
            raise Unreadable(cause.format(number=number)) from None
        if len(cells) != width and (found := _WHOLE_ROW.fullmatch(",".join(cells).rstrip(",;"))):
            yield number, found[1].strip(), found[3], found[4] or ""  # it was taken for one cell
        elif len(cells) > columns[0]:
            cells += [""] * width
            yield number, cells[columns[0]].strip(), cells[columns[1]].strip(), cells[columns[2]]
