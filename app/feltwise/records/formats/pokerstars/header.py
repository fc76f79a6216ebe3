"""The first line of a PokerStars hand: its number, game, stakes, tournament and time."""

import re
from dataclasses import replace
from datetime import UTC, datetime
from decimal import Decimal
from functools import lru_cache

from feltwise.base.language import _
from feltwise.game.stakes import Stakes
from feltwise.records.formats.pokerstars.amounts import AMOUNT, SIGN, chips, money
from feltwise.records.formats.transcript import Transcript
from feltwise.records.formats.variant_names import variant_named
from feltwise.records.formats.zones import ZONES, abbreviated_zone
from feltwise.records.identity import IDENTITIES
from feltwise.records.record import POKERSTARS, TournamentFacts, Unreadable, not_played
from feltwise.records.units import Units, currency_of
from feltwise.rules.variants import Variant

Game = tuple[Variant, Units, Stakes, TournamentFacts | None]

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

_OTHER_SITES = (
    *("Betfair", "Full Tilt", "PokerBros", "PokerMaster", "PokerPlanets", "PPPoker"),
    *("Run It Once Poker", "SupremaPoker", "UPoker"),
)
"""They, or their converters, write PokerStars text under their own names."""
_SITES = {site.lower(): site for site in (POKERSTARS, *_OTHER_SITES)}
OPENING = re.compile(
    rf"(?P<site>{'|'.join(_SITES)})(?! Poker Game)"  # which is Full Tilt's older text of its own
    r"[a-z. ]{0,30} (?:Hand|Game) #(?P<number>[0-9]{1,20}):",
    re.IGNORECASE,
)
TIME = re.compile(
    r"([0-9]{4})[/-]([0-9]{1,2})[/-]([0-9]{1,2})[ -]+([0-9]{1,2}):([0-9]{2})(?::([0-9]{2}))?"
    r" ?\(?((?:GMT|UTC)[+-][0-9:]{1,5}|[A-Za-z]*)"
)
_TOURNAMENT = re.compile(
    rf"(?:\w+ )?Tournament #(?P<id>[0-9]+), *(?:Table #[0-9]+, *)?(?:(?P<free>Freeroll)|"
    rf"(?P<cost>{AMOUNT}(?:\+{AMOUNT}){{1,2}}|(?={SIGN}){AMOUNT}|{AMOUNT}(?= ?(?:FPP|SC)\b)))?"
    r" *(?P<code>(?-i:(?!PLO|NL)(?:USD[CT]|[A-Z]{2,3}))\b)?[ -]*",
    re.IGNORECASE,
)
_STAKES = re.compile(
    rf"(?:\(|, )(?:ante {AMOUNT}, )?(?:(?P<small_blind>{AMOUNT}) ?/ ?(?P<big_blind>{AMOUNT})|"
    rf"Button Blind (?P<button_blind>{AMOUNT}) - Ante (?P<ante>{AMOUNT}))"
    r"(?P<rest>[^()]*(?:\([^()]*\))?)\)",
    re.IGNORECASE,
)
_SIGNED_STAKES = re.compile(r"\(([^\s0-9()/]{1,3}) ?[0-9][0-9,.]*+/\1")
_LEVEL = re.compile(r"(?:Match Round \w+, *)?Level ?([0-9]{1,4}|[IVXLCDM]+)\b", re.IGNORECASE)
_CLUB = re.compile(r"^\{.*\} *")
_CODE = re.compile(r"\b(?:USD[CT]|[A-Z]{3})\b")
_MIXED = re.compile(r"[^()]+ \((?!(?:No|Pot|Fixed) Limit\))([^()]+)\)?[ -]*")
_STAKE_NAMES = ("small_blind", "big_blind", "button_blind", "ante")


def read_header(opening: re.Match[str], in_cents: bool) -> Transcript:
    (game, time), number, site = split_at_time(opening), opening["number"], site_of(opening)
    return Transcript(
        *_game(game, in_cents),
        site=site,
        hand_id=number,
        known_as=int(number) if int(number) in IDENTITIES else None,
        played_at=played_at(time),
    )


def site_of(opening: re.Match[str]) -> str:
    """Empty for our own text of a hand from elsewhere. A converter's number may be as large as
    ours, but it does not give the time in our two zones."""
    ours = int(opening["number"]) in IDENTITIES and " UTC [" in opening.string
    return "" if ours else _SITES.get(opening["site"].lower(), "")


