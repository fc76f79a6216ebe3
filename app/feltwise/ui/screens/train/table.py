"""The table, still at a question's position, with the round and the question under the felt."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from feltwise.base.language import _
from feltwise.control.context import Context
from feltwise.control.play.cues import Step
from feltwise.rules.seat_view import SeatView
from feltwise.teach.asking.cards import CardsQuestion
from feltwise.teach.asking.feedback import Feedback
from feltwise.teach.asking.move import MoveQuestion
from feltwise.teach.asking.posed import Posed, Tableau
from feltwise.teach.drills.drill import Drill
from feltwise.ui.panels.answers.table import QuestionTable
from feltwise.ui.screens.train.strip import RoundStrip
from feltwise.ui.widgets.controls import WrappedLabel, label, restyle
from feltwise.ui.widgets.layouts import STRETCH, column, frame, row


class _Prompt(WrappedLabel):
    """In smaller letters before it takes a third line, for which there is no room."""

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("kind", "question")

    def setText(self, text: str) -> None:
        super().setText(text)
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        restyle(self, long=False)
        restyle(self, long=self.heightForWidth(self.width()) > 2.5 * self.fontMetrics().height())


class RoundTable(QuestionTable):
    """It leaves the queue alone, whose odds and commentary would answer the question.

    The buttons that lead `onward` take the place of a decision's, and stand beside a drill's
    question, whose marked answers stay on show.
    """

    animated = False

    def __init__(self, context: Context, side: QWidget, onward: QWidget, decisions: bool) -> None:
        super().__init__(context, narrow=False)
        self._in_blinds = decisions
        self.strip, self.tally = RoundStrip(), label(kind="muted")
        self.prompt = _Prompt()
        progress = row(self.strip, self.tally, grow=self.strip)
        if decisions:
            parts = self.prompt, STRETCH, self.answers, onward
            footer = column(progress, *parts, gap=2, margins=(12, 6))
            progress.insertWidget(1, self.answers.problem)  # where there is room for it
            self.answers.problem.setWordWrap(False)
        else:
            asking = row(self.prompt, onward, grow=self.prompt)
            footer = column(
                progress, asking, self.answers, gap=2, margins=(12, 6), grow=self.answers
            )
        self._footer = frame("deciding" if decisions else "asking", footer)
        self._column.insertWidget(self._column.indexOf(self.bar), self._footer)
        self.bar.hide()
        self.tabs.clear()
        self.tabs.addTab(side, "")
        self.tabs.tabBar().hide()
        self.tabs.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # or Tab would stick at its hidden bar
        if decisions:
            self._side.setProperty("wide", True)
            self._row.setStretch(0, 7)
            self._row.setStretch(1, 3)

    def set_out(self, shown: Tableau) -> None:
        question = shown.question if isinstance(shown, Posed) else None
        self.prompt.setText(shown.text)
        restyle(self._footer, moving=isinstance(question, MoveQuestion))
        self.bar.setVisible(isinstance(question, MoveQuestion))
        self.pose(shown, self._in_blinds)
        self.answers.ask(question) if question else self.answers.withdraw()

    def reveal(self, posed: Posed, feedback: Feedback) -> None:
        if played := feedback.played:
            self.answers.withdraw()
            self.step = Step(posed.table, SeatView(played.seat, posed.view.hand.after(played)), 0)
            self.disguise(to_act=False)
        elif isinstance(posed, Drill):
            answered = _("This question is answered. Go on with Next, or Enter.")
            if feedback.revealed and isinstance(posed.question, CardsQuestion):
                self.answers.ask(posed.question)  # without any cards that were picked so far
            self.answers.mark(feedback.right and not feedback.revealed, answered)
            self.grey(answered)
            self.step = Step(posed.table, posed.outcome, 0)
            self.disguise()
