"""Ranges as players write them: `QQ+, AKs, A5s-A2s, KQo:0.5, AhKh, 15%`."""

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import groupby

from feltwise.base.plain_text import plain
from feltwise.odds.errors import InvalidRange
from feltwise.odds.grid import HandClass, combo, grid
from feltwise.odds.ranges import Range, top_classes
from feltwise.rules.cards import ACE, RANK_LETTERS, UNKNOWN, Cards, cards_text, parse_cards
from feltwise.rules.errors import InvalidCard, Rule
from feltwise.rules.variants import Variant

LONGEST = 100_000
"""Characters. Every hand, each with a weight of its own, takes about 35,000."""
MOST_TERMS = 1_500
"""That differ. There are 1,326 hands."""

_RANDOM = ("random", "any", "*")
_RANKS = {letter: rank for rank, letter in RANK_LETTERS.items()}
_AS_SPACES = str.maketrans(dict.fromkeys("[];\"'“”", " "))
_LOOSE_SPACE = re.compile(r" (?=[-:+%])|(?<=[-:]) |(?<=\btop) ", re.IGNORECASE)
# Programs write ranges with no spaces, so `AA:0,22` and `AA,22,5%` do hold twos.
_DECIMAL_COMMA = re.compile(r": ?0,(?!([2-9])\1\b)\d++(?![\w+:-])|(?<![\w:.%,])\d{1,2},\d%")
_NUMBER = r"(\d{1,9}\.?\d*|\.\d+)"
_WEIGHT = re.compile(rf"{_NUMBER}(%?)")
_TOP = re.compile(rf"(?:TOP)?(?:{_NUMBER}%?-)?{_NUMBER}%")
_CLASS = r"([2-9TJQKA])([2-9TJQKA])([SO]?)"
_CLASSES = re.compile(rf"{_CLASS}(?:(\+)|-{_CLASS})?")


def parse_player(text: str, variant: Variant) -> Cards | Range | None:
    """What one player holds: exact cards, a range, or None for a random hand."""
    words = _words(text)
    if not words:
        raise InvalidRange("A player needs a hand, a range or 'random'.")
    if len(words) == 1 and words[0].lower() in _RANDOM:
        return None
    try:
        cards = parse_cards(" ".join(words))
    except InvalidCard:
        if variant.must_use and not any(map(_names_classes, words)):
            raise
        return parse_range(text, variant)
    if cards == (UNKNOWN,) * variant.hole_cards:
        return None
    several = len(cards) > variant.hole_cards and len(words) > 1 and not variant.must_use
    if several and all(len(parse_cards(word)) == 2 for word in words):
        return parse_range(text, variant)
    return cards


def parse_range(text: str, variant: Variant) -> Range:
    """Where a hand is named twice, the later weight stands."""
    Range(variant)  # refuses a game that has no ranges
    terms = dict.fromkeys(reversed(_terms(_words(text))))  # the last of each repeated term
    if len(terms) > MOST_TERMS:
        raise InvalidRange(f"A range may have at most {MOST_TERMS:,} terms.")
    weights: dict[Cards, float] = {}
    for term in reversed(terms):
        hands, colon, weight = term.partition(":")
        weights |= dict.fromkeys(_hands(hands, variant), _weight(weight) if colon else 1.0)
    return Range(variant, weights)


def _words(text: str) -> list[str]:
    if len(text) > LONGEST:
        raise InvalidRange(f"A range may be at most {LONGEST:,} characters long.")
    spaced = " ".join(plain(text).translate(_AS_SPACES).split())
    if found := _DECIMAL_COMMA.search(spaced):
        raise InvalidRange(
            f"{found[0][:20]!r} could mean two things: write a decimal with a point, "
            "or put a space after the comma."
        )
    return _LOOSE_SPACE.sub("", spaced).replace(",", " ").split()


def _terms(words: list[str]) -> list[str]:
    """Joins `Ah Kh` into one term."""
    terms: list[str] = []
    for word in words:
        if terms and _is_card(terms[-1]) and _is_card(word.partition(":")[0]):
            terms[-1] += word
        else:
            terms.append(word)
    return terms


def _is_card(word: str) -> bool:
    try:
        return len(parse_cards(word)) == 1
    except InvalidCard:
        return False


def _names_classes(word: str) -> bool:
    return "%" in word or bool(_CLASSES.fullmatch(word.upper()))


