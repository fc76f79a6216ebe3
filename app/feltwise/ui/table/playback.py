"""Moving a table through a hand that can be wound back."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, Signal

from feltwise.control.play.cues import Cue, Thinking
from feltwise.ui.table.view import TableView


class Playback(QObject):
    left = Signal()  # the table is about to move
    arrived = Signal()  # it has shown all that it was given

    def __init__(self, table: TableView) -> None:
        super().__init__(table)
        self._table = table
        self._arrival: Thinking | None = None  # the last cue on the way
        self._jumping = False
        table.queue.reached.connect(self._reached)
        table.skipped.connect(self.hurry)

    def clear(self) -> None:
        """Drop all that is on its way, and empty the log. The next cues begin a hand."""
        table = self._table
        table.queue.stop()
        table.felt.settle()
        table.log.clear()
        table.commentator.start_over()

    def jump(self, cues: Sequence[Cue]) -> None:
        """Show these at once. They begin at the start of the hand."""
        self.clear()
        if cues:
            self._table.queue.skipping = self._jumping = True
            self._play(cues)

    def advance(self, cues: Sequence[Cue]) -> None:
        """Show these in their own time, after the last. With none, it arrives at once."""
        self._arrival, self._jumping = None, False
        self.hurry()
        self._table.queue.skipping = False
        self._play(cues)

    def hurry(self) -> None:
        if not self._table.queue.idle:
            self._table.queue.skip()

    def _play(self, cues: Sequence[Cue]) -> None:
        self._table.turn.end()
        self._table.bar.wait()
        self.left.emit()
        self._arrival = Thinking(0)
        for cue in (*cues, self._arrival):
            self._table.queue.push(cue)

    def _reached(self, cue: Cue) -> None:
        if cue is self._arrival:
            table = self._table
            table.queue.skipping = False
            if self._jumping:
                table.commentator.sum_up()
            if table.seats.looking_back:  # where nobody will be prompted
                table.commentator.tell_turn()
            self.arrived.emit()
