"""Finding the sums in lines that are not understood, so that none is lost from a result."""

import re

from feltwise.records.formats.pokerstars.amounts import AMOUNT, chips
from feltwise.records.formats.transcript import PAYS, Payment, Transcript

FEES = "Rake|Jackpot(?: Rake)?|JP|BBJ|Bingo|Fortune|Tax|Fee"
_EXTRAS = rf"\b(?:{FEES}|insurance|bonus|bounty|prize|reward|promotion|tip)\b"
_SUM = rf"(?<![\w#.,/-])(?P<amount>(?>{AMOUNT}))(?![\w%/-])"
_PAID = re.compile(rf":? +(?:(?:has|is|was) )?{PAYS}.*?{_SUM}", re.IGNORECASE)
_BEFORE_A_SUM = re.compile(rf"{_EXTRAS}[a-z :(]{{0,40}}{_SUM}", re.IGNORECASE)
_AFTER_A_SUM = re.compile(rf"{_SUM}[a-z )]{{1,40}}{_EXTRAS}", re.IGNORECASE)
_AS_A_FEE = re.compile(rf"\b(?:pays?|paid|charged|contribut\w+)\b.*\b(?:{FEES})\b", re.IGNORECASE)


def extra_in(words: str) -> str | None:
    """The amount of a jackpot, a bonus or the like."""
    found = _BEFORE_A_SUM.search(words) or _AFTER_A_SUM.search(words)
    return found["amount"] if found else None


def note_payment(text: Transcript, number: int, line: str) -> None:
    """If the line names a player, and tells of one."""
    if text.tournament:
        return
    named = [
        name for name in text.chairs if f" {name} " in f" {line.rstrip('.!')} ".replace(":", " ")
    ]
    first = [name for name in text.chairs if line.startswith((f"{name} ", f"{name}:"))]
    if not (name := max(first or named, key=len, default="")):
        return
    words = line.replace(name, "", 1)
    paid = _PAID.match(words) if first else None
    if amount := paid["amount"] if paid else extra_in(words):
        fee = bool(_AS_A_FEE.search(words))
        text.note_payment(Payment(number, name, chips(amount, text.units.places), line, fee))
