"""Moves that a player makes whatever their cards, each tied to a kind of decision and a size.

What the leaks leave is played as well as it can be, so a response to them is still answered by
an opponent who fights back (Johanson and Bowling, 2009).
"""

from bisect import bisect_left
from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from feltwise.rules.betting import Betting
from feltwise.rules.events import Acted, Move
from feltwise.solver.moves import letter

POTS = 8, 24, 72  # in minimum bets: where one class of pot ends
_SIZES = 0.45, 1.1, 3, 15  # in pots: where one class of bet or raise ends

FOLD, CALL, RAISE = range(3)  # a check counts as a call; `RAISE` is the smallest of its classes
KINDS = RAISE + len(_SIZES) + 1
MOST = 0.8  # of a player's moves at any decision


class BetFaced(IntEnum):
    NOTHING = 0
    BLIND = 1
    BET = 2
    ALL_IN = 3


class Occasion(NamedTuple):
    """Decisions of one street that are alike in what is asked, and in the chips at stake."""

    facing: BetFaced
    pot: int  # its class

    @classmethod
    def of(cls, betting: Betting, pot: int, min_bet: int) -> "Occasion":
        seat = betting.to_act
        assert seat is not None
        call = betting.to_call(seat)
        if not call:
            facing = BetFaced.NOTHING
        elif betting.aggressor is None:
            facing = BetFaced.BLIND
        else:
            closed = call == betting.stacks[seat] or betting.aggressor_all_in
            facing = BetFaced.ALL_IN if closed else BetFaced.BET
        return cls(facing, bisect_left(POTS, (pot + call) / min_bet))


def raise_kind(betting: Betting, pot: int, to: int) -> int:
    assert betting.to_act is not None
    share = (to - betting.bet) / betting.pot_after_call(betting.to_act, pot)
    return RAISE + bisect_left(_SIZES, share)


def kind_of(betting: Betting, pot: int, move: Acted) -> int:
    if move.move.aggressive:
        return raise_kind(betting, pot, move.to)
    return FOLD if move.move is Move.FOLD else CALL


class Leaks(NamedTuple):
    """One player's, on one street."""

    min_bet: int
    shares: tuple[tuple[Occasion, tuple[float, ...]], ...]  # by kind of move

    def at(self, betting: Betting, pot: int) -> tuple[float, ...]:
        return dict(self.shares).get(Occasion.of(betting, pot, self.min_bet), (0.0,) * KINDS)

    @property
    def calls(self) -> float:
        """How often a bet is called with any cards, over all the classes of pot."""
        faced = (
            shares[CALL] for occasion, shares in self.shares if occasion.facing is BetFaced.BET
        )
        return sum(faced) / (len(POTS) + 1)

    def by_pot(self) -> list[tuple[float, ...]]:
        """For each class of pot: the leaks to check and to bet; and to fold, call and raise."""
        noted, none = dict(self.shares), (0.0,) * KINDS
        found = []
        for pot in range(len(POTS) + 1):
            free, faced = (
                noted.get(Occasion(f, pot), none) for f in (BetFaced.NOTHING, BetFaced.BET)
            )
            found.append((free[CALL], sum(free[RAISE:]), *faced[:RAISE], sum(faced[RAISE:])))
        return found

    def by_move(
        self, betting: Betting, pot: int, moves: Sequence[Acted], ahead: bool = False
    ) -> list[float]:
        """How often each move is made with any cards. A leak goes only to moves of its size.

        `ahead` of the decision in hand, where a tree has few sizes, another may stand in. That
        serves to plan for the leak, and must not be used to read a move that was really made.
        """
        found = [0.0] * len(moves)
        if not any(shares := self.at(betting, pot)):
            return found
        kinds = [kind_of(betting, pot, move) for move in moves]
        largest = max(kinds)
        no_more = ahead or letter(betting, moves[kinds.index(largest)]) == "a"
        for kind, share in enumerate(shares):
            if no_more and kind >= RAISE:
                kind = min(kind, largest)
            if ahead and kind >= RAISE and kind not in kinds:
                kind = max(each for each in kinds if each <= kind + 1)
            for place, each in enumerate(kinds):
                found[place] += share / kinds.count(kind) if each == kind else 0
        return found
