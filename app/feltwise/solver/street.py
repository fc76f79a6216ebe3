"""One street solved over buckets, among any number of players, with the streets to come valued
by `payoffs.LATER`. docs/bots.md gives the method."""

from __future__ import annotations

from array import array
from collections.abc import Mapping
from dataclasses import dataclass

from feltwise.rules.actions import Seat
from feltwise.rules.events import Move, Street
from feltwise.rules.setup import MAX_SEATS
from feltwise.solver.buckets import Buckets
from feltwise.solver.kernels.bucketed.street import Shape, solve
from feltwise.solver.kernels.bucketed.weights import blended, tally
from feltwise.solver.payoffs import Claim, Terms, least_kept, payoffs
from feltwise.solver.tree import Node

Habit = tuple[float, float, float]
"""The chances that a player folds, calls or raises without regard to their cards."""

_KINDS = {Move.FOLD: 0, Move.CHECK: 1, Move.CALL: 1, Move.BET: 2, Move.RAISE: 2}
# Every move is made now and then, so that the reply to each has a real range to answer.
_SLIP = 0.002
_SLIP_RAISING = 0.01  # after the flop, where people bluff in places that a solver does not


class StreetGame:
    """A tree with its payoffs, ready to be solved for any ranges."""

    def __init__(self, root: Node, terms: Terms) -> None:
        self.root = root
        self._slip = _SLIP if terms.street is Street.PREFLOP else _SLIP_RAISING
        self.first_child: dict[Node, int] = {}
        paying = payoffs(terms, root.betting, root.pot)
        nodes, forks, kinds = [root], array("i"), array("i", [0])
        sure: dict[int, float] = {}
        claims: list[Claim] = []
        for index, node in enumerate(nodes):
            betting = node.betting
            live = sum(1 << seat for seat in betting.live)
            if (actor := betting.to_act) is None or not node.moves:
                amounts, at_stake = (
                    paying.at_the_end(betting, node.pot) if actor is None else ({}, [])
                )
                sure |= {index * MAX_SEATS + seat: amount for seat, amount in amounts.items()}
                forks.extend((-1, len(claims), len(at_stake), live))
                claims += at_stake
                continue
            if node.moves[0].move is Move.FOLD:
                folded = node.children[0].betting
                sure[len(nodes) * MAX_SEATS + actor] = paying.of_folding(actor, folded, node.pot)
            self.first_child[node] = len(nodes)
            forks.extend((actor, len(nodes), len(node.moves), live))
            kinds.extend([_KINDS[move.move] for move in node.moves])
            nodes += node.children
        self.size = len(nodes)
        self._sure = array("f", bytes(4 * MAX_SEATS * self.size))
        for place, amount in sure.items():
            self._sure[place] = amount
        self._shape = Shape(forks, kinds, self._sure, claims)
        self._paying = paying

    def solve(
        self,
        buckets: Buckets,
        ranges: Mapping[Seat, array[float]],
        habits: Mapping[Seat, Habit],
        iterations: int,
    ) -> StreetSolution:
        count, live = len(buckets.swing), self.root.betting.live
        weights = {
            seat: blended([(1, tally(ranges[seat], buckets.groups, count))]) for seat in live
        }
        blind = {}
        for seat in live:
            folds, calls, raises = habits.get(seat, (0, 0, 0))
            blind[seat] = folds + _SLIP, calls + _SLIP, raises + self._slip
        least = array(
            "f", [least_kept(self._paying.terms.street, s, len(live)) for s in buckets.swing]
        )
        matchups = buckets.equity, buckets.gain, buckets.swing, least
        return StreetSolution(
            self, count, *solve(self._shape, *matchups, weights, blind, iterations)
        )

    def giving_up(self, node: Node) -> float:
        seat = node.betting.to_act
        assert seat is not None
        if node.moves[0].move is Move.FOLD:
            return self._sure[self.first_child[node] * MAX_SEATS + seat]
        return self._paying.of_folding(seat, node.betting, node.pot)


@dataclass(frozen=True, eq=False)
class StreetSolution:
    """Strategies and values are laid out [move][bucket]."""

    game: StreetGame
    count: int
    _shares: array[float]
    _values: array[float]
    _blind: array[float]

    def strategy(self, node: Node) -> array[float]:
        """What the seat does when it heeds its cards."""
        return self._shares[self._span(node, self.count)]

    def habit(self, node: Node) -> array[float]:
        """By move, the chance that the seat makes it regardless."""
        return self._blind[self._span(node, 1)]

    def values(self, node: Node) -> array[float]:
        """Chips gained over giving up there."""
        base = self.game.giving_up(node)
        return array("f", [value - base for value in self._values[self._span(node, self.count)]])

    def _span(self, node: Node, width: int) -> slice:
        first = self.game.first_child[node]
        return slice(first * width, (first + len(node.moves)) * width)
