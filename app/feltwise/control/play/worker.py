"""The worker thread's jobs: the bots, the blind clock, and a tournament's other tables."""

import threading
import time
from collections.abc import Iterator
from math import ceil

from PySide6.QtCore import QObject, Qt, QTimer, Signal, Slot

from feltwise.control.play.opponents import BotFactory, FinishedHand, Opponents, TurnRequest
from feltwise.game.clock import BlindClock


class Worker(QObject):
    decided = Signal(object, object)  # the token and the Decision
    blind_level_reached = Signal(object)

    def __init__(self, make_bot: BotFactory) -> None:
        super().__init__()
        self.stopping = threading.Event()
        self.awaited: TurnRequest | None = None  # the latest: nobody waits for an earlier one
        self._opponents = Opponents(make_bot)
        self._clock: BlindClock | None = None
        self._blind_level = 0
        self._alarm = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._alarm.timeout.connect(self._read_clock)
        self._spare_work: Iterator[object] = iter(())
        self._when_idle = QTimer(self)
        self._when_idle.timeout.connect(self._do_a_little)

    @Slot(object)
    def decide(self, request: TurnRequest) -> None:
        if request is self.awaited and not self.stopping.is_set():
            self.decided.emit(request.token, self._opponents.answer(request))

    @Slot(object)
    def take_note(self, hand: FinishedHand) -> None:
        if not self.stopping.is_set():
            self._opponents.watch(hand)

    @Slot(object)
    def watch(self, clock: BlindClock) -> None:
        if self._clock is None:
            self._blind_level = clock.blind_level(time.monotonic())
        self._clock = clock
        self._read_clock()

    @Slot(object)
    def work_ahead(self, work: Iterator[object]) -> None:
        """In place of any other. A bot that is asked meanwhile waits for one step at most."""
        self._spare_work = work
        self._when_idle.start(0)

    @Slot()
    def rest(self) -> None:
        self._alarm.stop()
        self._when_idle.stop()

    @Slot()
    def _do_a_little(self) -> None:
        if self.stopping.is_set() or next(self._spare_work, None) is None:
            self._when_idle.stop()

    @Slot()
    def _read_clock(self) -> None:
        assert self._clock is not None
        now = time.monotonic()
        reached, left = self._clock.blind_level(now), self._clock.left(now)
        if reached > self._blind_level:
            self._blind_level = reached
            self.blind_level_reached.emit(reached)
        if self._clock.started is None:
            self._alarm.stop()
        else:
            self._alarm.start(ceil(left * 1000))
