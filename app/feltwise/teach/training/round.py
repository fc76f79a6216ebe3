"""A round of decisions: what to deal next, and what is kept of each answer."""

import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, partial
from itertools import cycle, islice
from math import ceil
from random import Random
from threading import Event
from typing import TYPE_CHECKING

from feltwise.base.language import _
from feltwise.profile import Profile
from feltwise.records.database.grades import StoredGrade
from feltwise.records.database.library import Library
from feltwise.rules.errors import Refused
from feltwise.rules.events import Move
from feltwise.teach.asking.posed import Mark, Tableau
from feltwise.teach.asking.round import Dealing, Round
from feltwise.teach.review.remarks import LITTLE
from feltwise.teach.study.study import Study
from feltwise.teach.training.built import Built
from feltwise.teach.training.exercise import Exercise
from feltwise.teach.training.mistakes import Clock, Fault, Mistake, Mistakes, mistakes_of
from feltwise.teach.training.practice import Own, Practice
from feltwise.teach.training.scores import RECENT, Scores
from feltwise.teach.training.topics import BUILT, MENDING, STUDIED, Topic
from feltwise.words.numbers import percent, plural

if TYPE_CHECKING:
    from feltwise.teach.training.dealer import Dealer

_OF_A_TOPIC, _OF_MENDING = 0.25, 0.7  # of a round, at most: mistakes that come back
_USUAL, _SHORTEST = 10, 3  # decisions in a round; and in one of mistakes


