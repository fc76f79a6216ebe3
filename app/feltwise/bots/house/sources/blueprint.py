"""The usual tables before the flop, solved ahead of time by `tools/train_bots.py`.

A page is named by the letters of the moves that lead to it. With two blinds, a table of fewer than
nine is one of nine at which the first have folded; except heads-up, where the blinds change places.
"""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import accumulate
from math import log
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from feltwise.game.usual_table import usual_setup
from feltwise.rules.events import Acted
from feltwise.rules.hand import Hand
from feltwise.rules.setup import Setup
from feltwise.rules.variants import HOLDEM, LIMIT_HOLDEM, OMAHA, PINEAPPLE, SHORT_DECK, Variant
from feltwise.solver.moves import letter
from feltwise.solver.starting_classes import starting_classes
from feltwise.solver.strategy import Strategy
from feltwise.solver.tables import read_table
from feltwise.solver.weights import Floats

SEATS = {HOLDEM: (2, 9), OMAHA: (2, 9), PINEAPPLE: (2, 9), SHORT_DECK: (2, 6), LIMIT_HOLDEM: (2, 9)}
DEPTHS: dict[Variant, tuple[int, ...]] = dict.fromkeys(SEATS, (65, 100, 150))
DEPTHS |= {HOLDEM: (20, 28, 40, 60, 80, 100, 150, 200), LIMIT_HOLDEM: (100,)}
_ENOUGH = 12  # minimum bets: at a fixed limit, any more play alike
VALUE_UNIT = 0.01  # of a minimum bet
_NEAR = 1.25  # a stack within this factor of a depth plays by its blueprint


class Page(NamedTuple):
    seats: int  # of the blueprint
    line: str = ""

    def after(self, hand: Hand, move: Acted) -> "Page":
        return Page(self.seats, self.line + letter(hand.betting, move))


def first_page(setup: Setup) -> Page | None:
    """None for a hand that no blueprint covers."""
    seats, variant = len(setup.stacks), setup.variant
    usual, most = usual_setup(variant, setup.stacks, setup.min_bet), SEATS[variant][-1]
    extras = any((*setup.posts, *setup.dead_blinds, setup.big_bet, setup.cash_drop))
    if (setup.blinds, setup.antes) != (usual.blinds, usual.antes) or extras or seats > most:
        return None
    if seats in SEATS[variant]:
        return Page(seats)
    return None if any(usual.antes) else Page(most, "f" * (most - seats))


def look_up(hand: Hand, page: Page, moves: Sequence[Acted], exactly: bool) -> Strategy | None:
    """None unless a blueprint has these moves here, at about this depth or `exactly` at it."""
    betting, big, variant = hand.betting, hand.setup.min_bet, hand.setup.variant
    seat, raiser = moves[0].seat, betting.aggressor
    stack = betting.effective_stack(seat)
    if raiser is not None:
        stack = min(stack, betting.reach(raiser))
    stack += hand.setup.antes[seat]
    if variant.fixed_limit and stack >= _ENOUGH * big:
        stack = DEPTHS[variant][0] * big
    depth = min(DEPTHS[variant], key=lambda each: abs(log(each * big / stack)))
    if abs(log(depth * big / stack)) > (0.01 if exactly or "a" in page.line else log(_NEAR)):
        return None
    blueprint = _blueprint(table_name(variant, page.seats, depth))
    letters, first = blueprint.pages.get(page.line, ("", 0))
    if letters != "".join(letter(betting, move) for move in moves):
        return None
    classes, rows = starting_classes(variant), slice(first, first + len(moves))
    shares = (blueprint.shares[rows] / 255).astype(np.float32)

    def values() -> Floats:
        return (blueprint.values[rows] * VALUE_UNIT * big).astype(np.float32)

    return Strategy(tuple(moves), classes.groups, classes.place, shares, values)


def table_name(variant: Variant, seats: int, depth: int) -> str:
    return f"{variant.key}-{seats}-seats-{depth}"


class Blueprint:
    """Its arrays have a row for each move of each page in turn, and a column for each class."""

    def __init__(self, name: str) -> None:
        self._name = name
        pages, letters, self.shares = read_table(name, "pages", "letters", "shares")
        moves = letters.astype(str).tolist()
        entries = zip(moves, accumulate(map(len, moves), initial=0), strict=False)
        self.pages: dict[str, tuple[str, int]] = dict(
            zip(pages.astype(str).tolist(), entries, strict=True)
        )

    @cached_property
    def values(self) -> NDArray[np.int16]:
        """Twice the size of the shares, and a bot with no leaning plays without them."""
        return read_table(self._name, "values")[0]


_blueprint = lru_cache(maxsize=8)(Blueprint)
