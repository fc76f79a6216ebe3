"""Places and prizes in a tournament."""

from collections.abc import Mapping, Sequence
from itertools import groupby

from feltwise.rules.button import Chair
from feltwise.rules.pots import OddChip, split

PAYOUT_PERCENTS = {2: (100,), 6: (65, 35), 9: (50, 30, 20)}


def prize_ladder(seats: int, buy_in: int) -> tuple[int, ...]:
    """The prizes, best first. What rounding leaves over goes to the winner."""
    pool = seats * buy_in
    lower = [pool * percent // 100 for percent in PAYOUT_PERCENTS[seats][1:]]
    return (pool - sum(lower), *lower)


def place_busts(
    began_with: Mapping[Chair, int], survivors: int, prizes: Sequence[int]
) -> list[tuple[Chair, int, int]]:
    """The chair, place and prize of each player who busts in one hand, best place first.

    Whoever began the hand with more chips places higher. Equal stacks share their prizes.
    """
    placed: list[tuple[Chair, int, int]] = []
    by_stack = sorted(began_with, key=lambda chair: -began_with[chair])
    for _, group in groupby(by_stack, key=began_with.get):
        tied = list(group)
        above = survivors + len(placed)
        shares = split(sum(prizes[above : above + len(tied)]), len(tied), OddChip.ONE_EACH)
        placed += [(chair, above + 1, share) for chair, share in zip(tied, shares, strict=True)]
    return placed