class DecisionRound(Round):
    ahead = 4
    of_decisions = True

    def __init__(
        self,
        practice: Practice,
        profile: Profile,
        luck: Random | None = None,
        clock: Clock = time.time,
    ) -> None:
        super().__init__(practice.title or _title(practice), practice.length or _USUAL)
        self._practice, self._profile, self._luck = practice, profile, luck or Random()
        self.mistakes, self.scores = Mistakes(profile, clock), Scores(profile)
        self._seed = self._luck.getrandbits(64)
        self._stale: list[Mistake] = []  # that dealing has found to hold no lesson
        self._mending: list[Mistake] = []
        returning: list[Mistake] = []
        match practice.of:
            case Topic(key=key):
                self.topic, returning = key, self._due_in(key)
            case Built():
                self.topic = BUILT
            case Study():
                self.topic = STUDIED
            case chosen:
                self.topic, self._mending = MENDING, self._to_mend(chosen)
                returning = [*islice(cycle(self._mending), round(_OF_MENDING * self.length))]
        plan: list[Mistake | None] = [*returning, *[None] * (self.length - len(returning))]
        # A round of whole hands ends after fewer deals, so the mistakes come early in it.
        early = plan[: 2 * len(returning)] if practice.whole_hands else plan
        self._plan: Iterator[Mistake | None] = iter(self._luck.sample(early, len(early)))

    @property
    def trouble(self) -> str:
        return self.scores.progress.trouble or self.mistakes.progress.trouble

    def another(self) -> Round | None:
        if self._practice.of is Own.MISTAKES and not self.mistakes.due:
            return None
        return DecisionRound(self._practice, self._profile, self._luck, self.mistakes.clock)

    def dealing(self) -> Dealing:
        self._forget_stale()
        return partial(self._deal, next(self._plan, None))

    def keep(self, mark: Mark) -> str:
        exercise, played = mark.posed, mark.feedback.played
        assert isinstance(exercise, Exercise) and played is not None
        self._forget_stale()
        self.scores.add(self.topic, mark.accuracy)
        if mistake := exercise.mistake:
            if mark.feedback.right:
                return _mending(self.mistakes.answered(mistake))
            self.mistakes.missed(mistake)
            return _("You missed one like this before. It will come back again.")
        if mark.cost < LITTLE or exercise.edited:
            return ""
        fault = Fault.of(exercise.view, exercise.prizes, played)
        self.mistakes.missed(Mistake.of(fault, self.topic, mark.cost))
        return _("One like this will come back, until it is mended.")

    def sequel(self, mark: Mark) -> Dealing | None:
        exercise, played = mark.posed, mark.feedback.played
        assert isinstance(exercise, Exercise) and played is not None
        plays_on = self._practice.whole_hands and self.topic != MENDING and not exercise.edited
        if not plays_on or played.move is Move.FOLD:
            return None
        from feltwise.teach.training.dealer import play_on

        return partial(play_on, exercise, played, Random(self._luck.getrandbits(64)))

    def outlook(self) -> str:
        score, told = self.scores.of(self.topic), []
        if score.accuracy is not None and score.asked > self.length:
            lately = _("Over your last {count} decisions here, your accuracy is {share}.")
            count = min(RECENT, len(score.latest))
            told.append(lately.format(count=count, share=percent(score.accuracy)))
        if waiting := len(self.mistakes.waiting):
            told.append(
                plural(
                    "{count} mistake will come back, with other cards, until it is mended.",
                    "{count} mistakes will come back, with other cards, until they are mended.",
                    waiting,
                )
            )
        return " ".join(told)

    def _due_in(self, topic: str) -> list[Mistake]:
        game = self._practice.game
        due = (each for each in self.mistakes.due if each.topic == topic)
        own = [each for each in due if game is None or each.game == game.key]
        return own[: int(_OF_A_TOPIC * self.length)]

    def _to_mend(self, chosen: Own | Sequence[StoredGrade]) -> list[Mistake]:
        if chosen is not Own.MISTAKES:
            found = mistakes_of(Library(self._profile.folder), chosen[: self.length])
            self.mistakes.learn_of(found)
            return found
        found = self.mistakes.due or self.mistakes.waiting
        self.length = min(self.length, max(_SHORTEST, ceil(len(found) / _OF_MENDING)))
        return found

    def _forget_stale(self) -> None:
        while self._stale:
            self.mistakes.forget(self._stale.pop())

    @cached_property
    def _dealer(self) -> "Dealer":
        from feltwise.teach.training.dealer import Dealer

        close_only = bool(self._practice.close_only) and self.topic != MENDING
        return Dealer(Random(self._seed), close_only, self._practice.by_the_course)

    def _deal(self, mistake: Mistake | None, cancel: Event) -> Tableau:
        from feltwise.teach.training.dealer import from_the_deal

        found = None
        if mistake:
            with suppress(Refused):
                found = self._dealer.again(mistake, cancel)
            if not found:
                self._stale.append(mistake)
        exercise = replace(found or self._fresh(cancel), title=self.title)
        if self._practice.whole_hands and not found and self.topic not in (MENDING, STUDIED):
            return from_the_deal(exercise, self._dealer.luck, cancel)
        return exercise

    def _fresh(self, cancel: Event) -> Exercise:
        match self._practice.of:
            case Topic() as topic:
                return self._dealer.by_recipe(topic.recipes_in(self._practice.game), cancel)
            case Built() as built:
                return self._dealer.by_recipe(built.topic().recipes, cancel)
            case Study() as study:
                return self._dealer.in_study(study, cancel)
        for mistake in self._dealer.luck.sample(self._mending, len(self._mending)):
            with suppress(Refused):
                if found := self._dealer.beside(mistake):
                    return found
        raise Refused(_("There is no mistake to practise. Play some hands, or a topic, first."))


def _title(practice: Practice) -> str:
    match practice.of:
        case Topic(title=title):
            return _(title)
        case Built(title=title):
            return title
        case Study():
            return _("Your spot from Study")
    return _("Your mistakes")


def _mending(left: int | None) -> str:
    if left is None:
        return ""
    if not left:
        return _("You once missed one like this. Now it is mended.")
    return plural(
        "You missed one like this before. Get it right on {count} later visit to mend it.",
        "You missed one like this before. Get it right on {count} later visits to mend it.",
        left,
    )
