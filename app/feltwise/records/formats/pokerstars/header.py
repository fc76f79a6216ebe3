"""The first line of a PokerStars hand: its number, game, stakes, tournament and time."""

import re
from dataclasses import replace
from datetime import UTC, datetime
from decimal import Decimal
from functools import lru_cache
from zoneinfo import ZoneInfo

from feltwise.base.language import _
from feltwise.base.plain_text import plain
from feltwise.game.stakes import Stakes
from feltwise.records.formats.transcript import Transcript
from feltwise.records.formats.zones import ZONES
from feltwise.records.identity import IDENTITIES
from feltwise.records.record import POKERSTARS, TournamentFacts, Unreadable
from feltwise.records.units import SIGNS, Units, currency_of, written_amount
from feltwise.rules.variants import HOLDEM, LIMIT_HOLDEM, OMAHA, SHORT_DECK, Variant

GAMES = {
    "Hold'em No Limit": HOLDEM,
    "Omaha Pot Limit": OMAHA,
    "6+ Hold'em No Limit": SHORT_DECK,
    "Hold'em Limit": LIMIT_HOLDEM,
}
NO_TIME = datetime(1970, 1, 2, tzinfo=UTC)
"""What we write for a hand whose time is unknown, as the header must have one."""
NUMERALS = {
    "M": 1000,
    "CM": 900,
    "D": 500,
    "CD": 400,
    "C": 100,
    "XC": 90,
    "L": 50,
    "XL": 40,
    "X": 10,
    "IX": 9,
    "V": 5,
    "IV": 4,
    "I": 1,
}

_SIGNS = "".join(SIGNS.values())
AMOUNT = rf"(?:[{_SIGNS}] ?)?[0-9]++(?:,[0-9]++)*(?: ?\.[0-9]++)?"
OPENING = re.compile(r"PokerStars[a-z. ]{0,30} (?:Hand|Game) #([0-9]{1,20}):", re.IGNORECASE)
TIME = re.compile(
    r"([0-9]{4})[/-]([0-9]{1,2})[/-]([0-9]{1,2})[ -]+([0-9]{1,2}):([0-9]{2})(?::([0-9]{2}))?"
    r" ?\(?([A-Za-z]*)"
)
_TOURNAMENT = re.compile(
    rf"(?:\w+ )?Tournament #(?P<id>[0-9]+), *(?:Table #[0-9]+, *)?(?:(?P<free>Freeroll)|"
    rf"(?P<cost>{AMOUNT}(?:\+{AMOUNT}){{1,2}}|(?=[{_SIGNS}]){AMOUNT}|{AMOUNT}(?= ?(?:FPP|SC)\b)))?"
    r" *(?P<code>(?-i:[A-Z]{2,3})\b)?[ -]*",
    re.IGNORECASE,
)
_STAKES = re.compile(
    rf"(?:\(|, )(?:ante {AMOUNT}, )?(?:(?P<small>{AMOUNT})/(?P<big>{AMOUNT})|"
    rf"Button Blind (?P<button>{AMOUNT}) - Ante (?P<ante>{AMOUNT}))(?P<rest>[^()]*)\)",
    re.IGNORECASE,
)
_LEVEL = re.compile(r"(?:Match Round \w+, *)?Level (?:([0-9]{1,4})|([IVXLCDM]+))\b", re.IGNORECASE)
_CLUB = re.compile(r"^\{.*\} *")
_CODE = re.compile(r"\b[A-Z]{3}\b")
_NOT_PLAYED = {
    "hi/lo": "hi/lo games",
    "5 card omaha": "five-card Omaha",
    "6 card omaha": "six-card Omaha",
    "hold'em pot limit": "pot-limit Hold'em",
    "omaha no limit": "no-limit Omaha",
    "omaha limit": "fixed-limit Omaha",
}


def read_header(line: str) -> Transcript:
    opening, time = OPENING.match(line), TIME.search(line)
    if not opening:
        raise Unreadable(_("The hand has no first line such as 'PokerStars Hand #1: ...'."))
    exported = int(opening[1]) in IDENTITIES
    return Transcript(
        *_game(line[opening.end() : time.start() if time else None].strip()),
        site="" if exported else POKERSTARS,
        hand_id=opening[1],
        known_as=int(opening[1]) if exported else None,
        played_at=_played_at(line[time.start() :]) if time else None,
    )


