"""A heads-up turn or river, solved range against range to the showdown, within a budget."""

from bisect import bisect
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from math import comb, sqrt
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from feltwise.odds.kernels.evaluator import Evaluator
from feltwise.odds.tables import BITS, bits, evaluator
from feltwise.rules.actions import Seat
from feltwise.rules.cards import Card
from feltwise.solver.budget import EVERY_HAND, ExactBudget, Oversight
from feltwise.solver.combos import Combos, combos_of
from feltwise.solver.kernels.exact.cfr import ExactCfr
from feltwise.solver.kernels.exact.merging import MergedLayout
from feltwise.solver.kernels.exact.stages import ExactLayout, Layout
from feltwise.solver.solution import Promised, Solution
from feltwise.solver.spot import Spot
from feltwise.solver.strategy import Strategy
from feltwise.solver.streets import Lines, streets_of, tree_of
from feltwise.solver.symmetry import runout_of
from feltwise.solver.tree import Node, breadth_first
from feltwise.solver.weights import Floats, unblocked

EXACT_BYTES = 72_000_000  # a turn that would need more is merged
_CHECK_EVERY = 5  # iterations at least; a check costs nearly as much as one
_ROUGH_HANDS, _ROUGH_ITERATIONS = 48, 160  # for a river's head start
_MARGIN = np.float32(0.03)  # of the pot, added to a promise: one that is too low costs far more

_Slots = NDArray[np.int16]  # of each hand in the kernel; -1 if it has none
_Read = Mapping[int, tuple[Floats | None, Floats]]  # as `ExactCfr.read` gives it


class Prepared(NamedTuple):
    cfr: ExactCfr
    layout: Layout
    going_on: list[int]  # the leaves that the next street follows, breadth first


def solve_exactly(spot: Spot, budget: ExactBudget, oversight: Oversight) -> Solution:
    """A seat is made safe by doubting the other's range, and must not doubt its own. So where
    both have promises, each plays by a solve of its own."""
    root, seats = tree_of(spot.betting, spot.pot, spot.menu), spot.betting.live
    if not budget.doubt:
        spot = replace(spot, promised={})
    if len(spot.promised) < 2:
        solution, prepared = _solve(spot, root, budget, oversight)
        return _with_likely_values(solution, prepared, spot) if spot.promised else solution
    (first, prepared), (second, other) = (
        _solve(
            replace(spot, promised={seat: spot.promised[seat]}), root, budget, oversight.half(which)
        )
        for which, seat in enumerate(seats)
    )
    solution = Solution(
        root,
        partial(_safe_strategy, dict(zip(seats, (second, first), strict=True))),
        max(first.iterations, second.iterations),
        max(first.exploitability or 0, second.exploitability or 0),
        partial(_held_to, dict(zip(seats, (first, second), strict=True))),
    )
    prepared.cfr.adopt(other.cfr, 0)  # so that each seat is valued against what the other plays
    return _with_likely_values(solution, prepared, spot)


def _with_likely_values(solution: Solution, prepared: Prepared, spot: Spot) -> Solution:
    prepared.cfr.trust()
    likely = KernelRows.of(prepared.cfr.results()[0], prepared.layout, spot, solution.node)
    return replace(solution, strategy_at=partial(_valued_by, likely, solution))


def _valued_by(likely: "KernelRows", solution: Solution, node: Node) -> Strategy:
    return replace(solution.strategy_at(node), likely_values=likely.strategy(node).values)


def _safe_strategy(playing: Mapping[Seat, Solution], node: Node) -> Strategy:
    return playing[node.moves[0].seat].strategy_at(node)


def _held_to(doubting: Mapping[Seat, Solution], node: Node, card: Card | None) -> Promised:
    found = {seat: replace(each, node=node).promised(card=card) for seat, each in doubting.items()}
    return {seat: promised[seat] for seat, promised in found.items() if promised}


def _solve(
    spot: Spot, root: Node, budget: ExactBudget, oversight: Oversight
) -> tuple[Solution, Prepared]:
    ready = partial(prepare, spot, root, any_size=budget.any_size, doubt=budget.doubt)
    if len(spot.board) == 4:
        iterations, target = budget.turn_iterations, 0.0
        prepared = ready(budget.turn_hands)
    else:
        iterations, target = budget.river_iterations, budget.river_target
        prepared, rough = ready(EVERY_HAND), ready(_ROUGH_HANDS).cfr
        rough.learn(min(_ROUGH_ITERATIONS, 8 * iterations))
        prepared.cfr.start_from(rough)
    cfr, stride = prepared.cfr, 2 * _CHECK_EVERY if target else iterations
    while True:
        oversight.learn(cfr, min(stride, iterations - cfr.iterations), iterations)
        exploitability = (cfr.worth(0, True) + cfr.worth(1, True)) / 2 / max(root.pot, 1)
        if cfr.iterations == iterations or exploitability < target:
            break
        # Half of the way, if it falls as the square of the iterations grows.
        stride = max(_CHECK_EVERY, int(cfr.iterations * (sqrt(exploitability / target) - 1) / 2))
    (reads, worth), nodes = cfr.results(), breadth_first(root)
    leaves = prepared.going_on if worth.size else []
    found = replace(
        KernelRows.of(reads, prepared.layout, spot, root),
        rivers={nodes[leaf]: worth[:, :, line] for line, leaf in enumerate(leaves)},
        river_slots=prepared.layout.river_slots() if leaves else [],
    )
    exploitability = max(exploitability, 0.0)
    return Solution(root, found.strategy, cfr.iterations, exploitability, found.promised), prepared


