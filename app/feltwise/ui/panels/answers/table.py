"""The real table, as a place to ask questions: it can be pointed at, and gives nothing away."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import Slot
from PySide6.QtGui import QFocusEvent

from feltwise.control.context import Context
from feltwise.control.play.cues import Step
from feltwise.game.table import PLAYER_CHAIR
from feltwise.rules.button import Chair
from feltwise.rules.cards import Card
from feltwise.rules.seat_view import SeatView
from feltwise.teach.asking.choice import ChoiceQuestion
from feltwise.teach.asking.posed import Posed, Tableau
from feltwise.ui.felt.stage import Key
from feltwise.ui.panels.answers.panel import AnswerPanel
from feltwise.ui.table.view import TableView
from feltwise.words.amounts import Amounts


class QuestionTable(TableView):
    """Its screen finds a place for `answers`: the side panel, if they are `narrow`."""

    _in_blinds = False

    def __init__(self, context: Context, narrow: bool) -> None:
        super().__init__(context)
        self.answers = AnswerPanel(self, context.settings, narrow)
        self.queue.seen.connect(lambda _step: self.bar.name_hand(None))  # it is often the question
        self.felt.pieces_clicked.connect(self._point)

    @property
    def amounts(self) -> Amounts:
        """As the question speaks, whatever the setting."""
        return Amounts(self.step.view.hand.setup.min_bet if self._in_blinds and self.step else None)

    def pose(self, shown: Tableau, deciding: bool) -> None:
        """A position that was dealt, with none of what led to it. A decision is in big blinds."""
        self.step, self._in_blinds = Step(shown.table, shown.view, 0), deciding
        self.felt.faces = self._faces_at(self.step)
        self.felt.set_amounts(self.amounts)
        hidden: dict[str, object] = {} if deciding else {"best": None}
        if isinstance(shown, Posed) and isinstance(shown.question, ChoiceQuestion):
            hidden["to_act"] = False
        self.disguise(**hidden)

    def disguise(self, **hidden: Any) -> None:
        """Blank these labels on every chair, and no others."""
        self.seats.disguise = partial(replace, **hidden)
        if self.step:
            self.seats.show(self.step.table, self.step.view)

    def grey(self, why: str) -> None:
        """A game's reason, that it is not your turn, would often be untrue here."""
        self.bar.wait()
        for each in self.bar.buttons:
            each.setToolTip(why)
        self.bar.say("")

    def focusInEvent(self, event: QFocusEvent) -> None:
        if self.answers.controls.open:
            self.answers.controls.take_focus()

    @Slot(object)
    def _point(self, keys: list[Key]) -> None:
        if self.step and self.answers.controls.open:
            self.answers.controls.point_at(*_pointed_at(keys, self.step.view))


def _pointed_at(keys: Iterable[Key], view: SeatView) -> tuple[Card | None, Chair | None]:
    """What a click on these pieces of the felt means. The learner's own card is both."""
    for key in keys:
        match key:
            case ("board", int(index)) if index < len(view.hand.board):
                return view.hand.board[index], None
            case ("hole", chair, int(index)) if chair == PLAYER_CHAIR and index < len(view.hole):
                return sorted(view.hole, reverse=True)[index], PLAYER_CHAIR
            case ("hole" | "plate" | "tag", int(chair), *_):
                return None, chair
    return None, None
