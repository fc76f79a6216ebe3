"""Hold'em before the flop, solved ahead of time by `tools/train_bots.py`.

A page is named by the letters of the moves that lead to it. A table of fewer than nine is one of
nine at which the first have folded, except heads-up, where the blinds change places.
"""

from __future__ import annotations

from array import array
from base64 import b64decode
from collections.abc import Sequence
from math import log

from feltwise.odds.tables import built_once
from feltwise.rules.events import Acted
from feltwise.rules.hand import Hand
from feltwise.rules.setup import Setup
from feltwise.rules.variants import HOLDEM
from feltwise.solver.sizing import effective_stack, letter
from feltwise.solver.starting_classes import starting_classes, trained_table
from feltwise.solver.strategy import Strategy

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
    stack = effective_stack(betting, moves[0].seat)
    stack = stack if raiser is None else min(stack, betting.reach(raiser))
    depth = min(DEPTHS, key=lambda each: abs(log(each * big / stack)))
    if abs(log(depth * big / stack)) > (0.01 if exactly or "a" in page else log(_NEAR)):
        return None
    entry = book(book_name(len(hand.stacks), depth)).get(page)
    if entry is None or entry[0] != "".join(letter(betting, move) for move in moves):
        return None
    classes = starting_classes(HOLDEM).fine
    shares = array("f", [share / 255 for share in b64decode(entry[1])])

    def values() -> array[float]:
        return array("f", [each * VALUE_UNIT * big for each in array("h", b64decode(entry[2]))])

    return Strategy(tuple(moves), classes.groups, classes.place, shares, values)


def book_name(seats: int, depth: int) -> str:
    return f"{'heads-up' if seats == 2 else 'ring'}-{depth}"


@built_once
def book(name: str) -> dict[str, list[str]]:
    pages: dict[str, list[str]] = trained_table(name)
    return pages
