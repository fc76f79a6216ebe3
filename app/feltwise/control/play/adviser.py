"""Consults the coach off the GUI thread. Only the latest prompt is ever answered."""

import logging
import threading
from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from feltwise.base.work import Progress
from feltwise.bots.protocol import Turn
from feltwise.control.jobs import Job
from feltwise.control.play.cues import Prompt, Step, Token
from feltwise.rules.seat_view import SeatView
from feltwise.teach.coach.analysis import TurnAnalysis, analyse, turn_for

if TYPE_CHECKING:
    from feltwise.teach.coach.tendencies import Tendencies

_UNNOTED = 200  # hands that wait to be noted while the coach is hidden

log = logging.getLogger(__name__)


class Adviser(QObject):
    answered = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._token: Token | None = None
        self._analysis: TurnAnalysis | None = None
        self._coach = _Thinker()
        self._job = Job(self, item=self._hear)

    def watch(self, last: Step) -> None:
        """The last step of a hand, once the next has begun: until then a winner may show."""
        self._coach.ended.append((last.view, last.table.names))

    def consult(self, prompt: Prompt, step: Step) -> None:
        """`step` is any of the same hand. Asking again costs nothing."""
        if prompt.token != self._token:
            self._token, self._analysis = prompt.token, None
            turn = turn_for(prompt.view, step.table.names, step.prizes_in_play)
            self._job.start(partial(self._coach.think, turn))

    def analysis_for(self, prompt: Prompt) -> TurnAnalysis | None:
        return self._analysis if prompt.token == self._token else None

    def _hear(self, answer: TurnAnalysis) -> None:
        self._analysis = answer
        self.answered.emit()


class _Thinker:
    """The job's side. One run ends before the next begins."""

    def __init__(self) -> None:
        self.ended: deque[tuple[SeatView, tuple[str, ...]]] = deque(maxlen=_UNNOTED)

    @cached_property
    def _tendencies(self) -> "Tendencies":
        from feltwise.teach.coach.tendencies import Tendencies  # slow, so not at launch

        return Tendencies()

    def think(
        self, turn: Turn, _cancel: threading.Event, _progress: Progress
    ) -> Iterator[TurnAnalysis]:
        """Sound play at once, and then again if an opponent's habits change the advice."""
        analysis = TurnAnalysis(turn)
        try:
            yield (analysis := analyse(turn))
            while self.ended:
                self._tendencies.watch(*self.ended.popleft())
            if analysis.advice and (exploit := self._tendencies.exploit(turn, analysis.advice)):
                yield replace(analysis, exploit=exploit)
        except Exception:  # the game matters more than the advice
            log.exception("The coach failed")
            yield analysis
