"""Trees and ranges for the solver."""

import random
from dataclasses import replace
from functools import cache
from itertools import combinations

import numpy as np

from feltwise.odds.grid import combo
from feltwise.odds.range_text import parse_range
from feltwise.rules.actions import Bet, Call, Check, Fold, Raise
from feltwise.rules.betting import Betting
from feltwise.rules.events import Street
from feltwise.rules.variants import HOLDEM
from feltwise.solver.budget import EVERY_HAND, Budget, ExactBudget
from feltwise.solver.combos import combos_of
from feltwise.solver.leaks import BetFaced, Leaks, Occasion
from feltwise.solver.payoffs import Terms
from feltwise.solver.solve import Solving, solve
from feltwise.solver.spot import Spot
from feltwise.solver.tree import breadth_first

ALL_IN = 1_000  # as a share of the pot


def sizes(*levels, committed=1):
    """A menu: the shares of the pot that may be bet, then raised, then raised again.

    A bet of the `committed` share of a stack becomes all of it.
    """

    def menu(betting, pot, line):
        seat = betting.to_act
        legal = betting.legal(seat, None)
        wagers = [Fold(seat), Call(seat)] if legal.call else [Check(seat)]
        level = sum(move.to > 0 for move in line)
        if legal.raise_to and level < len(levels):
            least, most = legal.raise_to
            totals = (betting.bet + round(share * (pot + legal.call)) for share in levels[level])
            totals = (total if total < committed * most else most for total in totals)
            kind = Raise if betting.bet else Bet
            wagers += [kind(seat, to) for to in sorted({min(max(t, least), most) for t in totals})]
        return [betting.judge(wager, None) for wager in wagers]

    return menu


def street(menu, pot=100, stacks=(950, 950), live=(0, 1)):
    """A spot that has yet to be given its board and ranges."""
    betting, nothing = Betting.unopened(stacks, live, 10).passed_on(-1), (0,) * len(stacks)
    return Spot(HOLDEM, (), betting, pot, 10, Terms(Street.PREFLOP, nothing, nothing), {}, menu)


def leaking(*shares, facing=(BetFaced.BET, BetFaced.ALL_IN)):
    """In a pot of any size: the shares of folds, calls, and raises from the smallest class up."""
    return Leaks(10, tuple((Occasion(each, pot), shares) for each in facing for pot in range(4)))


def dealt(start, board, ranges, river=None, **more):
    terms = replace(start.terms, street=Street(len(board)))
    return replace(start, board=board, terms=terms, ranges=ranges, river_menu=river, **more)


def solved_by_hand(*spot, iterations, hands=EVERY_HAND, target=0, **more):
    exact = ExactBudget(iterations, hands, iterations, target)
    return solve(dealt(*spot, **more), Budget(1, exact=exact))


def in_full(spot, target=1, **limits):
    """With the usual target, the first answer that is hand by hand."""
    *_, last = Solving(spot, **limits).sharpen(target)
    return last


def hold(referee, root, seat, shares_at):
    """Makes a kernel keep to these shares at all of the seat's decisions on the street."""
    for index, node in enumerate(breadth_first(root)):
        if node.betting.to_act == seat:
            referee.hold(index, np.ascontiguousarray(shares_at(node)))


@cache
def holes(variant=HOLDEM):
    return [combo(hole) for hole in combinations(variant.deck, 2)]


def weights(text, variant=HOLDEM):
    return combos_of(variant).weights_of(parse_range(text, variant))


def uneven(text, seed, variant=HOLDEM):
    """A range as tracking leaves it: no two hands weigh the same."""
    luck = random.Random(seed)
    return np.float32([w * luck.uniform(0.3, 1) for w in weights(text, variant).tolist()])
