"""Steps back and forth through a hand: for the replayer, playing on, and Teacher's mode."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, Signal

from feltwise.control.play.cues import Cue, Step
from feltwise.game import pace
from feltwise.game.table import Table
from feltwise.rules.hand import Hand
from feltwise.rules.seat_view import SeatView
from feltwise.teach.stepping.stops import Stop, StopTree


class Stepper(QObject):
    """A `Playback` follows it on the table."""

    advanced = Signal(object)  # cues that carry on from the last, or that begin a hand
    jumped = Signal()  # to a stop that is to be shown at once

    def __init__(self, table: Table, stops: StopTree, prizes: tuple[int, ...] = ()) -> None:
        super().__init__()
        self.table, self.stops, self.prizes = table, stops, prizes
        self.visits = 0  # whatever was asked on an earlier one is stale

    @property
    def hand(self) -> Hand:
        return self.stops.at.hand

    def on_show(self, hand: Hand) -> SeatView:
        """What the table may show of it: unless overridden, what an onlooker sees."""
        return SeatView.of(hand, None)

    def cues(self, hands: Sequence[Hand]) -> list[Step]:
        """For steps that end at the present stop."""
        return [
            Step(self.table, self.on_show(hand), pace.of_step(hand), prizes=self.prizes)
            for hand in hands
        ]

    def forward(self) -> None:
        if stop := self.stops.at.followed:
            self.stops.at = stop
            self._advance()

    def back(self) -> None:
        self.go(self.stops.at.before or self.stops.start)

    def to_start(self) -> None:
        self.go(self.stops.start)

    def to_end(self) -> None:
        self.go(self.stops.line[-1])

    def go(self, stop: Stop) -> None:
        self.stops.go(stop)
        self.show_again()

    def show_again(self) -> None:
        self.visits += 1
        self.jumped.emit()

    def _advance(self, *first: Cue) -> None:
        self.visits += 1
        self.advanced.emit([*first, *self.cues(self.stops.at.steps)])
