"""The one queue through which cues reach the screen, each in its own time."""

from collections import deque

from PySide6.QtCore import QAbstractAnimation, QObject, QSignalBlocker, QVariantAnimation, Signal

from feltwise.control.play.cues import Break, Cue, HandOver, Prompt, Step
from feltwise.game.pace import OWN_RESULT
from feltwise.ui.felt.view import FeltView


class AnimationQueue(QObject):
    reached = Signal(object)  # models advance now, and no sooner
    seen = Signal(object)  # a step's pieces have landed, so words may now name its cards
    break_over = Signal(object)
    time_saved = Signal(object)  # seconds less than normal speed would have taken

    def __init__(self, felt: FeltView) -> None:
        super().__init__(felt)
        self.speed = 1.0  # multiplies every duration
        self.moving = True  # False for reduced motion: the same pace, with nothing in flight
        self.skipping = False
        self._felt = felt
        self._cues: deque[Cue] = deque()
        self._current: Cue | None = None
        self._unseen: Step | None = None
        self._paused = self._advancing = False
        self._clock = QVariantAnimation(self)
        self._clock.setStartValue(0.0)
        self._clock.valueChanged.connect(self._tick)
        self._clock.finished.connect(self.finish)

    @property
    def idle(self) -> bool:
        return self._current is None and not self._cues

    def push(self, cue: Cue) -> None:
        self._cues.append(cue)
        if isinstance(self._current, Break):  # there is something new to see
            self._drop_current()
        self._advance()

    def skip(self) -> None:
        """Take no time over anything, until `skipping` is cleared."""
        self.skipping = True
        self.finish()

    def finish(self) -> None:
        """End the current cue now."""
        cue = self._current
        if cue is not None and not self._paused:
            self._drop_current()
            if isinstance(cue, Break):
                self.break_over.emit(cue)
            self._advance()

    def land(self) -> None:
        """Put down whatever is in flight. The cue keeps the rest of its time."""
        self._felt.settle()
        self._see()

    def set_paused(self, paused: bool) -> None:
        self._paused = paused
        if self._clock.state() is not QAbstractAnimation.State.Stopped:
            self._clock.setPaused(paused)
        self._advance()

    def stop(self) -> None:
        self._cues.clear()
        self._clock.stop()
        self._current = None

    def _drop_current(self) -> None:
        unplayed = self._clock.duration() - self._clock.currentTime()
        self._clock.stop()
        self._current = None
        self.land()
        self.time_saved.emit(unplayed / 1000)

    def _tick(self, ms: float) -> None:
        self._felt.show_moment(ms)
        if self._felt.landed:
            self._see()

    def _see(self) -> None:
        step, self._unseen = self._unseen, None
        if step:
            self.seen.emit(step)

    def _advance(self) -> None:
        if self._advancing:  # a cue's listener has caused more cues
            return
        self._advancing = True
        try:
            while self._cues and self._current is None and not self._paused:
                self._begin(self._cues.popleft())
        finally:
            self._advancing = False

    def _begin(self, cue: Cue) -> None:
        self.reached.emit(cue)
        if isinstance(cue, HandOver | Prompt):
            return
        ms = 0 if self.skipping else round(cue.ms * self.speed)
        if isinstance(cue, Break) and cue.view.seat in cue.view.hand.claimants:
            ms = max(ms, OWN_RESULT)
        if ms < cue.ms:
            self.time_saved.emit((cue.ms - ms) / 1000)
        if isinstance(cue, Step):
            self._unseen = cue
            if ms and self.moving:
                self._felt.animate(cue.event, cue.ms)
            else:
                self._see()
        if ms:
            self._current = cue
            with QSignalBlocker(self._clock):  # or it would tick with the last cue's progress
                self._clock.setDuration(ms)
                self._clock.setEndValue(float(cue.ms))
            self._clock.start()
        elif isinstance(cue, Break):
            self.break_over.emit(cue)