def money(text: str) -> Decimal:
    return Decimal(written_amount(text.replace(" ", "")))


@lru_cache(maxsize=4096)
def chips(text: str, places: int) -> int:
    """The client's own plain amounts take a short cut, as most stacks are new to the cache."""
    whole, _, cents = text.lstrip(_SIGNS).partition(".")
    if len(cents) in (0, places) and len(whole) < 10 and whole.isdigit():
        return int(whole + cents.ljust(places, "0"))
    return Units(places).chips(money(text))


@lru_cache(maxsize=256)  # hand after hand has the same
def _game(text: str) -> tuple[Variant, Units, Stakes, TournamentFacts | None]:
    text = _CLUB.sub("", text)
    entry = _TOURNAMENT.match(text)
    text = text[entry.end() if entry else 0 :]
    if not (found := _STAKES.search(text)):
        raise Unreadable(_("The first line gives no stakes, such as ($0.05/$0.10 USD)."))
    game, level = text[: found.start()], _LEVEL.search(text)
    variant = _variant(game[: level.start()] if level else game)
    if "cap" in found["rest"].lower():
        raise Unreadable(_("Feltwise does not play cap games."))
    code = _CODE.search(found["rest"].upper())
    currency = None if entry else code[0] if code else currency_of(found["big"] or found["button"])
    units = Units(2 if currency or "." in found[0] else 0, currency)
    amounts = found.group("small", "big", "button", "ante")
    small, big, button, ante = (chips(amount or "0", units.places) for amount in amounts)
    stakes = Stakes(small_blind=small, big_blind=big, button_blind=button, ante=ante)
    if variant.fixed_limit and big:  # the header gives the bets, and the small one is the big blind
        stakes = replace(Stakes.blinds(small), fixed_bets=(small, big))
    return variant, units, stakes, _tournament(entry, level) if entry else None


def _variant(text: str) -> Variant:
    """A mixed game names the one now in play in brackets."""
    game = " ".join(plain(text).rpartition("(")[2].strip(" -,)").split())
    for name, variant in GAMES.items():
        if name.lower() == game.lower().replace("fixed limit", "limit"):
            return variant
    kind = next((kind for words, kind in _NOT_PLAYED.items() if words in game.lower()), None)
    name = f"{kind} ({game[:60]})" if kind else repr(game[:60])
    raise Unreadable(f"Feltwise does not play {name}.")


def _tournament(entry: re.Match[str], level: re.Match[str] | None) -> TournamentFacts:
    """The cost is written as the prize pool's part, the bounty if there is one, and the fee."""
    parts = [money(part) for part in entry["cost"].split("+")] if entry["cost"] else []
    return TournamentFacts(
        id=entry["id"],
        buy_in=sum(parts, Decimal(0)) if parts or entry["free"] else None,
        fee=parts[-1] if len(parts) > 1 else Decimal(0),
        bounty=parts[1] if len(parts) > 2 else Decimal(0),
        currency=entry["code"] or currency_of(entry["cost"] or ""),
        blind_level=(int(level[1]) if level[1] else _from_roman(level[2].upper()))
        if level
        else None,
    )


def _from_roman(numeral: str) -> int:
    return sum(NUMERALS[part] for part in re.findall("|".join(NUMERALS), numeral))


def _played_at(text: str) -> datetime | None:
    times = {zone.upper() or "ET": numbers for *numbers, zone in TIME.findall(text)}
    if not (zone := next((zone for zone in ZONES if zone in times), None)):
        return None
    year, month, day, hour, minute, second = (int(number or 0) for number in times[zone])
    try:
        when = datetime(year, month, day, hour, minute, second, tzinfo=ZoneInfo(ZONES[zone]))
    except ValueError:
        raise Unreadable(_("The first line gives a date or a time that does not exist.")) from None
    return when.astimezone(UTC) if NO_TIME.year < year < 3000 else None
