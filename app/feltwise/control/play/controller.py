"""The one writer of a game in progress. It runs ahead of the picture, as far as a person's
next decision, and publishes cues for the table to show at its own pace."""

import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from enum import Enum, auto
from functools import partial

from PySide6.QtCore import QObject, Signal, Slot

from feltwise.bots.advice import Decision
from feltwise.bots.policy import do_least
from feltwise.control.jobs import Job
from feltwise.control.play.audience import audience_of
from feltwise.control.play.blind_timer import BlindTimer
from feltwise.control.play.cues import (
    Cue,
    Prompt,
    Step,
    Token,
    bots_pause,
    break_after,
    opening_steps,
    steps_of,
)
from feltwise.control.play.off_screen import OffScreen
from feltwise.control.play.opponents import BotFactory, FinishedHand, TurnRequest, house_bot
from feltwise.control.play.other_tables import OtherTables, skipped_to_the_end
from feltwise.control.play.pre_actions import forced_action
from feltwise.control.play.turn_timer import TurnTimer
from feltwise.control.play.worker_thread import WorkerThread
from feltwise.control.saving.room import Room
from feltwise.game.cash import tops_up
from feltwise.game.clock import BlindClock
from feltwise.game.party import SeatChanges
from feltwise.game.protocol import Game, Result
from feltwise.game.sitting import Sitting, bound_to_act
from feltwise.records.database.forms.hand import read_hand
from feltwise.records.record import Record
from feltwise.rules.actions import Fold, PlayerAction
from feltwise.rules.hand import Phase
from feltwise.rules.seat_view import SeatView
from feltwise.teach.coach.account import BotAccount

MOST_LEFT = 12  # unfinished hands; with so many, the next that is folded is played out in sight
TIME_OUTS_TO_BE_AWAY = 2  # in a row


class Pause(Enum):
    USER = auto()
    DIALOG = auto()
    MINIMISED = auto()
    AWAY = auto()  # another screen is over the table
    RESULT = auto()  # a tournament's is on show
    FINAL_TABLE = auto()  # its players are being introduced
    READING = auto()  # a bot's account of the last hand


