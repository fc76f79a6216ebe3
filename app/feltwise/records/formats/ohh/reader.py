"""Reading Open Hand History."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import product
from typing import NamedTuple

from feltwise.base.language import _
from feltwise.records.formats.judge import judge
from feltwise.records.formats.ohh.objects import (
    OWN_FIELDS,
    Fields,
    hand_texts,
    label,
    parsed,
    part,
    parts,
    whole,
)
from feltwise.records.formats.ohh.pots import read_pots
from feltwise.records.formats.ohh.rounds import Rounds, WagerAmounts, name_of
from feltwise.records.formats.ohh.table import bare_transcript, money, seat_players, site_of
from feltwise.records.formats.phh.facts import read_facts
from feltwise.records.formats.phh.setup import read_setup
from feltwise.records.formats.text import Lines
from feltwise.records.formats.transcript import Transcript
from feltwise.records.identity import IDENTITIES, identity_by_number
from feltwise.records.record import GGPOKER, BadRecord, Flaw, Knockout, Record, Unreadable
from feltwise.rules.errors import Refused

_OWN_FACTS = ("site", "hand_id", "tournament", "levels", "automatic", "note", "bookmarked")


class _Dialect(NamedTuple):
    wins_hold_rake: bool = False
    amounts: WagerAmounts = WagerAmounts.ADDED


_DIALECTS = [_Dialect(*each) for each in product((False, True), WagerAmounts)]


def ohh_hands(lines: Lines, file: str, _finished: bool = True) -> Iterator[Record | BadRecord]:
    """A hand that is refused is tried in the other dialects. The last that was needed then
    comes first, as some hands are legal in two."""
    dialects, line = list(_DIALECTS), 0
    for line, text in hand_texts(lines):
        try:
            hand = parsed(text)
        except Unreadable as cause:
            yield BadRecord(file, (), str(cause), file=file, line=line, flaw=cause.flaw)
            continue
        record = _judged(hand, file, line, dialects[0])
        if isinstance(record, BadRecord) and record.flaw in (Flaw.ILLEGAL, Flaw.WRONG_RESULT):
            for dialect in () if part(hand, OWN_FIELDS) else dialects[1:]:
                if isinstance(other := _judged(hand, file, line, dialect), Record):
                    record = other
                    dialects = [dialect, *(each for each in _DIALECTS if each != dialect)]
                    break
        yield record
    if not line:
        raise Unreadable(_("The file holds no hand."))


def _judged(hand: Fields, file: str, line: int, dialect: _Dialect) -> Record | BadRecord:
    own = part(hand, OWN_FIELDS)
    source = f"{file}#{number}" if (number := label(hand, "game_number")) else file
    transcribe = partial(_transcript, hand, line, _Dialect() if own else dialect)
    record = judge(transcribe, source, file, line, site_of(hand))
    if isinstance(record, BadRecord) or not own:
        return record
    facts = read_facts(own, len(record.players))
    return replace(record, **{name: facts[name] for name in _OWN_FACTS})


def _transcript(hand: Fields, line: int, dialect: _Dialect) -> Transcript:
    text = bare_transcript(hand)
    text.result_line = line
    names, button = seat_players(hand, text)
    rounds = Rounds(hand, text, names, line)
    if own := part(hand, OWN_FIELDS):
        text.known_as = read_facts(own, len(names))["known_as"]
        text.dealt_in.update(names.values())
        with suppress(Refused):  # then the posts must tell
            text.stated_setup = read_setup(own, bool(text.units.places), None)[0]
    elif (number := whole(hand, "game_number")) and number in IDENTITIES:
        text.known_as = number  # our own export, after a program that keeps only the standard
    elif text.site == GGPOKER and text.hand_id:  # as in the site's own text
        text.known_as = identity_by_number(text.hand_id, (GGPOKER,))
    rounds.transcribe(button, dialect.amounts)
    read_pots(hand, text, names, dialect.wins_hold_rake)
    flags = hand.get("flags")
    if names.get(label(hand, "hero_player_id")) in text.dealt_in:
        text.dealt_to = {names[label(hand, "hero_player_id")]}
    elif not (isinstance(flags, list) and "Observed" in flags):
        face_up = rounds.dealt_face_up & text.dealt_in
        text.dealt_to = face_up if len(face_up) == 1 else set()
    if text.tournament:
        text.tournament = replace(text.tournament, knockouts=_knockouts(hand, text, names))
    return text


def _knockouts(hand: Fields, text: Transcript, names: dict[str, str]) -> tuple[Knockout, ...]:
    knockouts = []
    with suppress(Refused, ValueError):  # they do not bear on the play
        for won in parts(hand, "tournament_bounties"):
            winner, loser = name_of(won, names), name_of(won, names, "defeated_player_id")
            seats = text.players.index(winner), text.players.index(loser)
            knockouts.append(Knockout(*seats, money(won, "bounty_won")))
    return tuple(knockouts)
