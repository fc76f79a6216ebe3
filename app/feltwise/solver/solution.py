"""A solved street, which can be walked move by move."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property

from feltwise.solver.strategy import Strategy
from feltwise.solver.tree import Node


@dataclass(frozen=True, eq=False)
class Solution:
    node: Node  # the decision that it has been walked to
    strategy_at: Callable[[Node], Strategy]
    iterations: int
    # As a share of the root's pot; of the merged game, if hands were merged. None over buckets.
    exploitability: float | None = None

    @cached_property
    def strategy(self) -> Strategy:
        return self.strategy_at(self.node)

    def after(self, move: int) -> "Solution | None":
        """The decision that follows one of `node.moves`; None where the tree ends."""
        child = self.node.children[move]
        return replace(self, node=child) if child.moves else None
