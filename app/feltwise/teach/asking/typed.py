"""A number, as people type it in answer to a question."""

import re

from feltwise.base.language import _
from feltwise.base.plain_text import plain
from feltwise.rules.chips import LONGEST
from feltwise.rules.errors import InvalidAmount
from feltwise.words.typed import typed_chips

_WORDS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen twenty"
)
_NUMBERS = {word: number for number, word in enumerate(_WORDS.split())}
_NUMBERS |= {f"twenty {word}": 20 + n for word, n in _NUMBERS.items() if 0 < n < 10}
_NUMBERS |= dict.fromkeys(("no", "none", "nothing"), 0)
_ANSWER = re.compile(
    r"(?:(?:raise|bet)\s*)?(?:to\s*)?=?\s*(?P<number>.*?)\s*"
    r"(?:chips?|outs?|cards?|%|per ?cent)?[.!]?",
    re.IGNORECASE | re.DOTALL,
)
_IN_BLINDS = re.compile(r"\d\s*(bbs?|big blinds?)$", re.IGNORECASE)


def read_number(text: str) -> int:
    """`1,500`, `1.5k`, `raise to 600`, `nine outs`. Raises `InvalidAmount`."""
    if not (text := " ".join(plain(text).split())):
        raise InvalidAmount(_("Type a number first."))
    if _IN_BLINDS.search(text):
        raise InvalidAmount(_("Give the amount in chips, not in big blinds."))
    found = _ANSWER.fullmatch(text) if len(text) <= 2 * LONGEST else None
    number = found["number"] if found and found["number"] else text
    spelt = number.lower().replace("-", " ")
    return _NUMBERS[spelt] if spelt in _NUMBERS else typed_chips(number)
