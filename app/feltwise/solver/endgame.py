"""Solves a heads-up turn or river, range against range. docs/solver.md gives the method."""

from array import array
from bisect import bisect
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from math import comb
from types import MappingProxyType

from feltwise.odds import tables
from feltwise.odds.errors import InvalidRange, InvalidSpot
from feltwise.rules.actions import Seat
from feltwise.rules.cards import Cards
from feltwise.rules.events import Move
from feltwise.rules.variants import Variant
from feltwise.solver.kernels.exact.cfr import FOLD, SHOWDOWN, Solver
from feltwise.solver.kernels.exact.merging import MergedHands
from feltwise.solver.kernels.exact.stages import ExactHands, Hands, by_hand
from feltwise.solver.street import Habit
from feltwise.solver.tree import Node, breadth_first

EXACT_BYTES = 72_000_000  # a turn that would need more is merged
_EVERY_HAND = 1326
_CHECK_EVERY = 5  # iterations at least; a check costs nearly as much as one
_ROUGH_HANDS, _ROUGH_ITERATIONS = 48, 160  # for a river's head start

_Step = tuple[int, int, float, float]


@dataclass(frozen=True, eq=False)
class Endgame:
    """A solved street. Its arrays are [move][hand], with 0 for hands that clash with the board."""

    iterations: int
    exploitability: float  # as a share of the root's pot; of the merged game, if hands were merged
    _slots: "array[int]" = field(repr=False)
    _results: Mapping[Node, tuple["array[float]", "array[float]"]] = field(repr=False)

    def strategy(self, node: Node) -> "array[float]":
        return by_hand(self._results[node][0], len(node.moves), self._slots)

    def values(self, node: Node) -> "array[float]":
        """The chips that each move gains over folding, against the range that reaches the node."""
        return by_hand(self._results[node][1], len(node.moves), self._slots)


