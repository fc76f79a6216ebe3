"""Making equal stacks from the chips in a box."""

from collections.abc import Mapping
from functools import cache
from math import gcd

Chips = Mapping[int, int]  # how many of each value

USUAL_BOX: Chips = {25: 100, 100: 100, 500: 50, 1_000: 50}
MOST_KINDS = 5
_HANDY = (10, 8, 4, 3, 2)  # of each kind in a stack, from the smallest up
_MOST_SMALL = 24  # of a smaller kind, beyond those that the stack cannot do without


def worth(chips: Chips) -> int:
    return sum(value * count for value, count in chips.items())


def stack_from(box: Chips, players: int, stack: int) -> Chips | None:
    """The same chips for each player, with enough small ones for the first blinds. None if the box
    cannot do it."""
    share = {value: box[value] // players for value in sorted(box) if box[value] >= players}
    values = list(share)
    if worth(share) < stack:
        return None

    @cache
    def best(kind: int, rest: int) -> tuple[int, tuple[int, ...]] | None:
        """How unhandy the stack is, and its counts from this kind up."""
        value, larger = values[kind], values[kind + 1 :]
        most = min(share[value], rest // value)
        if not larger:
            return (abs(most - _HANDY[kind]), (most,)) if most * value == rest else None
        least = max(0, -((sum(each * share[each] for each in larger) - rest) // value))
        ways = (
            ((count - _HANDY[kind]) ** 2 + found[0], (count, *found[1]))
            for count in range(least, min(most, least + _MOST_SMALL) + 1)
            if not (rest - count * value) % gcd(*larger)
            if (found := best(kind + 1, rest - count * value))
        )
        return min(ways, default=None)

    if not (found := best(0, stack)):
        return None
    return {value: count for value, count in zip(values, found[1], strict=True) if count}


def spare_stacks(box: Chips, players: int, stack: int) -> int:
    """The rebuys that the rest of the box is worth. Change is made at the table."""
    return worth(box) // stack - players
