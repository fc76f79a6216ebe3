"""The shot clock as it is seen and heard."""

from math import ceil

from feltwise.base.language import _
from feltwise.control.play.turn_timer import TurnTimer
from feltwise.control.settings import Settings
from feltwise.game.shot_clock import FULL_BANK
from feltwise.ui.table.sounds import play_sound
from feltwise.ui.widgets.announcing import announce
from feltwise.ui.widgets.controls import label, progress_bar, restyle
from feltwise.ui.widgets.layouts import STRETCH, Frame, column, row
from feltwise.words.numbers import plural

_LAST_SECONDS = 5


class ShotClockFace(Frame):
    def __init__(self, timer: TurnTimer, settings: Settings) -> None:
        super().__init__("shot-clock")
        self._timer, self._settings = timer, settings
        self._heard: tuple[bool, int] | None = None  # whether on the bank, and the seconds in all
        self.seconds, self.bank = label(kind="strong"), label(kind="muted")
        self._bar = progress_bar(_("Time left"), "shot-time")
        words = row(self.seconds, STRETCH, self.bank, gap=4)
        self.setLayout(column(words, self._bar, gap=0, margins=(10, 0)))  # low, under any HUD
        self.setToolTip(_("The seconds left for this turn, and then those in your time bank"))
        self.hide()
        timer.changed.connect(self._show)

    def _show(self) -> None:
        timer, clock = self._timer, self._timer.clock
        self.setVisible(timer.timing)
        if not timer.timing:
            self._heard = None
            return
        turn, bank = ceil(clock.turn), ceil(clock.bank)
        self.seconds.setText(_("{seconds} s").format(seconds=turn or bank))
        self.bank.setText(f"+{bank}" if turn else _("bank"))
        self._bar.setValue(round(100 * (turn / timer.seconds if turn else bank / FULL_BANK)))
        restyle(self._bar, low=not turn or turn + bank <= _LAST_SECONDS)
        self._warn(not turn, turn + bank)

    def _warn(self, on_the_bank: bool, left: int) -> None:
        was, self._heard = self._heard, (on_the_bank, left)
        if was is None or was == self._heard:
            return
        if on_the_bank and not was[0]:
            words = plural("Time bank: {count} second.", "Time bank: {count} seconds.", left)
            announce(self, words, urgent=True)
        elif left <= _LAST_SECONDS < was[1]:
            words = plural("{count} second left.", "{count} seconds left.", left)
            announce(self, words, urgent=True)
        elif left > _LAST_SECONDS:
            return
        if (now := self._settings.now).sound:
            play_sound("hurry", now.volume)
