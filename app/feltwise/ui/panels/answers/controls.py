"""The controls for a choice, for cards and for numbers. `narrow` ones fit the side panel."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QGridLayout, QLineEdit, QWidget

from feltwise.base.language import _, pgettext
from feltwise.rules.button import Chair
from feltwise.rules.cards import Card
from feltwise.rules.errors import Refused
from feltwise.teach.asking.cards import CardsQuestion
from feltwise.teach.asking.choice import ChoiceQuestion, Option
from feltwise.teach.asking.feedback import Feedback
from feltwise.teach.asking.numbers import NumbersQuestion
from feltwise.ui.panels.answers.keys import AnswerKeys
from feltwise.ui.table.choice_button import ChoiceButton, Offer
from feltwise.ui.table.keys import TableKeys
from feltwise.ui.widgets.announcing import announce
from feltwise.ui.widgets.card_row import CardRow
from feltwise.ui.widgets.controls import button, label, restyle
from feltwise.ui.widgets.keys import REVEAL
from feltwise.ui.widgets.layouts import STRETCH, column, row, spaced
from feltwise.words.cards import card_in_words

_LONGEST_ANSWER = 60
_SHORT_NAME = 5  # letters, of which three names fit across the side panel beside their keys
_NARROW_CARD, _WIDE_CARD = 28, 38


class AnswerControls(QWidget):
    """Each kind of controls heeds those keys and clicks that mean something to it."""

    graded = Signal(object)  # the Feedback
    refused = Signal(str)  # why it is no answer yet; "" once it has changed
    picked_changed = Signal(object)  # the cards to mark on the felt

    def __init__(self) -> None:
        super().__init__()
        self.open = False
        self.stops: list[QWidget] = []  # for the arrows
        self.instructions = _("Click your answer, or press its key.")
        self.keys_aloud = ""  # what each number key chooses, for someone who cannot see

    def take_focus(self) -> None:
        """Most leave it with the table, whose keys reach them."""

    def press_digit(self, digit: int) -> None: ...

    def press_enter(self) -> None: ...

    def point_at(self, card: Card | None, chair: Chair | None) -> None: ...

    def mark(self, right: bool) -> None:
        """Leave the answer on show, beside the right one."""

    def _grade(self, grade: Callable[[], Feedback]) -> None:
        if not self.open:
            return
        try:
            feedback = grade()
        except Refused as refusal:
            self.refused.emit(str(refusal))
        else:
            self.refused.emit("")
            self.graded.emit(feedback)


class ChoiceControls(AnswerControls):
    def __init__(self, question: ChoiceQuestion, narrow: bool) -> None:
        super().__init__()
        self._question = question
        self._chosen: list[Option] = []
        self.buttons = {option: ChoiceButton() for option in question.options}
        self.stops = [*self.buttons.values()]
        if question.chairs:
            self.instructions = _("Click a player or an answer, or press its key.")
        names_across = 3 if max(map(len, question.options.values())) <= _SHORT_NAME else 2
        across = len(self.buttons) if not narrow else names_across if question.chairs else 1
        self.setLayout(grid := spaced(QGridLayout(), gap=6))
        for place, (option, each) in enumerate(self.buttons.items()):
            grid.addWidget(each, *divmod(place, across))
            grid.setColumnStretch(place % across, 1)
            key, choose = AnswerKeys.CHOOSE.only(place + 1), partial(self._choose, option)
            each.relabel(Offer(question.options[option], key, choose=choose))
            self.keys_aloud += f"{key.cap}: {question.options[option]}. "

    def press_digit(self, digit: int) -> None:
        if 1 <= digit <= len(self.buttons):
            self._choose(list(self.buttons)[digit - 1])

    def point_at(self, card: Card | None, chair: Chair | None) -> None:
        if chair is not None and chair in self._question.chairs:
            self._choose(self._question.chairs[chair])

    def choose_named(self, name: str) -> None:
        if name in self.buttons:
            self._choose(name)
        else:
            self.refused.emit(
                _("That is {name}, which is not one of the answers.").format(name=name)
            )

    def mark(self, right: bool) -> None:
        for option in (*self._chosen, self._question.answer):
            marked, words = self.buttons[option], self._question.options[option]
            good = option == self._question.answer
            marked.relabel(Offer(f"{'✓' if good else '✗'} {words}", why_not=marked.toolTip()))
            aloud = _("{answer}: right") if good else _("{answer}: wrong")
            marked.setAccessibleName(aloud.format(answer=words))
            restyle(marked, mark="right" if good else "wrong")

    def _choose(self, option: Option) -> None:
        self._chosen.append(option)
        self._grade(partial(self._question.grade, option))


class CardsControls(AnswerControls):
    """One card is an answer as soon as it is picked. Several wait for Enter, so that a slip can be
    put back."""

    def __init__(self, question: CardsQuestion, narrow: bool) -> None:
        super().__init__()
        self._question, self._single = question, len(question.answer) == 1
        self.picked: frozenset[Card] = frozenset()
        self.rows: list[CardRow] = []
        self._send = button(pgettext("verb", "Answer"), self.press_enter, "primary")
        self.whose = label(kind="level")
        self.setLayout(layout := column(gap=2) if narrow else row())
        held = (_("Yours"), question.hole), (_("Board"), question.board)
        for name, cards in () if question.pictured else held:
            shown = CardRow(cards, width=_NARROW_CARD if narrow else _WIDE_CARD, clickable=True)
            shown.clicked.connect(self._toggle)
            layout.addLayout(row(label(name, "card-row"), shown, STRETCH, gap=4))
            self.rows.append(shown)
            keyed = (f"{question.cards.index(c) + 1}: {card_in_words(c)}" for c in cards)
            self.keys_aloud += f"{name}, {'; '.join(keyed)}. "
        layout.addLayout(row(self._send) if narrow else row(self.whose, STRETCH, self._send), 1)
        self._send.setVisible(not self._single)
        self.stops = [*self.rows]
        one = _("Click the card, or press 1, 2, 3… counting from yours.")
        several = _("Click the cards, or press 1, 2, 3… counting from yours. Then press Enter.")
        self.instructions = one if self._single else several
        if question.pictured:  # its cards are there already, and large
            self.stops = [self._send] * (not self._single)
            self.keys_aloud = _("The arrows go to the cards, and Space picks one.")

    def press_digit(self, digit: int) -> None:
        if 1 <= digit <= len(self._question.cards):
            self._toggle(self._question.cards[digit - 1])

    def press_enter(self) -> None:
        self._grade(partial(self._question.grade, self.picked))

    def point_at(self, card: Card | None, chair: Chair | None) -> None:
        if card is not None and card in self._question.cards:
            self._toggle(card)

    def mark(self, right: bool) -> None:
        answer = frozenset(self._question.answer)
        marked = self.picked or answer
        for each in self.rows:
            each.set_clickable(False)
            each.mark(marked, set(each.cards) - marked)
        self._send.hide()
        if self.picked:  # the felt marks the right cards, which may be others
            self.whose.setText(_("✓ Your pick") if right else _("✗ Your pick"))
            restyle(self.whose, mark="right" if right else "wrong")
        self.picked_changed.emit(self.picked if right else answer)

    def _toggle(self, card: Card) -> None:
        self.picked = frozenset([card]) if self._single else self.picked ^ {card}
        for each in self.rows:
            each.mark(self.picked)
        self.refused.emit("")
        self.picked_changed.emit(self.picked)
        if self._single:
            self.press_enter()
            return
        if card in self.picked:
            said = _("{card} picked: {count} so far.")
        else:
            said = _("{card} put back: {count} so far.")
        announce(self, said.format(card=card_in_words(card), count=len(self.picked)), urgent=True)


class AnswerBox(QLineEdit):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """H, V and K keep their meaning, but not as part of `three`, `five` or `1.5k`."""
        typed = self.text()[
            : self.selectionStart() if self.hasSelectedText() else self.cursorPosition()
        ]
        hint = (TableKeys.HINT.matches(event) or REVEAL.matches(event)) and not typed[-1:].isalpha()
        if hint or (TableKeys.RANKINGS.matches(event) and not typed):
            event.ignore()
        else:
            super().keyPressEvent(event)


class NumbersControls(AnswerControls):
    def __init__(self, question: NumbersQuestion, narrow: bool) -> None:
        super().__init__()
        self._question = question
        self.boxes = [AnswerBox(maxLength=_LONGEST_ANSWER) for _name in question.labels]
        self.setLayout(layout := row(gap=6 if narrow else 10))
        for name, box in zip(question.labels, self.boxes, strict=True):
            box.setAccessibleName(name)
            box.textEdited.connect(lambda: self.refused.emit(""))
            if narrow:
                box.setPlaceholderText(name)
                layout.addWidget(box)
            else:
                box.setProperty("kind", "answer")
                layout.addLayout(column(STRETCH, label(name, "caption"), box, gap=3))
        buttons = [button(pgettext("verb", "Answer"), self._submit, "primary")]
        if question.instead:
            choose = partial(self._grade, partial(question.grade, None))
            buttons.append(button(question.instead, choose))
        layout.addLayout(
            row(*buttons) if narrow else column(STRETCH, row(*buttons, STRETCH)), not narrow
        )
        self.stops = [*self.boxes, *buttons]
        self.instructions = _("Type your answer, and press Enter.")

    def take_focus(self) -> None:
        self.boxes[0].setFocus()

    def press_digit(self, digit: int) -> None:
        self.take_focus()
        self.boxes[0].insert(str(digit))

    def press_enter(self) -> None:
        """It moves on from a filled box to an empty one, so that half an answer is not marked."""
        for box, following in pairwise(self.boxes):
            if box.hasFocus() and box.text().strip() and not following.text():
                following.setFocus()
                return
        self._submit()

    def _submit(self) -> None:
        question, typed = self._question, [box.text() for box in self.boxes]
        self._grade(lambda: question.grade(question.read(typed)))
        if self.open and len(self.boxes) == 1:
            self.take_focus()
            self.boxes[0].selectAll()  # so that another try replaces it
