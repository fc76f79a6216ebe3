"""The formats that hands are read from and written in."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from feltwise.base.language import N_
from feltwise.records.formats.phh.reader import is_phh, phh_hands
from feltwise.records.formats.phh.writer import phh_text
from feltwise.records.formats.pokerstars.reader import is_ggpoker, is_pokerstars, pokerstars_hands
from feltwise.records.formats.pokerstars.writer import pokerstars_text
from feltwise.records.formats.text import Lines
from feltwise.records.record import BadRecord, Record


@dataclass(frozen=True)
class Format:
    name: str
    suffixes: tuple[str, ...]  # an export takes the first
    recognises: Callable[[str], bool]  # a line near the top of a file
    read: Callable[[Lines, str, bool], Iterator[Record | BadRecord]]
    """Given the lines, the file's name, and whether a hand that stops early is a bad one."""
    write: Callable[[Record, int | None], str] | None = None
    """Given the hand's place in a file of many, from 1. It may raise `Unwritable`."""


FORMATS = {
    "phh": Format(N_("PHH"), (".phhs", ".phh"), is_phh, phh_hands, phh_text),
    "pokerstars": Format(
        N_("PokerStars text"), (".txt",), is_pokerstars, pokerstars_hands, pokerstars_text
    ),
    "ggpoker": Format(N_("GGPoker text"), (".txt",), is_ggpoker, pokerstars_hands),
}
WRITERS = {key: format.write for key, format in FORMATS.items() if format.write}
SUFFIXES = sorted({suffix for format in FORMATS.values() for suffix in format.suffixes})