def is_whole(line: str) -> bool:
    time = TIME.search(line)
    return bool(time and time[7]) and line.count("[") == line.count("]")


def split_at_time(opening: re.Match[str]) -> tuple[str, str]:
    rest = opening.string[opening.end() :]
    at = time.start() if (time := TIME.search(rest)) else len(rest)
    return rest[:at].strip(), rest[at:]


def no_stakes(game: str) -> Unreadable:
    if (stakes := _SIGNED_STAKES.search(game)) and not currency_of(stakes[1]):
        return Unreadable(_("Feltwise does not know the currency {sign}.").format(sign=stakes[1]))
    return Unreadable(_("The first line gives no stakes, such as ($0.05/$0.10 USD)."))


def staked(
    variant: Variant, amounts: dict[str, str], currency: str | None, in_cents: bool
) -> tuple[Units, Stakes]:
    """`amounts` go by the fields of `Stakes`. At a fixed limit they are the bets."""
    in_cents = in_cents or bool(currency) or any("." in each for each in amounts.values())
    units = Units(2 if in_cents else 0, currency)
    small, big, button, ante = (chips(amounts.get(n, "0"), units.places) for n in _STAKE_NAMES)
    if variant.fixed_limit and big:
        return units, replace(Stakes.blinds(small), fixed_bets=(small, big))
    return units, Stakes(small_blind=small, big_blind=big, button_blind=button, ante=ante)


@lru_cache(maxsize=256)  # hand after hand has the same
def _game(text: str, in_cents: bool) -> Game:
    text = _CLUB.sub("", text)
    entry = _TOURNAMENT.match(text)
    text = text[entry.end() if entry else 0 :]
    if not (found := _STAKES.search(text)):
        raise no_stakes(text)
    game, level = text[: found.start()], _LEVEL.search(text)
    game = game[: level.start()] if level else game
    mixed = _MIXED.fullmatch(game)  # which names the game now in play in brackets
    variant = variant_named(mixed[1] if mixed else game)
    if "cap" in found["rest"].lower():
        raise not_played(_("cap games"))
    amounts = {name: found[name] for name in _STAKE_NAMES if found[name]}
    code = _CODE.search(found["rest"].upper())
    currency = code[0] if code else currency_of(found["big_blind"] or found["button_blind"])
    units, stakes = staked(variant, amounts, None if entry else currency, in_cents)
    return variant, units, stakes, _tournament(entry, level) if entry else None


def _tournament(entry: re.Match[str], level: re.Match[str] | None) -> TournamentFacts:
    """The cost is written as the prize pool's part, the bounty if there is one, and the fee."""
    parts = [money(part) for part in entry["cost"].split("+")] if entry["cost"] else []
    return TournamentFacts(
        id=entry["id"],
        buy_in=sum(parts, Decimal(0)) if parts or entry["free"] else None,
        fee=parts[-1] if len(parts) > 1 else Decimal(0),
        bounty=parts[1] if len(parts) > 2 else Decimal(0),
        currency=entry["code"] or currency_of(entry["cost"] or ""),
        blind_level=level_of(level[1]) if level else None,
    )


def level_of(numeral: str) -> int:
    if numeral.isdigit():
        return int(numeral)
    return sum(NUMERALS[part] for part in re.findall("|".join(NUMERALS), numeral.upper()))


def played_at(text: str, unnamed_zone: str | None = "ET") -> datetime | None:
    """With no `unnamed_zone`, a time that names none is this computer's."""
    times = {found[6].upper() or unnamed_zone: found[:6] for found in TIME.findall(text)}
    known: list[str | None] = [zone for zone in ZONES if zone in times]
    known = known or [zone for zone in times if not zone or abbreviated_zone(zone)]
    if not known:
        return None
    year, month, day, hour, minute, second = [int(number or 0) for number in times[known[0]]]
    zone = abbreviated_zone(known[0]) if known[0] else None
    try:
        when = datetime(year, month, day, hour, minute, second, tzinfo=zone)
    except ValueError:
        raise Unreadable(_("The first line gives a date or a time that does not exist.")) from None
    return when.astimezone(UTC) if NO_TIME.year < year < 3000 else None
