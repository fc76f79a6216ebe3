"""Moving the button and the blinds between hands.

A chair is a fixed place at the table, numbered clockwise. A seat is a place in one hand.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from feltwise.rules.betting import clockwise

Chair = int


@dataclass(frozen=True)
class Button:
    """The chairs of the button and the blinds. The first two may be empty, and so dead.

    `players` is always the chairs dealt in, in rising order.
    """

    chair: Chair
    small_blind: Chair
    big_blind: Chair

    @classmethod
    def placed(cls, chair: Chair, players: Sequence[Chair]) -> Self:
        first, second, *others = clockwise(players, chair)
        return cls(chair, first, second) if others else cls(chair, chair, first)

    def dealt_in_next(self, players: Sequence[Chair], waiting: Sequence[Chair]) -> list[Chair]:
        """A new player waits for the big blind, unless fewer than three would play."""
        everyone = sorted([*players, *waiting])
        playing = sorted({*players, clockwise(everyone, self.big_blind)[0]})
        return playing if len(playing) >= 3 else everyone

    def moved(self, players: Sequence[Chair]) -> "Button":
        """The big blind moves on one live chair, and the rest follow where it has been."""
        big_blind, *others = clockwise(players, self.big_blind)
        if len(others) == 1:
            return Button(others[0], others[0], big_blind)
        # The button goes where the small blind was, unless someone has sat down to the left of it.
        chairs = sorted({*players, self.small_blind} - {self.big_blind})
        return Button(clockwise(chairs, self.big_blind)[-1], self.big_blind, big_blind)

    def seating(self, players: Sequence[Chair]) -> tuple[Chair, ...]:
        """The chair of each seat, from the button's left."""
        return tuple(clockwise(players, self.chair))
