"""A topic to drill, and the cases that its questions fall into."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from random import Random
from typing import Generic, TypeVar

from feltwise.rules.variants import HOLDEM, OMAHA, PINEAPPLE, SHORT_DECK, VARIANTS, Variant
from feltwise.teach.drills.deal import RandomDeal
from feltwise.teach.drills.drill import Drill

Dealt = TypeVar("Dealt")
Fits = Callable[[Dealt], object]

ALL_GAMES = tuple(VARIANTS.values())
TWO_CARD_GAMES = (HOLDEM, SHORT_DECK, PINEAPPLE)
BLIND_GAMES = (HOLDEM, OMAHA, PINEAPPLE)
EASY, MIDDLING, HARD = LEVELS = range(3)


@dataclass(frozen=True)
class DrillCase(Generic[Dealt]):
    title: str
    fits: Fits[Dealt]
    games: tuple[Variant, ...] = ALL_GAMES
    level: int = MIDDLING
    lesson: str = ""  # that covers it, where the topic's does not
    short_deck_lesson: str = ""  # where that game's rule differs
    weight: int = 1  # among the cases of its level


@dataclass(frozen=True)
class DrillTopic(Generic[Dealt]):
    """The keys of topics and of cases are saved with the learner's progress."""

    key: str
    title: str
    blurb: str
    lesson: str
    attempt: Callable[[RandomDeal, Fits[Dealt]], Drill | None]
    cases: Mapping[str, DrillCase[Dealt]]

    @property
    def games(self) -> list[Variant]:
        return [game for game in ALL_GAMES if any(game in c.games for c in self.cases.values())]

    def cases_near(self, level: int, variant: Variant) -> dict[str, DrillCase[Dealt]]:
        """Those of the level, or of the nearest that this game has."""
        own = {key: case for key, case in self.cases.items() if variant in case.games}
        nearest = min((case.level for case in own.values()), key=lambda it: (abs(it - level), it))
        return {key: case for key, case in own.items() if case.level == nearest}

    def lesson_for(self, case: str, variant: Variant) -> str:
        kind = self.cases[case]
        return (variant is SHORT_DECK and kind.short_deck_lesson) or kind.lesson or self.lesson

    def drill(self, case: str, variant: Variant, seed: int) -> Drill:
        """Deals until the case turns up. The same seed gives the same drill."""
        luck = Random(seed)
        while not (drill := self.attempt(RandomDeal(variant, luck), self.cases[case].fits)):
            pass
        lesson, told = self.lesson_for(case, variant), drill.explanations
        linked = (replace(first, lesson=lesson) for first in told[:1])
        return replace(drill, explanations=(*linked, *told[1:]))
