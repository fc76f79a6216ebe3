"""Weighted sets of two-card hands."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from math import comb, fsum
from types import MappingProxyType

from feltwise.base.language import _
from feltwise.odds.errors import InvalidRange
from feltwise.odds.grid import HandClass, combo
from feltwise.odds.starting_hands import best_first
from feltwise.rules.cards import Cards, cards_text
from feltwise.rules.variants import HOLDEM, Variant


@dataclass(frozen=True)
class Range:
    variant: Variant
    weights: Mapping[Cards, float] = field(default_factory=dict, hash=False)  # above 0, up to 1

    def __post_init__(self) -> None:
        if self.variant.must_use:
            raise InvalidRange(
                _("In {game}, give a hand's four cards, or 'random'.").format(
                    game=self.variant.name
                )
            )
        for hole, weight in self.weights.items():
            if not len(hole) == len(self.variant.ranking.cards.intersection(hole)) == 2:
                raise InvalidRange(
                    _("{hole} is not two different cards of the {game} deck.").format(
                        hole=cards_text(hole), game=self.variant.name
                    )
                )
            if not 0 <= weight <= 1:
                raise InvalidRange(
                    _("A weight runs from 0 to 1, and {weight} does not.").format(
                        weight=format(weight, "g")
                    )
                )
        weights = {combo(hole): weight for hole, weight in self.weights.items() if weight}
        object.__setattr__(self, "weights", MappingProxyType(weights))

    @property
    def combos(self) -> float:
        """How many hands it holds, each counted by its weight."""
        return fsum(self.weights.values())

    @property
    def fraction(self) -> float:
        """Its share of all two-card hands."""
        return self.combos / comb(len(self.variant.deck), 2)

    def weight(self, hands: HandClass) -> float:
        """The average over a class: how full its cell of the grid is."""
        return fsum(self.weights.get(hole, 0) for hole in hands.combos) / len(hands.combos)

    def painted(self, classes: Iterable[HandClass], weight: float = 1) -> "Range":
        """This range with `classes` set to `weight`. A weight of 0 takes them out."""
        changes = {hole: weight for hands in classes for hole in hands.combos}
        return Range(self.variant, {**self.weights, **changes})


def top_classes(variant: Variant, fraction: float) -> list[HandClass]:
    """The best two-card classes, as many as come nearest to `fraction`, and any above 0."""
    wanted = fraction * comb(len(variant.deck), 2)
    classes: list[HandClass] = []
    for hands in map(HandClass.of, best_first(variant if variant.hole_cards == 2 else HOLDEM)):
        if wanted <= (len(hands.combos) / 2 if classes else 0):
            break
        classes.append(hands)
        wanted -= len(hands.combos)
    return classes