def _weight(text: str) -> float:
    found = _WEIGHT.fullmatch(text)
    weight = found and Decimal(found[1]) / (100 if found[2] else 1)
    if weight is None or weight > 1:
        raise InvalidRange(f"{text[:20]!r} is not a weight: write 0 to 1, or 0% to 100%.")
    return float(weight)


def _hands(term: str, variant: Variant) -> Sequence[Cards]:
    if term.lower() in _RANDOM:
        classes = [hands for row in grid(variant) for hands in row]
    elif found := _TOP.fullmatch(term.upper()):
        start, end = float(found[1] or 0) / 100, float(found[2]) / 100
        if not start <= end <= 1:
            raise InvalidRange(f"{term[:20]!r} is not a share of hands: write 15%, or 5%-15%.")
        classes = top_classes(variant, end)[len(top_classes(variant, start)) :]
    elif found := _CLASSES.fullmatch(term.upper().replace("10", "T")):
        classes = _classes(found, variant)
    else:
        return [combo(_two_cards(term))]
    return [hole for hands in classes for hole in hands.combos]


def _two_cards(term: str) -> Cards:
    try:
        cards = parse_cards(term)
    except InvalidCard:
        cards = ()
    if len(cards) != 2:
        raise InvalidRange(
            f"{term[:20]!r} is not a hand or a range: write the like of "
            "AhKh, QQ+, AKs, A5s-A2s, KQo:0.5, 15% or random."
        )
    return cards


def _classes(found: re.Match[str], variant: Variant) -> list[HandClass]:
    term, kind, plus = found[0].replace("S", "s").replace("O", "o"), found[3], found[4]
    low, high = sorted(_RANKS[letter] for letter in found.group(1, 2))
    if low == high and kind:
        raise InvalidRange(f"{term!r}: a pair is neither suited nor offsuit.")
    to_low, to_high = low, high
    if plus:
        to_low, to_high = (ACE, ACE) if low == high else (high - 1, high)
    elif found[5]:
        to_low, to_high = sorted(_RANKS[letter] for letter in found.group(5, 6))
    (low, high), (to_low, to_high) = sorted([(low, high), (to_low, to_high)])

    climbs = high - low == to_high - to_low  # both cards rise together, as pairs do
    if (found[5] and found[7] != kind) or not (climbs or high == to_high > to_low):
        raise InvalidRange(f"{term!r} is not a run of hands, such as 99-55, A5s-A2s or T9s-65s.")
    if low < variant.ranking.lowest_rank:
        raise InvalidRange(Rule.NOT_IN_DECK.tell(cards=RANK_LETTERS[low], game=variant.name))
    suited = [False] if low == high else [kind == "S"] if kind else [True, False]
    steps = range(to_low - low + 1)
    return [HandClass(high + step * climbs, low + step, each) for step in steps for each in suited]


def range_text(hands: Range) -> str:
    """Compact text that `parse_range` reads back as the same range."""
    rows = grid(hands.variant)
    pairs = [row[place] for place, row in enumerate(rows)]
    suited = [row[place + 1 :] for place, row in enumerate(rows)]
    offsuit = [column[place + 1 :] for place, column in enumerate(zip(*rows, strict=True))]
    if hands.fraction == 1:
        return "100%"
    return ", ".join(term for line in (pairs, *suited, *offsuit) for term in _line(hands, line))


def portable_text(hands: Range) -> str:
    """As solvers read a range: `AA,AKs:0.5,AhQh:0.25`. They differ over runs and percentages, and
    over a hand that is named twice, so it has none of those."""
    classes = (each for row in grid(hands.variant) for each in row)
    return ",".join(term for each in classes for term in _line(hands, [each]))


def _line(hands: Range, line: Sequence[HandClass]) -> Iterator[str]:
    """`line` is the pairs, or one high card's kickers, best first."""

    def even_weight(each: HandClass) -> float | None:
        weights = {hands.weights.get(hole, 0) for hole in each.combos}
        return weights.pop() if len(weights) == 1 else None

    for weight, group in groupby(line, even_weight):
        run = list(group)
        if weight is None:
            holes = (hole for each in run for hole in each.combos if hole in hands.weights)
            yield from (_weighted(cards_text(hole), hands.weights[hole]) for hole in holes)
        elif weight and len(run) == 1:
            yield _weighted(str(run[0]), weight)
        elif weight:
            yield _weighted(f"{run[-1]}+" if run[0] == line[0] else f"{run[0]}-{run[-1]}", weight)


def _weighted(term: str, weight: float) -> str:
    return term if weight == 1 else f"{term}:{Decimal(repr(weight)):f}"
