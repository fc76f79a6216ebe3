"""How PokerStars text writes names, amounts, cards and hands."""

from collections.abc import Iterable, Sequence
from decimal import Decimal
from unicodedata import normalize

from feltwise.records.formats.pokerstars.header import NUMERALS
from feltwise.records.formats.pokerstars.reader import OPENING
from feltwise.records.units import SIGNS
from feltwise.rules.best_hand import BestHand
from feltwise.rules.cards import TWO, Card
from feltwise.rules.ranking import Category

_LONGEST_NAME = 200
_LOW_RANKS = ("Deuce", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine")
_RANKS = dict(enumerate((*_LOW_RANKS, "Ten", "Jack", "Queen", "King", "Ace"), start=TWO))
_PLURALS = {rank: "Sixes" if name == "Six" else f"{name}s" for rank, name in _RANKS.items()}
_HANDS = {
    Category.HIGH_CARD: "high card {high}",
    Category.PAIR: "a pair of {highs}",
    Category.TWO_PAIR: "two pair, {highs} and {lows}",
    Category.THREE_OF_A_KIND: "three of a kind, {highs}",
    Category.STRAIGHT: "a straight, {low} to {high}",
    Category.FLUSH: "a flush, {high} high",
    Category.FULL_HOUSE: "a full house, {highs} full of {lows}",
    Category.FOUR_OF_A_KIND: "four of a kind, {highs}",
    Category.STRAIGHT_FLUSH: "a straight flush, {low} to {high}",
    Category.ROYAL_FLUSH: "a Royal Flush",
}


def one_line(name: str) -> str:
    """A name that can neither break a line nor open a hand."""
    line = "".join(c if c.isprintable() else " " for c in normalize("NFC", name[:_LONGEST_NAME]))
    line = line.strip()
    return line.replace("#", "") if OPENING.search(f"{line}:") else line


def distinct_names(players: Sequence[str]) -> list[str]:
    """The text tells players apart by name alone."""
    names: list[str] = []
    for seat, player in enumerate(players):
        name = one_line(player) or f"p{seat + 1}"
        while name in names:
            name += f" {seat + 1}"
        names.append(name)
    return names


def money_text(amount: int | Decimal, currency: str | None) -> str:
    return SIGNS.get(currency or "", "") + f"{Decimal(amount):.2f}".removesuffix(".00")


def bracketed(cards: Iterable[Card]) -> str:
    return f"[{' '.join(map(str, cards))}]"


def hand_name(best: BestHand) -> str:
    ranks = best.strength.ranks
    return _HANDS[best.category].format(
        high=_RANKS[ranks[0]],
        low=_RANKS[ranks[-1]],
        highs=_PLURALS[ranks[0]],
        lows=_PLURALS[ranks[:4][-1]],
    )


def pot_name(index: int, pots: int) -> str:
    if not index:
        return "main pot" if pots > 1 else "pot"
    return f"side pot-{index}" if pots > 2 else "side pot"


def roman(number: int) -> str:
    numeral = ""
    for letters, value in NUMERALS.items():
        times, number = divmod(number, value)
        numeral += letters * times
    return numeral


def ordinal(place: int) -> str:
    endings = {} if 11 <= place % 100 <= 13 else {1: "st", 2: "nd", 3: "rd"}
    return f"{place}{endings.get(place % 10, 'th')}"
