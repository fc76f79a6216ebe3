"""The bar over the table: the game, its stakes or blind clock, and what may be done to it."""

import time
from collections.abc import Callable
from math import ceil

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLayout, QPushButton

from feltwise.base.language import _
from feltwise.control.timers import timer
from feltwise.game.clock import BlindClock
from feltwise.game.protocol import Game
from feltwise.game.tournament import Tournament
from feltwise.ui.widgets.controls import label, progress_bar, restyle
from feltwise.ui.widgets.layouts import STRETCH, row
from feltwise.ui.widgets.screen import Header
from feltwise.words.numbers import minutes_text, numeral
from feltwise.words.stakes import stakes_label, stakes_text
from feltwise.words.tournament import table_name

_TICK_MS = 500


class GameHeader(Header):
    def __init__(self, buttons: list[QPushButton], clock: Callable[[], BlindClock | None]) -> None:
        self._clock = clock
        self._game: Game | None = None
        self._in_full = ""  # a cash game's stakes, with its house rules
        self.stakes = label(kind="gold")
        self.countdown, self.field = label(kind="muted"), label(kind="muted")
        self._progress = progress_bar(_("Time used of this level"), "clock")
        middle = row(self.stakes, self._progress, self.countdown, self.field, gap=12)
        super().__init__(_("Lobby"), tools=[middle, STRETCH, row(*buttons, gap=2)])
        self.back.setAccessibleName(_("Back to the lobby"))
        self.setMinimumWidth(1)  # it gives way, and never widens the table
        self._ticks = timer(self, _TICK_MS, self._show_clock, repeats=True)
        for widget in (self._progress, self.countdown):
            widget.setVisible(clock() is not None)
        if clock():
            self._ticks.start()

    def show_game(self, game: Game, practice: bool) -> None:
        self._game = game
        title, table = game.options.title, game.table
        if isinstance(game, Tournament) and game.options.tables > 1:
            title = table_name(game)
        self.title.setText(_("{game} · practice").format(game=title) if practice else title)
        if game.blind_level is None:
            stakes = _("{stakes} · run twice") if game.options.plays("run_twice") else "{stakes}"
            self._in_full = stakes.format(stakes=stakes_label(table.stakes))
            self.stakes.setToolTip(self._in_full)
            hand = _("Fast fold · hand {number}") if game.options.pooled else _("Hand {number}")
            self.field.setText(hand.format(number=numeral(table.hand_number)))
            self._fit()
            return
        stakes = _("Level {level} · {stakes}")
        self.stakes.setText(stakes.format(level=game.blind_level, stakes=stakes_text(table.stakes)))
        left = game.left
        field = _("{left} of {seats} left, {paid} paid")
        field = field.format(left=left, seats=game.options.entrants, paid=len(game.prizes))
        bubble = _("Bubble: {left} left").format(left=left)
        if game.on_the_bubble and left > len(table.dealt_in):
            bubble = _("Hand for hand: {left} left").format(left=left)
        self.field.setText(bubble if game.on_the_bubble else field)
        restyle(self.field, kind="notice" if game.on_the_bubble else "muted")
        self.field.setVisible(game.options.seats > 2 and not game.over)
        if game.over:
            self.countdown.setText(_("Finished"))
        self._show_clock()
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        """Late levels and house rules are long: in a small window the least useful parts go."""
        spare = (self._progress, self.title) if self._clock() else (self.title,)
        for widget in spare:
            widget.show()
        if self._in_full:
            self.stakes.setText(self._in_full)
        for widget in spare:
            widget.setHidden(self._too_wide())
        if self._game and self._in_full and self._too_wide():
            self.stakes.setText(stakes_label(self._game.table.stakes.main))

    def _too_wide(self) -> bool:
        for layout in self.findChildren(QLayout):
            layout.invalidate()
        return self.sizeHint().width() > self.width()

    def _show_clock(self) -> None:
        game, clock, now = self._game, self._clock(), time.monotonic()
        if not game or not clock or game.over:
            return
        reached, left = clock.blind_level(now), clock.left(now)
        used = 1.0
        if reached != game.blind_level:
            text = _("{blinds} next hand").format(blinds=_blinds(game, reached))
        else:
            text = _("{blinds} in {time}")
            text = text.format(blinds=_blinds(game, reached + 1), time=minutes_text(ceil(left)))
            used = 1 - left / clock.blind_level_seconds
        self.countdown.setText(text)
        self._progress.setValue(round(100 * used))


def _blinds(game: Game, blind_level: int) -> str:
    return stakes_text(game.options.stakes_at(blind_level).main)
