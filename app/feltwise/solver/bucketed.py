"""One street solved over buckets, among any number of players, with the streets to come valued
by `payoffs.LATER`."""

from collections.abc import Mapping
from functools import lru_cache

import numpy as np

from feltwise.rules.actions import Seat
from feltwise.rules.betting import Betting
from feltwise.rules.events import Move, Street
from feltwise.rules.setup import MAX_SEATS
from feltwise.solver.buckets import Buckets
from feltwise.solver.budget import Budget, Oversight
from feltwise.solver.combos import combos_of
from feltwise.solver.kernels.bucketed.street import BucketedCfr, FlatTree
from feltwise.solver.leaks import Leaks
from feltwise.solver.payoffs import Claim, Terms, least_kept, payoffs
from feltwise.solver.rollout import ANYONE, Rollout
from feltwise.solver.solution import Solution
from feltwise.solver.spot import Spot
from feltwise.solver.starting_classes import starting_classes
from feltwise.solver.strategy import Strategy
from feltwise.solver.tree import MovesAt, Node, grow
from feltwise.solver.weights import Floats, normalised, tally

_SMALL_TREE = 60  # nodes
_KINDS = {Move.FOLD: 0, Move.CHECK: 1, Move.CALL: 1, Move.BET: 2, Move.RAISE: 2}
# Every move is made now and then, so that the reply to each has a real range to answer.
_SLIP = 0.002
_SLIP_RAISING = 0.01  # after the flop, where people bluff in places that a solver does not


def solve_over_buckets(spot: Spot, budget: Budget, oversight: Oversight) -> Solution:
    game = _game(spot.betting, spot.pot, spot.menu, spot.terms)
    classes = starting_classes(spot.variant)
    buckets: Buckets = classes.fine if game.size <= budget.fine_within else classes.coarse
    if spot.board:
        buckets = (spot.rollout or _rollout(spot, budget)).buckets
    iterations = budget.iterations * (budget.small_trees if game.size <= _SMALL_TREE else 1)
    return game.solve(buckets, spot.ranges, spot.leaks, round(iterations), oversight)


def _rollout(spot: Spot, budget: Budget) -> Rollout:
    combos = combos_of(spot.variant)
    dealt = combos.spread({ANYONE: starting_classes(spot.variant).frequency}, spot.board[:3])
    ranges = {**spot.ranges, ANYONE: dealt[ANYONE] * combos.possible(spot.board)}
    return Rollout(combos, spot.board, budget.rounds, budget.bands, ranges)


@lru_cache(maxsize=100)  # growing a tree takes longer than a small solve
def _game(betting: Betting, pot: int, menu: MovesAt, terms: Terms) -> "StreetGame":
    return StreetGame(grow(betting, pot, menu), terms)


class StreetGame:
    """A tree with its payoffs, ready to be solved for any ranges."""

    def __init__(self, root: Node, terms: Terms) -> None:
        self._root = root
        self._slip = _SLIP if terms.street is Street.PREFLOP else _SLIP_RAISING
        self._first_child: dict[Node, int] = {}
        paying = payoffs(terms, root.betting, root.pot)
        nodes, kinds = [root], [0]
        forks: list[int] = []
        sure: dict[tuple[int, Seat], float] = {}
        claims: list[Claim] = []
        for index, node in enumerate(nodes):
            betting = node.betting
            live = sum(1 << seat for seat in betting.live)
            if (actor := betting.to_act) is None or not node.moves:
                amounts, at_stake = (
                    paying.at_the_end(betting, node.pot) if actor is None else ({}, [])
                )
                sure |= {(index, seat): amount for seat, amount in amounts.items()}
                forks.extend((-1, len(claims), len(at_stake), live))
                claims += at_stake
                continue
            if node.moves[0].move is Move.FOLD:
                folded = node.children[0].betting
                sure[len(nodes), actor] = paying.of_folding(actor, folded, node.pot)
            self._first_child[node] = len(nodes)
            forks.extend((actor, len(nodes), len(node.moves), live))
            kinds.extend([_KINDS[move.move] for move in node.moves])
            nodes += node.children
        self.size = len(nodes)
        self._sure = np.zeros((self.size, MAX_SEATS), np.float32)
        for place, amount in sure.items():
            self._sure[place] = amount
        self._tree = FlatTree(forks, kinds, self._sure, claims)
        self._paying = paying

    def solve(
        self,
        buckets: Buckets,
        ranges: Mapping[Seat, Floats],
        leaks: Mapping[Seat, Leaks],
        iterations: int,
        oversight: Oversight,
    ) -> Solution:
        live, street = self._root.betting.live, self._paying.terms.street
        count = len(buckets.swing)
        weights = {seat: normalised(tally(ranges[seat], buckets.groups, count)) for seat in live}
        leaked, slips = self._leaked(leaks), (_SLIP, _SLIP, self._slip)
        least = least_kept(street, buckets.swing, len(live))
        matchups = buckets.equity, buckets.gain, buckets.swing, least
        cfr = BucketedCfr(self._tree, *matchups, weights, leaked, slips, iterations)
        oversight.learn(cfr, iterations, iterations)
        shares, worth, regardless = cfr.results()

        def strategy_at(node: Node) -> Strategy:
            rows = slice(self._first_child[node], self._first_child[node] + len(node.moves))

            def values() -> Floats:
                return (worth[rows].astype(np.float64) - self._giving_up(node)).astype(np.float32)

            return Strategy(
                node.moves, buckets.groups, buckets.place, shares[rows], values, regardless[rows]
            )

        return Solution(self._root, strategy_at, iterations)

    def _leaked(self, leaks: Mapping[Seat, Leaks]) -> Floats:
        """By node, how often the move that leads to it is made with any cards."""
        leaked = np.zeros(self.size, np.float32)
        for node, first in self._first_child.items() if leaks else ():
            if own := leaks.get(node.moves[0].seat):
                shares = own.by_move(node.betting, node.pot, node.moves, node is not self._root)
                leaked[first : first + len(shares)] = shares
        return leaked

    def _giving_up(self, node: Node) -> float:
        seat = node.betting.to_act
        assert seat is not None
        if node.moves[0].move is Move.FOLD:
            return float(self._sure[self._first_child[node], seat])
        return self._paying.of_folding(seat, node.betting, node.pot)
