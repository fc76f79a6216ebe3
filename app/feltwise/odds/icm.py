"""What tournament chips are worth in prize money, by the Independent Chip Model.

A player takes the best place left with a chance in proportion to their stack (Malmuth-Harville).
The chance depends on who is already placed but not on their order, so nine players need 512
steps and not 362,880.
"""

from collections.abc import Sequence
from itertools import pairwise

from feltwise.odds.errors import InvalidPrizes
from feltwise.odds.kernels.placing import prize_values
from feltwise.rules.chips import MAX_CHIPS

MAX_STACKS = 12


def icm(stacks: Sequence[float], payouts: Sequence[float]) -> tuple[float, ...]:
    """Each stack's value, in the units of `payouts`, which run from first place down.

    Empty stacks share the last places equally. Prizes beyond the last place are already paid.
    """
    _check(stacks, payouts)
    return prize_values(stacks, payouts)


def _check(stacks: Sequence[float], payouts: Sequence[float]) -> None:
    if not 1 <= len(stacks) <= MAX_STACKS:
        raise InvalidPrizes(f"ICM takes 1 to {MAX_STACKS} stacks, not {len(stacks)}.")
    if not all(0 <= amount <= MAX_CHIPS for amount in (*stacks, *payouts)):
        raise InvalidPrizes(f"Stacks and payouts run from 0 to {MAX_CHIPS:,}.")
    if not any(stacks):
        raise InvalidPrizes("Somebody must have chips.")
    if not any(payouts):
        raise InvalidPrizes("There must be a prize.")
    for place, (higher, lower) in enumerate(pairwise(payouts), 1):
        if lower > higher:
            raise InvalidPrizes(
                f"Payouts run from first place down, but place {place + 1} gets {lower:,.12g} "
                f"and place {place} only {higher:,.12g}."
            )
