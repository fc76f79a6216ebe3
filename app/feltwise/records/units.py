"""Between a file's amounts and the engine's whole chips."""

from dataclasses import dataclass
from decimal import Decimal

from feltwise.rules.chips import MAX_CHIPS
from feltwise.rules.errors import InvalidAmount

MAX_AMOUNT = 10**12
ENDLESS = MAX_CHIPS
"""Stands for a stack of `inf`: far more than all the finite amounts of a hand can take from it."""


@dataclass(frozen=True)
class Units:
    places: int = 0  # 2 where the file has decimals, so that a chip is 0.01

    def chips(self, amount: int | Decimal) -> int:
        if not Decimal(amount).is_finite() or not -MAX_AMOUNT <= amount <= MAX_AMOUNT:
            raise InvalidAmount(f"An amount must be a number no larger than {MAX_AMOUNT:,}.")
        if round(amount, self.places) != amount:
            raise InvalidAmount(f"{amount} is finer than 0.01, the smallest chip.")
        return int(Decimal(amount).scaleb(self.places))

    def number(self, chips: int) -> int | float | None:
        """For JSON, which has no infinity: an endless stack is None."""
        if chips > ENDLESS // 2:
            return None
        return chips / 10**self.places if self.places else chips

    def text(self, chips: int) -> str:
        if chips > ENDLESS // 2:
            return "any amount"
        return f"{Decimal(chips).scaleb(-self.places):,}"
