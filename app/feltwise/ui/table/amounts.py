"""Amounts as the person wants to see them: in the hand's own units, or in big blinds."""

from dataclasses import dataclass, field
from decimal import Decimal

from feltwise.records.units import Units
from feltwise.rules.chips import parse_amount, parse_chips


@dataclass(frozen=True)
class Amounts:
    big_blind: int | None = None  # None to count in the units
    units: Units = field(default_factory=Units)

    def text(self, chips: int) -> str:
        in_blinds = self.big_blind and self.units.number(chips) is not None
        return f"{self.figure(chips)} BB" if in_blinds else self.units.text(chips)

    def figure(self, chips: int) -> str:
        if not self.big_blind:
            return Units(self.units.places).text(chips)
        blinds = Decimal(chips) / self.big_blind
        return f"{blinds:,.{1 if blinds >= 100 else 2}f}".rstrip("0").rstrip(".")

    def parse(self, typed: str) -> int:
        """Raises `InvalidAmount`. Big blinds come to the nearest chip."""
        if self.big_blind:
            return round(parse_amount(typed.strip().lower().removesuffix("bb")) * self.big_blind)
        return self.units.chips(parse_amount(typed)) if self.units.places else parse_chips(typed)
