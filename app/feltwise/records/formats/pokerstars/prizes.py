"""The places, prizes and bounties that a PokerStars tournament hand announces."""

import re
from dataclasses import replace
from decimal import Decimal

from feltwise.records.formats.pokerstars.header import AMOUNT, money
from feltwise.records.record import Knockout, Placing, TournamentFacts
from feltwise.records.units import currency_of

_POINTS = ("FPP", "SC")
_FINISH = re.compile(
    r"(?P<name>.+) (?:(?P<first>wins)|finished) the tournament"
    r"(?: in (?P<place>[0-9]{1,8})(?:st|nd|rd|th) place)?"
    rf"(?: and receive[sd] (?P<prize>{AMOUNT})(?=\.?$| -))?.*"
)
_BOUNTY = re.compile(
    rf"(?P<names>.+) (?:wins|split) (?:the )?(?P<prize>{AMOUNT}) (?:bounty )?"
    r"for (?:eliminating|splitting the elimination of) (?P<loser>.+?)"
    r"(?: and their own bounty increases by .*)?"
)


def with_results(
    tournament: TournamentFacts, remarks: list[str], players: tuple[str, ...]
) -> TournamentFacts:
    finishes, knockouts, prizes = [], [], []
    for line in remarks:
        if " tournament" not in line and " eliminati" not in line:
            continue
        if (found := _FINISH.fullmatch(line)) and found["name"] in players:
            place = 1 if found["first"] else int(found["place"] or 0) or None
            prize = money(found["prize"]) if found["prize"] else None
            finishes.append(Placing(players.index(found["name"]), place, prize))
            prizes.append(found["prize"] or "")
        elif (found := _BOUNTY.fullmatch(line)) and found["loser"] in players:
            loser, winners = players.index(found["loser"]), _seats(found["names"], players)
            for seat in winners:
                share = round(money(found["prize"]) / len(winners), 2)
                knockouts.append(Knockout(seat, loser, share))
            prizes.append(found["prize"])
    if not prizes:
        return tournament
    paid_out = next(filter(None, map(currency_of, prizes)), None)
    if paid_out and tournament.currency in _POINTS:  # which must not be set against money
        tournament = replace(tournament, currency=None, buy_in=None, fee=Decimal(0))
    currency = tournament.currency or paid_out  # a freeroll names none
    return replace(
        tournament, currency=currency, finishes=tuple(finishes), knockouts=tuple(knockouts)
    )


def _seats(names: str, players: tuple[str, ...]) -> list[int]:
    if names in players:
        return [players.index(names)]
    return [seat for seat, name in enumerate(players) if f", {name}, " in f", {names}, "]
