"""A question that is answered by a move on the action bar. An illegal one may be tried."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from feltwise.base.language import _
from feltwise.rules.actions import PlayerAction
from feltwise.rules.errors import IllegalAction, Rule
from feltwise.rules.referee import judge
from feltwise.rules.seat_view import SeatView
from feltwise.teach.asking.feedback import RIGHT, Feedback
from feltwise.words.numbers import numeral
from feltwise.words.voice import shown_name


@dataclass(frozen=True)
class MoveQuestion:
    view: SeatView
    names: Sequence[str]  # by seat
    answer: PlayerAction
    # A kind of move stands for any legal one of that kind.
    mistakes: Mapping[PlayerAction | type[PlayerAction], str] = field(default_factory=dict)
    breaks: Rule | None = None  # the answer is to try a move that this rule forbids

    def grade(self, given: PlayerAction) -> Feedback:
        hand, reason = self.view.hand, self.mistakes.get(given, "")
        try:
            events = judge(hand, given)
        except IllegalAction as error:
            rule, asked_for = self._explain(error), error.rule is self.breaks
            return Feedback(asked_for, rule if asked_for else f"{rule} {reason}".strip(), True)
        if not self.breaks and events == judge(hand, self.answer):
            return RIGHT
        otherwise = _("That is allowed, but it is not the move that is asked for.")
        return Feedback(False, reason or self.mistakes.get(type(given), otherwise))

    def _explain(self, error: IllegalAction) -> str:
        if error.rule is Rule.DEAD_HAND:
            return _("A folded or mucked hand is dead: you are out of this hand.")
        if error.rule is Rule.BETTING_OPEN and self.view.hand.to_act == self.view.seat:
            return _("The betting is still open: the action is on you.")
        if error.rule is Rule.TURN_ORDER and (seat := self.view.hand.to_act) is not None:
            early = _("You may not act out of turn: the action is on {to_act}.")
            return early.format(to_act=self.names[seat])
        return error.explain(numeral, lambda seat: shown_name(self.names[seat]))
