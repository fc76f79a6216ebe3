"""Amounts as the person wants to see them: in the hand's own units, or in big blinds."""

from dataclasses import dataclass, field
from decimal import Decimal

from feltwise.base.plain_text import plain
from feltwise.records.units import Units
from feltwise.rules.chips import CURRENCY_SIGNS, parse_amount, parse_chips
from feltwise.words.numbers import big_blinds, blinds_figure, numeral, shortened, sign
from feltwise.words.typed import plain_figures


@dataclass(frozen=True)
class Amounts:
    big_blind: int | None = None  # None to count in the units
    units: Units = field(default_factory=Units)

    def text(self, chips: float) -> str:
        """An average may hold part of a chip, which shows only in big blinds."""
        if self.big_blind and self.units.number(round(chips)) is not None:
            return big_blinds(Decimal(chips) / self.big_blind)
        return self.units.text(round(chips))

    def signed(self, chips: int) -> str:
        return sign(chips) + self.text(abs(chips))

    def brief(self, chips: int) -> str:
        """For where there is little room."""
        return shortened(self.text(chips))

    def figure(self, chips: int) -> str:
        """With no unit."""
        if self.big_blind:
            return blinds_figure(Decimal(chips) / self.big_blind)
        return numeral(self.units.written(chips), self.units.places)

    def parse(self, typed: str, big_blind: int) -> int:
        """Raises `InvalidAmount`. `3bb` and `$20` mean what they say, whatever is being shown.
        Big blinds come to the nearest chip."""
        typed = plain(plain_figures(typed)).strip().lower()
        money = any(sign in typed for sign in CURRENCY_SIGNS)
        if typed.endswith("bb") or (self.big_blind and not money):
            return round(parse_amount(typed.removesuffix("bb")) * big_blind)
        return self.units.chips(parse_amount(typed)) if self.units.places else parse_chips(typed)
