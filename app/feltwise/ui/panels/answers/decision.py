"""The controls for a poker decision: a button for each of the strategy's actions."""

from functools import partial

from feltwise.base.language import _
from feltwise.rules.events import Acted, Move
from feltwise.teach.asking.decision import DecisionQuestion
from feltwise.ui.art.moves import tones
from feltwise.ui.panels.answers.controls import AnswerControls
from feltwise.ui.panels.answers.keys import AnswerKeys
from feltwise.ui.table.choice_button import ChoiceButton, Offer
from feltwise.ui.widgets.commands import Command
from feltwise.ui.widgets.layouts import row


class DecisionControls(AnswerControls):
    """The digits count the sizes of bet, from the least."""

    def __init__(self, question: DecisionQuestion, guard_ms: int) -> None:
        super().__init__()
        self._question, moves = question, list(question.options)
        self._bets = [move for move in moves if move.move.aggressive]
        self._sizes = [move for move in self._bets if not move.all_in] or self._bets
        self.buttons = {move: ChoiceButton() for move in moves}
        self.stops = [*self.buttons.values()]
        self.setLayout(row(*self.stops, gap=6))
        for (move, each), tone in zip(self.buttons.items(), tones(moves), strict=True):
            key, words = self._key(move), question.options[move]
            each.mean(Offer(words, key, tone, partial(self._choose, move)), guard_ms)
            self.keys_aloud += f"{key.cap}: {words}. "
        self.instructions = _("Click an action, or press its key. Only these sizes are offered.")

    def press_digit(self, digit: int) -> None:
        if 1 <= digit <= len(self._bets):
            self._choose(self._bets[digit - 1])

    def press_letter(self, command: Command) -> None:
        keyed = [move for move in self.buttons if self._key(move) is command]
        if command is AnswerKeys.RAISE and len(self._sizes) > 1:
            self.refused.emit(_("Choose a size by its number."))
        elif found := self._sizes if command is AnswerKeys.RAISE else keyed:
            self._choose(found[0])
        else:
            self.refused.emit(_("That is not one of the actions here."))

    def _key(self, move: Acted) -> Command:
        if not move.move.aggressive:
            return AnswerKeys.FOLD if move.move is Move.FOLD else AnswerKeys.CALL
        if move.all_in:
            return AnswerKeys.ALL_IN
        several = len(self._sizes) > 1
        return AnswerKeys.CHOOSE.only(self._bets.index(move) + 1) if several else AnswerKeys.RAISE

    def _choose(self, move: Acted) -> None:
        self._grade(partial(self._question.grade, move))
