"""Hold'em before the flop, solved ahead of time by `tools/train_bots.py`.

A page is named by the letters of the moves that lead to it. A table of fewer than nine is one of
nine at which the first have folded, except heads-up, where the blinds change places.
"""

from collections.abc import Sequence
from functools import cached_property
from itertools import accumulate
from math import log

import numpy as np
from numpy.typing import NDArray

from feltwise.odds.tables import built_once
from feltwise.rules.events import Acted
from feltwise.rules.hand import Hand
from feltwise.rules.setup import Setup
from feltwise.rules.variants import HOLDEM
from feltwise.solver.sizing import letter
from feltwise.solver.starting_classes import starting_classes
from feltwise.solver.strategy import Strategy
from feltwise.solver.tables import read_table
from feltwise.solver.weights import Floats

FULL_TABLE = 9
DEPTHS = (20, 30, 45, 65, 100, 150, 200)  # in big blinds
VALUE_UNIT = 0.01  # of a big blind
_NEAR = 1.25  # a stack within this factor of a depth plays by its book


def first_page(setup: Setup) -> str | None:
    """None for a hand that no book covers."""
    seats, big = len(setup.stacks), setup.min_bet
    blinds = (big, big // 2) if seats == 2 else (big // 2, big, *[0] * (seats - 2))
    extras = any((*setup.antes, *setup.posts, *setup.dead_blinds))
    if setup.variant is not HOLDEM or setup.blinds != blinds or extras or seats > FULL_TABLE:
        return None
    return "" if seats == 2 else "f" * (FULL_TABLE - seats)


def look_up(hand: Hand, page: str, moves: Sequence[Acted], exactly: bool) -> Strategy | None:
    """None unless a book has these moves here, at about this depth or `exactly` at it."""
    betting, big = hand.betting, hand.setup.min_bet
    raiser = betting.aggressor
    stack = betting.effective_stack(moves[0].seat)
    stack = stack if raiser is None else min(stack, betting.reach(raiser))
    depth = min(DEPTHS, key=lambda each: abs(log(each * big / stack)))
    if abs(log(depth * big / stack)) > (0.01 if exactly or "a" in page else log(_NEAR)):
        return None
    book = book_of(book_name(len(hand.stacks), depth))
    letters, first = book.pages.get(page, ("", 0))
    if letters != "".join(letter(betting, move) for move in moves):
        return None
    classes, rows = starting_classes(HOLDEM).fine, slice(first, first + len(moves))
    shares = (book.shares[rows] / 255).astype(np.float32)

    def values() -> Floats:
        return (book.values[rows] * VALUE_UNIT * big).astype(np.float32)

    return Strategy(tuple(moves), classes.groups, classes.place, shares, values)


def book_name(seats: int, depth: int) -> str:
    return f"{'heads-up' if seats == 2 else 'ring'}-{depth}"


class Book:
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


book_of = built_once(Book)