def solve(
    variant: Variant,
    board: Cards,
    root: Node,
    ranges: Mapping[Seat, "array[float]"],
    river: Callable[[Node], Node] | None,
    *,
    iterations: int,
    target: float = 0.0,
    hands: int = _EVERY_HAND,
    habits: Mapping[Seat, Habit] = MappingProxyType({}),
) -> Endgame:
    """Ranges weigh the hands of `combinations(variant.deck, 2)`.

    On the turn, `river` gives the tree that follows a leaf (None checks the river down), and hands
    are merged until there are at most `hands`. Solving stops early once exploitability is under
    `target`.
    """
    if iterations < 1 or hands < 1:
        raise InvalidSpot("A solve takes at least one iteration and one hand.")
    most = _EVERY_HAND if len(board) == 5 else hands
    solver, slots = prepare(variant, board, root, ranges, river, most, habits)
    if len(board) == 5:
        rough, _ = prepare(variant, board, root, ranges, None, _ROUGH_HANDS, habits)
        rough.learn(min(_ROUGH_ITERATIONS, 8 * iterations))
        solver.start_from(rough)
    while True:
        left = iterations - solver.iterations
        solver.learn(min(left, max(_CHECK_EVERY, solver.iterations // 8)) if target else left)
        exploitability = (solver.worth(0, True) + solver.worth(1, True)) / 2 / root.pot
        if solver.iterations == iterations or exploitability < target:
            break
    nodes = breadth_first(root)
    results = {nodes[index]: result for index, result in solver.results().items()}
    return Endgame(solver.iterations, max(exploitability, 0.0), slots, results)


def prepare(
    variant: Variant,
    board: Cards,
    root: Node,
    ranges: Mapping[Seat, "array[float]"],
    river: Callable[[Node], Node] | None,
    hands: int,
    habits: Mapping[Seat, Habit],
    exact_bytes: int = EXACT_BYTES,
) -> tuple[Solver, "array[int]"]:
    """A solver that has yet to learn, and each hand's slot in it."""
    seats = root.betting.live
    _check(variant, board, seats, ranges, habits)
    rivers = [
        (index, _steps(river(leaf) if river and _goes_on(leaf) else leaf, seats, habits))
        for index, leaf in enumerate(breadth_first(root))
        if len(board) == 4 and not leaf.moves and len(leaf.betting.live) == 2
    ]
    unseen = len(variant.deck) - len(board)
    needed = 8 * unseen * comb(unseen - 1, 2) * sum(len(steps) - 1 for _, steps in rivers)
    deck = [tables.BITS[card] for card in variant.deck]
    spot = tables.evaluator(variant), deck, tables.bits(board), [ranges[seat] for seat in seats]
    layout: Hands
    try:
        if hands >= comb(unseen, 2) and needed <= exact_bytes:
            layout = ExactHands(*spot)
        else:
            layout = MergedHands(*spot, hands, _buckets(hands))
            rivers = [(index, steps) for index, steps in rivers if len(steps) > 1]
    except ValueError as error:
        raise InvalidRange(str(error)) from None
    return Solver(layout, _steps(root, seats, habits), rivers), layout.slots()


def _buckets(hands: int) -> int:
    """How finely each river is cut, to match the turn."""
    return 8 * (1 + bisect((128, 192, 320), hands))


def _goes_on(leaf: Node) -> bool:
    return len(leaf.betting.with_chips) == 2


def _check(
    variant: Variant,
    board: Cards,
    seats: tuple[Seat, ...],
    ranges: Mapping[Seat, "array[float]"],
    habits: Mapping[Seat, Habit],
) -> None:
    if variant.hole_cards - variant.discards != 2:
        raise InvalidSpot(f"The solver takes two hole cards, so it cannot play {variant.name}.")
    if len(board) not in (4, 5) or len(set(board).intersection(variant.deck)) != len(board):
        raise InvalidSpot("The solver takes a board of four or five different cards of the deck.")
    if len(seats) != 2:
        raise InvalidSpot(f"The solver takes two players, not {len(seats)}.")
    count = comb(len(variant.deck), 2)
    if any(len(ranges.get(seat, ())) != count for seat in seats):
        raise InvalidRange(f"Each player needs a range of {count:,} weights.")
    if not all(min(habit) >= 0 and sum(habit) <= 1 + 1e-6 for habit in habits.values()):
        raise InvalidSpot("A seat's habits are shares that add up to 1 at most.")


def _steps(root: Node, seats: tuple[Seat, ...], habits: Mapping[Seat, Habit]) -> list[_Step]:
    """The tree as the kernel takes it. Each player counts as having put in half the dead money."""
    first, second = seats
    steps: list[_Step] = []
    blind = [0.0]
    for index, node in enumerate(breadth_first(root)):
        betting = node.betting
        bets, seat = betting.bets, betting.to_act
        dead = (node.pot - bets[first] - bets[second]) / 2
        if seat is not None:
            moves = len(node.moves)
            steps.append((seat == second, moves, dead + bets[seat], blind[index]))
            blind += _blind_shares(node, habits[seat]) if seat in habits else [0.0] * moves
        elif len(betting.live) == 2:
            steps.append((SHOWDOWN, 0, dead + min(bets[first], bets[second]), blind[index]))
        else:
            won = dead + bets[second] if first in betting.live else -dead - bets[first]
            steps.append((FOLD, 0, won, blind[index]))
    return steps


def _blind_shares(node: Node, habit: Habit) -> list[float]:
    """How often the habit makes each move. What the tree does not offer becomes a call."""
    kinds = [move.move for move in node.moves]
    calls = [place for place, kind in enumerate(kinds) if kind in (Move.CHECK, Move.CALL)]
    folds = [place for place, kind in enumerate(kinds) if kind is Move.FOLD]
    raises = [place for place, kind in enumerate(kinds) if kind in (Move.BET, Move.RAISE)]
    if Move.CHECK in kinds:
        folds = calls
    shares = [0.0] * len(kinds)
    for share, wanted in zip(habit, (folds, calls, raises), strict=True):
        places = wanted or calls or raises or folds
        for place in places:
            shares[place] += share / len(places)
    return shares
