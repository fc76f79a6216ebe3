"""Main and side pots, and splitting one among its winners."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from operator import add

from feltwise.rules.actions import Seat


class OddChip(Enum):
    FIRST_WINNER = "first"  # the whole remainder to the first winner left of the button
    ONE_EACH = "one-each"  # a chip each, clockwise


@dataclass(frozen=True)
class Pot:
    paid: tuple[int, ...]  # by seat
    eligible: tuple[Seat, ...]
    number: int = 0  # 0 for the main pot, and the side pots from 1
    side_pots: int = 0  # how many the hand has
    run: int = 0  # 1 or 2 for the half that goes with that board; `paid` is still the whole pot's
    cash_drop: int = 0  # what the house put in

    @property
    def key(self) -> str:
        """As lessons have it. The person is shown `words.hand_parts.pot_label`."""
        if not self.number:
            return "main pot" if self.side_pots else "pot"
        return "side pot" if self.side_pots == 1 else f"side pot {self.number}"

    @property
    def chips(self) -> int:
        """Of a half, any odd chip goes to the first board."""
        whole = sum(self.paid) + self.cash_drop
        return (whole + (self.run == 1)) // 2 if self.run else whole

    def half(self, run: int) -> "Pot":
        return replace(self, run=run)


def build_pots(
    paid: Sequence[int],
    dead: Sequence[int],
    live: Sequence[Seat],
    all_in: Collection[Seat],
    cash_drop: int = 0,
) -> tuple[Pot, ...]:
    """The main pot first. Each live player's all-in total closes a pot.

    `dead` money counts toward nobody's total, and goes to the main pot with the `cash_drop`.
    """
    if not all_in:  # much the commonest case
        whole = tuple(map(add, paid, dead))
        return (Pot(whole, tuple(live), cash_drop=cash_drop),) if cash_drop or any(whole) else ()
    everything = max(paid)
    caps = sorted({paid[seat] if seat in all_in else everything for seat in live})
    layers = []
    floor = 0
    for cap in caps:
        # Folded chips make no pot of their own, so the last pot takes any that reach higher.
        ceiling = everything if cap == caps[-1] else cap
        shares = [max(0, min(chips, ceiling) - floor) for chips in paid]
        if cap == caps[0]:
            shares = [share + extra for share, extra in zip(shares, dead, strict=True)]
        eligible = tuple(seat for seat in live if seat not in all_in or paid[seat] >= cap)
        if any(shares):
            layers.append((tuple(shares), eligible))
        floor = cap
    return tuple(
        Pot(*layer, number, len(layers) - 1, cash_drop=0 if number else cash_drop)
        for number, layer in enumerate(layers)
    )


def split(chips: int, winners: int, odd_chip: OddChip) -> list[int]:
    """Each winner's share, from the button's left."""
    share, odd = divmod(chips, winners)
    if odd_chip is OddChip.ONE_EACH:
        return [share + 1] * odd + [share] * (winners - odd)
    return [share + odd] + [share] * (winners - 1)
