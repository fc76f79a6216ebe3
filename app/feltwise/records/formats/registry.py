"""The formats that hands are read from and written in."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from feltwise.base.language import N_
from feltwise.records.formats.ohh.objects import is_ohh
from feltwise.records.formats.ohh.reader import ohh_hands
from feltwise.records.formats.ohh.writer import ohh_text
from feltwise.records.formats.phh.reader import is_phh, phh_hands
from feltwise.records.formats.phh.tables import last_table
from feltwise.records.formats.phh.writer import phh_text
from feltwise.records.formats.pokernow.reader import pokernow_hands
from feltwise.records.formats.pokernow.rows import is_pokernow
from feltwise.records.formats.pokerstars.reader import (
    OPENING,
    is_ggpoker,
    is_pokerstars,
    pokerstars_hands,
)
from feltwise.records.formats.pokerstars.writer import pokerstars_text
from feltwise.records.formats.text import Lines, last_site_start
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
    last_start: Callable[[bytes], int] | None = None
    """Where in some of a file the last hand surely begins, or else 0. Cut there, the two parts must
    give the hands that the whole does. It lets processes share a file, and a growing one be read
    on from where it was left."""


_last_header = partial(last_site_start, OPENING.match)

FORMATS = {
    "phh": Format(N_("PHH"), (".phhs", ".phh"), is_phh, phh_hands, phh_text, last_table),
    "pokerstars": Format(
        N_("PokerStars text"),
        (".txt",),
        is_pokerstars,
        pokerstars_hands,
        pokerstars_text,
        _last_header,
    ),
    "ggpoker": Format(
        N_("GGPoker text"), (".txt",), is_ggpoker, pokerstars_hands, None, _last_header
    ),
    "pokernow": Format(N_("PokerNow log"), (".csv",), is_pokernow, pokernow_hands),
    "ohh": Format(N_("Open Hand History"), (".ohh", ".json"), is_ohh, ohh_hands, ohh_text),
}
WRITERS = {key: format.write for key, format in FORMATS.items() if format.write}
ZIP = ".zip"
SUFFIXES = sorted({ZIP, *(suffix for format in FORMATS.values() for suffix in format.suffixes)})
OF_HANDS = frozenset(SUFFIXES) - {".csv", ".json"}
"""A file that ends in one of these is expected to hold hands. A log's ledger is not."""
