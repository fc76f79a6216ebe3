"""Reading PokerNow's logs."""

from collections.abc import Iterator
from dataclasses import replace
from tempfile import SpooledTemporaryFile

from feltwise.base.language import _
from feltwise.records.formats.judge import judge
from feltwise.records.formats.pokernow.entries import Amount, player_id
from feltwise.records.formats.pokernow.games import LoggedGame, big_blind_set, surveyed
from feltwise.records.formats.pokernow.hands import LoggedHand, logged_hands
from feltwise.records.formats.pokernow.rows import Rows
from feltwise.records.formats.pokernow.transcribing import POKERNOW, Transcriber
from feltwise.records.formats.text import Lines
from feltwise.records.record import BadRecord, Record, Unclaimed, Unreadable

_IN_MEMORY = 4 * 2**20  # bytes of rows: the most that the site puts in one log is about half of it


def pokernow_hands(lines: Lines, file: str, _finished: bool = True) -> Iterator[Record | BadRecord]:
    """Oldest first. The whole log is surveyed before any hand is read."""
    found = None
    with SpooledTemporaryFile(_IN_MEMORY) as spool:
        rows = Rows(lines, spool)
        for found in _judged(logged_hands(rows), surveyed(logged_hands(rows)), file):
            yield found
    if not found:
        raise Unreadable(_("This PokerNow log holds no hand."))


def _judged(
    hands: Iterator[LoggedHand], games: list[LoggedGame], file: str
) -> Iterator[Record | BadRecord]:
    waiting = iter(games)
    game, count = next(waiting), 0
    big_blind: Amount = 0
    for hand in hands:
        if hand.number:
            if count == game.hands:
                game, count, big_blind = next(waiting), 0, 0
            count += 1
        if hand.line:
            reading = Transcriber(hand, game, big_blind or game.first_big_blind)
            source = f"{file}#{hand.number}" if hand.number else file
            record = judge(reading.transcript, source, file, hand.line, POKERNOW)
            big_blind = reading.big_blind
            if isinstance(record, Record):
                record = _completed(record, file, reading, game, count)
            elif doubt := reading.doubt:  # the judge cannot tell what came first by the lines
                record = replace(record, cause=str(doubt), line=doubt.number, flaw=doubt.flaw)
            yield record
        for _line, entry in hand.entries:
            if entry.startswith("The game's"):
                big_blind = big_blind_set(entry) or big_blind


def _completed(
    record: Record, file: str, reading: Transcriber, game: LoggedGame, count: int
) -> Record:
    if reading.may_have_saved:
        seats = tuple(map(record.players.index, reading.may_have_saved))
        record = replace(record, unclaimed=Unclaimed(file, reading.own_cards, seats))
    if record.tournament and not all(record.stacks):
        ids = {name: player_id(player) for player, name in reading.names.items()}
        record = game.with_finishes(record, [ids[name] for name in record.players], count)
    return record
