"""Consults the coach on the thread pool. Only the latest prompt is ever answered."""

import logging
import threading
from functools import partial

from PySide6.QtCore import QObject, Signal

from feltwise.bots.protocol import Turn
from feltwise.control.background import Background, Progress
from feltwise.control.cues import Prompt, Step, Token
from feltwise.game.sit_and_go import SitAndGo
from feltwise.teach.coach.counsel import Counsel, counsel, turn_for

log = logging.getLogger(__name__)


class Adviser(QObject):
    answered = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._token: Token | None = None
        self._counsel: Counsel | None = None
        self._pool = Background(self)
        self._pool.finished.connect(self._hear)

    def consult(self, prompt: Prompt, step: Step) -> None:
        """`step` is any of the same hand. Asking again costs nothing."""
        if prompt.token != self._token:
            self._token, self._counsel = prompt.token, None
            players = tuple(player.name for player in step.table.seated)
            prizes = step.game.prizes if isinstance(step.game, SitAndGo) else step.prizes
            self._pool.start(partial(_think, turn_for(prompt.view, players, prizes)))

    def counsel_for(self, prompt: Prompt) -> Counsel | None:
        return self._counsel if prompt.token == self._token else None

    def close(self) -> None:
        self._pool.abandon()

    def _hear(self, answer: Counsel) -> None:
        self._counsel = answer
        self.answered.emit()


def _think(turn: Turn, _cancel: threading.Event, _progress: Progress) -> Counsel:
    try:
        return counsel(turn)
    except Exception:  # the game matters more than the advice
        log.exception("The coach failed")
        return Counsel(turn)
