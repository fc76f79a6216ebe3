"""Ranges as players and their programs write them: `QQ+, AKs, KQo:0.5, 99@25, AhKh, 15%`."""

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import groupby

from feltwise.base.language import _, current
from feltwise.base.plain_text import plain
from feltwise.odds.errors import InvalidRange
from feltwise.odds.grid import HandClass, every_class, grid
from feltwise.odds.range_terms import NUMBER, RANDOM, hands_of, names_classes
from feltwise.odds.ranges import Range
from feltwise.rules.cards import UNKNOWN, Cards, cards_text, parse_cards
from feltwise.rules.errors import InvalidCard
from feltwise.rules.variants import Variant

LONGEST = 100_000
"""Characters. Every hand, each with a weight of its own, takes about 35,000."""
MOST_TERMS = 1_500
"""That differ. There are 1,326 hands."""

_AS_SPACES = str.maketrans(dict.fromkeys("[]{};\"'“”", " "))
_LOOSE_SPACE = re.compile(r" (?=[-:+%@])|(?<=[-:@!]) |(?<=\btop) |(?<!,) (?=!)", re.IGNORECASE)
# Programs write ranges with no spaces, so `AA:0,22` and `AA,22,5%` do hold twos.
_DECIMAL_COMMA = re.compile(
    r": ?0,(?!([2-9])\1\b)\d++(?![\w+:-])|(?<![\w:.%,])\d{1,2},\d%|@\d++,(?!([2-9])\2)\d++(?![^ ,])"
)
_WEIGHT = re.compile(rf"([:@]){NUMBER}(%?)")
_TERM = re.compile(r"([^:@]*+)(.*)")
_TAG = re.compile(r"\[ ?(/?) ?(\d{1,9}+(?:[.,]\d++)?)?%? ?\]")  # [25.0]KQs[/25.0]
_GROUP = re.compile(rf"(?:(!)|(?<![\w.%]){NUMBER}(%?))?\(([^()]*+)\)([:@!][^ ,()]{{0,40}}+)?")


def parse_player(text: str, variant: Variant) -> Cards | Range | None:
    """What one player holds: exact cards, a range, or None for a random hand."""
    words = _words(_cleaned(text))
    if not words:
        raise InvalidRange(_("A player needs a hand, a range or 'random'."))
    if len(words) == 1 and words[0].lower() in RANDOM:
        return None
    try:
        cards = parse_cards(" ".join(words))
    except InvalidCard:
        if variant.must_use and not any(map(names_classes, words)):
            raise
        return parse_range(text, variant)
    if cards == (UNKNOWN,) * variant.hole_cards:
        return None
    several = len(cards) > variant.hole_cards and not variant.must_use
    if several and all(names_classes(word) or len(parse_cards(word)) == 2 for word in words):
        return parse_range(text, variant)
    return cards


def parse_range(text: str, variant: Variant) -> Range:
    """Where a hand is named twice, the later weight stands."""
    Range(variant)  # refuses a game that has no ranges
    written = list(_tagged_terms(_cleaned(text)))
    terms = dict.fromkeys(reversed(written))  # the last of each repeated term
    if sum(1 + term.count("!") for term in terms) > MOST_TERMS:
        cause = _("A range may have at most {most} terms.")
        raise InvalidRange(cause.format(most=current().notation.whole(MOST_TERMS)))
    weights: dict[Cards, float] = {}
    for term in reversed(terms):
        hands, weight = _TERM.split(term, maxsplit=1)[1:3]
        named, *excepted = hands.split("!")
        without = {hole for each in excepted for hole in hands_of(each, variant)}
        if excepted and not named:
            weights |= dict.fromkeys(without, 0.0)
        else:
            holes = (hole for hole in hands_of(named, variant) if hole not in without)
            weights |= dict.fromkeys(holes, _weight(weight) if weight else 1.0)
    return Range(variant, weights)


def _cleaned(text: str) -> str:
    if len(text) > LONGEST:
        cause = _("A range may be at most {most} characters long.")
        raise InvalidRange(cause.format(most=current().notation.whole(LONGEST)))
    return " ".join(plain(text).split())


def _tagged_terms(text: str) -> Iterator[str]:
    """Each term between `[25]` and `[/25]` takes that percentage. Alone, `[22]` is two twos."""
    start, opened, unclosed = 0, None, False
    for tag in _TAG.finditer(text):
        if not tag[1]:
            unclosed = unclosed or bool(opened and _leads(opened))
            opened = tag
        elif opened and opened[2] and (not tag[2] or _percent(tag) == _percent(opened)):
            yield from _terms(text[start : opened.start()])
            weight = f"@{_percent(opened):f}"
            yield from (term + weight for term in _terms(text[opened.end() : tag.start()]))
            start, opened = tag.end(), None
        else:
            unclosed = True
    if unclosed or (opened and _leads(opened)):
        raise InvalidRange(_("A weight in brackets must open and close, as in [25]KQs[/25]."))
    yield from _terms(text[start:])


def _leads(tag: re.Match[str]) -> bool:
    """Whether it can only be a weight for the hands that follow."""
    return bool(tag[2]) and tag.string[tag.end() : tag.end() + 2].strip()[:1].isalnum()


def _percent(tag: re.Match[str]) -> Decimal:
    return Decimal(tag[2][:40].replace(",", "."))


def _ungrouped(group: re.Match[str]) -> str:
    """`(AA,KK)@50`, `0.5(AA,KK)` and `15%!(AA,KK)`."""
    excepts, number, percent, inside, after = group.groups("")
    if excepts:
        return "".join(f"!{term}" for term in _terms(inside)) + after
    weight = number and f":{number[:40]}{percent}"
    return f" {', '.join(term + after + weight for term in _terms(inside))} "


def _words(text: str) -> list[str]:
    spaced = " ".join(text.translate(_AS_SPACES).split())
    return _LOOSE_SPACE.sub("", spaced).replace(",", " ").split()


def _terms(text: str) -> list[str]:
    """Joins `Ah Kh` into one term."""
    if found := _DECIMAL_COMMA.search(text):
        cause = _(
            "{text} could mean two things: write a decimal with a point, "
            "or put a space after the comma."
        )
        raise InvalidRange(cause.format(text=repr(found[0][:20])))
    terms: list[str] = []
    for word in _words(_GROUP.sub(_ungrouped, text) if "(" in text else text):
        if terms and _is_card(terms[-1]) and _is_card(re.split("[:@+-]", word)[0]):
            terms[-1] += word
        else:
            terms.append(word)
    return terms


def _is_card(word: str) -> bool:
    try:
        return len(parse_cards(word)) == 1
    except InvalidCard:
        return False


def _weight(text: str) -> float:
    """After `@` it is a percentage."""
    found = _WEIGHT.fullmatch(text)
    weight = found and Decimal(found[2]) / (100 if found[3] or found[1] == "@" else 1)
    if weight is None or weight > 1:
        cause = _("{text} is not a weight: write :0 to :1, :0% to :100%, or @0 to @100.")
        raise InvalidRange(cause.format(text=repr(text[:20])))
    return float(weight)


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
    classes = every_class(hands.variant)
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
