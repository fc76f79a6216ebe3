"""A topic to drill, and the cases that its questions fall into."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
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
PLAIN, TRICKY = 1, 2


@dataclass(frozen=True)
class DrillCase(Generic[Dealt]):
    title: str
    fits: Fits[Dealt]
    games: tuple[Variant, ...] = ALL_GAMES
    weight: int = TRICKY


@dataclass(frozen=True)
class Topic(Generic[Dealt]):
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

    def drill(self, case: str, variant: Variant, seed: int) -> Drill:
        """Deals until the case turns up. The same seed gives the same drill."""
        luck = Random(seed)
        while not (drill := self.attempt(RandomDeal(variant, luck), self.cases[case].fits)):
            pass
        return drill
