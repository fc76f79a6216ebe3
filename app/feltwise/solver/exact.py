"""A heads-up turn or river, solved range against range to the showdown."""

from bisect import bisect
from collections.abc import Mapping
from functools import lru_cache, partial
from math import comb

import numpy as np
from numpy.typing import NDArray

from feltwise.odds.tables import BITS, bits, evaluator
from feltwise.rules.actions import Seat
from feltwise.solver.budget import EVERY_HAND, ExactBudget, Oversight
from feltwise.solver.combos import Combos, combos_of
from feltwise.solver.kernels.exact.cfr import FOLD, SHOWDOWN, ExactCfr
from feltwise.solver.kernels.exact.merging import MergedLayout
from feltwise.solver.kernels.exact.stages import ExactLayout, Layout
from feltwise.solver.leaks import Leaks
from feltwise.solver.solution import Solution
from feltwise.solver.spot import Spot
from feltwise.solver.strategy import Strategy
from feltwise.solver.tree import Node, breadth_first, grow
from feltwise.solver.weights import Floats

EXACT_BYTES = 72_000_000  # a turn that would need more is merged
_CHECK_EVERY = 5  # iterations at least; a check costs nearly as much as one
_ROUGH_HANDS, _ROUGH_ITERATIONS = 48, 160  # for a river's head start

_Step = tuple[int, int, float, float]
_Slots = NDArray[np.int16]  # of each hand in the kernel; -1 if it clashes with the board
_tree = lru_cache(maxsize=200)(grow)


def solve_exactly(spot: Spot, budget: ExactBudget, oversight: Oversight) -> Solution:
    root = _tree(spot.betting, spot.pot, spot.menu)
    prepared = partial(prepare, spot, root, any_size=budget.any_size)
    if len(spot.board) == 4:
        iterations, target = budget.turn_iterations, 0.0
        cfr, slots = prepared(budget.turn_hands)
    else:
        iterations, target = budget.river_iterations, budget.river_target
        cfr, slots = prepared(EVERY_HAND)
        rough, _ = prepared(_ROUGH_HANDS)
        rough.learn(min(_ROUGH_ITERATIONS, 8 * iterations))
        cfr.start_from(rough)
    while True:
        left = iterations - cfr.iterations
        stride = min(left, max(_CHECK_EVERY, cfr.iterations // 8)) if target else left
        oversight.learn(cfr, stride, iterations)
        exploitability = (cfr.worth(0, True) + cfr.worth(1, True)) / 2 / root.pot
        if cfr.iterations == iterations or exploitability < target:
            break
    nodes = breadth_first(root)
    results = {nodes[index]: result for index, result in cfr.results().items()}
    strategy_at = partial(_strategy, combos_of(spot.variant), slots, results)
    return Solution(root, strategy_at, cfr.iterations, max(exploitability, 0.0))


def prepare(
    spot: Spot, root: Node, hands: int, exact_bytes: int = EXACT_BYTES, any_size: float = 0
) -> tuple[ExactCfr, _Slots]:
    """A kernel that has yet to learn, with the hands merged until there are at most `hands`."""
    seats, variant, board = spot.betting.live, spot.variant, spot.board
    rivers = [
        (index, _steps(_river(spot, leaf), seats, spot.river_leaks, any_size, ahead=True))
        for index, leaf in enumerate(breadth_first(root))
        if len(board) == 4 and not leaf.moves and len(leaf.betting.live) == 2
    ]
    unseen = len(variant.deck) - len(board)
    needed = 8 * unseen * comb(unseen - 1, 2) * sum(len(steps) - 1 for _, steps in rivers)
    deck = [BITS[card] for card in variant.deck]
    deal = evaluator(variant), deck, bits(board), [spot.ranges[seat] for seat in seats]
    layout: Layout
    if hands >= comb(unseen, 2) and needed <= exact_bytes:
        layout = ExactLayout(*deal)
    else:
        layout = MergedLayout(*deal, hands, _buckets(hands))
        rivers = [(index, steps) for index, steps in rivers if len(steps) > 1]
    return ExactCfr(layout, _steps(root, seats, spot.leaks, any_size), rivers), layout.slots()


def _strategy(
    combos: Combos, slots: _Slots, results: Mapping[Node, tuple[Floats, Floats]], node: Node
) -> Strategy:
    def by_hand(rows: Floats) -> Floats:
        return np.where(slots < 0, np.float32(0), rows.take(slots, axis=1))

    shares, values = by_hand(results[node][0]), partial(by_hand, results[node][1])
    return Strategy(node.moves, combos.places, combos.place, shares, values, solved=True)


def _river(spot: Spot, leaf: Node) -> Node:
    if not spot.river_menu or len(leaf.betting.with_chips) < 2:
        return leaf
    return _tree(leaf.betting.next_street(spot.min_bet), leaf.pot, spot.river_menu)


def _buckets(hands: int) -> int:
    """How finely each river is cut, to match the turn."""
    return 8 * (1 + bisect((128, 192, 320), hands))


def _steps(
    root: Node,
    seats: tuple[Seat, ...],
    leaks: Mapping[Seat, Leaks],
    any_size: float,
    ahead: bool = False,
) -> list[_Step]:
    """The tree as the kernel takes it. Each player counts as having put in half the dead money."""
    first, second = seats
    steps: list[_Step] = []
    regardless = [0.0]
    for index, node in enumerate(breadth_first(root)):
        betting = node.betting
        bets, seat = betting.bets, betting.to_act
        dead = (node.pot - bets[first] - bets[second]) / 2
        if seat is not None:
            moves = len(node.moves)
            steps.append((seat == second, moves, dead + bets[seat], regardless[index]))
            regardless += _regardless(node, leaks.get(seat), any_size, ahead or node is not root)
        elif len(betting.live) == 2:
            steps.append((SHOWDOWN, 0, dead + min(bets[first], bets[second]), regardless[index]))
        else:
            won = dead + bets[second] if first in betting.live else -dead - bets[first]
            steps.append((FOLD, 0, won, regardless[index]))
    return steps


def _regardless(node: Node, leaks: Leaks | None, any_size: float, ahead: bool) -> list[float]:
    """How often each move is made with any cards. Where there is no raise, `any_size` calls."""
    moves = node.moves
    shares = leaks.by_move(node.betting, node.pot, moves, ahead) if leaks else [0.0] * len(moves)
    raises = [place for place, move in enumerate(moves) if move.move.aggressive]
    places, slip = raises or [len(moves) - 1], any_size * (1 - sum(shares))
    for place in places:
        shares[place] += slip / len(places)
    return shares
