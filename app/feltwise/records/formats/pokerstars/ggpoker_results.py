"""GGPoker's tournament summaries, which alone tell what a tournament cost and paid."""

import re
from dataclasses import replace
from decimal import Decimal

from feltwise.base.language import _
from feltwise.records.formats.limits import MAX_LABEL
from feltwise.records.formats.pokerstars.amounts import AMOUNT, money
from feltwise.records.formats.pokerstars.prizes import FACE_VALUE
from feltwise.records.formats.text import Lines
from feltwise.records.record import GGPOKER, BadRecord, TournamentFacts, TournamentResult
from feltwise.records.units import currency_of
from feltwise.rules.errors import Refused

OPENING = re.compile(r"Tournament #([0-9A-Z_]{1,40}), ")
_MOST_LINES = 30
_COST = re.compile(r"^Buy-?in: (.+)", re.IGNORECASE | re.MULTILINE)
_PLACE = re.compile(r"^(?:You finished .* in )?([0-9]{1,8})(?:st|nd|rd|th)\b", re.MULTILINE)
_AGAIN = re.compile(r"\b([0-9]{1,3}) re-?entr|\bre-?entered ([0-9]{1,3})\b")
_END = re.compile(r"^You .*?(?:received (?:a total of )?(.+)|advanced to .+)\.$", re.MULTILINE)
_NO_MONEY = re.compile(r"0|[0-9,]+ chips")  # as a first day pays


class Summaries:
    """A file may hold any number, with hands between them."""

    def __init__(self) -> None:
        self._texts: list[list[str]] = []

    def noted_in(self, lines: Lines) -> Lines:
        room = 0
        for numbered in lines:
            line = numbered[1]
            if "Tournament #" in line and OPENING.match(line.lstrip()):
                self._texts.append([])
                room = _MOST_LINES
            if room:
                self._texts[-1].append(" ".join(line[:MAX_LABEL].split()))
                room -= 1
            yield numbered

    def read(self, file: str) -> list[BadRecord]:
        """None is a hand, and only an import has a use for its `result`."""
        found = []
        for text in map("\n".join, self._texts):
            opening, cost = OPENING.match(text), _COST.search(text)
            if not (opening and cost):  # as where a mail has broken a hand's first line
                continue
            try:
                result = _result(opening[1], cost[1], text)
            except Refused as error:
                found.append(BadRecord(file, (), str(error), file=file))
            else:
                cause = _("This is a tournament's summary, which holds no hand.")
                found.append(BadRecord(file, (), cause, file=file, site=GGPOKER, result=result))
        return found


def _result(id: str, cost: str, text: str) -> TournamentResult:
    end = _END.search(text)
    values = FACE_VALUE.findall(end[1] or "") if end else []
    if not end or len(currencies := set(map(currency_of, values))) > 1:
        raise Refused(_("The tournament's summary does not say what you won."))
    again = _AGAIN.search(end[0])
    entry = _entry(id, cost, 1 + int(again[1] or again[2]) if again else 1)
    prize = sum(map(money, values), Decimal(0))
    paid_in = currencies.pop() if prize else entry.currency
    unpriced = end[1] and not values and not _NO_MONEY.fullmatch(end[1])
    if unpriced or (entry.buy_in and paid_in != entry.currency):  # they make no return together
        entry = TournamentFacts(entry.id)
    place = _PLACE.search(text, 0, end.end()) if end[1] else None  # none for whoever plays on
    entry = replace(entry, currency=paid_in or next(iter(currencies), None))
    return TournamentResult(GGPOKER, entry, int(place[1]) or None if place else None, prize)


def _entry(id: str, cost: str, entries: int) -> TournamentFacts:
    """Here the prize pool's part comes first, then the fee, and then the bounty."""
    amounts = re.findall(AMOUNT, cost)
    if not amounts:
        return TournamentFacts(id, Decimal(0) if "free" in cost.lower() else None)
    parts = [money(str(money(amount) * entries)) for amount in amounts]
    fee, bounty, *_rest = *parts[1:], Decimal(0), Decimal(0)
    return TournamentFacts(id, sum(parts, Decimal(0)), fee, bounty, currency_of(amounts[0]))
