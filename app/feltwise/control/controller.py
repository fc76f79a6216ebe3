"""The one writer of a game in progress. It runs ahead of the picture, as far as the person's
next decision, and publishes cues for the table to show at its own pace."""

import logging
import time
from collections.abc import Sequence
from dataclasses import replace
from enum import Enum, auto
from functools import partial

from PySide6.QtCore import QObject, QThread, QTimer, Signal, Slot

from feltwise.bots.house import Decision, HouseBot
from feltwise.bots.policy import do_least
from feltwise.bots.protocol import Turn
from feltwise.control.background import leave_to_finish
from feltwise.control.cues import Break, Cue, Prompt, Step, Thinking, Token
from feltwise.control.opponents import Ending, Hire, Opponent, Question
from feltwise.control.room import Room
from feltwise.control.worker import Worker
from feltwise.game import pace
from feltwise.game.cash import CashGame
from feltwise.game.clock import BlindClock
from feltwise.game.sit_and_go import SitAndGo
from feltwise.game.sitting import Result, Sitting
from feltwise.records.record import Record
from feltwise.records.stored_hand import hand_row, read_hand
from feltwise.rules.actions import Fold, PlayerAction, Seat, Show
from feltwise.rules.events import Acted
from feltwise.rules.hand import Hand, Phase
from feltwise.rules.seat_view import SeatView
from feltwise.rules.showdown import beaten
from feltwise.teach.coach.account import Recollection

CLOCK_SAVED_EVERY_MS = 1_000
_IDLE_THREAD_ENDS_MS = 30

log = logging.getLogger(__name__)


class Pause(Enum):
    USER = auto()
    DIALOG = auto()
    MINIMISED = auto()
    AWAY = auto()  # another screen is over the table
    RESULT = auto()  # a tournament's is on show
    READING = auto()  # a bot's account of the last hand


