"""The summary that ends a hand of PokerStars text. Converters abridge and reword it freely."""

import re
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from feltwise.records.formats.pokerstars.amounts import AMOUNT, chips
from feltwise.records.formats.pokerstars.payments import FEES, extra_in, note_payment
from feltwise.records.formats.transcript import Payment, Transcript
from feltwise.rules.cards import Cards, parse_cards

RUNS = {0: "", 1: "FIRST ", 2: "SECOND ", 3: "THIRD "}
RUN_OF = {word: run for run, word in RUNS.items()}
SEAT_NUMBER = re.compile(r"Seat ([0-9]{1,2}): ")
_CHAIRS = {f"Seat {number:0{digits}}": number - 1 for number in range(100) for digits in (1, 2)}
_TOTAL = re.compile(rf"Total pot:? *\(?({AMOUNT})([^|]*\|.*|.*)", re.IGNORECASE)
_FEE = re.compile(rf"\b({FEES}):? *\(?({AMOUNT})", re.IGNORECASE)
_BOARD = re.compile(r"(FIRST |SECOND |THIRD |)Board:? *\[([^][]*)\]", re.IGNORECASE)
_SEAT_NAMES = re.compile(r" *(?:\([a-z/ ]+\) *)*")
_OUTCOME = re.compile(
    r"(?:[a-z ]*(?:\([^()]*\))?[a-z ]* time bank card[^,]*, )*"
    r"(?:(?P<verb>showed|mucked) \[(?P<cards>[^][]*)\]|mucked$"
    r"|(?P<fold>folded (?:before|on the) (?:Flop|Turn|River))|(?:collected|won) \(.*\))"
)
_CLIENTS_WORDS = (
    *("folded before Flop", "folded on the Flop", "folded on the Turn", "folded on the River"),
    *("showed [", "mucked [", "collected (", "won ("),
)
_WON = re.compile(rf"\b(?:won|collected) (?:\(({AMOUNT})\)|({AMOUNT})(?= with|$))")
_CASH_OUT = re.compile(rf", (?:EV Cashout|Cashout (Risk)) \(({AMOUNT})\)")


class _Outcome(NamedTuple):
    showed: bool
    cards: Cards
    folded: bool  # in the clients' own words
    dealt_in: bool  # a converter may fold a player who sat out
    extra: str | None  # the amount of a jackpot or the like


class SummaryReader:
    def __init__(self, text: Transcript) -> None:
        self._text = text
        self._told: dict[str, _Outcome] = {}
        self._words: dict[str, str] = {}
        self._goes_on = False  # past the total
        self._last_line = 0

    def read(self, number: int, line: str) -> None:
        text, self._last_line = self._text, number
        label, colon, words = line.partition(": ")
        if colon and (chair := _CHAIRS.get(label)) is not None:
            self._goes_on = True
            name, words = text.names.get(chair), words.lstrip()
            if name and words.startswith(name):
                self._seat(number, name, words[len(name) :])
        elif not text.result_line and (total := _TOTAL.fullmatch(line)):
            text.result_line, text.total = number, chips(total[1], text.units.places)
            text.fees = _fees(total[2], text.units.places)
        elif board := _BOARD.fullmatch(line):
            self._goes_on = True
            if cards := parse_cards(board[2]):
                text.boards.setdefault(RUN_OF[board[1].upper()], cards)
        elif not line.endswith('"'):  # as chat does
            note_payment(text, number, line)

    def _seat(self, number: int, name: str, words: str) -> None:
        if outcome := _outcome(words):
            self._told[name], self._words[name] = outcome, words
            if outcome.showed:
                self._text.showed.add(name)
            if outcome.cards:
                self._text.learn(number, name, outcome.cards)
            if outcome.extra and not self._text.tournament:
                paid = chips(outcome.extra, self._text.units.places)
                self._text.note_payment(Payment(number, name, paid, name + words))

    @property
    def dealt_in(self) -> set[str]:
        return {name for name, outcome in self._told.items() if outcome.dealt_in}

    def finish(self) -> None:
        """It stands in for any lines of winnings and cash-outs that the hand lacks."""
        text = self._text
        for name, words in self._words.items():
            if "Cashout" in words and name not in text.outside_pot:
                text.outside_pot[name] = sum(
                    chips(amount, text.units.places) * (-1 if risk else 1)
                    for risk, amount in _CASH_OUT.findall(words)
                )
        if not text.collected:
            for name, words in self._words.items():
                won = [chips("".join(amount), text.units.places) for amount in _WON.findall(words)]
                if won and name not in text.cashed_out:
                    text.collected[name] = sum(won)
        text.rake = sum(text.fees) if text.fees else None
        taken = (text.total or 0) - sum(text.collected.values())
        if taken in accumulate(text.fees):  # a later one, such as a tax, may not come from the pot
            text.rake = taken
        if not text.result_line and self._told:
            text.result_line = self._last_line

    @property
    def is_whole(self) -> bool:
        """A cut one stops before its rake, or gives the first seats only: and then either tells of
        folds as a client does, which lists everyone, or has not reached a winner."""
        text = self._text
        told = {name: outcome for name, outcome in self._told.items() if name in text.players}
        if text.cashed_out and not self._goes_on:
            return False  # what the house kept would make up for a rake that has lost its cents
        if not (text.fees or self._goes_on):
            return text.total == sum(text.collected.values())
        if not told or len(told) >= len(text.players):
            return bool(text.result_line)
        by_chair = sorted(text.players, key=text.chairs.__getitem__)
        if by_chair[: len(told)] != list(told):
            return True
        in_full = any(outcome.folded for outcome in told.values())
        return not in_full and told.keys() >= text.collected.keys()


@lru_cache(maxsize=256)
def _fees(words: str, places: int) -> list[int]:
    return [chips(amount, places) for _name, amount in _FEE.findall(words)]


@lru_cache(maxsize=256)
def _outcome(words: str) -> _Outcome | None:
    """A converter may use any words. None only for a client's that are cut short."""
    words = _SEAT_NAMES.sub("", words, count=1)
    extra = extra_in(words)
    if found := _OUTCOME.match(words):
        cards = parse_cards(found["cards"] or "")
        return _Outcome(found["verb"] == "showed", cards, bool(found["fold"]), True, extra)
    begun = words != "folded" and any(whole.startswith(words) for whole in _CLIENTS_WORDS)
    unclosed = any(words.count(left) > words.count(right) for left, right in ("()", "[]"))
    return None if begun or unclosed else _Outcome(False, (), False, False, extra)
