"""Reading and refereeing PokerStars hand histories."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from feltwise.records.identity import IDENTITIES
from feltwise.records.pokerstars_header import OPENING, TIME, read_header
from feltwise.records.pokerstars_lines import SUMMARY, TABLE, BadLine, Transcript
from feltwise.records.pokerstars_play import BadDeed, Playing
from feltwise.records.pokerstars_prizes import with_results
from feltwise.records.pokerstars_setup import dealt_in, read_setup
from feltwise.records.record import POKERSTARS, BadRecord, Record, Unreadable
from feltwise.records.text_file import Lines
from feltwise.rules.errors import Refused
from feltwise.rules.hand import Hand
from feltwise.rules.setup import MAX_SEATS, Setup

MAX_LINES = 5_000
MAX_LINE_LENGTH = 1_000

# Old clients wrote Windows-1252, and each file that was joined on brings its byte-order mark.
_PLAIN = {0xDC00 + byte: bytes([byte]).decode("cp1252", "replace") for byte in range(128, 256)}
_PLAIN |= {0xDCA0: " ", 0xA0: " ", 0x202F: " ", 0xFEFF: ""}
_NOT_PLAIN = re.compile(f"[{''.join(map(chr, _PLAIN))}]")

HandLines = list[tuple[int, str]]


def pokerstars_hands(lines: Lines, file: str) -> Iterator[Record | BadRecord]:
    return (_read(hand, file) for hand in _hands(lines))


def _hands(lines: Lines) -> Iterator[HandLines]:
    """Only a first line parts two hands, as blank lines may be missing, or be everywhere."""
    hand: HandLines = []
    seated = False
    for number, line in lines:
        if not line.isascii() and _NOT_PLAIN.search(line):
            line = line.translate(_PLAIN)
        if not (line := line.strip()[:MAX_LINE_LENGTH]):
            continue
        if "#" in line:
            start = _start_of_hand(line)
            table = start is None and TABLE.fullmatch(line) is not None
            if table and (seated or not hand):
                start = 0  # of a hand that has lost its first line, and must still be reported
            seated = table or (seated and start is None)
            if start is not None:
                if hand:
                    yield [*hand, (number, line[:start].rstrip())] if start else hand
                hand = [(number, line[start:])]
                continue
        if 0 < len(hand) < MAX_LINES:
            hand.append((number, line))
    if hand:
        yield hand


def _start_of_hand(line: str) -> int | None:
    """It is in mid-line where a file was joined to one that had no last line break."""
    if not (opening := OPENING.search(line)):
        return None
    start = opening.start()
    return None if start and (' said, "' in line[:start] or not TIME.search(line)) else start


def _read(lines: HandLines, file: str) -> Record | BadRecord:
    first, header = lines[0]
    hand_id = opening[1] if (opening := OPENING.match(header)) else ""
    source = f"{file}#{hand_id}" if hand_id else file
    bad = partial(BadRecord, source, file=file, line=first)
    players: tuple[str, ...] = ()
    puzzle = None
    try:
        stakes, played_at = read_header(header)
        text = Transcript(stakes.units.places)
        text.read(lines[1:])
        players, puzzle = dealt_in(text), text.puzzle
        _require_whole(text, players, lines)
        chairs = tuple(text.chairs[name] for name in players)
        exported = int(hand_id) in IDENTITIES
        size = text.table_size
        record = partial(
            Record,
            source,
            players,
            stakes.units,
            site="" if exported else POKERSTARS,
            hand_id=hand_id,
            played_at=played_at,
            table=text.table,
            table_size=size if size and max(chairs, default=0) < size <= MAX_SEATS else None,
            chairs=chairs,
            hero=players.index(text.dealt_to[0]) if len(set(text.dealt_to)) == 1 else None,
            tournament=stakes.tournament and with_results(stakes.tournament, text.remarks, players),
            known_as=int(hand_id) if exported else None,
        )
        setup = read_setup(text, stakes, players)
        hand, payouts = _referee(Playing(text, players, stakes.units), setup)
        return record(hand, payouts=payouts)
    except Refused as error:
        if puzzle and (not isinstance(error, BadLine) or puzzle.number <= error.number):
            return bad(players, str(puzzle), line=puzzle.number)  # the rest follows from it
        if isinstance(error, BadDeed):
            return bad(players, str(error), record(error.hand), error.fault, line=error.number)
        return bad(players, str(error), line=error.number if isinstance(error, BadLine) else first)


def _require_whole(text: Transcript, players: tuple[str, ...], lines: HandLines) -> None:
    """A summary may be abridged to its totals, but one that tells of any seat must tell of all."""
    abridged = text.total_line and not text.outcomes and not text.summary_goes_on
    if abridged or (text.total_line and text.outcomes.keys() >= set(players)):
        return
    if len(lines) >= MAX_LINES:
        raise Unreadable(f"The hand is over the limit of {MAX_LINES:,} lines.")
    begun = any(line == SUMMARY for _, line in lines)
    lack = "its summary is not whole" if begun else "it has no summary"
    raise BadLine(lines[-1][0], f"The hand is cut short: {lack}.")


def _referee(playing: Playing, setup: Setup) -> tuple[Hand, tuple[int, ...] | None]:
    hand = playing.to_the_end(setup)
    try:
        return hand, playing.payouts(hand)
    except BadLine:
        if setup.dead_antes or len(set(setup.antes)) < 2:
            raise
    # Only the result tells whether a player who was short of the ante played for all the antes.
    hand = playing.to_the_end(replace(setup, dead_antes=True))
    return hand, playing.payouts(hand)
