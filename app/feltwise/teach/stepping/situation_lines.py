"""Every way that one deal has been played, as a tree to step through."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from feltwise.rules import events as ev
from feltwise.rules.actions import PlayerAction
from feltwise.rules.cards import Cards
from feltwise.rules.dealer import play_by_steps, start_by_steps
from feltwise.rules.hand import Hand
from feltwise.rules.setup import Setup


@dataclass(eq=False)
class Stop:
    """Where the table waits: for a decision or, once hands are shown, for each card and pot."""

    steps: Sequence[Hand]  # the hand after each event since the stop before
    before: "Stop | None" = field(repr=False)
    branches: "list[Stop]" = field(default_factory=list, repr=False)
    followed: "Stop | None" = field(default=None, repr=False)  # the branch last taken

    @property
    def hand(self) -> Hand:
        return self.steps[-1]

    @property
    def move(self) -> ev.Event | None:
        """The event that led here from the stop before."""
        return self.steps[0].events[-1] if self.before else None

    @property
    def path(self) -> "list[Stop]":
        stops = [self]
        while stops[-1].before:
            stops.append(stops[-1].before)
        return stops[::-1]


class Lines:
    def __init__(self, setup: Setup, deck: Cards) -> None:
        self.deck = deck
        self.start = self.at = _stops(start_by_steps(setup, deck), None)
        self._made: dict[tuple[Stop, ev.Event], Stop] = {}  # where each move has led from each stop

    @property
    def line(self) -> list[Stop]:
        """From the deal, through the present stop, to the end of the play last followed."""
        stops = self.at.path
        while stops[-1].followed:
            stops.append(stops[-1].followed)
        return stops

    @property
    def ends(self) -> Iterator[Stop]:
        """The last stop of each line."""
        waiting = [self.start]
        while waiting:
            stop = waiting.pop()
            waiting += reversed(stop.branches)
            if not stop.branches:
                yield stop

    def play(self, action: PlayerAction) -> None:
        """A move made here before leads back into its line. Raises `IllegalAction`."""
        steps = play_by_steps(self.at.hand, action)
        move = self.at, steps[0].events[-1]
        if move not in self._made:
            self._made[move] = _stops(steps, self.at)
        self.at.followed = self._made[move]
        self.at = self._made[move]

    def go(self, stop: Stop) -> None:
        self.at = stop
        for earlier, later in pairwise(stop.path):
            earlier.followed = later

    def run_to_decision(self) -> None:
        while self.at.hand.to_act is None and self.at.followed:
            self.at = self.at.followed


def _stops(steps: Sequence[Hand], before: Stop | None) -> Stop:
    """Grows the tree by these steps, and returns the first new stop."""
    pauses = [
        place
        for place, hand in enumerate(steps)
        if place and hand.shown and isinstance(hand.events[-1], ev.Burned | ev.Awarded)
    ]
    made = []
    for first, last in pairwise([0, *pauses, len(steps)]):
        stop = Stop(steps[first:last], before)
        if before:
            before.branches.append(stop)
            before.followed = stop
        made.append(before := stop)
    return made[0]
