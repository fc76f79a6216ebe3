"""A topic to drill, and the cases that its questions fall into."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from random import Random
from typing import Generic, TypeVar

from feltwise.rules.variants import HOLDEM, OMAHA, PINEAPPLE, SHORT_DECK, VARIANTS, Variant
from feltwise.teach.drills.deal import Deal
from feltwise.teach.drills.question import Question

Spot = TypeVar("Spot")
Fits = Callable[[Spot], object]

ALL_GAMES = tuple(VARIANTS.values())
TWO_CARD_GAMES = (HOLDEM, SHORT_DECK, PINEAPPLE)
BLIND_GAMES = (HOLDEM, OMAHA, PINEAPPLE)
PLAIN, TRICKY = 1, 2


@dataclass(frozen=True)
class Case(Generic[Spot]):
    title: str
    fits: Fits[Spot]
    games: tuple[Variant, ...] = ALL_GAMES
    weight: int = TRICKY


@dataclass(frozen=True)
class Topic(Generic[Spot]):
    """The keys of topics and of cases are saved with the learner's progress."""

    key: str
    title: str
    blurb: str
    lesson: str
    attempt: Callable[[Deal, Fits[Spot]], Question | None]
    cases: Mapping[str, Case[Spot]]

    @property
    def games(self) -> list[Variant]:
        return [game for game in ALL_GAMES if any(game in c.games for c in self.cases.values())]

    def question(self, case: str, variant: Variant, seed: int) -> Question:
        """Deals until the case turns up. The same seed gives the same question."""
        luck = Random(seed)
        while not (question := self.attempt(Deal(variant, luck), self.cases[case].fits)):
            pass
        return question
