"""Cutting a PHH file into its hands' tables, so that each is parsed alone and fails alone."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import rtoml

from feltwise.base.language import N_, _
from feltwise.records.formats.limits import MAX_HAND_SIZE, hand_too_long
from feltwise.records.formats.text import Lines, last_start_by
from feltwise.records.record import Unreadable

_KEY = r"""(?:[\w-]++|"(?:[^"\\]|\\.)*+"|'[^']*+')"""
_HEADER = re.compile(rf"\s*+\[\[?\s*+({_KEY})(\s*+\.\s*+{_KEY})*\s*+\]\]?\s*+(?:#.*)?\n?")
_ONE_LINE = r"""(?:[^"'#]|"(?!"")(?:[^"\\]|\\.)*+"|'(?!'')[^']*+')*+"""
_LONG_STRING_OPENS = re.compile(_ONE_LINE + "(\"{3}|'{3})")
_LONG_STRING_CLOSES = {
    '"""': re.compile(r'(?:[^"\\]|\\.|"(?!""))*+"{3,5}'),
    "'''": re.compile(r"(?:[^']|'(?!''))*+'{3,5}"),
}
_HAND_OPENS = re.compile(rb'\n(?=\[[\w"-]+\]\s+variant *=)')
_FAULTY_PLACE = re.compile(r" at line ([0-9]{1,9}) column ([0-9]{1,9})$")
_SLIPS = {
    r"^\s*```": N_("Take out the ``` lines around the hand."),
    r"^\s*>": N_("Take out the > before each line."),
    "[“”\u2018\u2019]": N_('Write straight quotes ("), and not curly ones.'),
    "[\xa0\u202f\u200b\u3000]": N_("Retype the line's spaces: it has a no-break or unseen one."),
    "[0-9],[0-9]{3}": N_("Write amounts without commas for thousands."),
}
"""What pasting and typing most often do to a line."""
_FAULTS = {
    "duplicate key": N_("It repeats a name."),
    "key with no value|unexpected key": N_("Write one field to a line, as name = value."),
    "array": N_("A list needs a comma between its items, and ] at its end."),
    "string|`(?:nan|inf|true|false)`": N_('Text needs a straight quote (") at each end.'),
    "overflow|too large": N_("It has too large a number."),
    "recurs": N_("It is nested too deeply."),
}
"""By the parser's own words, which are English."""


@dataclass
class TomlTable:
    """With any tables inside it. What comes before the first header has no key."""

    key: str
    first_line: int
    lines: list[str] = field(default_factory=list)

    def size(self) -> int:
        return sum(map(len, self.lines))

    def parsed(self) -> dict[str, Any]:
        try:
            return rtoml.loads("".join(self.lines))
        except ValueError as error:
            raise Unreadable(self._why_not_toml(str(error))) from None

    def _why_not_toml(self, cause: str) -> str:
        line, column = map(int, at.groups()) if (at := _FAULTY_PLACE.search(cause)) else (1, 1)
        advice = _advice(_SLIPS, "".join(self.lines[line - 1 : line])) or _advice(_FAULTS, cause)
        told = _(
            "The file is not valid TOML, as PHH must be, at line {line} column {column}. {advice}"
        )
        return told.format(line=self.first_line + line - 1, column=column, advice=advice).rstrip()

    def line_of(self, string: str, repeat: int) -> int:
        """Where the quoted string stands for that time, from 0; or else where the table does."""
        for number, line in enumerate(self.lines, start=self.first_line):
            repeat -= line.count(f'"{string}"') + line.count(f"'{string}'")
            if repeat < 0:
                return number
        return self.first_line


def _advice(known: dict[str, str], text: str) -> str:
    return next((_(advice) for pattern, advice in known.items() if re.search(pattern, text)), "")


def tables(lines: Lines) -> Iterator[TomlTable]:
    table, size = TomlTable("", 1), 0
    begun: TomlTable | None = (
        None  # at `[1]`, until the next line shows that it was no row of a list
    )
    quotes = ""  # those of a string that has run over the line's end
    for number, line in lines:
        if (size := size + len(line)) > MAX_HAND_SIZE:
            raise hand_too_long(table.first_line)
        if not (begun or "[" in line or '"""' in line or "'''" in line):  # as most lines are
            table.lines.append(line)
            continue
        opening = line.lstrip()[:1]
        if begun and opening not in ("", "#"):
            if opening in "],":
                table.lines += begun.lines
            else:
                yield table
                table, size = begun, 0
            begun = None
        if opening == "[" and not quotes and (header := _HEADER.fullmatch(line)):
            key = header[1].strip("\"'")
            if not (header[2] and key == table.key):
                begun = TomlTable(key, number)
        elif '"""' in line or "'''" in line:
            quotes = _still_open(line, quotes)
        (begun or table).lines.append(line)
    yield table
    if begun:
        yield begun


def last_table(data: bytes) -> int:
    """For `Format.last_start`. A string of many lines might quote a table."""
    return 0 if b'"""' in data or b"'''" in data else last_start_by(_HAND_OPENS, data)


def _still_open(line: str, quotes: str) -> str:
    position = 0
    while found := (_LONG_STRING_CLOSES.get(quotes) or _LONG_STRING_OPENS).match(line, position):
        position, quotes = found.end(), "" if quotes else found[1]
    return quotes
