"""A hand that may be played any way, against bots. It has no room and no store, so it cannot
touch the bankroll."""

import time
from random import Random

from PySide6.QtCore import Slot

from feltwise.bots.advice import Decision
from feltwise.control.play.cues import Thinking, Token
from feltwise.control.play.opponents import BotFactory, TurnRequest
from feltwise.control.play.stepper import Stepper
from feltwise.control.play.worker_thread import WorkerThread
from feltwise.game import pace
from feltwise.game.table import Table
from feltwise.rules.actions import PlayerAction
from feltwise.rules.hand import Phase
from feltwise.teach.stepping.stops import StopTree


class Sandbox(Stepper):
    """Its bots take no notes, as here one hand is played many ways."""

    def __init__(self, table: Table, stops: StopTree, prizes: tuple[int, ...] = ()) -> None:
        super().__init__(table, stops, prizes)
        self._thread: WorkerThread | None = None
        self._asked: Token | None = None
        self._asked_at = 0.0

    @property
    def token(self) -> Token:
        return Token("sandbox", self.visits, len(self.hand.events))

    @property
    def bot_to_act(self) -> bool:
        seat = self.hand.to_act
        return seat is not None and self.table.seated[seat].style is not None

    def open(self, make_bot: BotFactory) -> None:
        """The bots can act from now until `close`."""
        self._thread = WorkerThread(self, make_bot)
        self._thread.worker.decided.connect(self._bot_decided)
        self._thread.start()

    def close(self) -> None:
        """It may be opened again."""
        self.visits += 1
        if thread := self._thread:
            self._thread = None
            thread.stop()
            thread.deleteLater()

    def act(self, token: Token, action: PlayerAction, pause: int = 0) -> None:
        if token == self.token:
            self.stops.play(action)
            self._advance(Thinking(pause))

    def let_bot_act(self) -> None:
        if self._thread and self.bot_to_act and self._asked != self.token:
            self._asked, self._asked_at = self.token, time.monotonic()
            request = TurnRequest.of(self.token, self.table, self.hand, Random(), self.prizes)
            self._thread.ask(request)

    @Slot(object, object)
    def _bot_decided(self, token: Token, decision: Decision) -> None:
        pause = 0 if self.hand.phase is Phase.SHOW else pace.of_bot(Random())
        taken = round(1_000 * (time.monotonic() - self._asked_at))
        self.act(token, decision.action, max(0, pause - taken))
