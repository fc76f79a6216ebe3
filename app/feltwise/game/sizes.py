"""Sizes of a bet or a raise, as people type them."""

import re
from enum import Enum
from fractions import Fraction
from typing import NamedTuple
from unicodedata import normalize

from feltwise.base.language import NC_, _, current
from feltwise.base.plain_text import plain
from feltwise.rules.actions import Seat
from feltwise.rules.errors import InvalidAmount
from feltwise.rules.hand import Hand

BEFORE_THE_FLOP, AFTER_THE_FLOP = "2.5x, 3x, pot", "1/3, 1/2, 3/4, pot"
MOST_SIZES = 4

_NUMBER = r"\d{1,3}(?:\.\d{1,2})?|\.\d{1,2}"
_SIZE = rf"(?:{_NUMBER})\s*(?:x|bbs?|%)|\d{{1,2}}\s*/\s*[1-9]\d?|x(?:{_NUMBER})|pot|half"
_DECIMAL_COMMA = re.compile(r"(?<![\d/.])(\d+),(\d+\s*(?:x|bb|%))")
_DECIMAL_POINT = re.compile(r"(?<=\d)\.(?=\d+\s*(?:x|bb|%))")
# Translators: the ways to type it in a bet's size, as in `half pot` or `1/2 of the pot`, with `;`
# between them. The first is the one shown.
_WORDS = NC_("typed size", "of the pot"), NC_("typed size", "pot"), NC_("typed size", "half")


class Unit(Enum):
    BET = "x"
    BIG_BLIND = "bb"
    POT = "pot"


class Size(NamedTuple):
    times: Fraction
    unit: Unit
    percent: bool = False  # as it was typed

    def to(self, hand: Hand, seat: Seat) -> int:
        """The total for the street, legal or not. With no bet to multiply, `x` is of the pot."""
        betting = hand.betting
        if self.unit is Unit.BIG_BLIND:
            return round(self.times * hand.setup.min_bet)
        if self.unit is Unit.BET and betting.bet:
            return round(self.times * betting.bet)
        pot = betting.pot_after_call(seat, hand.pot_for_limit or hand.pot)
        return betting.bet + round(self.times * pot)


def parse_size(typed: str) -> Size | None:
    """`2.5x`, `3bb`, `33%`, `1/2`, `1/2 pot` or `pot`. None for anything else."""
    found = re.fullmatch(rf"({_SIZE})([\s-]*(?:of )?(?:the )?pot)?", _tidied(typed))
    if not found:
        return None
    text = "".join(found[1].split())
    times = Fraction({"pot": "1", "half": "1/2"}.get(text) or text.strip("xbs%"))
    if not times or ("bb" in text and found[2]):
        return None
    if "%" in text:
        return Size(times / 100, Unit.POT, percent=True)
    if "bb" in text:
        return Size(times, Unit.BIG_BLIND)
    return Size(times, Unit.BET if "x" in text and not found[2] else Unit.POT)


def parse_sizes(typed: str) -> tuple[Size, ...]:
    """With commas between them, or only spaces. Raises `InvalidAmount`."""
    parts = re.split("[,;]", _tidied(typed))
    if len(parts) == 1:
        parts = re.findall(rf"(?:{_SIZE})(?: of the pot)?(?!\S)|\S+", parts[0])
    sizes = []
    for part in filter(None, map(str.strip, parts)):
        if (size := parse_size(part)) is None:
            unread = _("“{text}” is not a size. Type it like 2.5x, 3bb, 33%, 1/2 or pot.")
            raise InvalidAmount(current().notation.examples(unread).format(text=part[:20]))
        sizes.append(size)
    if not 0 < len(sizes) <= MOST_SIZES:
        raise InvalidAmount(_("Type from 1 to {most} sizes.").format(most=MOST_SIZES))
    return tuple(sizes)


def sizes_shown(typed: str) -> str:
    """With the person's words and decimal mark. If that is a comma, semicolons part the sizes."""
    text = _DECIMAL_COMMA.sub(r"\1.\2", typed)
    for word in _WORDS:
        text = re.sub(rf"\b{word}\b", _ways_to_type(word)[0], text)
    if (point := current().notation.point) == ".":
        return text
    return _DECIMAL_POINT.sub(point, re.sub(r",\s*", "; ", text))


def sizes_stored(typed: str) -> str:
    """With English's words, so that they can still be read after a change of language."""
    text = normalize("NFC", typed)
    for word in _WORDS:
        ways = "|".join(map(re.escape, sorted(_ways_to_type(word), key=len, reverse=True)))
        text = re.sub(rf"(?i)(?<![^\W\dx])(?:{ways})\b", word, text)
    return text


def _ways_to_type(word: str) -> list[str]:
    return [each.strip() for each in _(word).split(";")]


def _tidied(typed: str) -> str:
    text = sizes_stored(normalize("NFKC", plain(typed))).lower().strip()
    return _DECIMAL_COMMA.sub(r"\1.\2", text.replace("×", "x").replace("\N{FRACTION SLASH}", "/"))
