"""Between a file's amounts and the engine's whole chips."""

from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache

from feltwise.base.language import _, current
from feltwise.rules.chips import MAX_CHIPS, parse_amount
from feltwise.rules.errors import InvalidAmount

MAX_AMOUNT = 10**12
"""In chips, so a hundredth of this in a file with decimals."""
ENDLESS = MAX_CHIPS
"""Stands for a stack of `inf`: far more than all the finite amounts of a hand can take from it."""
SIGNS = {
    "USD": "$",
    "EUR": "€",
    "GBP": "£",
    "INR": "₹",
    "CNY": "¥",
    "CAD": "C$",
    "KRW": "₩",
    "$": "$",
    "¥": "¥",
}
"""Several currencies share the last two, so a bare one may stand as a currency of its own."""
RUPEES = "Rs"
_FLOAT_NOISE = Decimal("1e-14")  # programs that add in binary write 0.30000000000000004


def currency_of(amount: str) -> str | None:
    if amount.startswith(RUPEES):
        return "INR"
    return next((code for code, sign in SIGNS.items() if amount.startswith(sign)), None)


def written_amount(text: str) -> int | Decimal:
    """A Decimal only where the text has decimals, as `12.50` has and `1.5k` has not."""
    amount = parse_amount(text)
    return amount if "." in f"{amount:f}" else int(amount)


@dataclass(frozen=True)
class Units:
    places: int = 0  # 2 where the file has decimals, so that a chip is 0.01
    currency: str | None = None  # such as USD or $; None for play chips and tournament chips

    def chips(self, amount: int | Decimal) -> int:
        if type(amount) is int and not self.places and abs(amount) <= MAX_AMOUNT:
            return amount
        return _chips(amount, self.places)

    def number(self, chips: int) -> int | float | None:
        """For JSON, which has no infinity: an endless stack is None."""
        if chips > ENDLESS // 2:
            return None
        return chips / 10**self.places if self.places else chips

    def written(self, chips: int) -> int | Decimal:
        """As a file has it."""
        if chips > ENDLESS // 2:
            return Decimal("inf")
        return Decimal(chips).scaleb(-self.places) if self.places else chips

    def text(self, chips: int) -> str:
        """As the person reads it."""
        if chips > ENDLESS // 2:
            return _("unlimited")
        notation = current().notation
        whole, cents = divmod(abs(chips), 10**self.places)
        figure = notation.whole(whole)
        if self.places:
            figure += f"{notation.point}{cents:0{self.places}}"
        if sign := SIGNS.get(self.currency or ""):
            figure = notation.money.format(sign=sign, figure=figure)
        return "−" * (chips < 0) + figure


@lru_cache(maxsize=1024)  # the same blinds and bets come in hand after hand
def _chips(amount: int | Decimal, places: int) -> int:
    exact, most = Decimal(amount), MAX_AMOUNT // 10**places
    if not exact.is_finite() or not -most <= exact <= most:
        raise InvalidAmount(
            _("An amount must be a number no larger than {most}.").format(
                most=current().notation.whole(most)
            )
        )
    rounded = round(exact, places)
    noise = abs(rounded) * _FLOAT_NOISE
    if not rounded - noise <= exact <= rounded + noise:
        figure = format(exact, ".20g").replace(".", current().notation.point)
        cause = _("{exact} is finer than {chip}, the smallest chip.")
        raise InvalidAmount(cause.format(exact=figure, chip=Units(places).text(1)))
    return int(rounded.scaleb(places))