def prepare(
    spot: Spot,
    root: Node,
    hands: int,
    exact_bytes: int = EXACT_BYTES,
    any_size: float = 0,
    doubt: float = 0,
) -> Prepared:
    """A kernel that has yet to learn, with the hands merged until there are at most `hands`."""
    seats, streets, deal = spot.betting.live, streets_of(spot, root, any_size), deal_of(spot)
    layout: Layout
    if _needs_no_merging(spot, streets, hands, exact_bytes):
        runout = runout_of(spot.variant, spot.board, deal[-1])
        layout = ExactLayout(*deal, runout, every_hand=True)
    else:
        layout = MergedLayout(*deal, hands, _buckets(hands))
        streets[1:] = [[line for line in lines if len(line[1]) > 1] for lines in streets[1:]]
    cfr = ExactCfr(layout, streets)
    for seat, promised in spot.promised.items():
        cfr.doubt(seats.index(seat), doubt, promised + _MARGIN * root.pot)
    return Prepared(
        cfr, layout, [leaf for lines in streets[1:2] for (_line, leaf), _steps in lines]
    )


def deal_of(spot: Spot) -> tuple[Evaluator, list[int], int, list[Floats]]:
    """What a layout is made from."""
    deck, ranges = spot.variant.deck, [spot.ranges[seat] for seat in spot.betting.live]
    return evaluator(spot.variant), [BITS[card] for card in deck], bits(spot.board), ranges


def _needs_no_merging(spot: Spot, streets: Sequence[Lines], hands: int, most: int) -> bool:
    unseen = len(spot.variant.deck) - len(spot.board)
    moves = sum(step[1] for lines in streets[1:] for _leaf, steps in lines for step in steps)
    needed = 8 * moves * unseen * comb(unseen - 1, 2)  # a regret and an average, on each river
    return hands >= comb(unseen, 2) and needed <= most


@dataclass(frozen=True, eq=False)
class KernelRows:
    """What a solution keeps of its kernel."""

    combos: Combos
    slots: Mapping[Seat, _Slots]
    # By slot: a seat's shares and values; or where it waits, no shares and one row of values.
    rows: Mapping[tuple[Node, Seat], tuple[Floats | None, Floats]]
    # What each hand is worth at the end of a turn, as [player, stage, slot].
    rivers: Mapping[Node, Floats] = field(default_factory=dict)
    river_slots: Sequence[tuple[int, _Slots]] = ()  # by stage, with the cards that lead to it

    @classmethod
    def of(cls, reads: Sequence[_Read], layout: Layout, spot: Spot, root: Node) -> "KernelRows":
        nodes, seats = breadth_first(root), spot.betting.live
        rows = {
            (nodes[index], seat): found
            for seat, read in zip(seats, reads, strict=True)
            for index, found in read.items()
        }
        return cls(combos_of(spot.variant), dict(zip(seats, layout.slots(), strict=True)), rows)

    def strategy(self, node: Node) -> Strategy:
        seat, combos = node.moves[0].seat, self.combos
        (shares, values), by_hand = self.rows[node, seat], partial(_by_hand, self.slots[seat])
        assert shares is not None
        valued = partial(by_hand, values)
        return Strategy(
            node.moves, combos.places, combos.place, by_hand(shares), valued, solved=True
        )

    def worth(self, node: Node, seat: Seat) -> Floats:
        shares, values = self.rows[node, seat]
        worth = values[0] if shares is None else (shares * values).sum(axis=0)
        return _by_hand(self.slots[seat], worth)

    def promised(self, node: Node, card: Card | None) -> Promised:
        if node.moves:
            return {seat: self.worth(node, seat) for seat in self.slots}
        return {
            seat: unblocked(_by_hand(slots, worth[stage]), self.combos.hands, BITS[card])
            for stage, (cards, slots) in enumerate(self.river_slots)
            if node in self.rivers and card and cards & BITS[card]
            for seat, worth in zip(self.slots, self.rivers[node], strict=True)
        }


def _by_hand(slots: _Slots, rows: Floats) -> Floats:
    return np.where(slots < 0, np.float32(0), rows.take(slots, axis=-1))


def _buckets(hands: int) -> int:
    """How finely each river is cut, to match the turn."""
    return 8 * (1 + bisect((128, 192, 320), hands))
