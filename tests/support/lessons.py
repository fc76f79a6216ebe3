"""The wrong answers that a lesson expects, and a learner who gives answers in the real window."""

from itertools import combinations

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from feltwise.rules.cards import cards_text, parse_cards
from feltwise.teach.lessons.questions import (
    AmountQuestion,
    CardsQuestion,
    MoveQuestion,
    SeatQuestion,
)
from tests.support.seat import button_named, click


def mistakes(question):
    """Each likely mistake as a whole answer, with what the lesson says to it."""
    return {_whole(question, named, why): why for named, why in question.mistakes.items()}


def _whole(question, named, why):
    """A lesson may name a mistake by its verb, or by some of its cards."""
    hand, you = question.scene.hand, question.scene.you
    if isinstance(question, CardsQuestion):
        picks = combinations(question.hole + hand.board, len(question.cards))
        tries = (cards_text(pick) for pick in picks if set(parse_cards(named)) <= set(pick))
    elif named in ("bet", "raise") and isinstance(question, MoveQuestion):
        least, most = hand.legal.raise_to
        tries = (f"{named} {to}" for to in range(least, most + 1))
    elif named == "discard":
        tries = (f"discard {card}" for card in hand.holes[you])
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
    def note(self):
        """Its title and its words."""
        assert self.panel.note.isVisible()
        return self.panel.note_title.text(), self.panel.note_text.words

    def open(self, lesson):
        self.person.window.routes.lesson.emit(lesson)

    def wait_for_task(self):
        buttons = self.screen.table.bar.buttons
        self.person.until(lambda: self.panel.hint.isVisible() and all(b.listening for b in buttons))

    def go_on(self):
        self.person.press(Qt.Key.Key_Return)

    def finish(self):
        """Answer every task rightly, up to the summing up."""
        while not self.panel.heading.isVisible():
            self.wait_for_task()
            self.give(self.screen.task.question.answer)
            self.go_on()

    def give(self, answer):
        question = self.screen.task.question
        chairs = {player.name: chair for chair, player in question.scene.table.players.items()}
        if isinstance(question, MoveQuestion):
            self._move(*answer.split())
        elif isinstance(question, CardsQuestion):
            for card in [*self.panel.answers.picked, *parse_cards(answer)]:
                self.click_card(card)
        elif isinstance(question, AmountQuestion):
            self.person.type(answer)
            self.go_on()
        elif isinstance(question, SeatQuestion) and answer in chairs:
            self.click_piece("plate", chairs[answer])
        else:
            click(button_named(self.panel, answer))

    def click_card(self, card):
        view = self.screen.table.step.view
        if card in view.hole:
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

    def _move(self, verb, detail=""):
        bar = self.screen.table.bar
        left, middle, right = bar.buttons
        if verb in ("fold", "muck"):
            click(left)
            if left.text() == "Fold anyway":
                click(left)
        elif verb in ("check", "call", "show"):
            assert middle.text().lower().startswith(verb)
            click(middle)
        else:
            if verb == "discard":
                self.click_card(*parse_cards(detail))
            elif verb == "all-in":
                self.person.press("a")
            elif bar.sizing:
                bar.sizer.box.selectAll()
                self.person.type(detail)
            click(right)
