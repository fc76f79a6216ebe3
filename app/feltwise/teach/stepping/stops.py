"""Every way that one deal has been played, as a tree of stops to step between."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Self

from feltwise.rules import events as ev
from feltwise.rules.actions import PlayerAction
from feltwise.rules.cards import Cards
from feltwise.rules.dealer import play_by_steps, start_by_steps
from feltwise.rules.events import Event
from feltwise.rules.hand import Hand
from feltwise.rules.setup import Setup

Rests = Callable[[Hand, Event], bool]  # whether the table waits at this hand, before this event

# Never worth a stop of their own.
ON_THE_WAY = (ev.Posted, ev.Returned, ev.Gathered, ev.RunBegun, ev.Burned)


def for_suspense(hand: Hand, coming: Event) -> bool:
    """A table in play runs on to the next decision, but once hands are shown it waits before
    each card and each pot. Saved situations count these stops, so they must not change."""
    waits = bool(hand.shown) and isinstance(coming, ev.RunBegun | ev.Burned | ev.Awarded)
    return waits and not isinstance(hand.events[-1], ev.RunBegun)


def after_everything(hand: Hand, coming: Event) -> bool:
    """In a replay nobody has just made the move, so it stays to be seen before the next card."""
    if isinstance(coming, ev.Acted | ev.Discarded):
        return True
    return bool(hand.events) and not (
        isinstance(hand.events[-1], ON_THE_WAY) or isinstance(coming, ev.Ended)
    )


@dataclass(eq=False)
class Stop:
    steps: Sequence[Hand]  # the hand after each event since the stop before, with every card
    before: "Stop | None" = field(repr=False)
    number: int  # its place in its line, from 0
    branches: "list[Stop]" = field(default_factory=list, repr=False)
    followed: "Stop | None" = field(default=None, repr=False)  # the branch last taken

    @property
    def hand(self) -> Hand:
        return self.steps[-1]

    @property
    def move(self) -> Event | None:
        """The event that led here from the stop before."""
        return self.steps[0].events[-1] if self.before else None

    @property
    def path(self) -> "list[Stop]":
        stops = [self]
        while stops[-1].before:
            stops.append(stops[-1].before)
        return stops[::-1]

    @property
    def all_steps(self) -> list[Hand]:
        """From before the blinds."""
        return [hand for stop in self.path for hand in stop.steps]


class StopTree:
    """It begins as one line, and each other move that is played adds a branch."""

    def __init__(self, steps: Sequence[Hand], rests: Rests) -> None:
        self._rests = rests
        self.start = self.at = self._grow(steps, None)
        self._made: dict[tuple[Stop, Event], Stop] = {}  # where each move has led from each stop

    @classmethod
    def dealt(cls, setup: Setup, deck: Cards) -> Self:
        return cls(start_by_steps(setup, deck), for_suspense)

    @property
    def deck(self) -> Cards:
        """Before the deal. A record's tree has none, and cannot be played."""
        return self.start.steps[0].deck or ()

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
            self._made[move] = self._grow(steps, self.at)
        self.at.followed = self._made[move]
        self.at = self._made[move]

    def go(self, stop: Stop) -> None:
        self.at = stop
        for earlier, later in pairwise(stop.path):
            earlier.followed = later

    def run_to_decision(self) -> None:
        while self.at.hand.to_act is None and self.at.followed:
            self.at = self.at.followed

    def _grow(self, steps: Sequence[Hand], before: Stop | None) -> Stop:
        """Returns the first new stop."""
        pairs = enumerate(pairwise(steps), 1)
        cuts = [place for place, (hand, then) in pairs if self._rests(hand, then.events[-1])]
        made = []
        for first, last in pairwise([0, *cuts, len(steps)]):
            stop = Stop(steps[first:last], before, before.number + 1 if before else 0)
            if before:
                before.branches.append(stop)
                before.followed = stop
            made.append(before := stop)
        return made[0]
