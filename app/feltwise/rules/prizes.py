"""Places and prizes in a tournament."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from typing import Self

from feltwise.rules.button import Chair
from feltwise.rules.pots import OddChip, split

PAYOUT_PERCENTS = {2: (100,), 6: (65, 35), 9: (50, 30, 20)}
LARGEST_FIELD, MOST_PAID = 1_000, 200  # that can be valued
_PERCENT_PAID = 15
_FINAL_TABLE, _BAND = 9, 3  # beyond the first, places are paid alike in bands


class Prizes(tuple[int, ...]):
    """From first place down, as one table plays for them.

    They bring with them the stacks at the other tables, without which they cannot be valued. A
    plain tuple of prizes is the same as one with nobody `elsewhere`.
    """

    elsewhere: tuple[int, ...]  # the largest first

    def __new__(cls, prizes: Iterable[int] = (), elsewhere: Iterable[int] = ()) -> Self:
        made = super().__new__(cls, prizes)
        made.elsewhere = tuple(sorted(filter(None, elsewhere), reverse=True))
        return made

    @classmethod
    def of(cls, prizes: tuple[int, ...]) -> Self:
        return prizes if isinstance(prizes, cls) else cls(prizes)

    def left(self, seats: int) -> int:
        """In the tournament, with so many at this table."""
        return seats + len(self.elsewhere)

    def on_the_bubble(self, seats: int) -> bool:
        return bool(self) and self.left(seats) == len(self) + 1

    def __eq__(self, other: object) -> bool:
        return super().__eq__(other) is True and self.elsewhere == getattr(other, "elsewhere", ())

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = tuple.__hash__

    def __repr__(self) -> str:
        return f"Prizes({tuple(self)}, elsewhere={self.elsewhere})"


def usual_shares(entrants: int) -> tuple[int, ...]:
    """In proportion. About 15% of a big field are paid: second gets 2/3 of first, third 2/4..."""
    if (paid := (entrants * _PERCENT_PAID + 50) // 100) <= len(PAYOUT_PERCENTS[9]):
        return PAYOUT_PERCENTS[2 if entrants < 5 else 6 if entrants < 7 else 9]
    middles = (
        place if place <= _FINAL_TABLE else place - (place - _FINAL_TABLE - 1) % _BAND + _BAND // 2
        for place in range(1, paid + 1)
    )
    return tuple(10**9 // (place + 1) for place in middles)


def prize_ladder(
    entrants: int, buy_in: int, shares: Sequence[int] = (), rebuys: int = 0
) -> tuple[int, ...]:
    """The prizes, best first. What rounding leaves over goes to the winner.

    Last place is never paid: the places above it divide the shares of any that are too many.
    """
    pool, shares = (entrants + rebuys) * buy_in, shares[: entrants - 1] or usual_shares(entrants)
    lower = [prize for share in shares[1:] if (prize := pool * share // sum(shares))]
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


def place_busts_at_tables(
    began_with: Sequence[Mapping[Chair, int]], survivors: int, prizes: Sequence[int]
) -> list[tuple[int, Chair, int, int]]:
    """The same, with the index of the table first, for one hand that several tables play at once.

    Stacks rank only those at one table. The best of each table tie, and so do the next best.
    """
    busts = [(table, chair) for table, stacks in enumerate(began_with) for chair in stacks]
    standing = {
        n: -len({stack for stack in began_with[table].values() if stack > began_with[table][chair]})
        for n, (table, chair) in enumerate(busts)
    }
    return [
        (*busts[n], place, prize) for n, place, prize in place_busts(standing, survivors, prizes)
    ]
