"""From a hand file's bytes to each hand's lines, with little of it in memory at a time."""

import re
from collections.abc import Callable, Iterator
from io import BufferedReader, StringIO, TextIOWrapper
from itertools import chain
from json import detect_encoding
from typing import TextIO
from unicodedata import normalize

from feltwise.records.formats.limits import MAX_HAND_SIZE, MAX_LABEL, MAX_LINES, line_too_long

TO_A_LOT = 2**15  # characters: some forty hands, which go through each stage together
_BATCH_SIZE = 2**13
_ESCAPED = re.compile("[\udc80-\udcff]")
_WINDOWS = {0xDC00 + byte: bytes([byte]).decode("cp1252", "replace") for byte in range(128, 256)}
_UNSEEN = {0xA0: " ", 0x202F: " ", 0xFEFF: "", 0x200B: ""}
_HAS_UNSEEN = re.compile(f"[{''.join(map(chr, _UNSEEN))}]")
_JOINED_ON = re.compile("^\ufeff", re.MULTILINE)  # each such file brings its byte order mark
_COLOUR_CODES = re.compile(r"\x1b\[[0-9;]*+[mK]")  # a terminal's, as `grep --color` writes them
_TAG = "(?:quote|code|spoiler|pre)"
_OF_TOML = re.compile(r"""[#=]|^[\s\[]*["']""")
_HEADER = re.compile(rb"\n((?:\xef\xbb\xbf)?(?i:[a-z][a-z. ]{0,40} (?:Hand|Game)) #.*)")

Lines = Iterator[tuple[int, str]]
HandLines = list[tuple[int, str]]


def as_text(file: BufferedReader) -> TextIO:
    """As its byte order mark says, or else as UTF-8."""
    return TextIOWrapper(file, detect_encoding(file.peek()[:3]), "surrogateescape")


def numbered_lines(file: TextIO, first: int = 1) -> Lines:
    return enumerate(chain.from_iterable(_batches(file, first - 1)), start=first)


def last_start_by(start: re.Pattern[bytes], data: bytes) -> int:
    """For `Format.last_start`. A match ends where a hand's first line begins."""
    return max((found.end() for found in start.finditer(data)), default=0)


def last_site_start(opens_a_hand: Callable[[str], object], data: bytes) -> int:
    """The same for a site's text, where a header must stand at the start of its line."""
    for found in reversed(list(_HEADER.finditer(data))):
        if opens_a_hand(found[1].decode(errors="replace")):
            return found.start(1)
    return 0


def _batches(file: TextIO, count: int) -> Iterator[list[str]]:
    while text := file.read(_BATCH_SIZE):
        rest = file.readline(MAX_HAND_SIZE)
        lines = StringIO(_decoded(text + rest), newline="\n").readlines()
        count += len(lines)
        if len(rest) == MAX_HAND_SIZE:
            yield lines[:-1]
            raise line_too_long(count)
        yield lines


def _decoded(text: str) -> str:
    """A byte that is not UTF-8 is Windows-1252, which old clients and editors write."""
    if text.isascii():
        return text
    return _JOINED_ON.sub("", text.translate(_WINDOWS) if _ESCAPED.search(text) else text)


class HandCutter:
    """Cuts a site's text into hands, as a client saved it or as it was pasted from elsewhere."""

    def __init__(self, opening: re.Pattern[str], time: re.Pattern[str], table: re.Pattern[str]):
        """A hand's first line has an opening, which ends in a colon, and a time. It and the
        table's line hold a `#`."""
        self._opening, self._time, self._table = opening, time, table
        before = rf"(?:\[/?{_TAG}(?:=[^][]*)?\]|```)++(?= *{opening.pattern})"
        self._forum_tags = re.compile(rf"{before}|(?:\[/{_TAG}\]|```)++$", re.IGNORECASE)

    def opens_a_hand(self, line: str) -> bool:
        """A comment or a string in a PHH file may quote such a line, and opens none."""
        line = self._clean(line)
        start = self._start_of_hand(line)
        return start is not None and not _OF_TOML.search(line[:start])

    def hands(self, lines: Lines) -> Iterator[tuple[HandLines, int]]:
        """Each with how many characters it took of the file.

        Only a first line parts two hands, as blank lines may be missing, or be everywhere.
        """
        hand: HandLines = []
        seated, size = False, 0
        quoting = ""  # an e-mail's, by the hand's first line: a name too may start with `>`
        for number, written in lines:
            size += len(written)
            line = whole = self._clean(written)
            for _level in quoting:
                line = line.removeprefix(">").lstrip()
            if not line:
                continue
            if "#" in line:
                start = self._start_of_hand(line)
                table = start is None and self._table.fullmatch(line) is not None
                if table and (seated or not hand):
                    start = 0  # of a hand that has lost its first line, and must still be reported
                seated = table or (seated and start is None)
                if start is not None:
                    if hand:
                        rest = line[:start].strip("> ")
                        yield [*hand, (number, rest)] if rest else hand, size - len(written)
                    hand, size = [(number, line[start:])], len(written)
                    quoting = whole.removesuffix(whole.lstrip("> ")).replace(" ", "")
                    continue
            if 0 < len(hand) < MAX_LINES:
                hand.append((number, line))
        if hand:
            yield hand, size

    def _clean(self, line: str) -> str:
        if "\x1b" in line:
            line = _COLOUR_CODES.sub("", line)
        if not line.isascii():
            if _HAS_UNSEEN.search(line):
                line = line.translate(_UNSEEN)
            line = normalize("NFC", line.strip()[:MAX_LABEL])
        line = line.strip()[:MAX_LABEL]
        tagged = "`" in line or (
            "[" in line and ("[/" in line or "#" in line)
        )  # and not just cards
        return self._forum_tags.sub("", line).strip() if tagged else line

    def _start_of_hand(self, line: str) -> int | None:
        """It is in mid-line where a file was joined to one that had no last line break."""
        if ":" not in line or not (opening := self._opening.search(line)):
            return None
        start = opening.start()
        chat = start and (' said, "' in line[:start] or not self._time.search(line))
        return None if chat else start
