"""Reading and refereeing PokerStars hand histories."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from feltwise.records.formats.limits import MAX_LINES, check_actions
from feltwise.records.formats.pokerstars.header import OPENING, read_header
from feltwise.records.formats.pokerstars.lines import SUMMARY, BadLine, Transcript
from feltwise.records.formats.pokerstars.play import BadDeed, Playing
from feltwise.records.formats.pokerstars.prizes import with_results
from feltwise.records.formats.pokerstars.setup import dealt_in, read_setup
from feltwise.records.formats.pokerstars.text import HandLines, cut_into_hands
from feltwise.records.formats.text import Lines
from feltwise.records.identity import IDENTITIES
from feltwise.records.record import POKERSTARS, BadRecord, Record, Unreadable
from feltwise.rules.errors import Refused
from feltwise.rules.hand import Hand
from feltwise.rules.setup import MAX_SEATS, Setup


def pokerstars_hands(lines: Lines, file: str) -> Iterator[Record | BadRecord]:
    return (_read(hand, file) for hand in cut_into_hands(lines))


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
        check_actions(len(text.deeds) + 2 * len(players))  # with a deal and a show for each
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
