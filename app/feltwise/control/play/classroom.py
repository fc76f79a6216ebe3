"""Runs a teacher's situation. It has no room and no store, so it cannot touch the bankroll."""

import logging
import threading
import time
from collections.abc import Sequence
from dataclasses import replace
from enum import Enum
from functools import partial
from random import Random

from PySide6.QtCore import QObject, Signal

from feltwise.base.work import Progress
from feltwise.bots.house.bot import HouseBot
from feltwise.bots.policy import do_least
from feltwise.bots.protocol import Turn
from feltwise.control.jobs import Job
from feltwise.control.play.cues import Prompt, Step, Thinking, Token
from feltwise.control.play.opponents import Opponent, Opponents, TurnRequest
from feltwise.game import pace
from feltwise.rules.actions import PlayerAction, Seat
from feltwise.rules.betting import with_seat
from feltwise.rules.hand import Hand, Phase
from feltwise.rules.referee import judge
from feltwise.rules.seat_view import SeatView
from feltwise.teach.stepping.situation import Situation
from feltwise.teach.stepping.situation_lines import Lines, Stop

log = logging.getLogger(__name__)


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
        self._opponents = Opponents(HouseBot)  # they watch no hand: here one is played many ways
        self._asked_at = 0.0
        self._bots = Job(self)
        self._bots.done.connect(self._bot_decided)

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
        seat = self.hand.to_act
        if seat is not None and self.bot_to_act:
            luck = Random(self._luck.getrandbits(64))
            turn = Turn(SeatView.of(self.hand, seat), luck, self.situation.names, self.prizes)
            question = TurnRequest(self.token, Opponent.at(self.situation.table, seat), turn)
            self._asked_at = time.monotonic()
            self._bots.start(partial(_think, self._opponents, question))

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

    def _leave(self) -> None:
        """Whatever was asked at the last stop is stale."""
        self._visits += 1
        self._bots.cancel()

    def _steps(self, stops: Sequence[Stop], timed: bool) -> list[Step]:
        table = self.situation.table
        hands = [hand for stop in stops for hand in stop.steps]
        return [
            Step(table, self.on_show(hand), pace.of_step(hand) * timed, prizes=self.prizes)
            for hand in hands
        ]

    def _bot_decided(self, answer: tuple[Token, PlayerAction]) -> None:
        taken = round(1_000 * (time.monotonic() - self._asked_at))
        self.act(*answer, pause=max(0, pace.of_bot(self._luck) - taken))


def _think(
    opponents: Opponents, question: TurnRequest, _cancel: threading.Event, _progress: Progress
) -> tuple[Token, PlayerAction]:
    view, action = question.turn.view, opponents.answer(question).action
    try:
        judge(view.hand, action)
    except Exception:  # a malformed action can fail in any way
        log.exception("A bot chose an illegal action, so it checks or folds")
        action = do_least(view)
    return question.token, action
