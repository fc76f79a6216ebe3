"""The worker thread's jobs: the bots and the blind clock."""

import logging
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from math import ceil
from random import Random

from PySide6.QtCore import QObject, Qt, QTimer, Signal, Slot

from feltwise.bots.policy import do_least
from feltwise.control.cues import Token
from feltwise.game.clock import BlindClock
from feltwise.rules.actions import PlayerAction
from feltwise.rules.seat_view import SeatView

Policy = Callable[[SeatView, str, Random], PlayerAction]

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Question:
    token: Token
    view: SeatView
    style: str
    luck: Random


class Worker(QObject):
    decided = Signal(object, object)  # the token and the action
    level_reached = Signal(object)

    def __init__(self, policy: Policy) -> None:
        super().__init__()
        self.stopping = threading.Event()
        self._policy = policy
        self._clock: BlindClock | None = None
        self._level = 0
        self._alarm = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._alarm.timeout.connect(self._read_clock)

    @Slot(object)
    def decide(self, question: Question) -> None:
        if self.stopping.is_set():
            return
        try:
            action = self._policy(question.view, question.style, question.luck)
        except Exception:
            log.exception("A bot failed, so it checks or folds")
            action = do_least(question.view)
        self.decided.emit(question.token, action)

    @Slot(object)
    def watch(self, clock: BlindClock) -> None:
        if self._clock is None:
            self._level = clock.level(time.monotonic())
        self._clock = clock
        self._read_clock()

    @Slot()
    def rest(self) -> None:
        self._alarm.stop()

    @Slot()
    def _read_clock(self) -> None:
        assert self._clock is not None
        now = time.monotonic()
        level, left = self._clock.level(now), self._clock.left(now)
        if level > self._level:
            self._level = level
            self.level_reached.emit(level)
        if left is None or self._clock.started is None:
            self._alarm.stop()
        else:
            self._alarm.start(ceil(left * 1000))
