"""How much work a solve may do. It is counted and never timed, so that a seeded game repeats."""

import threading
from dataclasses import dataclass, field
from math import inf
from typing import NamedTuple, Protocol

from feltwise.base.language import _
from feltwise.base.work import Progress, stop_if
from feltwise.odds.errors import InvalidSpot

EVERY_HAND = 1326
_MOST_BUCKETS, _MOST_RIVERS = 256, 4  # that the kernels have room for
_STRIDE = 5  # iterations between looks at the caller


@dataclass(frozen=True)
class ExactBudget:
    """For solving hand by hand."""

    turn_iterations: int
    turn_hands: int  # they are merged until there are no more
    river_iterations: int
    river_target: float = 0  # of the pot: solving stops once exploitability is under it
    # How often a sound player bets any size, so that the reply to each has a real range to answer.
    any_size: float = 0
    # Beside a range of 1, the weight of the hands that may play on if that beats their promise.
    doubt: float = 1

    def __post_init__(self) -> None:
        if min(self.turn_iterations, self.turn_hands, self.river_iterations) < 1:
            raise InvalidSpot(_("A solve takes at least one iteration and one hand."))
        if not 0 <= self.doubt < inf:
            raise InvalidSpot(_("A budget's figures must be finite, and not negative."))


class Grain(NamedTuple):
    """How finely hands and cards are told apart after the flop."""

    buckets: int = 96
    rivers: int = 2  # classes of river for each class of turn, as seen from the flop


@dataclass(frozen=True)
class Budget:
    iterations: int  # over buckets; a tree that costs more than a usual flop's gets fewer
    rounds: int = 8  # of rollouts on the flop; each card comes twice in a round
    grain: Grain = field(default_factory=Grain)
    exact: ExactBudget | None = None

    def __post_init__(self) -> None:
        if min(self.iterations, self.rounds) < 1:
            raise InvalidSpot(_("A solve takes at least one iteration and one round."))
        if not (0 < self.grain.buckets <= _MOST_BUCKETS and 0 < self.grain.rivers <= _MOST_RIVERS):
            refusal = _("A solve takes 1 to {buckets} buckets, and 1 to {rivers} classes of river.")
            raise InvalidSpot(refusal.format(buckets=_MOST_BUCKETS, rivers=_MOST_RIVERS))


class Cfr(Protocol):
    iterations: int

    def learn(self, iterations: int) -> None: ...


class Oversight(NamedTuple):
    """The caller's means to watch a solve, and to stop it."""

    progress: Progress | None = None
    cancel: threading.Event | None = None

    def half(self, which: int) -> "Oversight":
        """For the first or the second of two solves that are watched as one."""
        told = self.progress
        return self._replace(progress=(lambda share: told((which + share) / 2)) if told else None)

    def learn(self, cfr: Cfr, iterations: int, planned: int) -> None:
        """Unwatched it goes in one stride, as each has to wait for the interpreter's lock."""
        stride = _STRIDE if self.progress or self.cancel else iterations
        for done in range(0, iterations, stride):
            stop_if(self.cancel)
            if self.progress:
                self.progress(cfr.iterations / planned)
            cfr.learn(min(stride, iterations - done))
