"""Amounts as the person wants to see them: in the hand's own units, or in big blinds."""

import re
from dataclasses import dataclass, field
from decimal import Decimal

from feltwise.base.plain_text import plain
from feltwise.records.units import Units
from feltwise.rules.chips import CURRENCY_SIGNS, parse_amount, parse_chips

_LONGEST = 10  # characters: 99,999,999
_FIGURE = re.compile(r"(\d{1,3})((?:,\d{3})+)(?:\.\d+)?")


def shortened(amount: str) -> str:
    """`$9,876,543,210.00` is `$9.876B`. It is cut and not rounded, so never says too much."""

    def four_digits(figure: re.Match[str]) -> str:
        whole, thousands = figure[1], figure[2].split(",")[1:]
        digits = f"{whole}.{thousands[0][: 4 - len(whole)]}".rstrip("0").rstrip(".")
        return digits + "kMBTQ"[len(thousands) - 1]

    return _FIGURE.sub(four_digits, amount) if len(amount) > _LONGEST else amount


@dataclass(frozen=True)
class Amounts:
    big_blind: int | None = None  # None to count in the units
    units: Units = field(default_factory=Units)

    def text(self, chips: int) -> str:
        in_blinds = self.big_blind and self.units.number(chips) is not None
        return f"{self.figure(chips)} BB" if in_blinds else self.units.text(chips)

    def brief(self, chips: int) -> str:
        """For where there is little room."""
        return shortened(self.text(chips))

    def figure(self, chips: int) -> str:
        if not self.big_blind:
            return Units(self.units.places).text(chips)
        blinds = Decimal(chips) / self.big_blind
        return f"{blinds:,.{1 if blinds >= 100 else 2}f}".rstrip("0").rstrip(".")

    def parse(self, typed: str, big_blind: int) -> int:
        """Raises `InvalidAmount`. `3bb` and `$20` mean what they say, whatever is being shown.
        Big blinds come to the nearest chip."""
        typed = plain(typed).strip().lower()
        money = any(sign in typed for sign in CURRENCY_SIGNS)
        if typed.endswith("bb") or (self.big_blind and not money):
            return round(parse_amount(typed.removesuffix("bb")) * big_blind)
        return self.units.chips(parse_amount(typed)) if self.units.places else parse_chips(typed)
