"""The controls for a move: the table's own action bar, with illegal moves left open."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Slot

from feltwise.base.language import _, pgettext
from feltwise.control.play.cues import Prompt, Token
from feltwise.control.settings import Settings
from feltwise.rules.actions import AllIn, Bet, Call, Check, Fold, Muck, PlayerAction, Raise, Show
from feltwise.rules.events import Move
from feltwise.rules.hand import Phase
from feltwise.teach.asking.move import MoveQuestion
from feltwise.ui.panels.answers.controls import AnswerControls
from feltwise.ui.table.choice_button import Offer
from feltwise.ui.table.keys import TableKeys
from feltwise.ui.table.view import TableView
from feltwise.words.actions import move_label

_FOLD = Offer("", TableKeys.FOLD, "fold")
_CALL = Offer("", TableKeys.CALL, "call")
_CHECK = Offer("", TableKeys.CALL, "check")
_SHOW = Offer("", TableKeys.CALL)
_RAISE = Offer("", TableKeys.RAISE, "raise")


class MoveControls(AnswerControls):
    def __init__(self, question: MoveQuestion, table: TableView, settings: Settings) -> None:
        super().__init__()
        self._question, self._table = question, table
        self._hand, self._seat = question.view.hand, question.answer.seat
        table.turn.answered.connect(self._answered)
        for relabelled in (table.queue.reached, table.bar.sizer.changed, settings.changed):
            relabelled.connect(self._unbar)

    def offer(self) -> None:
        seat, offer = self._seat, self._offer
        if self._hand.to_act != seat:
            fold, call = offer(_FOLD, _("Fold"), Fold(seat)), offer(_CALL, _("Call"), Call(seat))
            self._table.bar.offer([fold, call, offer(_RAISE, _("Raise"), self._least_raise)])
        elif self._hand.phase is Phase.SHOW:  # with no clock on it, as there is in a game
            muck, show = (
                offer(_FOLD, _("Muck"), Muck(seat)),
                offer(_SHOW, pgettext("cards at a showdown", "Show"), Show(seat)),
            )
            self._table.bar.offer([muck, show, None])
        elif self._hand.legal and not self._table.bar.shows("size"):
            self._offer_without_sizes(self._hand.legal.call)
        else:
            self._table.queue.push(Prompt(Token("question", 0, 0), self._question.view))

    def _offer_without_sizes(self, call: int) -> None:
        """The raise is for the answer's amount, if it has one."""
        hand, seat, text = self._hand, self._seat, self._table.amounts.text
        answer = self._question.answer
        more = answer if isinstance(answer, Bet | Raise | AllIn) else self._least_raise
        wager = _("All-in")
        if isinstance(more, Bet | Raise):
            wager = move_label(Move.RAISE if hand.betting.bet else Move.BET, text(more.to))
        stay = self._offer(_CHECK, move_label(Move.CHECK), Check(seat))
        if call and not isinstance(answer, Check):  # which is then to be tried, and refused
            stay = self._offer(_CALL, move_label(Move.CALL, text(call)), Call(seat))
        self._table.bar.offer(
            [
                self._offer(_FOLD, move_label(Move.FOLD), Fold(seat)),
                stay,
                self._offer(_RAISE, wager, more),
            ]
        )

    @property
    def _least_raise(self) -> PlayerAction:
        return self._hand.bet_or_raise(self._seat, self._hand.betting.least_full_raise)

    def _offer(self, button: Offer, words: str, move: PlayerAction) -> Offer:
        choose = partial(self._grade, partial(self._question.grade, move))
        return replace(button, label=words, choose=choose)

    @Slot()
    def _unbar(self) -> None:
        """Open the buttons that a game would grey or leave out."""
        table, answer = self._table, self._question.answer
        if not self.open or not table.turn.prompt or table.turn.discarding:
            return
        sizer, (_left, middle, right) = table.bar.sizer, table.bar.buttons
        if self._question.breaks and isinstance(answer, Check | Show):
            checks = isinstance(answer, Check)
            button, words = (
                (_CHECK, _("Check")) if checks else (_SHOW, pgettext("cards at a showdown", "Show"))
            )
            middle.relabel(self._offer(button, words, answer))
        if not (self._hand.legal and self._hand.legal.raise_to):
            right.relabel(self._offer(_RAISE, right.text(), self._least_raise))
        elif table.bar.sizing and sizer.objection and sizer.to is not None:
            move = self._hand.bet_or_raise(self._seat, sizer.to)
            kind = Move.RAISE if self._hand.betting.bet else Move.BET
            right.relabel(self._offer(_RAISE, move_label(kind, table.amounts.text(sizer.to)), move))

    @Slot(object, object)
    def _answered(self, _token: Token, move: PlayerAction) -> None:
        self._grade(partial(self._question.grade, move))
        if self.open:
            self.offer()
