"""The hands that one term of a range names, such as `A5s-A2s`, `AhTh+`, `Kxs` or `15%`."""

import re
from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from feltwise.base.language import _
from feltwise.odds.errors import InvalidRange
from feltwise.odds.grid import HandClass, combo, every_class
from feltwise.odds.ranges import top_classes
from feltwise.rules.cards import (
    ACE,
    RANK_LETTERS,
    RANKS_BY_LETTER,
    SUIT_SYMBOLS,
    Card,
    Cards,
    parse_cards,
)
from feltwise.rules.errors import InvalidCard, Rule
from feltwise.rules.variants import Variant

RANDOM = ("random", "any", "*")
NUMBER = r"(\d{1,9}+\.?\d*+|\.\d++)"

_SUIT_LETTERS = str.maketrans({symbol: letter for letter, symbol in SUIT_SYMBOLS.items()})
_TOP = re.compile(rf"(?:TOP)?(?:{NUMBER}%?-)?{NUMBER}%(?:6H)?")
_RANK, _SUIT = "[2-9TJQKA]", "[CDHS]"
_HAND = rf"(?:{_RANK}{_SUIT}{_RANK}{_SUIT}|{_RANK}{_RANK}[SO]?)"
_RUN = re.compile(rf"({_HAND})(?:(\+)|(-)({_HAND})?)?")
_WILD = re.compile(rf"({_RANK}|\*)(?:\*|({_SUIT})\*({_SUIT})?)")
_SPELLINGS = [
    (re.compile(pattern), usual)
    for pattern, usual in {
        r"\$(?=[SO])": "",  # AK$s
        rf"({_RANK})([W-Z])\1(?!\2)[W-Z]": r"\1\1",  # AxAy
        rf"({_RANK})([W-Z])({_RANK})\2": r"\1\3S",  # AxKx
        rf"({_RANK})[W-Z]({_RANK})[W-Z]": r"\1\2O",  # AxKy
        rf"(?<!\w)({_RANK})({_RANK})({_SUIT})({_SUIT})": r"\1\3\2\4",  # AKhh
        rf"^({_RANK})(?!\1)({_RANK}[SO]?-)({_RANK}[SO]?)$": r"\1\2\1\3",  # A2-5s
    }.items()
]
_ANY_KICKER = re.compile(rf"([3-9TJQKA]{_SUIT}?)X([CDHSO]?)")


class _End(NamedTuple):
    """One hand of a run."""

    low: int
    high: int
    suits: str  # `s`, `o`, nothing for both, or the high card's and the low card's

    @classmethod
    def of(cls, text: str) -> "_End":
        if len(text) == 4:
            low, high = sorted(parse_cards(text), key=lambda card: card.rank)
            suits = high.suit + low.suit
            return cls(low.rank, high.rank, suits if low.rank < high.rank else _in_order(suits))
        first, second = RANKS_BY_LETTER[text[0]], RANKS_BY_LETTER[text[1]]
        return cls(min(first, second), max(first, second), text[2:].lower())

    @property
    def combos(self) -> list[Cards]:
        low, high, suits = self
        if len(suits) == 2:
            return [combo((Card(high, suits[0]), Card(low, suits[1])))]
        kinds = [False] if low == high else [suits == "s"] if suits else [True, False]
        return [hole for suited in kinds for hole in HandClass(high, low, suited).combos]


def _in_order(suits: str) -> str:
    return "".join(sorted(suits))


def names_classes(term: str) -> bool:
    """And so cannot be meant for exact cards."""
    found = _RUN.fullmatch(term.translate(_SUIT_LETTERS).upper().replace("10", "T"))
    return "%" in term or bool(found and (len(found[1]) < 4 or found[2] or found[3]))


def hands_of(term: str, variant: Variant) -> Sequence[Cards]:
    text = term.translate(_SUIT_LETTERS).upper()
    if term.lower() in RANDOM:
        classes = every_class(variant)
    elif found := _TOP.fullmatch(text):
        start, end = float(found[1] or 0) / 100, float(found[2]) / 100
        if not start <= end <= 1:
            cause = _("{term} is not a share of hands: write 15%, or 5%-15%.")
            raise InvalidRange(cause.format(term=repr(term[:20])))
        classes = top_classes(variant, end)[len(top_classes(variant, start)) :]
    elif found := _RUN.fullmatch(text := _as_usual(text, variant)):
        return [hole for hand in _run(found, term, variant) for hole in hand.combos]
    elif found := _WILD.fullmatch(text):
        return _wild(found[1], found[2] or "", found[3] or "", variant)
    else:
        return [combo(_two_cards(term))]
    return [hole for hands in classes for hole in hands.combos]


def _as_usual(text: str, variant: Variant) -> str:
    text = text.replace("10", "T")
    if _RUN.fullmatch(text):
        return text
    if found := _ANY_KICKER.fullmatch(text):
        lowest = RANK_LETTERS[variant.ranking.lowest_rank]
        return text if text[0] == lowest else f"{found[1]}{lowest}{found[2]}+"
    for spelling, usual in _SPELLINGS:
        text = spelling.sub(usual, text)
    return text


def _run(found: re.Match[str], term: str, variant: Variant) -> list[_End]:
    first = last = _End.of(found[1])
    pair, lowest = first.low == first.high, variant.ranking.lowest_rank
    if found[4]:
        last = _End.of(found[4])
    elif found[2]:
        last = first._replace(low=ACE, high=ACE) if pair else first._replace(low=first.high - 1)
    elif found[3]:
        last = first._replace(low=lowest, high=lowest if pair else first.high)
    suits = {first.suits, last.suits} - {""} or {""}  # one end may speak for both
    if pair and suits & {"s", "o"}:
        cause = _("{term}: a pair is neither suited nor offsuit.")
        raise InvalidRange(cause.format(term=repr(term[:20])))
    first, last = sorted([first, last])
    climbs = first.high - first.low == last.high - last.low  # both cards rise, as pairs do
    if len(suits) > 1 or not (climbs or first.high == last.high > last.low):
        cause = _("{term} is not a run of hands, such as 99-55, A5s-A2s or T9s-65s.")
        raise InvalidRange(cause.format(term=repr(term[:20])))
    _require_in_deck(first.low, variant)
    steps = range(last.low - first.low + 1)
    return [_End(first.low + step, first.high + step * climbs, *suits) for step in steps]


def _wild(rank: str, suit: str, other_suit: str, variant: Variant) -> list[Cards]:
    """`A*`, `Ah*` or `*h*h`, where a star is any rank."""
    if rank != "*":
        _require_in_deck(RANKS_BY_LETTER[rank], variant)
    named = [card for card in variant.deck if rank == "*" or card.rank == RANKS_BY_LETTER[rank]]
    firsts = [card for card in named if suit.lower() in card.suit]
    seconds = [card for card in variant.deck if other_suit.lower() in card.suit]
    return [combo(hole) for hole in product(firsts, seconds) if hole[0] != hole[1]]


def _require_in_deck(rank: int, variant: Variant) -> None:
    if rank < variant.ranking.lowest_rank:
        raise InvalidRange(Rule.NOT_IN_DECK.tell(cards=RANK_LETTERS[rank], game=variant.name))


def _two_cards(term: str) -> Cards:
    try:
        cards = parse_cards(term)
    except InvalidCard:
        cards = ()
    if len(cards) != 2:
        cause = _(
            "{term} is not a hand or a range: write the like of "
            "AhKh, QQ+, AKs, A5s-A2s, KQo:0.5, 15% or random."
        )
        raise InvalidRange(cause.format(term=repr(term[:20])))
    return cards
