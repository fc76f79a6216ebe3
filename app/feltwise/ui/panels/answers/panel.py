"""Where a question is answered, in a lesson or a round."""

from functools import partial

from PySide6.QtCore import Signal, Slot
from PySide6.QtWidgets import QLineEdit, QPushButton, QWidget

from feltwise.control.settings import Settings
from feltwise.teach.asking.cards import CardsQuestion
from feltwise.teach.asking.choice import ChoiceQuestion
from feltwise.teach.asking.decision import DecisionQuestion
from feltwise.teach.asking.numbers import NumbersQuestion
from feltwise.teach.asking.question import Question
from feltwise.ui.panels.answers.controls import (
    AnswerControls,
    CardsControls,
    ChoiceControls,
    NumbersControls,
)
from feltwise.ui.panels.answers.decision import DecisionControls
from feltwise.ui.panels.answers.keys import AnswerKeys
from feltwise.ui.panels.answers.moves import MoveControls
from feltwise.ui.table.view import TableView
from feltwise.ui.widgets.announcing import announce
from feltwise.ui.widgets.commands import Command, KeyPress
from feltwise.ui.widgets.controls import forbid, holds_focus, label, show_text
from feltwise.ui.widgets.layouts import column


class AnswerPanel(QWidget):
    """It takes one answer after another, until it is told to `mark` or `withdraw`."""

    graded = Signal(object)  # the Feedback

    def __init__(self, table: TableView, settings: Settings, narrow: bool) -> None:
        super().__init__()
        self.setProperty("narrow", narrow)
        self._table, self._settings, self._narrow = table, settings, narrow
        self.controls, self.problem = AnswerControls(), label(kind="error", wrap=True)
        parts = (self.controls, self.problem) if narrow else (self.problem, self.controls)
        self._layout = column(*parts, gap=4, grow=self.controls)
        self.setLayout(self._layout)
        self.problem.hide()
        live = self._takes_keys
        AnswerKeys.CHOOSE.bind_keys(table, lambda key: self.controls.press_digit(key.digit), live)
        AnswerKeys.ANSWER.bind(table, lambda: self.controls.press_enter(), live)
        for letter in (AnswerKeys.FOLD, AnswerKeys.CALL, AnswerKeys.RAISE, AnswerKeys.ALL_IN):
            letter.bind(table, partial(self._press_letter, letter), self._deciding)
        for owner in (table, self):  # or a scroll area between the two would take the arrows
            AnswerKeys.MOVE.bind_keys(owner, self._move_focus, live)

    def ask(self, question: Question) -> None:
        self._replace(controls := self._controls_for(question))
        controls.open = True
        controls.graded.connect(self.graded)
        controls.refused.connect(self._refuse)
        controls.picked_changed.connect(self._table.felt.pick)
        if isinstance(controls, MoveControls):
            controls.offer()
        controls.take_focus()

    def mark(self, right: bool, why_closed: str) -> None:
        self._close()
        for kind in (QPushButton, QLineEdit):
            for each in self.controls.findChildren(kind):
                forbid(each, why_closed)
        self.controls.mark(right)

    def withdraw(self) -> None:
        self._replace(AnswerControls())

    def _controls_for(self, question: Question) -> AnswerControls:
        match question:
            case ChoiceQuestion():
                return ChoiceControls(question, self._narrow)
            case CardsQuestion():
                return CardsControls(question, self._narrow)
            case NumbersQuestion():
                return NumbersControls(question, self._narrow)
            case DecisionQuestion():
                return DecisionControls(question, self._table.bar.guard_ms)
        return MoveControls(question, self._table, self._settings)

    def _close(self) -> None:
        """The keys go back to the table before the control that has them is taken away."""
        self.controls.open = False
        self._refuse("")
        if holds_focus(self):
            self._table.setFocus()
        self._table.turn.end()

    def _replace(self, controls: AnswerControls) -> None:
        self._close()
        self._table.felt.pick(frozenset())
        self._layout.replaceWidget(self.controls, controls)
        self.controls.hide()
        self.controls.deleteLater()
        self.controls = controls
        controls.show()
        self.setVisible(bool(controls.stops))

    def _takes_keys(self) -> bool:
        """For a move they are the table's own."""
        return self.controls.open and bool(self.controls.stops)

    def _deciding(self) -> bool:
        return self.controls.open and isinstance(self.controls, DecisionControls)

    def _press_letter(self, letter: Command) -> None:
        assert isinstance(self.controls, DecisionControls)
        self.controls.press_letter(letter)

    def _move_focus(self, press: KeyPress) -> None:
        stops = self.controls.stops
        held = [place for place, stop in enumerate(stops) if stop.hasFocus()]
        stops[(held[0] + press.step) % len(stops) if held else 0].setFocus()

    @Slot(str)
    def _refuse(self, why: str) -> None:
        show_text(self.problem, why)
        announce(self, why, urgent=True)
