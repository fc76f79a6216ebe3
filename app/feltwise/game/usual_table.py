"""The table that the bots' blueprints, Study and the trainer all assume."""

from collections.abc import Sequence

from feltwise.rules.setup import Setup
from feltwise.rules.variants import SHORT_DECK, Variant


def usual_setup(
    variant: Variant,
    stacks: Sequence[int],
    blind: int,
    ante: int | None = None,
    big_blind_ante: bool = False,
) -> Setup:
    """Two blinds; or in Short Deck a button blind, and unless told otherwise an ante as large."""
    seats = len(stacks)
    blinds = (blind, blind // 2) if seats == 2 else (blind // 2, blind, *[0] * (seats - 2))
    if variant is SHORT_DECK:
        blinds = (*[0] * (seats - 1), blind)
    if ante is None:
        ante = blind * (variant is SHORT_DECK)
    return Setup(
        variant=variant,
        stacks=tuple(stacks),
        min_bet=blind,
        blinds=blinds,
        antes=tuple(ante * (each == blind or not big_blind_ante) for each in blinds),
        dead_antes=big_blind_ante and ante > 0,
    )
