"""The break after a hand: how it ended, what may be done now, and when the next is dealt."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from feltwise.base.language import _
from feltwise.control.play.controller import Controller
from feltwise.control.play.cues import Break
from feltwise.control.settings import Settings
from feltwise.game.protocol import Game
from feltwise.records.record import Record
from feltwise.rules.actions import Show
from feltwise.rules.dealer import undealt
from feltwise.ui.screens.game.undealt import Undealt
from feltwise.ui.table.choice_button import Offer
from feltwise.ui.table.keys import TableKeys
from feltwise.ui.table.view import TableView
from feltwise.words.narration import Narrator
from feltwise.words.numbers import numeral
from feltwise.words.tournament import the_bubble

if TYPE_CHECKING:
    from feltwise.ui.screens.game.party_seats import PartySeats


class BetweenHands(QObject):
    placed = Signal(object)  # the Break after which the person has a result to see

    def __init__(
        self,
        parent: QWidget,
        table: TableView,
        controller: Controller,
        settings: Settings,
        undealt: Undealt,
        party: "PartySeats | None",
        replay: Callable[[], None],
    ) -> None:
        super().__init__(parent)
        self._table, self._controller, self._settings = table, controller, settings
        self._undealt, self._party, self._replay = undealt, party, replay
        self.current: Break | None = None
        table.queue.break_over.connect(self._break_over)
        if party:
            party.changed.connect(self._offer_the_next_hand)

    def begin(self, pause: Break, record: Record) -> None:
        self.current = pause
        if self._party:
            self._party.follow(pause.game, pause)
        if self._table.in_hand or self._party:
            self._table.queue.skipping = False  # a person's own result is always seen
        self._undealt.hand_ended(record, undealt(self._controller.sitting.hand), in_sight=True)
        if self._settings.now.show_undealt and not self._controller.hurried:
            self._undealt.reveal()
        self._offer_the_next_hand()

    def end(self) -> None:
        self.current = None

    def _offer_the_next_hand(self) -> None:
        if not (pause := self.current):
            return
        bar, game, hand, seat = self._table.bar, pause.game, pause.view.hand, pause.view.seat
        self._say_outcome(pause)
        if self._party and self._party.hold_up():
            return
        unasked = self._controller.top_up_due(game) and not self._controller.topping_up
        if game.needs_rebuy and not unasked:
            self._offer_rebuy(game)
        elif self._has_result(pause):
            bar.offer([Offer(_("See the result"), TableKeys.NEXT, "primary", self.hurry)])
        elif seat is not None or self._party:
            choices = [Offer(_("Replay"), TableKeys.REPLAY, choose=self._replay)]
            choices.append(Offer(_("Next hand"), TableKeys.NEXT, "primary", self.hurry))
            if seat is not None and seat in hand.claimants and seat not in hand.shown:
                show = partial(self._controller.act, pause.token, Show(seat))
                choices.insert(0, Offer(_("Show cards"), TableKeys.SHOW, choose=show))
            bar.offer(choices, self._undealt if self._undealt.on_offer else None)
            if self._waits:
                self._table.commentator.tell(_("{key} deals").format(key=TableKeys.NEXT.cap))

    def _break_over(self, pause: Break) -> None:
        watching = pause.view.seat is None and not self._party
        if self._has_result(pause):
            self.placed.emit(pause)
        elif watching or not (self._waits or self._undealt.holding):
            held_up = pause.game.needs_rebuy and not self._controller.top_up_due(pause.game)
            swept_away = not (self._table.queue.speed or held_up)
            if swept_away and pause.view.seat in pause.view.hand.shown:
                last_hand = _("Last hand: {outcome}").format(outcome=self._outcome(pause))
                self._table.felt.caption.put_up(last_hand)
            self._controller.next_hand(pause.token)

    def hurry(self) -> None:
        """End the break now."""
        if pause := self.current:
            self._table.queue.finish()
            if not self._has_result(pause):
                self._controller.next_hand(pause.token)

    @property
    def _waits(self) -> bool:
        """A party always does, so that all of them see how the hand ended."""
        wanted = self._settings.now.wait_between_hands and not self._table.queue.skipping
        return wanted or bool(self._party)

    def _outcome(self, pause: Break) -> str:
        assert self._table.step is not None
        names = self._table.step.table.names
        return Narrator(names, self._table.amounts.text, pause.view.seat).outcome(pause.view.hand)

    def _say_outcome(self, pause: Break) -> None:
        if self._controller.hurried and not pause.game.over:
            return  # the bar says that the rest is being skipped
        if pause.game.on_the_bubble and 0 in pause.view.hand.stacks:
            self._table.bar.say(f"{self._outcome(pause)} {the_bubble()}", "notice", aloud="")
        else:
            self._table.bar.say(self._outcome(pause))

    def _offer_rebuy(self, game: Game) -> None:
        bar, chips = self._table.bar, self._controller.top_up_to_full(game)
        news = _("You are out of chips. Buy in again from your bankroll?")
        news = news if chips else _("Your bankroll is empty too. Leave, and reset it in Settings.")
        bar.say_too(news)
        words = _("Rebuy {chips}").format(chips=numeral(chips))
        rebuy = Offer(words, TableKeys.NEXT, "primary", self._rebuy) if chips else None
        bar.offer([Offer(_("Leave"), choose=self._controller.leave), None, rebuy])

    def _rebuy(self) -> None:
        self._table.queue.finish()  # first, while the table is still held up
        self._controller.topping_up = True
        self.hurry()

    def _has_result(self, pause: Break) -> bool:
        game = pause.game
        just_out = pause.view.seat is not None
        return bool(game.finish) and (game.over or just_out)