class Controller(QObject):
    cued = Signal(object)
    paused_changed = Signal()
    blind_level_reached = Signal(object)
    played_elsewhere = Signal(object)  # the game, as other tables change it in the person's turn
    left = Signal(object)  # the Result
    timed_out = Signal(object)  # the action that is about to be played for the person
    moved_on = Signal()  # from a hand of a pool, whose other cues will not come
    left_hand_ended = Signal(object, object)  # its Record and its BotAccount

    def __init__(
        self, room: Room, sitting: Sitting, make_bot: BotFactory = house_bot, buy_in: bool = False
    ) -> None:
        """With `buy_in`, `start` pays for the sitting: a table that fails to open costs nothing."""
        super().__init__()
        self.pauses: set[Pause] = set()
        self.topping_up = False
        self.top_up_under = 0  # per cent of a full stack, under which it is done unasked
        self.lingers = False  # over a hand that ends before the river
        self.hurried = False  # the person has no more stake in the game, and is skipping it
        self.with_reasons = False  # keep how the bots saw their decisions, which takes longer
        self.result: Result | None = None  # once the person is placed, or has left
        self._room, self._sitting, self._buy_in = room, sitting, buy_in
        self._for_bankroll = buy_in or room.is_saved(sitting)
        self._audience = audience_of(sitting.game.options.party)
        self._decisions: dict[int, Decision] = {}
        self._unnoted: list[FinishedHand] = []
        self._time_outs = 0
        self._leaving = self._left_at_once = self._closed = False
        self._other_tables = OtherTables()
        self._skipping = Job(self, done=self._show_the_last_hand)
        self._off_screen = OffScreen(self, make_bot)
        self._off_screen.finished.connect(self._left_hand_finished)
        self._thread = WorkerThread(self, make_bot)
        self._thread.worker.decided.connect(self._bot_decided)
        self._thread.worker.blind_level_reached.connect(self.blind_level_reached)
        self._blind_timer = BlindTimer(self, sitting.clock)
        self._blind_timer.changed.connect(self._thread.clock_set)
        self._blind_timer.save_due.connect(self.save)
        self.turn_timer = TurnTimer(self)
        self.turn_timer.changed.connect(self._save_the_bank)
        self.turn_timer.ran_out.connect(self._run_out)

    @property
    def practice(self) -> bool:
        """A practice table leaves the bankroll and the saved game alone."""
        return not self._for_bankroll

    @property
    def sitting(self) -> Sitting:
        return self._sitting

    @property
    def clock(self) -> BlindClock | None:
        return self._blind_timer.clock

    @property
    def played(self) -> bool:
        """Whether a hand has ended, other than a first that the person left without a move."""
        sitting = self._sitting
        return sitting.game.table.hand_number > 1 or (sitting.hand.over and not self._left_at_once)

    @property
    def remembered(self) -> BotAccount:
        """Only of a hand that is over."""
        sitting = self._sitting
        assert sitting.hand.over
        return BotAccount(sitting.game.table, sitting.steps, self._decisions)

    @property
    def away(self) -> bool:
        """Whether the table has paused itself, so that nobody is blinded away."""
        return self._time_outs >= TIME_OUTS_TO_BE_AWAY

    def start(self, resumed: bool = False) -> None:
        self._thread.start()
        self._run_clock()
        steps = opening_steps(self._sitting, resumed)
        if self._buy_in:
            self._room.buy_in(self._sitting)
        self._publish(steps)
        self._finish_a_left_hand()

    def act(self, token: Token, action: PlayerAction) -> None:
        """The person's answer to a prompt, or their showing a winner in a break.

        A stale answer is dropped, and an illegal one raises `IllegalAction`.
        """
        if self._is_current(token) and not self.pauses and action.seat in self._sitting.people:
            self._time_outs = 0
            self._catch_up_elsewhere()
            self._play(action)

    def look(self, token: Token) -> None:
        """The one of a party who is to act asks for their cards."""
        if self._is_current(token) and not self.pauses:
            self._emit(self._audience.look(self._sitting))

    def hide_cards(self) -> None:
        if not self._closed:
            self._emit(self._audience.hide(self._sitting))

    def change_seats(self, changes: SeatChanges) -> None:
        """With the next hand. Until then, whoever is leaving folds when their turn comes."""
        if self._closed:
            return
        sitting = self._sitting = replace(self._sitting, changes=changes)
        if sitting.is_leaving(sitting.hand.to_act):
            self._publish([])
        else:
            self._keep(self._on_the_clock())

    def asked(self, prompt: Prompt) -> None:
        """The table calls this once it has shown all that led to the turn."""
        if self._is_current(prompt.token) and prompt.view.hand.phase is not Phase.SHOW:
            self.turn_timer.begin(prompt.token, self._sitting.time_bank)

    def fold_ahead(self, hand_number: int) -> bool:
        """Leave a hand of a pool before one's turn. Returns whether that was done."""
        sitting = self._sitting
        current = hand_number == sitting.game.table.hand_number and not self.pauses
        if not (current and self._may_move_on and bound_to_act(sitting.hand, sitting.seat)):
            return False
        self._time_outs = 0
        self._move_on([])
        return True

    def next_hand(self, token: Token) -> None:
        sitting = self._sitting
        if not self._is_current(token) or self.pauses or not sitting.hand.over or sitting.held_up:
            return
        self.pay_prize()
        game = sitting.settled
        top_up = self.top_up_due(game)
        if game.over or (game.needs_rebuy and not top_up):
            return
        if self.hurried and game.options.tables > 1:
            self._skipping.start(partial(skipped_to_the_end, self._on_the_clock()))
            return
        self._unnoted.append(FinishedHand.of(sitting))  # not sooner: a winner may yet show
        self._deal(self._on_the_clock().next_hand(top_up, self._other_tables.play), top_up)

    def hand_seen(self) -> Record:
        """The table calls this in a break. Only then may the hand be shown anywhere else."""
        if self._for_bankroll:
            self._room.seen = self._sitting
        return self._record(self._sitting, time.time())

    def pay_prize(self) -> None:
        """End the saved game, if a tournament has placed the person. Until the table has shown
        how, the game stays saved, so that no result goes unseen."""
        if result := self._sitting.result:
            self._keep(self._on_the_clock(), result=result)

    def top_up_to_full(self, game: Game) -> int:
        """The chips that a top-up would add, as far as the bankroll goes."""
        room = game.room_to_top_up
        return min(room, self._room.bankroll) if self._for_bankroll else room

    def top_up_due(self, game: Game) -> int:
        """With the next hand."""
        wanted = self.topping_up or tops_up(game, self.top_up_under)
        return self.top_up_to_full(game) if wanted else 0

    def leave(self) -> None:
        """Fold, let the hand finish, and cash out or resign. An all-in is still played out.
        A party's game ends for everyone at once, and a hand in play is called off."""
        if self._leaving or self._closed:
            return
        if self._sitting.game.options.party:
            self.hide_cards()
            self._sitting = self._sitting.called_off()
            self._cash_out(self._on_the_clock())
        else:
            self._catch_up_elsewhere()
            self._leaving, sitting = True, self._sitting
            moved = any(action.seat == sitting.seat for action in sitting.actions)
            self._left_at_once = not (moved or sitting.hand.over)
            if self._sitting.hand.to_act in (None, self._sitting.seat):
                self._publish([])

    def set_paused(self, reason: Pause, paused: bool) -> None:
        if paused != (reason in self.pauses):
            self.hide_cards()  # first, as a paused table shows no more cues
            self.pauses ^= {reason}
            if self.away and Pause.USER not in self.pauses:
                self._time_outs = 0
            self._run_clock()
            self.turn_timer.set_paused(bool(self.pauses))
            self.paused_changed.emit()
            self.save()

    def credit(self, seconds: float) -> None:
        """Count time that the table skipped as played."""
        self._blind_timer.credit(seconds)

    def save(self) -> None:
        """Store the clocks, which move between actions too."""
        if (self.clock or self.turn_timer.timing) and not self._closed:
            game = self._catch_up_elsewhere()
            self._keep(self._on_the_clock(), partial(self._tell_of_elsewhere, game))

    def close(self) -> None:
        """Stop, leaving the game saved as it stands."""
        self.save()
        self._closed = True
        self._run_clock()
        self.turn_timer.end()
        self._off_screen.stop()
        self._skipping.end()
        self._thread.stop()

    @Slot(object, object)
    def _bot_decided(self, token: Token, decision: Decision) -> None:
        sitting = self._sitting
        if self._is_current(token) and sitting.hand.to_act not in (None, *sitting.people):
            self._decisions[len(sitting.hand.events)] = decision
            self._play(decision.action)

    def _show_the_last_hand(self, last: Sitting | None) -> None:
        if last and not self._closed:
            self.credit(max(0.0, last.seconds - self._blind_timer.seconds))
            self._deal(last, top_up=0)

    def _catch_up_elsewhere(self) -> Game | None:
        """The game, if its other tables have played on.

        Within a hand they do so only in the person's turn, which lasts until the person acts. So
        nothing hangs on how far the bots here have run ahead of the picture.
        """
        was = self._sitting
        if was.game.options.tables == 1 or was.seat is None or was.hand.to_act != was.seat:
            return None
        self._sitting = self._on_the_clock().played_elsewhere(self._other_tables.play)
        return None if self._sitting.game is was.game else self._sitting.game

    def _tell_of_elsewhere(self, game: Game | None) -> None:
        if game is self._sitting.game and not (self._closed or self._sitting.hand.over):
            self.played_elsewhere.emit(game)

    def _is_current(self, token: Token) -> bool:
        return token == Token.of(self._sitting) and not self._closed

    def _play(self, action: PlayerAction, automatic: bool = False) -> None:
        self._stop_timing()
        sitting, shown = self._sitting, len(self._sitting.steps)
        self._sitting = sitting.after_automatic(action) if automatic else sitting.after(action)
        self._emit(self._audience.look_away(sitting))  # at once, and not when it has been stored
        steps = steps_of(self._sitting, shown)
        if isinstance(action, Fold) and action.seat == sitting.seat and self._may_move_on:
            self._move_on([replace(steps[0], ms=0)])
        else:
            self._publish(steps)

    def _deal(self, sitting: Sitting, top_up: int, first: Sequence[Step] = ()) -> None:
        """The bots take note only between hands, as it clears what they have read of one."""
        while self._unnoted:
            self._thread.hand_ended.emit(self._unnoted.pop(0))
        self._sitting, self._decisions, self.topping_up = sitting, {}, False
        self._publish([*first, *steps_of(sitting)], top_up=top_up)

    def _record(self, sitting: Sitting, at: float) -> Record:
        row = self._audience.row(sitting, self.practice, at)
        return read_hand(row | {"id": row["number"]})

    @property
    def _may_move_on(self) -> bool:
        sitting, staying = self._sitting, not (self._leaving or self._closed)
        return sitting.game.options.pooled and staying and len(sitting.left) < MOST_LEFT

    def _move_on(self, fold: Sequence[Step]) -> None:
        self._stop_timing()
        sitting = self._sitting
        top_up = self.top_up_due(sitting.deserted)
        self._off_screen.remember(sitting, self._decisions)
        self.moved_on.emit()
        self._deal(sitting.moved_on(time.time(), top_up), top_up, fold)
        self._finish_a_left_hand()

    def _finish_a_left_hand(self) -> None:
        if self._sitting.left and not self._closed:
            self._off_screen.finish(self._sitting.left[0].sitting, self.with_reasons)

    def _left_hand_finished(self, ended: Sitting, decisions: dict[int, Decision]) -> None:
        finished, *others = self._sitting.left
        finished, table = finished._replace(sitting=ended), ended.game.table
        told = self._record(*finished), BotAccount(table, ended.steps, decisions)
        self._unnoted.append(FinishedHand.of(ended))
        self._sitting = replace(self._sitting, left=tuple(others))
        self._room.keep_left(self._on_the_clock(), finished, partial(self._tell_of_left, *told))
        if others:
            self._finish_a_left_hand()
        elif self._leaving and self._sitting.hand.over and not self._closed:
            self._publish([])

    def _tell_of_left(self, record: Record, remembered: BotAccount) -> None:
        if not self._closed:
            self.left_hand_ended.emit(record, remembered)

    def _stop_timing(self) -> None:
        self._sitting = replace(self._sitting, time_bank=self._on_the_clock().time_bank)
        self.turn_timer.end()

    def _save_the_bank(self) -> None:
        if self.turn_timer.timing and not self.turn_timer.clock.turn:
            self.save()

    def _run_out(self, token: Token) -> None:
        if self._is_current(token):
            action = do_least(SeatView.of(self._sitting.hand, self._sitting.seat))
            self._time_outs += 1
            self.timed_out.emit(action)
            self._catch_up_elsewhere()
            self._play(action, automatic=True)
            if self.away:
                self.set_paused(Pause.USER, True)

    def _publish(self, steps: Sequence[Step], top_up: int = 0) -> None:
        """Store the game, show `steps`, and get the next decision under way."""
        sitting, token = self._on_the_clock(), Token.of(self._sitting)
        hand, seat = sitting.hand, sitting.hand.to_act
        by_a_person = seat in sitting.people
        if hand.over and self._leaving and sitting.left:  # none may be missing from the result
            self._keep(sitting)
            return
        if hand.over and self._leaving:
            self._cash_out(sitting)
            return

        cues: list[Cue] = [*steps]
        leaving = self._leaving or sitting.is_leaving(seat)
        forced = forced_action(SeatView.of(hand, seat), leaving) if by_a_person else None
        if seat is None:
            cues.append(break_after(sitting, self.lingers))
        elif not by_a_person:
            if hand.phase is not Phase.SHOW:
                cues.append(bots_pause(sitting))
        elif not forced:
            cues.append(self._audience.ask(sitting))
        self._keep(sitting, partial(self._cue, cues, token.hand), top_up=top_up)

        if not self._is_current(token):  # a listener has already left, or closed the table
            return
        if forced:
            self._play(forced, automatic=True)
        elif seat is not None and not by_a_person:
            unwatched = self.hurried or (self._leaving and sitting.seat not in hand.claimants)
            request = TurnRequest.in_game(sitting, self.with_reasons)
            self._thread.ask(request.hurried() if unwatched else request)

    def _cash_out(self, sitting: Sitting) -> None:
        self._closed = True
        result = sitting.settled.result_of_leaving
        self._keep(sitting, lambda: self.left.emit(result), result=result)

    def _keep(
        self,
        sitting: Sitting,
        then: Callable[[], None] = lambda: None,
        top_up: int = 0,
        result: Result | None = None,
    ) -> None:
        self.result = self.result or result
        skipped = self.hurried and sitting.seat is None
        if not self._closed and (work := self._other_tables.work_ahead(sitting)):
            self._thread.work_found.emit(work)
        self._room.keep(sitting, then, top_up=top_up, result=result, skipped=skipped)

    def _cue(self, cues: Sequence[Cue], hand_number: int) -> None:
        for cue in cues:
            left_behind = hand_number != self._sitting.game.table.hand_number
            if not (self._closed or self._leaving or left_behind):
                self._emit(self._audience.told(cue, self._sitting))

    def _emit(self, cues: Sequence[Cue]) -> None:
        for cue in cues:
            self.cued.emit(cue)

    def _on_the_clock(self) -> Sitting:
        bank = self.turn_timer.bank(self._sitting.time_bank)
        return replace(self._sitting, seconds=self._blind_timer.seconds, time_bank=bank)

    def _run_clock(self) -> None:
        self._blind_timer.set_running(not (self.pauses or self._closed))
