"""Solving the decision in hand, at the table."""

from collections.abc import Sequence
from functools import lru_cache

from feltwise.rules.events import Acted
from feltwise.rules.hand import Hand
from feltwise.solver.budget import Budget
from feltwise.solver.moves import letter
from feltwise.solver.solution import Solution
from feltwise.solver.solve import solve
from feltwise.solver.spot import Spot

# The same openings come again and again, and the same boards never.
_solve_opening = lru_cache(maxsize=24)(solve)


def solution_for(spot: Spot, budget: Budget) -> Solution:
    return (solve if spot.board else _solve_opening)(spot, budget)


def offers(solution: Solution, moves: Sequence[Acted], hand: Hand) -> bool:
    """Whether an earlier solution has come to a decision that is much like this one, and has
    given it due thought."""
    node, betting = solution.node, hand.betting
    own = [(move.seat, letter(node.betting, move)) for move in node.moves]
    if own != [(move.seat, letter(betting, move)) for move in moves]:
        return False
    # Looking ahead, nobody squeezes a call.
    waiting = sum(betting.bet_last_faced[seat] is None for seat in betting.live)
    squeezed = not hand.board and waiting > 1 and any(kind == "r" for _seat, kind in own)
    return not (squeezed or solution.strategy.rough)