class Controller(QObject):
    cued = Signal(object)
    paused_changed = Signal()
    level_reached = Signal(object)
    left = Signal(object)  # the Result

    _asked = Signal(object)
    _ended = Signal(object)
    _clock_set = Signal(object)

    def __init__(self, room: Room, sitting: Sitting, hire: Hire = HouseBot) -> None:
        super().__init__()
        self.clock: BlindClock | None = sitting.clock
        self.pauses: set[Pause] = set()
        self.topping_up = False
        self.hurried = False  # the person has no more stake in the game, and is skipping it
        self.with_reasons = False  # keep how the bots saw their decisions, which takes longer
        self._decisions: dict[int, Decision] = {}
        self._room = room
        self.sitting_id = sitting.id
        self._sitting = sitting
        self._for_bankroll = room.is_saved(sitting)
        self._leaving = False
        self._closed = False
        self._clock_saver = QTimer(self, interval=CLOCK_SAVED_EVERY_MS)
        self._clock_saver.timeout.connect(self.save)

        self._thread = QThread(self)
        self._worker = Worker(hire)
        self._worker.moveToThread(self._thread)
        self._worker.decided.connect(self._bot_decided)
        self._worker.level_reached.connect(self.level_reached)
        self._asked.connect(self._worker.decide)
        self._ended.connect(self._worker.take_note)
        self._clock_set.connect(self._worker.watch)
        self._thread.finished.connect(self._worker.rest)

    @property
    def practice(self) -> bool:
        """A practice table leaves the bankroll and the saved game alone."""
        return not self._for_bankroll

    @property
    def recollection(self) -> Recollection:
        """Only of a hand that is over."""
        sitting = self._sitting
        assert sitting.hand.over
        return Recollection(sitting.game.table, sitting.steps, self._decisions)

    def start(self, resumed: bool = False) -> None:
        self._thread.start()
        self._run_clock()
        steps = self._steps(self._sitting.steps)
        # A new table opens with its blinds already out, and goes straight to the cards.
        posted = 1 + len(self._sitting.hand.setup.forced_bets)
        seen = self._steps_surely_seen() if resumed else posted
        self._publish([replace(step, ms=0) for step in steps[:seen]] + steps[seen:])

    def act(self, token: Token, action: PlayerAction) -> None:
        """The person's answer to a prompt, or their showing a winner in a break.

        A stale answer is dropped, and an illegal one raises `IllegalAction`.
        """
        if self._is_current(token) and not self.pauses and action.seat == self._sitting.seat:
            self._play(action)

    def next_hand(self, token: Token) -> None:
        sitting = self._sitting
        if not self._is_current(token) or self.pauses or not sitting.hand.over:
            return
        self.pay_prize()
        game = sitting.settled
        top_up = self.top_up_to_full(game) if self.topping_up else 0
        if (game.stack + top_up == 0) if isinstance(game, CashGame) else game.over:
            return
        self.topping_up = False
        self._ended.emit(self._ending())  # not sooner, as a winner may show in the break
        self._decisions = {}
        self._sitting = self._on_the_clock().next_hand(top_up)
        self._publish(self._steps(self._sitting.steps), top_up=top_up)

    def hand_seen(self) -> Record:
        """The table calls this in a break. Only then may the hand be shown anywhere else."""
        if self._for_bankroll:
            self._room.seen = self._sitting
        row = hand_row(self._sitting, self.practice, time.time())
        return read_hand(row | {"id": row["number"]})

    def pay_prize(self) -> None:
        """End the saved game, if a tournament has placed the person. Until the table has shown
        how, the game stays saved, so that no result goes unseen."""
        if result := self._sitting.result:
            self._room.keep(self._on_the_clock(), lambda: None, result=result)

    def top_up_to_full(self, game: object) -> int:
        """The chips that a top-up would add, as far as the bankroll goes."""
        room = game.room_to_top_up if isinstance(game, CashGame) else 0
        return min(room, self._room.bankroll) if self._for_bankroll else room

    def leave(self) -> None:
        """Fold, let the hand finish, and cash out or resign. An all-in is still played out."""
        if not (self._leaving or self._closed):
            self._leaving = True
            if self._sitting.hand.to_act in (None, self._sitting.seat):
                self._publish([])

    def set_paused(self, reason: Pause, paused: bool) -> None:
        if paused != (reason in self.pauses):
            self.pauses ^= {reason}
            self._run_clock()
            self.paused_changed.emit()
            self.save()

    def credit(self, seconds: float) -> None:
        """Count time that the table skipped as played."""
        if self.clock:
            self.clock = self.clock.credited(seconds)
            self._clock_set.emit(self.clock)

    def save(self) -> None:
        """Store the clock, which moves between actions too."""
        if self.clock and not self._closed:
            self._room.keep(self._on_the_clock(), lambda: None)

    def close(self) -> None:
        """Stop, leaving the game saved as it stands."""
        self.save()
        self._closed = True
        self._clock_saver.stop()
        thread, worker = self._thread, self._worker
        if not worker.stopping.is_set():
            worker.stopping.set()
            thread.quit()
            if not thread.wait(_IDLE_THREAD_ENDS_MS):
                leave_to_finish(thread, partial(_see_out, thread, worker))

    @Slot(object, object)
    def _bot_decided(self, token: Token, decision: Decision) -> None:
        sitting, action = self._sitting, decision.action
        seat = sitting.hand.to_act
        if not self._is_current(token) or seat in (None, sitting.seat):
            return
        try:
            if not isinstance(action, PlayerAction) or action.seat != seat:
                raise TypeError(f"{action!r} is not an action of seat {seat}")
            sitting.after(action)
            self._decisions[len(sitting.hand.events)] = decision
        except Exception:  # a malformed action can fail in any way
            log.exception("A bot chose an illegal action, so it checks or folds")
            action = do_least(SeatView.of(sitting.hand, seat))
        self._play(action)

    @property
    def _token(self) -> Token:
        sitting = self._sitting
        return Token(sitting.id, sitting.game.table.hand_number, len(sitting.actions))

    def _is_current(self, token: Token) -> bool:
        return token == self._token and not self._closed

    def _play(self, action: PlayerAction) -> None:
        shown = len(self._sitting.steps)
        self._sitting = self._sitting.after(action)
        self._publish(self._steps(self._sitting.steps[shown:]))

    def _steps_surely_seen(self) -> int:
        """A hand that ran on to its end is shown again from the person's last bet."""
        hand, seat = self._sitting.hand, self._sitting.seat
        if not hand.over:
            return len(self._sitting.steps)
        own = (n for n, e in enumerate(hand.events, 1) if isinstance(e, Acted) and e.seat == seat)
        return max(own, default=0) + 1

    def _steps(self, hands: Sequence[Hand]) -> list[Step]:
        game, seat = self._sitting.game, self._sitting.seat
        return [
            Step(game.table, SeatView.of(hand, seat), pace.of_step(hand), game) for hand in hands
        ]

    def _publish(self, steps: Sequence[Step], top_up: int = 0) -> None:
        """Store the game, show `steps`, and get the next decision under way."""
        sitting, token = self._on_the_clock(), self._token
        hand, seat = sitting.hand, sitting.hand.to_act
        view = SeatView.of(hand, sitting.seat)
        if hand.over and self._leaving:
            self._closed = True
            result = sitting.result_of_leaving()
            self._room.keep(sitting, partial(self._announce_leaving, result), result=result)
            return

        cues: list[Cue] = [*steps]
        forced = self._forced_action(view) if seat is not None and seat == sitting.seat else None
        if seat is None:
            cues.append(Break(token, view, sitting.settled, pace.of_break(hand, sitting.seat)))
        elif seat != sitting.seat:
            if hand.phase is not Phase.SHOW:
                cues.append(Thinking(pace.of_bot(sitting.chance.stream("pause", *token[1:]))))
        elif not forced:
            cues.append(Prompt(token, view))
        self._room.keep(sitting, partial(self._cue, cues), top_up=top_up)

        if not self._is_current(token):  # a listener has already left, or closed the table
            return
        if forced:
            self._play(forced)
        elif seat is not None and seat != sitting.seat:
            self._asked.emit(self._question(seat))

    def _question(self, seat: Seat) -> Question:
        sitting, token = self._sitting, self._token
        game, hand = sitting.game, sitting.hand
        luck = sitting.chance.stream("decision", *token[1:])
        prizes = game.prizes if isinstance(game, SitAndGo) else ()
        turn = Turn(SeatView.of(hand, seat), luck, self._players, prizes)
        opponent = Opponent.at(game.table, seat)
        if self.hurried or (self._leaving and sitting.seat not in hand.claimants):
            return Question(token, opponent.hurried(), turn)
        return Question(token, opponent, turn, self.with_reasons)

    def _ending(self) -> Ending:
        sitting = self._sitting
        table, hand = sitting.game.table, sitting.hand
        bots = [seat for seat in hand.setup.seats if seat != sitting.seat]
        views = [(Opponent.at(table, seat), SeatView.of(hand, seat)) for seat in bots]
        return Ending(views, self._players)

    @property
    def _players(self) -> tuple[str, ...]:
        return tuple(player.name for player in self._sitting.game.table.seated)

    def _forced_action(self, view: SeatView) -> PlayerAction | None:
        """What is done for the person: a hand that may still win is always shown."""
        hand, seat = view.hand, view.seat
        assert seat is not None
        if self._leaving:
            return Fold(seat) if hand.phase is Phase.BET else do_least(view)
        return Show(seat) if hand.phase is Phase.SHOW and not beaten(hand, seat) else None

    def _cue(self, cues: Sequence[Cue]) -> None:
        for cue in cues:
            if not (self._closed or self._leaving):
                self.cued.emit(cue)

    def _announce_leaving(self, result: Result) -> None:
        self.left.emit(result)

    def _on_the_clock(self) -> Sitting:
        seconds = self.clock.elapsed(time.monotonic()) if self.clock else 0.0
        return replace(self._sitting, seconds=seconds)

    def _run_clock(self) -> None:
        if self.clock:
            now = time.monotonic()
            if self.pauses or self._closed:
                self.clock = self.clock.stopped(now)
                self._clock_saver.stop()
            else:
                self.clock = self.clock.running(now)
                self._clock_saver.start()
            self._clock_set.emit(self.clock)


def _see_out(thread: QThread, _worker: Worker) -> None:
    """Holds on to the worker, which must not be deleted while its thread runs."""
    thread.wait()
