"""The first line of a hand from GGPoker or one of its skins. The rest is PokerStars text."""

import re
from contextlib import suppress
from decimal import Decimal
from functools import lru_cache

from feltwise.records.formats.pokerstars.amounts import AMOUNT, SIGN, money
from feltwise.records.formats.pokerstars.header import (
    Game,
    level_of,
    no_stakes,
    played_at,
    split_at_time,
    staked,
)
from feltwise.records.formats.transcript import Transcript
from feltwise.records.formats.variant_names import ENDING_IN_A_GAME, variant_named
from feltwise.records.identity import identity_by_number
from feltwise.records.record import GGPOKER, TournamentFacts
from feltwise.records.units import currency_of
from feltwise.rules.errors import Refused
from feltwise.rules.variants import SHORT_DECK

OPENING = re.compile(
    r"(?:(?:(?:GG|Natural8|ClubGG) ?|(?<![A-Z])|(?=Poker Hand #[A-Z]))Poker"  # no other ...Poker
    r"|(?:PokerStars|PokerOK|Natural8|GGNetwork|ClubGG)(?= Hand #[A-Z]))"  # as converters head it
    r" Hand #([A-Z_]{1,10}[0-9][0-9A-Z_-]{0,40}|[0-9]{5,20}):",
    re.IGNORECASE,
)
_TOURNAMENT = re.compile(r"\(?Tournament #([0-9A-Z_]{1,40})\)?,? *", re.IGNORECASE)
_STAKES = re.compile(
    rf"(?:Level ?(?P<level>[0-9]{{1,4}}|[IVXL]{{1,9}}) *)?"
    rf"\((?P<first>{AMOUNT})(?:/(?P<big>{AMOUNT}))?"
    rf"(?:/{AMOUNT})*(?: ?\((?:Ante )?{AMOUNT}\)|,? Ante {AMOUNT})?"
    r"(?: (?P<code>(?-i:[A-Z]{3})))?\)[ -]*$",
    re.IGNORECASE,
)
_SUM = re.compile(
    rf"(?P<of_another>\b(?:to|for) [^,]*?)?(?P<amount>(?={SIGN})(?>{AMOUNT}))"
    r"(?P<prize> ?(?:[KM]|Million|Gtd|Guaranteed|Added|Top|Tickets?|Seats?)\b)?",
    re.IGNORECASE,
)


def read_header(opening: re.Match[str], in_cents: bool) -> Transcript:
    """The other players' names are made up for each download, so the number alone tells a hand.
    The time has no zone, and is that of the computer to which it was downloaded."""
    game, time = split_at_time(opening)
    return Transcript(
        *_game(game, in_cents),
        site=GGPOKER,
        hand_id=opening[1],
        known_as=identity_by_number(opening[1], (GGPOKER,)),
        played_at=played_at(time, unnamed_zone=None),
    )


@lru_cache(maxsize=256)  # hand after hand has the same
def _game(text: str, in_cents: bool) -> Game:
    """A tournament's name may hold any word, so only its end tells the game."""
    if not (found := _STAKES.search(text)):
        raise no_stakes(text)
    entry = _TOURNAMENT.match(text)
    game = name = text[entry.end() if entry else 0 : found.start()].strip(" -")
    if entry and (named := ENDING_IN_A_GAME.search(game)):
        game = named[0]
    variant, first, big = variant_named(game), found["first"], found["big"]
    currency = None if entry else found["code"] or currency_of(first)
    if big:
        amounts = {"small_blind": first, "big_blind": big}
    elif variant is SHORT_DECK:
        amounts = {"button_blind": first, "ante": first}
    else:
        amounts = {"big_blind": first}
    units, stakes = staked(variant, amounts, currency, in_cents)
    level = level_of(found["level"]) if found["level"] else None
    return variant, units, stakes, _tournament(entry[1], name, level) if entry else None


def _tournament(id: str, name: str, level: int | None) -> TournamentFacts:
    """The buy-in is the name's one sum that is neither a prize nor a satellite's goal."""
    if "freeroll" in name.lower():
        return TournamentFacts(id, Decimal(0), blind_level=level)
    sums = {amount for of_another, amount, prize in _SUM.findall(name) if not (of_another or prize)}
    if len(sums) == 1:
        [cost] = sums
        with suppress(Refused):  # a name may write it in any way
            return TournamentFacts(id, money(cost), currency=currency_of(cost), blind_level=level)
    return TournamentFacts(id, blind_level=level)
