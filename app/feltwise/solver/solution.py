"""A solved street, which can be walked move by move."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from feltwise.rules.actions import Seat
from feltwise.rules.cards import Card
from feltwise.solver.strategy import Strategy
from feltwise.solver.tree import Node
from feltwise.solver.weights import Floats

Promised = Mapping[Seat, Floats]
"""By combo, the chips that each hand stands to gain over giving up, for a later solve to honour."""


@dataclass(frozen=True, eq=False)
class Solution:
    node: Node  # the decision that it has been walked to
    strategy_at: Callable[[Node], Strategy]
    iterations: int
    # As a share of the root's pot; of the merged game, if hands were merged. None over buckets.
    exploitability: float | None = None
    # At a decision; or at the street's end, with the card that falls. Empty where it cannot tell.
    promised_at: Callable[[Node, Card | None], Promised] | None = None
    worth_at: Callable[[Node, Seat], Floats] | None = None  # to either seat, if solved in full

    @cached_property
    def strategy(self) -> Strategy:
        return self.strategy_at(self.node)

    def after(self, move: int) -> "Solution | None":
        """The decision that follows one of `node.moves`; None where the tree ends."""
        child = self.node.children[move]
        return replace(self, node=child) if child.moves else None

    def promised(self, move: int | None = None, card: Card | None = None) -> Promised:
        """At this decision; or after a move that ends the street, once the card has fallen."""
        node = self.node if move is None else self.node.children[move]
        return self.promised_at(node, card) if self.promised_at else {}
