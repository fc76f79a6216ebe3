"""How hard each level thinks. Work is counted in samples and rounds, so a seeded game repeats."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from feltwise.rules.events import Street
from feltwise.solver.sizing import Sizes


@dataclass(frozen=True)
class Endgames:
    """The budget for solving the turn and the river hand by hand."""

    turn_iterations: int
    turn_hands: int
    river_iterations: int
    river_target: float  # of the pot
    after_the_turn: Sizes  # on the river, as seen from the turn


@dataclass(frozen=True, eq=False)
class Level:
    sizes: Mapping[Street, Sizes]
    rounds: int  # of rollouts on the flop; each card comes twice in a round
    bands: int  # of equity; with cards to come, each makes three buckets
    iterations: int
    fine_within: int  # the largest tree in which each starting class is its own bucket
    same_size: float  # a bet within this share of one on the menu is taken for it
    slack: float  # how far past sound play a habit must go before it is acted on
    endgames: Endgames | None = None
    reads: bool = True  # whether the others' moves tell it anything


_LAST_STREET = Sizes((0.7,), (), 12)

REGULAR = Level(
    sizes={
        Street.FLOP: Sizes((0.5,), (0.7,), 1.5),
        Street.TURN: Sizes((0.6,), (0.7,), 1.2),
        Street.RIVER: Sizes((0.6,), (0.7,), 1.2),
    },
    rounds=1,
    bands=9,
    iterations=40,
    fine_within=12,
    same_size=0.2,
    slack=0.3,
)

EXPERT = Level(
    sizes={
        Street.FLOP: Sizes((0.33, 0.75), (0.6,), 2),
        Street.TURN: Sizes((0.4, 0.8, 1.5), (0.7,), 2.5),
        Street.RIVER: Sizes((0.35, 0.75, 1.5), (0.8,), 6),
    },
    rounds=8,
    bands=24,
    iterations=250,
    fine_within=120,
    same_size=0.02,
    slack=0.05,
    endgames=Endgames(250, 160, 300, 0.003, _LAST_STREET),
)

QUICK_EXPERT = replace(
    EXPERT,
    rounds=4,
    bands=18,
    iterations=120,
    endgames=Endgames(90, 80, 150, 0.005, _LAST_STREET),
)

LEVELS = {
    "novice": replace(REGULAR, bands=7, reads=False),
    "regular": REGULAR,
    "expert": EXPERT,
    "quick-expert": QUICK_EXPERT,
}
