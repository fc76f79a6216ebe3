"""The wrong answers that a lesson expects, and a learner who gives answers in the real window."""

from itertools import combinations

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from feltwise.rules.actions import AllIn, Bet, Call, Check, Discard, Fold, Muck, Raise, Show
from feltwise.teach.asking.cards import CardsQuestion
from feltwise.teach.asking.move import MoveQuestion
from feltwise.teach.asking.numbers import NumbersQuestion
from feltwise.teach.lessons.catalogue import lessons
from feltwise.teach.lessons.lesson import load_lesson
from feltwise.ui.screens.lessons.exam import ExamScreen
from feltwise.ui.table.choice_button import ChoiceButton
from tests.support.languages import says
from tests.support.seat import button_named, click


def mistakes(question):
    """Each likely mistake as a whole answer, with what the lesson says to it."""
    return {_whole(question, named, why): why for named, why in question.mistakes.items()}


def _whole(question, named, why):
    """A lesson may name a mistake by its kind of move, or by some of its cards."""
    if isinstance(question, CardsQuestion):
        picks = combinations(question.cards, len(question.answer))
        tries = (pick for pick in picks if set(named) <= set(pick))
    elif named in (Bet, Raise):
        least, most = question.view.hand.legal.raise_to
        tries = (named(question.view.seat, to) for to in range(least, most + 1))
    elif named is Discard:
        tries = (Discard(question.view.seat, card) for card in question.view.hole)
    else:
        return named
    found = next((given for given in tries if question.grade(given).reason == why), None)
    assert found, f"no answer gets the reply to {named}"
    return found


class Learner:
    def __init__(self, person):
        self.person = person

    @property
    def screen(self):
        return self.person.window.top

    @property
    def panel(self):
        return self.screen.panel

    @property
    def controls(self):
        return self.screen.table.answers.controls

    @property
    def testing(self):
        return isinstance(self.screen, ExamScreen)

    @property
    def note(self):
        """Its title and its words."""
        assert self.panel.note.isVisible()
        return self.panel.note_title.text(), self.panel.note_text.words

    def open(self, lesson):
        self.person.window.routes.lesson.emit(lesson)

    def open_at(self, wanted):
        """The course's first step of this kind."""
        for lesson in lessons():
            if step := next(filter(wanted, load_lesson(lesson.id).steps), None):
                self.open(lesson.id)
                while self.screen.current is not step:
                    if self.panel.hint.isVisible():
                        self.give(self.screen.task.question.answer)
                    self.go_on()
                return
        raise LookupError("No lesson has such a step.")

    def wait_for_task(self):
        """Past any steps that only tell, or else to the end."""
        panel, table = self.panel, self.screen.table
        while True:
            self.person.until(lambda: panel.hint.isVisible() or panel.go_on.isVisible())
            if panel.hint.isVisible() or panel.heading.isVisible():
                break
            self.go_on()
        self.person.until(lambda: all(each.listening for each in table.findChildren(ChoiceButton)))

    def go_on(self):
        self.person.press(Qt.Key.Key_Return)

    def finish(self):
        """Answer every task rightly, and skip any practice, up to the summing up."""
        self.wait_for_task()
        while not self.panel.heading.isVisible():
            self.give(self.screen.task.question.answer)
            self.go_on()
            self.wait_for_task()
        if self.screen.table.ending.isHidden():
            self.person.click("Skip the practice")

    def sit_test(self, right=lambda number: True):
        """From the page that introduces it, to the result."""
        self.go_on()
        screen, number = self.screen, 0
        while screen.table.ending.isHidden() or not screen.runner.marks:
            self.person.until(lambda: self.panel.other.isVisible())
            if right(number):
                self.give(screen.asked.question.answer)
            else:
                self.person.click("I don't know")
            number += 1
            self.go_on()
        return screen.table.ending.feat

    def give(self, answer):
        """In the form that the question's `grade` takes."""
        task, controls = self.screen.asked if self.testing else self.screen.task, self.controls
        chairs = {option: chair for chair, option in getattr(task.question, "chairs", {}).items()}
        if isinstance(task.question, MoveQuestion):
            self._move(answer)
        elif isinstance(task.question, CardsQuestion):
            several = len(answer) > 1
            for card in controls.picked ^ set(answer) if several else answer:
                self.click_card(card)
            if several:
                self.go_on()
        elif isinstance(task.question, NumbersQuestion):
            self._type(answer, task.question)
        elif answer in chairs:
            self.click_piece("plate", chairs[answer])
        else:
            click(controls.buttons[answer])

    def _type(self, numbers, question):
        if numbers is None:
            click(button_named(self.panel, question.instead))
        for number in numbers or ():
            self.person.type(str(number))
            self.go_on()

    def click_card(self, card):
        view, picture = self.screen.table.step.view, self.screen.table.picture
        if picture.isVisible():
            row = next(each for each in picture.rows if card in each.cards)
            at = row.box(row.cards.index(card)).center().toPoint()
            QTest.mouseClick(row, Qt.MouseButton.LeftButton, pos=at)
        elif card in view.hole:
            self.click_piece("hole", 0, sorted(view.hole, reverse=True).index(card))
        else:
            self.click_piece("board", view.hand.board.index(card))

    def click_piece(self, *key):
        felt = self.screen.table.felt
        felt.draw()
        at = (felt.stage.showing[key].at * felt.stage.scale).toPoint()
        if key[0] == "hole":  # the middle of a fanned card lies under the next
            at -= type(at)(round(18 * felt.stage.scale), round(15 * felt.stage.scale))
        QTest.mouseClick(felt.viewport(), Qt.MouseButton.LeftButton, pos=at)

    def _move(self, move):
        bar = self.screen.table.bar
        left, middle, right = bar.buttons
        if isinstance(move, Fold | Muck):
            click(left)
            if says(left.text(), "Fold anyway"):
                click(left)
        elif isinstance(move, Check | Call | Show):
            assert says(middle.text(), type(move).__name__, begins=True)
            click(middle)
        else:
            if isinstance(move, Discard):
                self.click_card(move.card)
            elif isinstance(move, AllIn):
                self.person.press("a")
            elif bar.sizing:
                bar.sizer.box.selectAll()
                self.person.type(str(move.to))
            click(right)
