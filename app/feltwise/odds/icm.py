"""What tournament chips are worth in prize money, by the Independent Chip Model.

A player takes the best place left with a chance in proportion to their stack (Malmuth-Harville).
The chance depends on who is already placed but not on their order, so nine players need 512
steps and not 362,880. A larger field is integrated: see `Race`.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import pairwise

from feltwise.base.language import _, current
from feltwise.odds.errors import InvalidPrizes
from feltwise.odds.kernels.placing import Race, prize_values
from feltwise.rules.chips import MAX_CHIPS
from feltwise.rules.prizes import LARGEST_FIELD, MOST_PAID, Prizes

MOST_EXACT = 12  # stacks
ERROR = 1e-9  # of the prize pool, at most, in any value of a larger field

Valuer = Callable[[Sequence[float]], tuple[float, ...]]


def icm(stacks: Sequence[float], payouts: Sequence[float]) -> tuple[float, ...]:
    """Each stack's value, in the units of `payouts`, which run from first place down.

    Empty stacks share the last places equally. Prizes beyond the last place are already paid.
    """
    _check(stacks, payouts)
    if len(stacks) <= MOST_EXACT:
        return prize_values(stacks, payouts)
    return Race((), payouts, len(stacks), sum(stacks)).values(stacks)


def deal(stacks: Sequence[int], prizes: Sequence[int]) -> list[int]:
    """Whole amounts that add up to the prizes still to be won. Whoever loses most by rounding
    down is rounded up."""
    values = icm(stacks, prizes)
    amounts = [int(value) for value in values]
    by_loss = sorted(range(len(values)), key=lambda place: amounts[place] - values[place])
    for place in by_loss[: sum(prizes[: len(stacks)]) - sum(amounts)]:
        amounts[place] += 1
    return amounts


@lru_cache(maxsize=32)
def valuer(prizes: Prizes, seats: int, chips: int) -> Valuer:
    """Values any sharing of one table's chips among its seats, beside the rest of the field."""
    if prizes.elsewhere:
        return Race(prizes.elsewhere, prizes, seats, chips).values
    return lambda stacks: prize_values(stacks, prizes)


def _check(stacks: Sequence[float], payouts: Sequence[float]) -> None:
    if not 1 <= len(stacks) <= LARGEST_FIELD:
        raise InvalidPrizes(
            _("ICM takes 1 to {most} stacks, not {count}.").format(
                most=current().notation.whole(LARGEST_FIELD),
                count=current().notation.whole(len(stacks)),
            )
        )
    if (paid := min(len(payouts), len(stacks))) > MOST_PAID:
        raise InvalidPrizes(
            _("ICM takes up to {most} prizes, not {paid}.").format(
                most=MOST_PAID, paid=current().notation.whole(paid)
            )
        )
    if not all(0 <= amount <= MAX_CHIPS for amount in (*stacks, *payouts)):
        raise InvalidPrizes(
            _("Stacks and payouts run from 0 to {most}.").format(
                most=current().notation.whole(MAX_CHIPS)
            )
        )
    if not any(stacks):
        raise InvalidPrizes(_("Somebody must have chips."))
    if not any(payouts):
        raise InvalidPrizes(_("There must be a prize."))
    for place, (higher, lower) in enumerate(pairwise(payouts), 1):
        if lower > higher:
            raise InvalidPrizes(
                _(
                    "Payouts run from first place down, but place {place} gets {lower} and "
                    "place {before} only {higher}."
                ).format(
                    place=place + 1,
                    lower=format(lower, ",.12g"),
                    before=place,
                    higher=format(higher, ",.12g"),
                )
            )
