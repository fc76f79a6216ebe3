"""The library of hands: finding them, reading them, marking them and deleting them."""

import sqlite3
import time
from array import array
from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from threading import Event
from typing import Any, NamedTuple

from feltwise.base.language import _, current
from feltwise.base.work import Progress, in_lots
from feltwise.game.stakes import Stakes
from feltwise.records.database import summaries
from feltwise.records.database.connection import reading, transaction, writing
from feltwise.records.database.errors import suspect
from feltwise.records.database.forms.details import read_time
from feltwise.records.database.forms.hand import read_hand
from feltwise.records.database.forms.play import decoding, read_setup, storable, to_json
from feltwise.records.database.rescue import rolling
from feltwise.records.database.search import Search, folded
from feltwise.records.database.sources import GAME_KEYS, OWN_SITE, TOURNAMENT, Source
from feltwise.records.database.statements import CHOSEN, count, select
from feltwise.records.database.store import hand_rows
from feltwise.records.grades import Verdict
from feltwise.records.record import Record, Unreadable
from feltwise.records.units import Units
from feltwise.rules.cards import Cards, cards_text, parse_cards
from feltwise.rules.errors import Refused
from feltwise.rules.positions import Position

MAX_NOTE = 10_000
_AT_A_TIME = 1_000  # hands to a transaction, so that a game being saved never waits long
_BREATH_SECONDS = 0.04  # between those: a waiting writer only looks now and then
_ROW = """json_array(id, hands.played_at, json(details), hands.site, money, number, summaries.game,
    json(setup), position, hole, board, pot, hands.net, places, showdown, bookmarked, note,
    worst)"""
_ROWS = f"""hands JOIN summaries ON summaries.hand = id LEFT JOIN marks ON marks.hand = id
    WHERE id {CHOSEN} AND json_valid(setup) AND (details IS NULL OR json_valid(details))"""
_DEALT_FROM = (
    "(SELECT id FROM hands NOT INDEXED WHERE deck = ? AND site = ? ORDER BY id DESC LIMIT 1)"
)


class NoSuchHand(Refused):
    """It has been deleted."""


class NoteTooLong(Refused):
    """Nothing was stored."""


@dataclass(frozen=True)
class HandRow:
    """A hand in a list. The position, the hole cards and the net are the hero's, if it has one."""

    id: int
    played_at: datetime | None
    source: Source
    number: str
    game: str  # one of GAME_KEYS
    stakes: Stakes
    big_blind: int  # what amounts in big blinds are counted in
    position: Position | None
    hole: Cards
    board: Cards
    second_board: Cards  # of a hand that was run twice
    pot: int  # this and the net are in the chips of `units`
    net: int | None
    units: Units
    showdown: bool
    bookmarked: bool
    note: str
    worst: Verdict | None  # None until it is graded, or if the hero decided nothing


class HandMarks(NamedTuple):
    id: int  # the hand's
    bookmarked: bool
    note: str


