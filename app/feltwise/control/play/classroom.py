"""Runs a teacher's situation. It has no room and no store, so it cannot touch the bankroll."""

import time
from collections.abc import Sequence
from dataclasses import replace
from enum import Enum
from random import Random

from PySide6.QtCore import QObject, Signal, Slot

from feltwise.bots.advice import Decision
from feltwise.control.play.cues import Prompt, Step, Thinking, Token
from feltwise.control.play.opponents import BotFactory, TurnRequest
from feltwise.control.play.worker_thread import WorkerThread
from feltwise.game import pace
from feltwise.rules.actions import PlayerAction, Seat
from feltwise.rules.betting import with_seat
from feltwise.rules.hand import Hand, Phase
from feltwise.rules.seat_view import SeatView
from feltwise.teach.stepping.situation import Situation
from feltwise.teach.stepping.situation_lines import Lines, Stop


class Faces(Enum):
    UP = "Cards face up"
    TO_ACT = "Only who acts"
    DOWN = "Cards face down"


class Classroom(QObject):
    """After each signal the table shows the cues, and then calls `arrive`."""

    advanced = Signal(object)  # cues that carry on from the last
    jumped = Signal(object)  # cues from the start of the hand, to be shown at once

    def __init__(self, situation: Situation, lines: Lines | None = None) -> None:
        super().__init__()
        self._luck = Random()
        self.situation, self.faces = situation, Faces.UP
        self.lines = lines or Lines(situation.setup, situation.deck(self._luck))
        self.live = lines is None  # bots act by themselves, until the teacher steps back
        self.prizes: tuple[int, ...] = ()
        self._visits = 0
        self._asked_at = 0.0
        self._thread: WorkerThread | None = None

    @property
    def hand(self) -> Hand:
        return self.lines.at.hand

    @property
    def token(self) -> Token:
        return Token("classroom", self._visits, len(self.hand.events))

    @property
    def bot_to_act(self) -> bool:
        seat = self.hand.to_act
        return seat is not None and self.situation.bots[seat] is not None

    @property
    def prompt(self) -> Prompt:
        """For the seat to act. With the cards down, it sees its own only to discard one."""
        hand = self.hand
        blind = self.faces is Faces.DOWN and hand.phase is not Phase.DISCARD
        seen = SeatView.of(hand, None if blind else hand.to_act)
        return Prompt(self.token, replace(seen, seat=hand.to_act))

    def on_show(self, hand: Hand, seat: Seat | None = None) -> SeatView:
        """What the class sees, while the teacher plays `seat`."""
        if self.faces is Faces.UP:
            return SeatView.of(hand, seat, face_up=hand.setup.seats)
        return SeatView.of(hand, None) if seat is None else self.prompt.view

    def open(self, make_bot: BotFactory) -> None:
        self._thread = WorkerThread(self, make_bot)
        self._thread.worker.decided.connect(self._bot_decided)
        self._thread.start()

    def begin(self) -> None:
        self._leave()
        self.jumped.emit([])
        self.advanced.emit(self._steps(self.lines.at.path, timed=self.lines.at.before is None))

    def arrive(self) -> None:
        if self.live:
            self.let_bot_act()

    def act(self, token: Token, action: PlayerAction, pause: int = 0) -> None:
        if token == self.token:
            self.lines.play(action)
            self.live = True
            self._leave()
            self.advanced.emit([Thinking(pause), *self._steps([self.lines.at], timed=True)])

    def let_bot_act(self) -> None:
        if self._thread and self.bot_to_act:
            luck = Random(self._luck.getrandbits(64))
            self._asked_at = time.monotonic()
            self._thread.ask(
                TurnRequest.of(self.token, self.situation.table, self.hand, luck, self.prizes)
            )

    def forward(self) -> None:
        if stop := self.lines.at.followed:
            self.lines.go(stop)
            self.live = not stop.followed
            self._leave()
            self.advanced.emit(self._steps([stop], timed=True))
        else:
            self.let_bot_act()

    def back(self) -> None:
        self.go(self.lines.at.before or self.lines.start)

    def go(self, stop: Stop) -> None:
        self.lines.go(stop)
        self.live = False
        self.show_again()

    def deal_again(self) -> None:
        """The chosen cards stay, and the rest are shuffled."""
        self.lines = Lines(self.situation.setup, self.situation.deck(self._luck))
        self.live = True
        self.begin()

    def hand_over(self, seat: Seat, style: str | None) -> None:
        self.situation = replace(self.situation, bots=with_seat(self.situation.bots, seat, style))
        self.go(self.lines.at)

    def turn_cards(self, faces: Faces) -> None:
        self.faces = faces
        self.show_again()

    def show_again(self) -> None:
        self._leave()
        self.jumped.emit(self._steps(self.lines.at.path, timed=False))

    def close(self) -> None:
        """It may be begun again."""
        self._leave()
        if thread := self._thread:
            self._thread = None
            thread.stop()
            thread.deleteLater()

    def _leave(self) -> None:
        """Whatever was asked at the last stop is stale."""
        self._visits += 1

    def _steps(self, stops: Sequence[Stop], timed: bool) -> list[Step]:
        table = self.situation.table
        hands = [hand for stop in stops for hand in stop.steps]
        return [
            Step(table, self.on_show(hand), pace.of_step(hand) * timed, prizes=self.prizes)
            for hand in hands
        ]

    @Slot(object, object)
    def _bot_decided(self, token: Token, decision: Decision) -> None:
        taken = round(1_000 * (time.monotonic() - self._asked_at))
        self.act(token, decision.action, pause=max(0, pace.of_bot(self._luck) - taken))
