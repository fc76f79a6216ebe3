"""Cutting PokerStars text into hands, as a client saved it or as it was pasted from elsewhere."""

import re
from collections.abc import Iterator
from unicodedata import normalize

from feltwise.records.formats.limits import MAX_LABEL, MAX_LINES
from feltwise.records.formats.pokerstars.header import OPENING, TIME
from feltwise.records.formats.pokerstars.lines import TABLE
from feltwise.records.formats.text import Lines

# Old clients wrote Windows-1252, and each file that was joined on brings its byte-order mark.
_PLAIN = {0xDC00 + byte: bytes([byte]).decode("cp1252", "replace") for byte in range(128, 256)}
_PLAIN |= {0xDCA0: " ", 0xA0: " ", 0x202F: " ", 0xFEFF: "", 0x200B: ""}
_NOT_PLAIN = re.compile(f"[{''.join(map(chr, _PLAIN))}]")
_COLOUR_CODES = re.compile(r"\x1b\[[0-9;]*+[mK]")  # a terminal's, as `grep --color` writes them
_TAG = "(?:quote|code|spoiler|pre)"
_FORUM_TAGS = re.compile(
    rf"(?:\[/?{_TAG}(?:=[^][]*)?\]|```)++(?= *PokerStars)|(?:\[/{_TAG}\]|```)++$", re.IGNORECASE
)
_OF_TOML = re.compile(r"""[#=]|^[\s\[]*["']""")

HandLines = list[tuple[int, str]]


def opens_a_hand(line: str) -> bool:
    """A comment or a string in a PHH file may quote such a line, and opens none."""
    line = _plain(line)
    start = _start_of_hand(line)
    return start is not None and not _OF_TOML.search(line[:start])


def cut_into_hands(lines: Lines) -> Iterator[HandLines]:
    """Only a first line parts two hands, as blank lines may be missing, or be everywhere."""
    hand: HandLines = []
    seated = False
    depth = 0  # of an e-mail's quoting, by the hand's first line: a name too may start with `>`
    for number, written in lines:
        line = whole = _plain(written)
        for _ in range(depth):
            line = line.removeprefix(">").lstrip()
        if not line:
            continue
        if "#" in line:
            start = _start_of_hand(line)
            table = start is None and TABLE.fullmatch(line) is not None
            if table and (seated or not hand):
                start = 0  # of a hand that has lost its first line, and must still be reported
            seated = table or (seated and start is None)
            if start is not None:
                if hand:
                    rest = line[:start].strip("> ")
                    yield [*hand, (number, rest)] if rest else hand
                hand = [(number, line[start:])]
                depth = whole.removesuffix(whole.lstrip("> ")).count(">")
                continue
        if 0 < len(hand) < MAX_LINES:
            hand.append((number, line))
    if hand:
        yield hand


def _plain(line: str) -> str:
    if "\x1b" in line:
        line = _COLOUR_CODES.sub("", line)
    if not line.isascii():
        if _NOT_PLAIN.search(line):
            line = line.translate(_PLAIN)
        line = normalize("NFC", line.strip()[:MAX_LABEL])
    line = line.strip()[:MAX_LABEL]
    return _FORUM_TAGS.sub("", line).strip() if "[" in line or "`" in line else line


def _start_of_hand(line: str) -> int | None:
    """It is in mid-line where a file was joined to one that had no last line break."""
    if not (opening := OPENING.search(line)):
        return None
    start = opening.start()
    return None if start and (' said, "' in line[:start] or not TIME.search(line)) else start
