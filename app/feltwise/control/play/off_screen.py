"""Finishes the hands that the person has left in a pool, one at a time, on a worker of its own."""

from dataclasses import replace

from PySide6.QtCore import QObject, Signal, Slot

from feltwise.bots.advice import Decision
from feltwise.control.play.cues import Token
from feltwise.control.play.opponents import BotFactory, TurnRequest
from feltwise.control.play.worker_thread import WorkerThread
from feltwise.game.sitting import Sitting
from feltwise.rules.actions import Fold


class OffScreen(QObject):
    finished = Signal(object, object)  # the Sitting, and the bots' decisions in it

    def __init__(self, parent: QObject, make_bot: BotFactory) -> None:
        super().__init__(parent)
        self._sitting: Sitting | None = None
        self._decisions: dict[int, Decision] = {}
        self._earlier: dict[int, dict[int, Decision]] = {}  # by the number of a hand that waits
        self._with_reasons = False
        self._thread = WorkerThread(self, make_bot)
        self._thread.worker.decided.connect(self._bot_decided)

    def remember(self, sitting: Sitting, decisions: dict[int, Decision]) -> None:
        """Those that were made before the person left."""
        self._earlier[sitting.game.table.hand_number] = decisions

    def finish(self, sitting: Sitting, with_reasons: bool) -> None:
        """Unless it is busy with another."""
        if self._sitting is None:
            self._decisions = dict(self._earlier.pop(sitting.game.table.hand_number, {}))
            self._with_reasons = with_reasons
            self._thread.start()
            self._go_on(sitting)

    def stop(self) -> None:
        self._sitting = None
        self._thread.stop()

    @Slot(object, object)
    def _bot_decided(self, token: Token, decision: Decision) -> None:
        if (sitting := self._sitting) and token == Token.of(sitting):
            self._decisions[len(sitting.hand.events)] = decision
            self._go_on(sitting.after(decision.action))

    def _go_on(self, sitting: Sitting) -> None:
        if sitting.seat is not None and sitting.hand.to_act == sitting.seat:
            sitting = sitting.after(Fold(sitting.seat))  # as they chose, out of turn
        self._sitting = None if sitting.hand.over else sitting
        if sitting.hand.over:
            self.finished.emit(sitting, self._decisions)
        else:
            request = TurnRequest.in_game(sitting, with_reasons=False).hurried()
            self._thread.ask(replace(request, with_reasons=self._with_reasons))
