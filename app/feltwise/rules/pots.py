"""Main and side pots, and splitting one among its winners."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from enum import Enum
from operator import add

from feltwise.rules.actions import Seat


class OddChip(Enum):
    FIRST_WINNER = "first"  # the whole remainder to the first winner left of the button
    ONE_EACH = "one-each"  # a chip each, clockwise


@dataclass(frozen=True)
class Pot:
    name: str  # "pot" when it is the only one, else "main pot", "side pot", "side pot 2"...
    paid: tuple[int, ...]  # by seat
    eligible: tuple[Seat, ...]

    @property
    def chips(self) -> int:
        return sum(self.paid)


def build_pots(
    paid: Sequence[int], dead: Sequence[int], live: Sequence[Seat], all_in: Collection[Seat]
) -> tuple[Pot, ...]:
    """The main pot first. Each live player's all-in total closes a pot.

    `dead` money counts toward nobody's total, and all of it goes to the main pot.
    """
    if not all_in:  # much the commonest case
        whole = tuple(map(add, paid, dead))
        return (Pot("pot", whole, tuple(live)),) if any(whole) else ()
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
    return tuple(Pot(_name(index, len(layers)), *layer) for index, layer in enumerate(layers))


def _name(index: int, count: int) -> str:
    if index == 0:
        return "pot" if count == 1 else "main pot"
    return "side pot" if count == 2 else f"side pot {index}"


def split(chips: int, winners: int, odd_chip: OddChip) -> list[int]:
    """Each winner's share, from the button's left."""
    share, odd = divmod(chips, winners)
    if odd_chip is OddChip.ONE_EACH:
        return [share + 1] * odd + [share] * (winners - odd)
    return [share + odd] + [share] * (winners - 1)
