"""Runs the blind clock of a home game: saves each change, rings, and keeps the screen awake."""

import time
from collections.abc import Callable
from contextlib import ExitStack
from math import ceil

from PySide6.QtCore import QObject, Signal

from feltwise.base.language import _
from feltwise.control import awake
from feltwise.control.timers import timer
from feltwise.game.home.game import ClockStage, HomeGame
from feltwise.records.home_game import SavedClock

_LOOK_MS = 200
_WARNING = 60  # seconds before a stage ends


class Timekeeper(QObject):
    """It only looks at the time, and never counts ticks."""

    changed = Signal()  # the game, or the second that it shows
    turned = Signal()  # to another level or a break, by itself
    warned = Signal()

    def __init__(
        self, owner: QObject, saved: SavedClock, now: Callable[[], float] = time.time
    ) -> None:
        super().__init__(owner)
        self.now, self._saved = now, saved
        self.game: HomeGame | None = None
        self._seen: tuple[ClockStage, int] | None = None
        self._awake, self._may_sleep = ExitStack(), False
        self.destroyed.connect(lambda _keeper=None, held=self._awake: held.close())
        self._timer = timer(self, _LOOK_MS, self.look, repeats=True)
        if game := saved.game:
            self.keep(game.caught_up(now()))

    @property
    def trouble(self) -> str:
        sleepy = _("This computer would not keep its screen on. Turn off its screen saver.")
        return self._saved.trouble or sleepy * self._may_sleep

    def keep(self, game: HomeGame | None) -> None:
        """With none, the game is over."""
        running = bool(game and game.running)
        if running and not self._timer.isActive():
            self._timer.start()
            release = awake.keep_awake(_("A blind clock is running."))
            self._may_sleep = release is None
            if release:
                self._awake.callback(release)
        elif not running:
            self._timer.stop()
            self._awake.close()
            self._may_sleep = False
        self.game = game
        self._saved.save(game)
        self._seen = _reading(game, self.now()) if game else None
        self.changed.emit()

    def look(self) -> None:
        game, now = self.game, self.now()
        if not (game and self._seen) or (reading := _reading(game, now)) == self._seen:
            return
        (was, had), (stage, left) = self._seen, reading
        if stage != was:
            self.keep(game := game.caught_up(now))
            if game.running:
                self.turned.emit()
            return
        self._seen = reading
        self.changed.emit()
        if had > _WARNING >= left:
            self.warned.emit()


def _reading(game: HomeGame, now: float) -> tuple[ClockStage, int]:
    stage = game.stage(now)
    return stage, ceil(stage.ends - game.elapsed(now))
