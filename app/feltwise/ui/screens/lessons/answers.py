"""The controls for an answer that is not a move: buttons, cards or a box to type in."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QLayout, QLineEdit, QWidget

from feltwise.control.settings import Settings
from feltwise.rules.cards import Card, cards_text
from feltwise.teach.lessons.questions import (
    AmountQuestion,
    CardsQuestion,
    ChoiceQuestion,
    Question,
    SeatQuestion,
)
from feltwise.ui.panels.answers.pointing import CardChoice
from feltwise.ui.widgets.controls import button
from feltwise.ui.widgets.layouts import column, frame, rescale, row, spaced

_SEATS_IN_A_ROW = 3
_CARD_WIDTH = 28


class Answers(QWidget):
    given = Signal(str)
    picked_changed = Signal(object)  # a frozenset of cards

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings = settings
        self._question: Question | None = None
        self._body: QWidget | None = None
        self._cards: CardChoice | None = None
        self.picked: frozenset[Card] = frozenset()
        self.controls: list[QWidget] = []
        self.box: QLineEdit | None = None
        self._layout = column()
        self.setLayout(self._layout)

    def offer(self, question: Question | None) -> None:
        self._question, self.controls, self.picked = question, [], frozenset()
        self.box = self._cards = None
        if self._body:
            self._body.hide()
            self._body.deleteLater()
        layout = self._build(question)
        self._body = frame("", layout) if layout else None
        self.setVisible(layout is not None)
        if self._body:
            self._layout.addWidget(self._body)
            rescale(self._body)
            self._body.show()
        self.picked_changed.emit(self.picked)
        if self.box:
            self.box.setFocus()

    def submit(self) -> None:
        if self.box and self.box.text().strip():
            self.box.selectAll()  # so that another try replaces it
            self.given.emit(self.box.text())
        elif self.box:
            self.box.setFocus()

    def point_at(self, name: str) -> None:
        if isinstance(self._question, SeatQuestion) and name in self._question.options:
            self.given.emit(name)

    def pick(self, card: Card) -> None:
        """The last card needed gives the answer. After a wrong one, a new card starts afresh."""
        if not (self._cards and isinstance(self._question, CardsQuestion)):
            return
        needed = len(self._question.cards)
        afresh = len(self.picked) == needed and card not in self.picked
        self.picked = frozenset([card]) if afresh else self.picked ^ {card}
        self._cards.mark(self.picked, card)
        self.picked_changed.emit(self.picked)
        if len(self.picked) == needed:
            self.given.emit(cards_text(self.picked))

    def move_focus(self, step: int) -> None:
        held = [place for place, control in enumerate(self.controls) if control.hasFocus()]
        self.controls[(held[0] + step) % len(self.controls) if held else 0].setFocus()

    def _build(self, question: Question | None) -> QLayout | None:
        if isinstance(question, ChoiceQuestion):
            return self._buttons(question)
        if isinstance(question, CardsQuestion):
            return self._rows(question)
        return self._box() if isinstance(question, AmountQuestion) else None

    def _buttons(self, question: ChoiceQuestion) -> QLayout:
        across = _SEATS_IN_A_ROW if isinstance(question, SeatQuestion) else 1
        grid = spaced(QGridLayout(), gap=6)
        for place, option in enumerate(question.options):
            self.controls.append(button(option, partial(self.given.emit, option), "lesson-answer"))
            grid.addWidget(self.controls[-1], *divmod(place, across))
            grid.setColumnStretch(place % across, 1)
        return grid

    def _rows(self, question: CardsQuestion) -> QLayout:
        hands = {"Board": question.scene.hand.board, "Yours": question.hole}
        self._cards = CardChoice(hands, self._settings, _CARD_WIDTH, column(gap=0))
        self._cards.clicked.connect(self.pick)
        self.controls = [*self._cards.rows]
        return column(self._cards)

    def _box(self) -> QLayout:
        box = self.box = QLineEdit(maxLength=24, placeholderText="Type a number")
        box.setAccessibleName("Your answer")
        self.controls = [box, button("Answer", self.submit, "lesson-answer")]
        return row(*self.controls, gap=6, grow=box)
