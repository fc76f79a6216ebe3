"""All of the person's chips, and how those that another copy stored are joined to them."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Self

from feltwise.game.sitting import Sitting


@dataclass(frozen=True)
class Holdings:
    """Those in the bank, and those on a table."""

    bankroll: int
    sitting: Sitting | None = None
    parked: tuple[Sitting, ...] = ()  # begun by other copies; each in turn becomes the saved game

    @classmethod
    def of(cls, bankroll: int, games: Collection[Sitting]) -> Self:
        return cls(bankroll, next(iter(games), None), tuple(games)[1:])

    @property
    def games(self) -> tuple[Sitting, ...]:
        return (self.sitting, *self.parked) if self.sitting else self.parked

    @property
    def worth(self) -> int:
        """With each game at what it has cost, so that only a result or a reset changes it."""
        return self.bankroll + sum(sitting.game.bought_in for sitting in self.games)


@dataclass(frozen=True)
class Arrival:
    """What play elsewhere adds to this copy's holdings."""

    chips: int
    games: tuple[Sitting, ...]  # new, or played further
    ended: frozenset[str]

    @classmethod
    def between(cls, ours: Holdings, theirs: Holdings, won: int, ended: Collection[str]) -> Self:
        """They `won` so much in games that we know nothing of. `ended` games have a result."""
        reached = {sitting.id: _reached(sitting) for sitting in ours.games}
        further = tuple(
            sitting
            for sitting in theirs.games
            if sitting.id not in ended and _reached(sitting) > reached.get(sitting.id, ())
        )
        over = frozenset(id for id in reached if id in ended)
        chips = ours.worth + won - cls(0, further, over).onto(ours).worth
        return cls(chips, further, over)

    def __bool__(self) -> bool:
        return bool(self.chips or self.games or self.ended)

    def onto(self, holdings: Holdings) -> Holdings:
        """Two copies may both have spent the same chips, and nobody is left in debt for it."""
        games = {each.id: each for each in (*holdings.games, *self.games)}
        going = [sitting for id, sitting in games.items() if id not in self.ended]
        return Holdings.of(max(0, holdings.bankroll + self.chips), going)


def _reached(sitting: Sitting) -> tuple[int, ...]:
    return sitting.game.table.hand_number, len(sitting.actions)
