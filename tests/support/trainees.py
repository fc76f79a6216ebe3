"""Someone at a round of decisions, and rounds with no window."""

from random import Random
from threading import Event

from feltwise.teach.training.practice import Practice
from feltwise.teach.training.round import DecisionRound
from feltwise.teach.training.topics import TOPICS


def round_of(of, profile, seed=1, clock=lambda: 1e9, **options):
    of = TOPICS[of] if isinstance(of, str) else of
    return DecisionRound(Practice(of, **options), profile, Random(seed), clock)


def deal(round):
    return round.dealing()(Event())


def worst(exercise):
    return min(exercise.advice.choices, key=lambda choice: choice.value).acted


class Trainee:
    def __init__(self, person):
        self.person = person

    @property
    def screen(self):
        return self.person.window.top

    def begin(self, of, **options):
        context = self.person.window.context
        context.routes.train.emit(round_of(of, context.profile, **options))
        return self.asked()

    def asked(self):
        self.person.until(lambda: self.screen.shown)
        return self.screen

    def answer(self, right):
        """By the key that its button shows."""
        exercise = self.asked().posed
        move = exercise.question.answer if right else worst(exercise)
        self.person.press(self.screen.table.answers.controls.buttons[move].choice.key.lower())
        return move
