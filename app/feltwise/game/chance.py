"""Where luck comes from."""

from dataclasses import dataclass
from random import Random, SystemRandom

from feltwise.rules.cards import Cards
from feltwise.rules.variants import Variant


@dataclass(frozen=True)
class Chance:
    """The operating system's randomness, or with a seed a separate stream for each purpose,
    so that no decision can disturb a later deck."""

    seed: int | None = None

    def stream(self, purpose: str, hand: int = 0, action: int = 0) -> Random:
        if self.seed is None:
            return SystemRandom()
        return Random(f"{self.seed} {purpose} {hand} {action}")

    def deck(self, variant: Variant, hand: int) -> Cards:
        return shuffled(variant, self.stream("deck", hand))


def shuffled(variant: Variant, luck: Random) -> Cards:
    cards = list(variant.deck)
    luck.shuffle(cards)
    return tuple(cards)
