"""Amounts as the person wants to see them: in chips, or in big blinds."""

from dataclasses import dataclass
from decimal import Decimal

from feltwise.rules.chips import chips_text, parse_amount, parse_chips


@dataclass(frozen=True)
class Amounts:
    big_blind: int | None = None  # None to count in chips

    def text(self, chips: int) -> str:
        return f"{self.figure(chips)} BB" if self.big_blind else self.figure(chips)

    def figure(self, chips: int) -> str:
        if not self.big_blind:
            return chips_text(chips)
        blinds = Decimal(chips) / self.big_blind
        return f"{blinds:,.{1 if blinds >= 100 else 2}f}".rstrip("0").rstrip(".")

    def parse(self, typed: str) -> int:
        """Raises `InvalidAmount`. Big blinds come to the nearest chip."""
        if not self.big_blind:
            return parse_chips(typed)
        return round(parse_amount(typed.strip().lower().removesuffix("bb")) * self.big_blind)
