"""A solved street as a person studies it: both seats' ranges, values and equities, at any node."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

import numpy as np

from feltwise.rules.actions import Seat
from feltwise.rules.cards import Cards
from feltwise.rules.variants import Variant
from feltwise.solver.buckets import bucket_equities
from feltwise.solver.combos import combos_of
from feltwise.solver.kernels.bucketed.street import beating_too
from feltwise.solver.rollout import EVERY_RUNOUT, Rollout
from feltwise.solver.solution import Solution
from feltwise.solver.spot import Spot
from feltwise.solver.tree import Line, Node, follow
from feltwise.solver.weights import Floats, dot, normalised

_UNTAKEN = 1e-9  # of a range: so a move that no hand makes still leads on, with all of them


@dataclass(frozen=True, eq=False)
class StreetAnalysis:
    """Arrays are over the combos. Values are chips gained over giving up at this node."""

    spot: Spot
    solution: Solution  # at the street's root
    line: Line = ()

    @property
    def iterations(self) -> int:
        return self.solution.iterations

    @property
    def exploitability(self) -> float | None:
        """Of the root's pot, by a best response in the full tree. An estimate has none."""
        return self.solution.exploitability

    @cached_property
    def node(self) -> Node:
        return follow(self.solution.node, self.line)

    def at(self, line: Line) -> "StreetAnalysis":
        return replace(self, line=line)

    def after(self, move: int) -> "StreetAnalysis":
        later = self.at((*self.line, self.node.moves[move]))
        vars(later)["_before"] = self  # what this has worked out is used again
        return later

    def decisions(self) -> Iterator["StreetAnalysis"]:
        """This one, and all that follow it on the street."""
        if self.node.moves:
            yield self
            for move in range(len(self.node.moves)):
                yield from self.after(move).decisions()

    @cached_property
    def _before(self) -> "StreetAnalysis":
        return self.at(self.line[:-1])

    @cached_property
    def shares(self) -> Floats:
        """As [move, hand], for the seat to act."""
        strategy = self.solution.strategy_at(self.node)
        shares = strategy.shares.take(strategy.groups, axis=1)
        if (lock := self.spot.locks.get(self.line)) is not None:
            shares = np.where(lock.any(axis=0), lock, shares)
        return shares

    @cached_property
    def move_values(self) -> Floats:
        """Likewise."""
        strategy = self.solution.strategy_at(self.node)
        return strategy.values().take(strategy.groups, axis=1)

    @cached_property
    def ranges(self) -> Mapping[Seat, Floats]:
        """Each hand's weight, times how often it plays this way."""
        if not self.line:
            return self.spot.ranges
        before, made = self._before, self.line[-1]
        narrowed = before.ranges[made.seat] * before.shares[before.node.moves.index(made)]
        return {**before.ranges, made.seat: narrowed}

    def presence(self, seat: Seat) -> Floats:
        """How likely the seat is to hold each hand, given the cards that the others hold."""
        if self.spot.variant.must_use:
            return normalised(self._held(seat))
        met = combos_of(self.spot.variant).met
        return normalised(self._held(seat) * np.prod([*map(met, self._rivals(seat))], axis=0))

    @cached_property
    def chance(self) -> float:
        """How often play comes here from the street's root."""
        if not self.line:
            return 1
        before = self._before
        return before.chance * before.frequencies[before.node.moves.index(self.line[-1])]

    @cached_property
    def frequencies(self) -> list[float]:
        """How often the whole range makes each move."""
        presence = self.presence(self.node.moves[0].seat)
        return [dot(presence, shares) for shares in self.shares]

    def value(self, seat: Seat) -> float:
        """Of the whole range."""
        return dot(self.presence(seat), self.values(seat))

    def values(self, seat: Seat) -> Floats:
        node, betting = self.node, self.node.betting
        if seat not in betting.live or len(betting.live) == 1:
            return np.full_like(self.spot.ranges[seat], node.pot * (seat in betting.live))
        if seat == betting.to_act:
            acting: Floats = (self.shares * self.move_values).sum(axis=0)
            return acting
        if self.solution.worth_at:
            return self.solution.worth_at(node, seat)
        if not node.moves:  # an estimate knows only the values of the seat to act
            return self.equities(seat) * np.float32(node.pot)
        later = [share * self.after(m).values(seat) for m, share in enumerate(self.frequencies)]
        waiting: Floats = np.sum(later, axis=0, dtype=np.float32)
        return waiting

    def equities(self, seat: Seat) -> Floats:
        """Each hand's share of a showdown: exact between two-card ranges, else by buckets."""
        spot, rivals = self.spot, self._rivals(seat)
        if len(rivals) == 1 and not spot.variant.must_use:
            return every_runout(spot.variant, spot.board).equities(rivals[0])
        assert spot.rollout
        buckets = spot.rollout.buckets
        shares = [1.0] * len(buckets.swing)
        for beaten, rival in enumerate(rivals):
            each = zip(shares, bucket_equities(buckets, rival), buckets.swing, strict=True)
            shares = [beating_too(*figures, beaten) for figures in each]
        return np.array(shares, np.float32).take(buckets.groups)

    def _held(self, seat: Seat) -> Floats:
        return self.ranges[seat] + np.float32(_UNTAKEN) * self.spot.ranges[seat]

    def _rivals(self, seat: Seat) -> list[Floats]:
        live = self.node.betting.live
        among = live if len(live) > 1 else self.spot.betting.live
        return [normalised(self._held(other)) for other in among if other != seat]


@lru_cache(maxsize=3)
def every_runout(variant: Variant, board: Cards) -> Rollout:
    return Rollout(combos_of(variant), board, EVERY_RUNOUT)
