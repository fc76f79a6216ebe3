"""One street's betting as a tree, cut down to the few sizes that a solver can afford."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from feltwise.base.language import _
from feltwise.odds.errors import InvalidSpot
from feltwise.rules.betting import Betting
from feltwise.rules.events import Acted

Line = tuple[Acted, ...]
MovesAt = Callable[[Betting, int, Line], Sequence[Acted]]
"""The moves to consider, from the betting, the pot and the line since the root."""


@dataclass(frozen=True, eq=False)
class Node:
    """A decision of `betting.to_act`, or with no moves the end of the street or of the search."""

    betting: Betting
    pot: int  # every chip in the middle, this street's bets included
    moves: tuple[Acted, ...] = ()
    children: tuple["Node", ...] = ()


def breadth_first(root: Node) -> list[Node]:
    nodes = [root]
    for node in nodes:
        nodes += node.children
    return nodes


def follow(node: Node, line: Line) -> Node:
    for move in line:
        if move not in node.moves:
            raise InvalidSpot(_("That line has a move that is not among the sizes."))
        node = node.children[node.moves.index(move)]
    return node


def grow(betting: Betting, pot: int, menu: MovesAt, line: Line = ()) -> Node:
    if betting.to_act is None:
        return Node(betting, pot)
    moves = tuple(menu(betting, pot, line))
    children = (grow(betting.after(move), pot + move.chips, menu, (*line, move)) for move in moves)
    return Node(betting, pot, moves, tuple(children))
