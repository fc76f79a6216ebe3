"""Amounts, as PokerStars text and its dialects write them."""

import re
from decimal import Decimal
from functools import lru_cache

from feltwise.records.units import RUPEES, SIGNS, Units, written_amount

_SIGNS = "".join(sign for sign in SIGNS.values() if len(sign) == 1)
SIGN = rf"(?:[{_SIGNS}]|(?-i:\b{re.escape(SIGNS['CAD'])})|{RUPEES}\.?)"
AMOUNT = rf"(?:{SIGN} ?)?[0-9]++(?:,[0-9]++)*+(?: ?\.[0-9]++)?"
_LAKHS = re.compile(r",(?=(?:[0-9]{2},)+[0-9]{3}\b)")  # as in 1,00,000


def money(text: str) -> Decimal:
    """A buy-in or a prize, refused if it is past the limit or finer than a cent."""
    amount = _number(text)
    Units(2).chips(amount)
    return amount


def _number(text: str) -> Decimal:
    number = re.sub(f"^{SIGN}| ", "", text)
    return Decimal(written_amount(number.replace(",", "") if _LAKHS.search(number) else number))


@lru_cache(maxsize=4096)
def chips(text: str, places: int) -> int:
    """Plain amounts take a short cut, as most stacks are new to the cache."""
    whole, _, cents = text.lstrip(_SIGNS).partition(".")
    if len(cents) <= places and len(whole) < 10 and whole.isdigit():
        return int(whole + cents.ljust(places, "0"))
    return Units(places).chips(_number(text))
