"""The places, prizes and bounties that a PokerStars tournament hand announces."""

import re
from dataclasses import replace
from decimal import Decimal

from feltwise.records.formats.pokerstars.amounts import AMOUNT, SIGN, money
from feltwise.records.formats.transcript import Transcript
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
    rf"(?: and their own bounty increases by (?:.* to (?P<own>{AMOUNT})|.*))?"
)
OWN_BOUNTY = "collects their own bounty of"
_OWN_BOUNTY = re.compile(rf"(?P<name>.+) {OWN_BOUNTY} (?P<prize>{AMOUNT})")
_TICKET = re.compile(
    r"(?P<name>.+?) (?:finished the tournament .*and receive[sd]|wins the tournament and receives"
    r"|wins) an? (?P<ticket>.*\bticket\b.*|entry to tournament.*)",
    re.IGNORECASE,
)
FACE_VALUE = re.compile(rf"(?={SIGN})(?>{AMOUNT})(?! ?(?:[KM]|Million|Gtd)\b)", re.IGNORECASE)
_ON_THEIR_HEAD = re.compile(rf"({AMOUNT}) bounty")


def with_results(
    text: Transcript, tournament: TournamentFacts, remarks: list[str], seats: dict[str, str]
) -> TournamentFacts:
    """`seats` has what each seat's line says after the stack, which is its bounty."""
    if not remarks:
        return tournament
    results = _Results(text.players)
    results.heads = {n: m[1] for n, words in seats.items() if (m := _ON_THEIR_HEAD.match(words))}
    for line in remarks:
        results.read(line)
    results.award_own_bounty()
    paid_out = next(filter(None, map(currency_of, results.amounts)), None)
    if paid_out and tournament.currency in _POINTS:  # which must not be set against money
        tournament = replace(tournament, currency=None, buy_in=None, fee=Decimal(0))
    if text.hero in results.unpriced:  # or the entry would count as money lost
        tournament = replace(tournament, buy_in=None, fee=Decimal(0), bounty=Decimal(0))
    return replace(
        tournament,
        currency=tournament.currency or paid_out,  # a freeroll names none
        finishes=tuple(results.finishes.values()),
        knockouts=tuple(results.knockouts),
    )


class _Results:
    def __init__(self, players: tuple[str, ...]) -> None:
        self._players = players
        self.heads: dict[str, str] = {}  # the bounty on each
        self.finishes: dict[str, Placing] = {}
        self.knockouts: list[Knockout] = []
        self.amounts: list[str] = []
        self.unpriced: set[str] = set()  # who won a ticket that names no value

    def read(self, line: str) -> None:
        players = self._players
        if " tournament" in line and (found := _FINISH.fullmatch(line)):
            place = 1 if found["first"] else int(found["place"] or 0) or None
            self._finish(found["name"], place, found["prize"])
        if ("icket" in line or " entry " in line) and (found := _TICKET.fullmatch(line)):
            value = FACE_VALUE.search(found["ticket"])
            self._finish(found["name"], None, value and value[0])
            if not value:
                self.unpriced.add(found["name"])
        elif " eliminati" in line and (found := _BOUNTY.fullmatch(line)):
            winners = _seats(found["names"], players) if found["loser"] in players else []
            for seat in winners:
                self._knockout(seat, players.index(found["loser"]), found["prize"], len(winners))
            if found["own"]:
                self.heads[found["names"]] = found["own"]
        elif OWN_BOUNTY in line and (found := _OWN_BOUNTY.fullmatch(line)):
            self.heads[found["name"]] = found["prize"]

    def award_own_bounty(self) -> None:
        """The champion takes it too, and the prize that the text names leaves it out."""
        for name, finish in self.finishes.items():
            if finish.place == 1 and name in self.heads:
                self._knockout(finish.seat, finish.seat, self.heads[name])

    def _finish(self, name: str, place: int | None, prize: str | None) -> None:
        """A ticket may come on a line of its own, before or after the place."""
        if name in self._players:
            finish = self.finishes.get(name, Placing(self._players.index(name), None))
            won = (finish.prize or 0) + money(prize) if prize else finish.prize
            self.finishes[name] = Placing(finish.seat, place or finish.place, won)
            self.amounts.append(prize or "")

    def _knockout(self, seat: int, loser: int, prize: str, ways: int = 1) -> None:
        self.knockouts.append(Knockout(seat, loser, round(money(prize) / ways, 2)))
        self.amounts.append(prize)


def _seats(names: str, players: tuple[str, ...]) -> list[int]:
    if names in players:
        return [players.index(names)]
    return [seat for seat, name in enumerate(players) if f", {name}, " in f", {names}, "]
