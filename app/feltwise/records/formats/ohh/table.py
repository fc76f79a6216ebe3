"""The fields of a hand that say what was played, where, when and for what."""

import re
from contextlib import suppress
from datetime import UTC, datetime
from decimal import Decimal

from feltwise.base.language import _
from feltwise.game.stakes import Stakes
from feltwise.records.formats.ohh.objects import (
    OWN_FIELDS,
    Fields,
    amount,
    label,
    part,
    parts,
    whole,
)
from feltwise.records.formats.phh.facts import read_currency
from feltwise.records.formats.pokerstars.header import NO_TIME
from feltwise.records.formats.pokerstars.words import distinct_names
from feltwise.records.formats.transcript import Transcript
from feltwise.records.formats.variant_names import variant_named
from feltwise.records.record import GGPOKER, POKERSTARS, TournamentFacts, Unreadable, not_played
from feltwise.records.units import MAX_AMOUNT, Units, currency_of
from feltwise.rules.errors import Refused
from feltwise.rules.setup import MAX_SEATS

PLAY_MONEY = "XPM"

_NO_MONEY = (PLAY_MONEY, "PPC", "XXX", "T$")
_SITES = {site.lower(): site for site in (POKERSTARS, GGPOKER)}
_WORD_BREAK = re.compile(r"(?<=[a-z])(?=[A-Z])|_")  # as in OmahaHiLo
_YEARS = range(1900, 3000)


def site_of(hand: Fields) -> str:
    """Under our own spelling, so that a hand which also came as the site's text is known."""
    site = label(hand, "site_name") or label(hand, "network_name")
    return _SITES.get(site.lower().replace(" ", "").partition(".")[0], site)


def bare_transcript(hand: Fields) -> Transcript:
    """With nobody seated, and no stakes."""
    limit = part(hand, "bet_limit")
    game = _WORD_BREAK.sub(" ", label(hand, "game_type") or "Holdem")
    usual = "PL" if game.lower().startswith(("omaha", "pl")) else "NL"
    bet_type = label(limit, "bet_type") or label(hand, "bet_limit") or usual
    variant = variant_named(f"{bet_type} {game}")
    if amount(limit, "bet_cap") > 0 and not variant.fixed_limit:
        raise not_played(_("cap games"))
    tournament = _tournament(hand)
    return Transcript(
        variant,
        _units(hand, None if tournament else _currency(hand)),
        Stakes(),
        tournament,
        site_of(hand),
        label(hand, "game_number"),
        played_at=_played_at(label(hand, "start_date_utc")),
        table=label(hand, "table_name"),
        table_size=whole(hand, "table_size"),
    )


def seat_players(hand: Fields, text: Transcript) -> tuple[dict[str, str], int | None]:
    """Returns their names by id, and the button's chair if that is told."""
    players = parts(hand, "players")
    if not 2 <= len(players) <= MAX_SEATS:
        raise Unreadable(_("'players' must list 2 to {most} players.").format(most=MAX_SEATS))
    seats = [seat for player in players if (seat := whole(player, "seat")) is not None]
    if len(seats) < len(players):
        seats = list(range(1, len(players) + 1))
    first = min(*seats, 1)  # some count from 0
    names = distinct_names([label(each, "name") or label(each, "display") for each in players])
    for seat, name, player in zip(seats, names, players, strict=True):
        text.seat(seat - first, name, text.units.chips(amount(player, "starting_stack")))
    by_id = {label(player, "id"): name for player, name in zip(players, names, strict=True)}
    if len(by_id) < len(players):
        raise Unreadable(_("Each player needs an id of their own."))
    dealer = whole(hand, "dealer_seat")
    return by_id, None if dealer is None or not 0 <= dealer - first < MAX_SEATS else dealer - first


def _units(hand: Fields, currency: str | None) -> Units:
    """Many write whole chips as 1500.0, so only our own decimal point says that a chip is 0.01."""
    players = parts(hand, "players")
    if part(hand, OWN_FIELDS):
        cents = any(type(player.get("starting_stack")) is float for player in players)
        return Units(2 * cents, currency)
    if currency:
        return Units(2, currency)
    actions = (action for each in parts(hand, "rounds") for action in parts(each, "actions"))
    amounts = [amount(player, "starting_stack") for player in players]
    amounts += (amount(action, "amount") for action in actions)
    for pot in parts(hand, "pots"):
        amounts += (amount(win, "win_amount") for win in parts(pot, "player_wins"))
    return Units(2 * (Decimal in map(type, amounts)))


def _currency(fields: Fields) -> str | None:
    if "currency_symbol" in (own := part(fields, OWN_FIELDS)):
        return read_currency(own)
    code = label(fields, "currency")
    return None if code.upper() in _NO_MONEY else read_currency({"currency": code})


def _tournament(hand: Fields) -> TournamentFacts | None:
    """Some fill `tournament_info` with blanks in a cash game."""
    info, said = part(hand, "tournament_info"), hand.get("tournament")
    number = label(info, "tournament_number")
    if said not in (True, "true") and (said is not None or not number):
        return None
    pool, fee, bounty = (money(info, f"{each}_amount") for each in ("buyin", "fee", "bounty_fee"))
    currency = _currency(info if "currency" in info else hand) or ""
    return TournamentFacts(
        number or label(info, "name") or label(hand, "table_name") or "0",
        None if info.get("buyin_amount") is None else pool + fee + bounty,
        fee,
        bounty,
        currency_code(currency),
    )


def currency_code(currency: str | None) -> str | None:
    """The usual one, of a bare sign."""
    return currency if re.fullmatch("[A-Z]+", currency or "") else currency_of(currency or "")


def money(fields: Fields, name: str) -> Decimal:
    """It does not bear on the play, so one that makes no sense is 0."""
    with suppress(Refused):
        if 0 < (told := amount(fields, name)) <= MAX_AMOUNT // 100:
            return round(Decimal(told), 2)
    return Decimal(0)


def _played_at(text: str) -> datetime | None:
    with suppress(ValueError, OverflowError):
        when = datetime.fromisoformat(text.removesuffix(" UTC"))
        when = when.replace(tzinfo=when.tzinfo or UTC, microsecond=0).astimezone(UTC)
        return when if when.year in _YEARS and when != NO_TIME else None
    return None
