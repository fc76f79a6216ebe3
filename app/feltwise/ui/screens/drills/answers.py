"""The controls for each way of answering a question."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QLineEdit, QPushButton, QSizePolicy, QWidget

from feltwise.control.settings import Settings
from feltwise.rules.actions import Seat
from feltwise.rules.cards import Card
from feltwise.rules.errors import Refused
from feltwise.teach.drills.question import FiveCards, Numbers, OneOf, Verdict
from feltwise.ui.panels.answers.pointing import CardChoice
from feltwise.ui.table.choice_button import ChoiceButton, Offer
from feltwise.ui.widgets.controls import button, label, restyle
from feltwise.ui.widgets.layouts import STRETCH, column, row

ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
_LONGEST_ANSWER = 60
_ANSWERED = "This question is answered. Go on with Next question, or Enter."


class Answer(QWidget):
    graded = Signal(object)  # the Verdict
    refused = Signal(str)  # why it is no answer yet; "" once it has changed

    def __init__(self) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.open = True

    def submit(self) -> None:
        """What Enter does."""

    def give_up(self, statement: str) -> None:
        self._grade(lambda: Verdict(False, statement))

    def _grade(self, grade: Callable[[], Verdict]) -> None:
        if not self.open:
            return
        try:
            verdict = grade()
        except Refused as refusal:
            self.refused.emit(str(refusal))
            return
        self.open = False
        self.graded.emit(verdict)
        for each in (*self.findChildren(QPushButton), *self.findChildren(QLineEdit)):
            each.setEnabled(False)
            each.setToolTip(_ANSWERED)
        self._close(verdict)

    def _close(self, verdict: Verdict) -> None:
        """Leave the answer on show, beside the right one."""


class ChoiceAnswer(Answer):
    def __init__(self, task: OneOf) -> None:
        super().__init__()
        self._task = task
        self._marks: dict[Seat | None, str] = {}
        self.buttons = {option: ChoiceButton() for option in task.options}
        self.setLayout(row(*self.buttons.values(), gap=6))
        for key, (option, each) in enumerate(self.buttons.items(), 1):
            each.relabel(Offer(task.options[option], str(key), choose=partial(self.choose, option)))

    def choose(self, option: Seat | None) -> None:
        self._marks = {option: "wrong"}
        self._grade(partial(self._task.grade, option))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if (index := _digit(event, len(self.buttons))) is not None:
            self.choose(list(self.buttons)[index])

    def _close(self, verdict: Verdict) -> None:
        for option, mark in (self._marks | {self._task.answer: "right"}).items():
            marked, words = self.buttons[option], self._task.options[option]
            marked.relabel(Offer(f"{'✓' if mark == 'right' else '✗'} {words}", why_not=_ANSWERED))
            marked.setAccessibleName(f"{words}: {mark}")
            restyle(marked, mark=mark)


class CardsAnswer(Answer):
    changed = Signal(object)  # the cards now picked

    def __init__(self, task: FiveCards, settings: Settings) -> None:
        super().__init__()
        self._task = task
        self.picked: frozenset[Card] = frozenset()
        self.cards = CardChoice({"Yours": task.hole, "Board": task.board}, settings, 38, row())
        self.cards.clicked.connect(self.toggle)
        self._send, self.whose = button("Answer", self.submit, "primary"), label(kind="level")
        self.setLayout(row(self.cards, self.whose, STRETCH, self._send))
        self.cards.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def toggle(self, card: Card) -> None:
        if self.open and card in self._task.hole + self._task.board:
            self.picked ^= {card}
            self.cards.mark(self.picked, card)
            self.refused.emit("")
            self.changed.emit(self.picked)

    def submit(self) -> None:
        self._grade(partial(self._task.grade, self.picked))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        cards = self._task.hole + self._task.board
        if (index := _digit(event, len(cards))) is not None:
            self.toggle(cards[index])

    def _close(self, verdict: Verdict) -> None:
        self.cards.freeze(self.picked or frozenset(self._task.answer))
        self._send.hide()
        if self.picked:  # the felt marks the right five, which may be others
            self.whose.setText("✓ Your pick" if verdict.right else "✗ Your pick")
            restyle(self.whose, mark="right" if verdict.right else "wrong")
        self.changed.emit(self.picked if verdict.right else frozenset(self._task.answer))


class NumbersAnswer(Answer):
    def __init__(self, task: Numbers) -> None:
        super().__init__()
        self._task = task
        self.boxes = [QLineEdit(maxLength=_LONGEST_ANSWER) for _ in task.labels]
        fields = []
        for name, box in zip(task.labels, self.boxes, strict=True):
            box.setProperty("kind", "answer")
            box.setAccessibleName(name)
            box.textEdited.connect(lambda: self.refused.emit(""))
            fields.append(column(STRETCH, label(name, "caption"), box, gap=3))
        buttons = [button("Answer", self.submit, "primary")]
        if task.instead:
            buttons.append(button(task.instead, partial(self._grade, partial(task.grade, None))))
        self.setLayout(row(*fields, column(STRETCH, row(*buttons)), STRETCH, gap=10))

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.boxes[0].setFocus()

    def submit(self) -> None:
        self._grade(partial(self._task.grade, [box.text() for box in self.boxes]))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter moves on from a filled box to an empty one, so half an answer is not marked."""
        entered = event.key() in ENTER
        for box, following in pairwise(self.boxes):
            if entered and box.hasFocus() and box.text().strip() and not following.text():
                following.setFocus()
                return
        event.ignore()


def _digit(event: QKeyEvent, count: int) -> int | None:
    """Which of `count` things a number key names. Any other key is passed on."""
    index = event.key() - Qt.Key.Key_1
    event.setAccepted(0 <= index < count and not event.isAutoRepeat())
    return index if event.isAccepted() else None
