"""A table at which every player either goes all-in or folds, solved for any stacks and prizes."""

import threading
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from feltwise.base.language import _
from feltwise.game.usual_table import usual_setup
from feltwise.odds.errors import InvalidSpot
from feltwise.rules.actions import AllIn, Call, Check, Fold, Seat
from feltwise.rules.betting import Betting
from feltwise.rules.events import Acted
from feltwise.rules.hand import Hand
from feltwise.rules.setup import Setup
from feltwise.rules.variants import SHORT_DECK, Variant
from feltwise.solver.budget import Budget
from feltwise.solver.payoffs import Terms
from feltwise.solver.solution import Solution
from feltwise.solver.solve import solve
from feltwise.solver.spot import Spot
from feltwise.solver.starting_classes import starting_classes
from feltwise.solver.tree import Line
from feltwise.solver.weights import Floats, dot, total
from feltwise.teach.charts.chart import Chart
from feltwise.teach.study.line import dealt

BIG_BLIND = 1_000  # chips
MOST_BLINDS = 1_000
ANY_CROWD = 6  # seats; at a larger table, only so many may go all-in:
MOST_IN = 3
_ITERATIONS = 600
# Of the chips put in. Between two, equities are counted; among more, they are pieced together.
_ERROR, _ERROR_IN_A_CROWD = 0.0005, 0.004
_A_TRACE = np.float32(1e-9)  # of every hand, so that no range is empty


def setup_for(variant: Variant, stacks: Sequence[int], ante: int = 0, big: bool = False) -> Setup:
    """With `big`, the big blind alone pays the ante. Short Deck keeps its own antes."""
    if variant is SHORT_DECK:
        return usual_setup(variant, stacks, BIG_BLIND)
    return usual_setup(variant, stacks, BIG_BLIND, ante, big)


def all_in_or_fold(betting: Betting, _pot: int, _line: Line = ()) -> list[Acted]:
    """A call is all-in too, while anyone could match more."""
    seat = betting.to_act
    assert seat is not None
    owed = betting.to_call(seat)
    moves = [betting.judge(Fold(seat) if owed else Check(seat), None)]
    come_in = sum(betting.bet_last_faced[each] is not None for each in betting.live)
    if len(betting.stacks) > ANY_CROWD and come_in >= MOST_IN:
        return moves
    if not betting.bar_to_raising(seat):
        return [*moves, betting.judge(AllIn(seat), None)]
    return [*moves, betting.judge(Call(seat), None)] if owed else moves


@dataclass(frozen=True, eq=False)
class PushFold:
    hand: Hand  # as it is dealt
    prizes: tuple[int, ...]
    solution: Solution
    gains: tuple[float, ...]  # by seat: the chips a hand that a best response would win more

    @classmethod
    def solve(
        cls, setup: Setup, prizes: tuple[int, ...] = (), cancel: threading.Event | None = None
    ) -> "PushFold":
        variant, hand = setup.variant, dealt(setup)
        if not hand.legal:
            raise InvalidSpot(_("The blinds and antes leave nobody a decision to make."))
        ranges = dict.fromkeys(setup.seats, starting_classes(variant).frequency)
        spot = Spot.at(hand, prizes, ranges, all_in_or_fold)
        solution = solve(spot, Budget(_ITERATIONS), cancel=cancel)
        gains = np.zeros(len(setup.stacks))
        for seat, gain in _regrets(solution, variant, ranges[0]):
            gains[seat] += gain
        return cls(hand, prizes, solution, tuple(gains.tolist()))

    @cached_property
    def by_prizes(self) -> bool:
        """Between two, or for one prize, chips are worth what they seem."""
        return bool(Terms.of(self.hand, self.prizes).prizes)

    def line(self, pushed: Collection[Seat]) -> dict[Seat, tuple[Solution, Acted]]:
        """Each seat's decision and its move, if these go all-in and the rest fold."""
        line: dict[Seat, tuple[Solution, Acted]] = {}
        at: Solution | None = self.solution
        while at:
            moves = at.node.moves
            move = -1 if moves[0].seat in pushed else 0
            line[moves[0].seat] = at, moves[move]
            at = at.after(move)
        return line

    def chart(self, seat: Seat, pushed: Collection[Seat]) -> Chart | None:
        """None if the seat has no choice to make."""
        variant, line = self.hand.setup.variant, self.line(pushed)
        if seat not in line or len((node := line[seat][0].node).moves) < 2:
            return None
        anyone = starting_classes(variant).frequency
        before = [*line][: [*line].index(seat)]
        ranges = {
            other: anyone * line[other][0].strategy.shares[-1] + _A_TRACE
            for other in before
            if other in pushed and other in node.betting.live
        }
        if not ranges:  # its equity is then against the hands that would call
            ranges = {len(self.gains): self._callers(seat, pushed) + _A_TRACE}
        strategy = replace(line[seat][0].strategy, solved=True)  # untrimmed, as it was measured
        error = _ERROR if len(self.gains) == 2 else _ERROR_IN_A_CROWD
        return Chart.of(
            variant,
            (),
            {**ranges, seat: anyone},
            seat,
            strategy,
            big_blind=BIG_BLIND,
            error=self.gains[seat] + error * node.betting.effective_stack(seat),
        )

    def _callers(self, seat: Seat, pushed: Collection[Seat]) -> Floats:
        """The range of whoever is the first to call."""
        anyone = starting_classes(self.hand.setup.variant).frequency
        called, left = np.zeros_like(anyone), 1.0
        at = self.line(pushed)[seat][0].after(-1)
        while at:
            calls = anyone * (1 - at.strategy.shares[0])
            called += left * calls
            left, at = left * (1 - total(calls)), at.after(0)
        return called


def _regrets(at: Solution, variant: Variant, dealt: Floats) -> Iterator[tuple[Seat, float]]:
    """A seat acts once at most, so its best response is the best move at each decision. `dealt` is
    how often the others come here while it holds each hand."""
    strategy, classes = at.strategy, starting_classes(variant)
    if len(strategy.moves) > 1:
        values = strategy.values()
        lost = values.max(axis=0) - (strategy.shares * values).sum(axis=0)
        yield strategy.moves[0].seat, dot(dealt, lost)
    made = (strategy.shares * classes.frequency) @ classes.met
    for move, chances in enumerate(made / made.sum(axis=0)):
        if following := at.after(move):
            yield from _regrets(following, variant, dealt * chances)
