"""The bar over the table: the game, its stakes or blind clock, and what may be done to it."""

import time
from collections.abc import Callable
from math import ceil

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QLayout, QProgressBar, QPushButton

from feltwise.control.timers import timer
from feltwise.game.clock import BlindClock, level_stakes
from feltwise.game.sitting import Game
from feltwise.game.tournament import Tournament
from feltwise.ui.widgets.controls import label, restyle
from feltwise.ui.widgets.layouts import STRETCH, row

_TICK_MS = 500


class GameHeader(QFrame):
    def __init__(
        self,
        back: QPushButton,
        buttons: list[QPushButton],
        clock: Callable[[], BlindClock | None],
    ) -> None:
        super().__init__()
        self.setProperty("kind", "header")
        self._clock = clock
        self._game: Game | None = None
        self.title, self.stakes = label(kind="strong"), label(kind="gold")
        self.countdown, self.field = label(kind="muted"), label(kind="muted")
        self._progress = QProgressBar(textVisible=False)
        self._progress.setAccessibleName("Time used of this level")
        self._progress.setProperty("kind", "clock")
        middle = row(self.stakes, self._progress, self.countdown, self.field, gap=12)
        ends = row(*buttons, gap=2)
        self.setLayout(row(back, self.title, STRETCH, middle, STRETCH, ends, margins=(6, 2)))
        self._ticks = timer(self, _TICK_MS, self._show_clock, repeats=True)
        for widget in (self._progress, self.countdown):
            widget.setVisible(clock() is not None)
        if clock():
            self._ticks.start()

    def show_game(self, game: Game, practice: bool) -> None:
        self._game = game
        self.title.setText(game.options.title + (" · practice" if practice else ""))
        if not isinstance(game, Tournament):
            self.stakes.setText(str(game.table.stakes).capitalize())
            self.field.setText(f"Hand {game.table.hand_number:,}")
            return
        self.stakes.setText(f"Level {game.level} · {game.table.stakes}")
        field = f"{game.left} of {game.options.seats} left, {len(game.prizes)} paid"
        self.field.setText(f"Bubble: {game.left} left" if game.on_the_bubble else field)
        restyle(self.field, kind="notice" if game.on_the_bubble else "muted")
        self.field.setVisible(game.options.seats > 2 and not game.over)
        if game.over:
            self.countdown.setText("Finished")
        self._show_clock()
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if isinstance(self._game, Tournament):
            self._fit()

    def _fit(self) -> None:
        """Late levels have long figures, and in a small window the least useful parts give way."""
        spare = (self._progress, self.title)
        for widget in spare:
            widget.show()
        for widget in spare:
            for layout in self.findChildren(QLayout):
                layout.invalidate()
            if self.sizeHint().width() > self.width():
                widget.hide()

    def _show_clock(self) -> None:
        game, clock, now = self._game, self._clock(), time.monotonic()
        if not isinstance(game, Tournament) or not clock or game.over:
            return
        level, left = clock.level(now), clock.left(now)
        if level > game.level:
            self.countdown.setText(f"{level_stakes(level, antes=False)} next hand")
        elif left is None:
            self.countdown.setText("Last level")
        else:
            minutes, seconds = divmod(ceil(left), 60)
            coming = level_stakes(level + 1, antes=False)
            self.countdown.setText(f"{coming} in {minutes}:{seconds:02}")
        running = left is not None and level == game.level
        self._progress.setValue(
            round(100 - 100 * (left or 0) / clock.level_seconds) if running else 100
        )
