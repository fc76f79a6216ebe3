"""Solving the decision in hand, at the table."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from feltwise.rules.betting import Betting
from feltwise.rules.events import Acted
from feltwise.solver.budget import Budget
from feltwise.solver.sizing import letter
from feltwise.solver.solution import Solution
from feltwise.solver.solve import solve
from feltwise.solver.spot import Spot

_UNFORESEEN = 4  # times the iterations: the reply to such a move is the slowest thing to learn

# The same openings come again and again, and the same boards never.
_solve_opening = lru_cache(maxsize=80)(solve)


def solution_for(spot: Spot, budget: Budget, unforeseen: bool) -> Solution:
    budget = replace(budget, small_trees=_UNFORESEEN) if unforeseen else budget
    return (solve if spot.board else _solve_opening)(spot, budget)


def offers(solution: Solution, moves: Sequence[Acted], betting: Betting) -> bool:
    """Whether an earlier solution has come to a decision that is much like this one."""
    node = solution.node
    own = [(move.seat, letter(node.betting, move)) for move in node.moves]
    return own == [(move.seat, letter(betting, move)) for move in moves]
