"""Moving a table through a hand that can be wound back."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, Signal

from feltwise.control.play.cues import Cue, Thinking
from feltwise.control.play.stepper import Stepper
from feltwise.ui.table.log_model import MOST_LINES
from feltwise.ui.table.view import TableView


class Playback(QObject):
    left = Signal()  # the table is about to move
    arrived = Signal()  # it has shown all that it was given

    def __init__(self, table: TableView) -> None:
        super().__init__(table)
        self._table = table
        self._stepper: Stepper | None = None
        self._arrival: Thinking | None = None  # the last cue on the way
        self._jumping = False
        table.queue.reached.connect(self._reached)
        table.skipped.connect(self.hurry)

    def follow(self, stepper: Stepper | None) -> None:
        """Show each of its moves from now on, in place of any other's."""
        if self._stepper:
            self._stepper.advanced.disconnect(self._step_on)
            self._stepper.jumped.disconnect(self._jump)
        self._stepper = stepper
        self.clear()
        if stepper:
            stepper.advanced.connect(self._step_on)
            stepper.jumped.connect(self._jump)

    def clear(self) -> None:
        """Drop all that is on its way, and empty the log. The next cues begin a hand."""
        table = self._table
        table.queue.stop()
        table.felt.settle()
        table.log.clear()
        table.commentator.start_over()

    def advance(self, cues: Sequence[Cue]) -> None:
        """Show these in their own time, after the last. With none, it arrives at once."""
        self._arrival = None
        self.hurry()
        self._play(cues, at_once=False)

    def hurry(self) -> None:
        if not self._table.queue.idle:
            self._table.queue.skip()

    def _step_on(self, cues: Sequence[Cue]) -> None:
        if self._stepper and not self._stepper.stops.at.before:
            self.clear()
        self.advance(cues)

    def _jump(self) -> None:
        assert self._stepper is not None
        first, *rest = self._stepper.stops.at.all_steps
        self.clear()
        self._play(self._stepper.cues([first, *rest[-MOST_LINES:]]), at_once=True)

    def _play(self, cues: Sequence[Cue], at_once: bool) -> None:
        table = self._table
        table.queue.skipping = self._jumping = at_once
        table.turn.end()
        table.bar.wait()
        self.left.emit()
        self._arrival = Thinking(0)
        for cue in (*cues, self._arrival):
            table.queue.push(cue)

    def _reached(self, cue: Cue) -> None:
        if cue is self._arrival:
            table = self._table
            table.queue.skipping = False
            if self._jumping:
                table.commentator.sum_up()
            if table.seats.looking_back:  # where nobody will be prompted
                table.commentator.tell_turn()
            self.arrived.emit()
