"""The table, still at a drill's position, with the question under the felt."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from feltwise.base.language import _
from feltwise.control.context import Context
from feltwise.control.play.cues import Step
from feltwise.teach.asking.choice import ChoiceQuestion
from feltwise.teach.asking.move import MoveQuestion
from feltwise.teach.drills.drill import Drill
from feltwise.ui.panels.answers.table import QuestionTable
from feltwise.ui.widgets.controls import label, restyle
from feltwise.ui.widgets.layouts import column, frame, row


class DrillTable(QuestionTable):
    """It leaves the queue alone, whose odds and commentary would answer the question."""

    animated = False

    def __init__(self, context: Context, side: QWidget, go_on: QWidget) -> None:
        super().__init__(context, narrow=False)
        self.prompt = label(kind="question", wrap=True)
        asking = row(self.prompt, go_on, grow=self.prompt)
        footer = column(asking, self.answers, gap=4, margins=(14, 8), grow=self.answers)
        self._footer = frame("asking", footer)
        self._column.insertWidget(self._column.indexOf(self.bar), self._footer)
        self.bar.hide()
        self.tabs.clear()
        self.tabs.addTab(side, "")
        self.tabs.tabBar().hide()
        self.tabs.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # or Tab would stick at its hidden bar

    def ask(self, drill: Drill) -> None:
        moving = isinstance(drill.question, MoveQuestion)
        self.prompt.setText(drill.text)
        restyle(self._footer, moving=moving)
        self.bar.setVisible(moving)
        self.step = Step(drill.table, drill.view, 0)
        turn = {"to_act": False} if isinstance(drill.question, ChoiceQuestion) else {}
        self.disguise(best=None, **turn)
        self.answers.ask(drill.question)

    def reveal(self, drill: Drill, right: bool) -> None:
        answered = _("This question is answered. Go on with Next question, or Enter.")
        self.answers.mark(right, answered)
        self.grey(answered)
        self.step = Step(drill.table, drill.outcome, 0)
        self.disguise()
