"""Reading PokerStars text, and the text of the sites and converters that follow it."""

import re
from collections.abc import Iterator
from functools import partial
from operator import itemgetter

from feltwise.base.language import _
from feltwise.base.work import by_weight
from feltwise.records.formats.judge import Unread, judge_each
from feltwise.records.formats.pokerstars import ggpoker, ggpoker_results, header
from feltwise.records.formats.pokerstars.lines import TABLE, transcribe
from feltwise.records.formats.text import TO_A_LOT, HandCutter, HandLines, Lines
from feltwise.records.formats.transcript import BadLine, Transcript
from feltwise.records.record import GGPOKER, BadRecord, Record, Unreadable
from feltwise.rules.errors import InvalidAmount

OPENING = re.compile(f"(?:{header.OPENING.pattern}|{ggpoker.OPENING.pattern})", re.IGNORECASE)
_CUTTER = HandCutter(OPENING, header.TIME, TABLE)
_WRAPPED_WITHIN = 4  # lines


def is_pokerstars(line: str) -> bool:
    summary = line.startswith("PokerStars Tournament #")
    return summary or (_CUTTER.opens_a_hand(line) and not is_ggpoker(line))


def is_ggpoker(line: str) -> bool:
    opens = _CUTTER.opens_a_hand(line) and not header.OPENING.search(line)
    return opens or bool(ggpoker_results.OPENING.match(line.lstrip()))


def pokerstars_hands(
    lines: Lines, file: str, _finished: bool = True
) -> Iterator[Record | BadRecord]:
    """Each hand's first line tells its site, so one file may hold several sites' hands."""
    lot, summaries = None, ggpoker_results.Summaries()
    for lot in by_weight(_CUTTER.hands(summaries.noted_in(lines)), itemgetter(1), TO_A_LOT):
        yield from judge_each(_unread(_unwrapped(hand), file) for hand, _size in lot)
    yield from (told := summaries.read(file))
    if not (lot or told):
        raise Unreadable(_("This is a tournament's summary, which holds no hand."))


def _unread(hand: HandLines, file: str) -> Unread:
    first, line = hand[0]
    source, site = file, ""
    if opening := header.OPENING.match(line):
        source, site = f"{file}#{opening['number']}", header.site_of(opening)
    elif opening := ggpoker.OPENING.match(line):
        source, site = f"{file}#{opening[1]}", GGPOKER
    return Unread(partial(_transcript, opening, hand), source, file, first, site)


def _transcript(opening: re.Match[str] | None, lines: HandLines) -> Transcript:
    """Stakes in whole chips may still be played for parts of one."""
    if not opening:
        raise Unreadable(_("The hand has no first line such as 'PokerStars Hand #1: ...'."))
    read_header = ggpoker.read_header if opening.re is ggpoker.OPENING else header.read_header
    text = read_header(opening, False)
    try:
        return transcribe(text, lines)
    except BadLine as error:
        if text.units.places or not isinstance(error.__cause__, InvalidAmount):
            raise
    return transcribe(read_header(opening, True), lines)


def _unwrapped(lines: HandLines) -> HandLines:
    """A mail or a comment box may have broken the first line."""
    if len(lines) < 3 or lines[1][1].startswith("Table "):
        return lines
    top = [line for _number, line in lines[:_WRAPPED_WITHIN]]
    table = next((at for at, line in enumerate(top) if TABLE.fullmatch(line)), 0)
    if table < 2 or header.is_whole(top[0]):
        return lines
    return [(lines[0][0], " ".join(top[:table])), *lines[table:]]