class Library:
    """It holds nothing open, so any thread may use it, and reading never waits for a writer.

    Every method may raise a `StoreError`.
    """

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def find(self, search: Search, most: int = -1) -> Sequence[int]:
        """The ids of the hands, as things stand now."""
        query, values = search.sql()
        with reading(self.folder) as stored:
            return array("q", select(stored, "hand", f"({query} LIMIT ?)", *values, most))

    def rows(self, ids: Sequence[int]) -> list[HandRow]:
        """In the order asked for, less any that are deleted or damaged."""
        with reading(self.folder) as stored:
            return hand_rows_in(stored, ids)

    def record(self, id: int) -> Record:
        """Raises `NoSuchHand` or `Unreadable`."""
        for row in list(hand_rows(self.folder, [id])):
            try:
                return read_hand(row)
            except Unreadable:
                suspect(self.folder)  # a backup may have it whole
                raise
        raise NoSuchHand(_("That hand is no longer stored."))

    def records(self, ids: Iterable[int]) -> Generator[Record, None, None]:
        """In the order asked for, less any that are deleted or damaged."""
        for row in hand_rows(self.folder, ids):
            with suppress(Unreadable):
                yield read_hand(row)

    def marks(self, record: Record) -> HandMarks | None:
        """None unless the hand is stored, wherever this copy of it came from."""
        with reading(self.folder) as stored:
            ids = select(stored, "hand", "summaries WHERE identity = ?", record.identity)
            if not ids and record.deck:  # fresh from the table, and perhaps not yet summarised
                ids = select(stored, "id", _DEALT_FROM, cards_text(record.deck), OWN_SITE)
            return marks_of(stored, ids[0]) if ids else None

    def sources(self) -> list[Source]:
        """The one with most hands first."""
        each = "(SELECT site, money FROM ledgers GROUP BY site, money ORDER BY sum(hands) DESC)"
        with reading(self.folder) as stored:
            return [Source(*source) for source in select(stored, "json_array(site, money)", each)]

    def games(self) -> list[str]:
        """Those of which there are hands, in the order of `GAME_KEYS`."""
        with reading(self.folder) as stored:
            played = select(stored, "DISTINCT game", "ledgers")
        return [game for game in GAME_KEYS if game in played]

    def stakes(self) -> list[tuple[str, int]]:
        """The money and the big blind, in hundredths, of cash hands; the least first."""
        each = f"""(SELECT DISTINCT money, big_blind FROM spells
            WHERE money != '{TOURNAMENT}' ORDER BY money, big_blind)"""
        with reading(self.folder) as stored:
            found = select(stored, "json_array(money, big_blind)", each)
        return [(money, big_blind) for money, big_blind in found]

    def waiting(self) -> int:
        """How many hands are stored but not listed until `catch_up`."""
        with reading(self.folder) as stored:
            return count(stored, "waiting")

    def catch_up(self, cancel: Event | None = None, progress: Progress | None = None) -> None:
        if total := self.waiting():
            with writing(self.folder) as stored:
                while not (cancel and cancel.is_set()) and summaries.catch_up(stored):
                    if progress:
                        progress(max(0, 1 - count(stored, "waiting") / total))

    def outdated(self) -> int:
        """About how many hands lack what this version works out, until `renew`."""
        with reading(self.folder) as stored:
            return summaries.outdated(stored)

    def renew(self, cancel: Event | None = None, progress: Progress | None = None) -> None:
        total = left = self.outdated()
        if total:
            with writing(self.folder) as stored:
                while left and not (cancel and cancel.is_set()):
                    left = summaries.renew(stored)
                    if progress:
                        progress(1 - left / total)

    def bookmark(
        self,
        ids: Sequence[int],
        on: bool,
        cancel: Event | None = None,
        progress: Progress | None = None,
    ) -> None:
        marking = f"""INSERT INTO marks (hand, bookmarked) SELECT id, ? FROM hands WHERE id {CHOSEN}
            ON CONFLICT (hand) DO UPDATE SET bookmarked = excluded.bookmarked"""
        for some in _in_turns(ids, cancel, progress):
            with writing(self.folder) as stored, transaction(stored):
                stored.execute(marking, (on, some))

    def set_note(self, id: int, text: str) -> None:
        """Two notes that were joined may be over the limit, and can still be edited."""
        noting = """INSERT INTO marks (hand, note, folded) SELECT id, ?, ? FROM hands WHERE id = ?
            ON CONFLICT (hand) DO UPDATE SET note = excluded.note, folded = excluded.folded"""
        with writing(self.folder) as stored, transaction(stored):
            if len(text) > (most := max(MAX_NOTE, len(marks_of(stored, id).note))):
                raise NoteTooLong(
                    _("A note has at most {most} characters, not {count}.").format(
                        most=current().notation.whole(most),
                        count=current().notation.whole(len(text)),
                    )
                )
            stored.execute(noting, (storable(text), folded(text), id))

    def delete(
        self, ids: Sequence[int], cancel: Event | None = None, progress: Progress | None = None
    ) -> None:
        """With their marks and their part in the statistics. The bankroll does not change."""
        for some in _in_turns(sorted(ids), cancel, progress):
            with writing(self.folder) as stored, transaction(stored):
                rolling.note_deleting(self.folder, stored, some)
                stored.execute(f"DELETE FROM hands WHERE id {CHOSEN}", (some,))


def hand_rows_in(database: sqlite3.Connection, ids: Sequence[int]) -> list[HandRow]:
    rows = {}
    for values in select(database, _ROW, _ROWS, to_json(list(ids))):
        with suppress(Unreadable), decoding():
            rows[values[0]] = _row(*values)
    return [rows[id] for id in ids if id in rows]


def marks_of(database: sqlite3.Connection, id: int) -> HandMarks:
    found = select(database, "json_array(bookmarked, note)", "marks WHERE hand = ?", id)
    bookmarked, note = found[0] if found else (False, "")
    return HandMarks(id, bool(bookmarked), note)


def _in_turns(ids: Sequence[int], cancel: Event | None, progress: Progress | None) -> Iterator[str]:
    """Each lot as JSON."""
    for number, some in enumerate(in_lots(ids, _AT_A_TIME, cancel, progress)):
        if number:
            time.sleep(_BREATH_SECONDS)
        yield to_json(list(some))


def _row(id: int, played_at: float, details: dict[str, Any] | None, *rest: Any) -> HandRow:
    site, money, number, game, setup, position, hole, board, pot, net, places, *marks = rest
    showdown, bookmarked, note, worst = marks
    board, _space, second_board = board.partition(" ")
    source = Source(site, money)
    units = Units(places, source.currency)
    return HandRow(
        id=id,
        played_at=read_time(details["time"] if details else played_at),
        source=source,
        number=details["hand"] if details else str(number),
        game=game,
        stakes=Stakes.of(read_setup(setup)),
        big_blind=setup["min_bet"],
        position=position and Position(position),
        hole=parse_cards(hole or ""),
        board=parse_cards(board),
        second_board=parse_cards(second_board),
        pot=pot * 10**places // 100,
        net=net,
        units=units,
        showdown=bool(showdown),
        bookmarked=bool(bookmarked),
        note=note or "",
        worst=None if worst is None else Verdict(worst),
    )
