"""Consults the coach off the GUI thread. Only the latest prompt is ever answered."""

import logging
import threading
from functools import partial

from PySide6.QtCore import QObject, Signal

from feltwise.base.work import Progress
from feltwise.bots.protocol import Turn
from feltwise.control.jobs import Job
from feltwise.control.play.cues import Prompt, Step, Token
from feltwise.teach.coach.analysis import Analysis, analyse, turn_for

log = logging.getLogger(__name__)


class Adviser(QObject):
    answered = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._token: Token | None = None
        self._analysis: Analysis | None = None
        self._job = Job(self, done=self._hear)

    def consult(self, prompt: Prompt, step: Step) -> None:
        """`step` is any of the same hand. Asking again costs nothing."""
        if prompt.token != self._token:
            self._token, self._analysis = prompt.token, None
            prizes = step.game.prizes if step.game else step.prizes
            self._job.start(partial(_think, turn_for(prompt.view, step.table.names, prizes)))

    def analysis_for(self, prompt: Prompt) -> Analysis | None:
        return self._analysis if prompt.token == self._token else None

    def _hear(self, answer: Analysis) -> None:
        self._analysis = answer
        self.answered.emit()


def _think(turn: Turn, _cancel: threading.Event, _progress: Progress) -> Analysis:
    try:
        return analyse(turn)
    except Exception:  # the game matters more than the advice
        log.exception("The coach failed")
        return Analysis(turn)
