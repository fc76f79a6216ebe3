"""Amounts, and reading them as people type them."""

import re
from decimal import Decimal

from feltwise.base.language import _, current
from feltwise.base.plain_text import plain
from feltwise.rules.errors import InvalidAmount

MAX_CHIPS = 10**15
"""The largest amount anywhere. JSON readers still hold it exactly."""

CURRENCY_SIGNS = "$€£¥₹₩"

_AMOUNT = re.compile(
    r"(?P<whole>[1-9]\d{0,2}(?P<mark>[,\s'_])\d{3}(?:(?P=mark)\d{3})*|\d*)"
    r"(?P<part>\.\d*)?\s*(?P<times>[km]?)",
    re.IGNORECASE,
)
_THOUSANDS_OR_DECIMAL = re.compile(r"[1-9]\d{0,2}\.\d{3}")
_DECIMAL_COMMA = re.compile(r"\d[\d.\s]*,\d{1,2}\s*[km]?", re.IGNORECASE)
_EXPONENTS = {"": "", "k": "e3", "m": "e6"}
LONGEST = 40


def parse_amount(text: str) -> Decimal:
    """Read `1500`, `1,500`, `1 500`, `1.5k`, `$20` or `12.50`."""
    text = plain(text).strip()
    if len(text) > LONGEST:
        raise _refusal(_("{text} is too long to be an amount."), text[:LONGEST] + "…")
    number = text.strip(CURRENCY_SIGNS).strip()
    if _DECIMAL_COMMA.fullmatch(number):
        # Translators: a point is understood in every language, and a command takes nothing else.
        raise _refusal(
            _("{text} is not an amount: write decimals with a point, as in 12.50."), text
        )
    found = _AMOUNT.fullmatch(number)
    if not found or not any(map(str.isdigit, text)):
        # Translators: give only 1500 as an example, since a command's marks are English ones.
        raise _refusal(_("{text} is not an amount: write a number such as 1500 or 1,500."), text)
    if _THOUSANDS_OR_DECIMAL.fullmatch(number):
        doubt = _("{text} could mean two things: for thousands write {thousands}.")
        raise _refusal(doubt, text, thousands=text.replace(".", ","))
    digits = re.sub(r"\D", "", found["whole"]) + (found["part"] or "")
    amount = Decimal(digits + _EXPONENTS[found["times"].lower()])
    if amount > MAX_CHIPS:
        most = current().notation.whole(MAX_CHIPS)
        raise _refusal(_("{text} is over the limit of {most}."), text, most=most)
    return amount


def parse_chips(text: str) -> int:
    amount = parse_amount(text)
    if amount != int(amount):
        figure = f"{amount:f}".replace(".", current().notation.point)
        raise InvalidAmount(
            _("Amounts are whole chips, and {amount} is not.").format(amount=figure)
        )
    return int(amount)


def _refusal(message: str, text: str, thousands: str = "", most: str = "") -> InvalidAmount:
    return InvalidAmount(message.format(text=repr(text), thousands=thousands, most=most))
