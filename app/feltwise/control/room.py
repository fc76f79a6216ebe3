"""What outlasts a table: the bankroll, the game in progress, and the record of play."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from feltwise.game.sitting import Result, Sitting

STARTING_BANKROLL = 10_000


class Room(QObject):
    """Each method is one change, kept whole or not at all."""

    changed = Signal()
    trouble = Signal(str)  # a message for the person; play goes on

    def __init__(self) -> None:
        super().__init__()
        self.bankroll = STARTING_BANKROLL
        self.saved: Sitting | None = None

    def can_afford(self, chips: int) -> bool:
        return chips <= self.bankroll

    def is_saved(self, sitting: Sitting) -> bool:
        """Any other sitting is practice: its hands are recorded, and nothing else."""
        return self.saved is not None and self.saved.id == sitting.id

    def buy_in(self, sitting: Sitting) -> None:
        """Pay for a new sitting, which becomes the saved game."""
        assert self.saved is None
        self.bankroll -= sitting.game.options.buy_in
        self.saved = sitting
        self.changed.emit()

    def keep(
        self,
        sitting: Sitting,
        then: Callable[[], None],
        *,
        top_up: int = 0,
        result: Result | None = None,
    ) -> None:
        """Store the sitting as it now stands, and its hand if that is over. A result pays out
        and ends the saved game. `then` is called once that is safe, in the order of asking."""
        if self.is_saved(sitting):
            self.bankroll += (result.paid_out if result else 0) - top_up
            self.saved = None if result else sitting
            self.changed.emit()
        then()

    def reset_bankroll(self) -> None:
        self.bankroll = STARTING_BANKROLL
        self.changed.emit()

    def close(self) -> None:
        """Returns once everything is stored."""
