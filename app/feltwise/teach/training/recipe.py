"""What kind of decision to deal: the table, the two seats, and the lines that lead to it.

A line is the moves of the two who play: `c` checks or calls, `r` bets or raises, capitals are the
learner's, and `/` ends a street. Everyone else folds, and the learner is to act at its end.
So `Rc/c` is a raise, a call, and a check to the raiser on the flop.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import product
from random import Random
from typing import NamedTuple

from feltwise.game.usual_table import usual_setup
from feltwise.odds.kinds import Kind
from feltwise.rules.actions import Seat
from feltwise.rules.betting import clockwise
from feltwise.rules.positions import Position, positions
from feltwise.rules.setup import Setup
from feltwise.rules.variants import HOLDEM, Variant
from feltwise.teach.study.study import BLIND

# Before the flop, and after it.
_FINISHED = ("rc", "rrc", "rrrc", "cc", "crc"), ("cc", "rc", "crc", "rrc", "crrc")
_UNFINISHED = ("", "c", "r", "cr", "rr", "rrr"), ("", "c", "r", "cr", "rr", "crr")
# How much oftener than others a pair of seats sees a flop, with one of these in it.
_SEES_FLOPS = {Position.BIG_BLIND: 7, Position.BUTTON: 2}


class Duel(NamedTuple):
    you: Seat
    rival: Seat
    lines: tuple[str, ...]


@dataclass(frozen=True)
class Recipe:
    lines: str  # a regular expression
    variant: Variant = HOLDEM
    seats: int = 6
    depths: tuple[int, int] = (100, 100)  # the least and the most, in big blinds
    uneven: bool = False  # whether each seat draws a depth of its own
    prizes: tuple[int, ...] = ()
    you: tuple[Position, ...] = ()  # with none, any
    against: tuple[Position, ...] = ()
    bluffs: bool = False  # only hands that would seldom win a showdown
    holding: tuple[Kind, ...] = ()  # only hands of these kinds, from the flop on
    limped: bool = False  # the rival limps, with any hand, although sound play would not
    along: Position | None = None  # a third player, who stays in by checks and calls
    style: str = ""  # the rival is a novice of this style, and the best reply to that is right

    def setup(self, luck: Random) -> Setup:
        depths = [luck.randint(*self.depths) for _seat in range(self.seats if self.uneven else 1)]
        return usual_table(self.variant, depths * (self.seats // len(depths)))

    def duels(self) -> dict[Duel, float]:
        """Each pair of seats that can play one of the lines, with its weight."""
        setup, found = usual_table(self.variant, [self.depths[1]] * self.seats), {}
        places, order = positions(setup), clockwise(setup.seats, setup.last_blind)
        for you in (seat for seat in setup.seats if places[seat] in (self.you or places)):
            rivals = (s for s in setup.seats if s != you and places[s] in (self.against or places))
            each = (
                Duel(
                    you,
                    rival,
                    _lines(self.lines, order.index(you) < order.index(rival), you < rival),
                )
                for rival in rivals
            )
            for duel in (possible := [duel for duel in each if duel.lines]):
                often = max(_SEES_FLOPS.get(places[seat], 1) for seat in (you, duel.rival))
                found[duel] = often if "/" in duel.lines[0] else 1 / len(possible)
        return found


def usual_table(variant: Variant, depths: list[int]) -> Setup:
    return usual_setup(variant, [depth * BLIND for depth in depths], BLIND)


@cache
def _lines(pattern: str, opens: bool, leads: bool) -> tuple[str, ...]:
    """For a learner who speaks first before the flop if `opens`, and after it if `leads`."""
    return tuple(filter(re.compile(pattern).fullmatch, _every_line(opens, leads)))


def _every_line(opens: bool, leads: bool) -> Iterator[str]:
    for last in range(4):
        firsts = [opens, *[leads] * last]
        ends = [moves for moves in _UNFINISHED[last > 0] if len(moves) % 2 != firsts[-1]]
        for streets in product(*(_FINISHED[street > 0] for street in range(last)), ends):
            yield "/".join(map(_by_turns, streets, firsts))


def _by_turns(moves: str, first: bool) -> str:
    return "".join(move.upper() if turn % 2 != first else move for turn, move in enumerate(moves))
