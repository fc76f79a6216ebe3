"""The memory that a solve in full would take, worked out before any of it is taken."""

from collections import Counter
from itertools import count
from math import comb

import numpy as np

from feltwise.base.language import _
from feltwise.odds.errors import InvalidSpot
from feltwise.rules.betting import Betting
from feltwise.rules.events import Acted
from feltwise.solver.spot import Spot
from feltwise.solver.symmetry import Runout, runout_of
from feltwise.solver.tree import Line, MovesAt, Node, breadth_first, grow

MOST_BYTES = 2_600_000_000  # which leaves the window its own share of 3 GB
_MOST_DECISIONS, _LONGEST_LINE = 8_000, 60  # that differ; more would take seconds to list
# Bytes for each hand on each board: for itself; for a move now, and later; for a packed decision.
_HAND, _MOVE_NOW, _MOVE_LATER, _WORD = 32, 64, 8, 4


class TooLarge(InvalidSpot):
    """A tree that will not fit."""


def runout_in_full(spot: Spot) -> Runout:
    """A lock may tell suits apart, as a range may."""
    locked = [row for shares in spot.locks.values() for row in shares]
    return runout_of(spot.variant, spot.board, [*spot.ranges.values(), *locked])


def bytes_needed(spot: Spot) -> int:
    """To solve two seats hand by hand. Raises `TooLarge` if the lines are too many to count."""
    spot, grower = spot.checked(), Grower()
    runout, unseen = runout_in_full(spot), len(spot.variant.deck) - len(spot.board)
    menus = spot.menu, *(spot.turn_menu, spot.river_menu)[len(spot.board) - 3 :]
    starts, needed = Counter([(spot.betting, spot.pot)]), 0.0
    for depth, menu in enumerate(menus):
        boards = runout.boards(depth) * comb(unseen - depth, 2) / comb(unseen, 2)
        hands = {seat: boards * int(np.count_nonzero(each)) for seat, each in spot.ranges.items()}
        needed += _HAND * sum(hands.values())
        packed, move = 0 < depth == len(menus) - 1, _MOVE_LATER if depth else _MOVE_NOW
        lines, starts = starts, Counter()
        for start, times in lines.items():
            for node in breadth_first(grower.tree(*start, menu) if menu else Node(*start)):
                if moves := len(node.moves):
                    each = _WORD * (moves - 1) if packed else move * moves
                    needed += each * times * hands[node.moves[0].seat]
                elif len(node.betting.with_chips) == 2:
                    starts[node.betting.next_street(spot.min_bet), node.pot] += times
    return round(needed)


def make_sure_of_room(spot: Spot, most: int) -> None:
    if (needed := bytes_needed(spot)) > most:
        refusal = _(
            "This tree needs {needed:,.0f} MB, and the limit is {most:,.0f} MB. Trim it: fewer "
            "or larger sizes, fewer raises, narrower ranges or shorter stacks."
        )
        raise TooLarge(refusal.format(needed=needed / 1e6, most=most / 1e6))


class Grower:
    """Gives up once its trees have too many decisions between them."""

    def __init__(self) -> None:
        self._decisions = count()

    def tree(self, betting: Betting, pot: int, menu: MovesAt) -> Node:
        def counted(betting: Betting, pot: int, line: Line) -> list[Acted]:
            if next(self._decisions) > _MOST_DECISIONS or len(line) > _LONGEST_LINE:
                raise TooLarge(
                    _(
                        "This tree has far too many lines of betting. Trim it: fewer or larger "
                        "sizes, fewer raises or shorter stacks."
                    )
                )
            return list(menu(betting, pot, line))

        return grow(betting, pot, counted)
