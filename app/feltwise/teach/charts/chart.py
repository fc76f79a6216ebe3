"""One player's range at one decision: what each hand does, and what it is worth."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, Self

import numpy as np

from feltwise.odds.discard import playing_cards
from feltwise.odds.grid import HandClass, combo
from feltwise.odds.kinds import Kind
from feltwise.odds.ranges import Range
from feltwise.rules.actions import Seat
from feltwise.rules.cards import Cards
from feltwise.rules.events import Acted, Move
from feltwise.rules.variants import Variant
from feltwise.solver.strategy import Strategy
from feltwise.solver.weights import CardSets, Doubles, Floats
from feltwise.teach.charts.equities import chances_met, equities
from feltwise.teach.charts.hands import Hands, Mask, families, hands_on

_TRACE = 0.002  # a hand with less of its weight is not in the range
_PLACES = 3  # of a weight that is copied


class ChartSummary(NamedTuple):
    """Of some of a chart's hands. Values are in chips."""

    combos: float  # each counted by its weight
    weight: float  # how much of them is in the range
    shares: tuple[float, ...]  # by move
    values: tuple[float, ...]
    value: float | None  # as they are played
    equity: float


class Levelled(NamedTuple):
    """A move's value, which moves that cannot be told apart share."""

    value: float
    best: bool
    tied: bool


@dataclass(frozen=True, eq=False)
class Chart:
    """Its arrays are by hand of `listed`, after a row for each move if they have rows."""

    variant: Variant
    board: Cards
    seat: Seat
    listed: Hands
    held: Doubles  # in combinations
    met: Doubles  # how much of the others' ranges each leaves possible
    moves: tuple[Acted, ...]  # none, for a player who waits
    shares: Doubles
    values: Doubles  # chips gained over giving up
    errors: tuple[float, ...]  # by move: a smaller difference of values means nothing
    worth: Doubles | None  # each hand's value as it is played
    equity: Doubles
    pot: int
    big_blind: int | None  # None to count in chips

    @classmethod
    def of(
        cls,
        variant: Variant,
        board: Cards,
        ranges: Mapping[Seat, Floats],
        seat: Seat,
        strategy: Strategy | None = None,
        *,
        big_blind: int | None = None,
        pot: int = 0,
        error: float | Sequence[float] = 0,
        worth: Floats | Doubles | None = None,
        equity: Floats | Doubles | None = None,
        fullest: float = 1,
    ) -> Self:
        """Too slow for the GUI thread. The `ranges` are the live seats', as a solver takes them,
        and `worth` and `equity` are by their places too. The seat's likeliest hand is given the
        weight `fullest`."""
        listed = hands_on(variant, board)
        places, room = listed.places, listed.room
        held = ranges[seat].take(places) / np.bincount(places).take(places)
        weights = np.divide(held, room, out=np.zeros_like(room), where=room > 0)
        weights /= weights.max() or 1
        held = np.where(weights < _TRACE, 0, weights * fullest * room)
        against = [
            np.ascontiguousarray(each * (room > 0) if board else each, np.float32)
            for other, each in ranges.items()
            if other >= 0 and other != seat
        ]
        equity = equities(variant, board, against, ranges[seat]) if equity is None else equity
        played = None if worth is None else worth.astype(np.float64).take(places)
        moves = strategy.moves if strategy else ()
        shares = values = np.zeros((0, len(places)))
        if strategy:
            buckets = strategy.groups.take(places)
            shares, values = (
                each.astype(np.float64).take(buckets, axis=1, mode="clip")
                for each in (
                    strategy.shares if strategy.solved else strategy.played,
                    strategy.values(),
                )
            )
            if moves[0].move is Move.FOLD:
                values -= values[0]
            played = (shares * values).sum(axis=0)
        chart = cls(
            variant=variant,
            board=board,
            seat=seat,
            listed=listed,
            held=held,
            met=chances_met(variant, board, against).take(places),
            moves=moves,
            shares=shares,
            values=values,
            errors=tuple(np.broadcast_to(error, len(moves) or np.shape(error) or 1).tolist()),
            worth=played,
            equity=equity.astype(np.float64).take(places),
            pot=pot,
            big_blind=big_blind,
        )
        _summed_here = chart.whole, chart.by_cell, chart.by_kind  # and not on the GUI thread
        return chart

    @property
    def hands(self) -> CardSets:
        return self.listed.sets

    @property
    def kinds(self) -> Mapping[Kind, Mask]:
        return self.listed.kinds

    @property
    def has_grid(self) -> bool:
        return bool(self.listed.cells)

    def cell_mask(self, cell: HandClass) -> Mask:
        return self.listed.cells[cell]

    @cached_property
    def whole(self) -> ChartSummary:
        return self.summary(self.listed.room > 0)

    @cached_property
    def by_cell(self) -> dict[HandClass, ChartSummary]:
        """Of the cells that are in the range."""
        return {
            cell: self.summary(m) for cell, m in self.listed.cells.items() if self.held[m].any()
        }

    @cached_property
    def by_kind(self) -> dict[Kind, ChartSummary]:
        return {kind: self.summary(m) for kind, m in self.kinds.items() if self.held[m].any()}

    def kinds_of(self, hole: Cards) -> list[Kind]:
        """Of any hand, in the sample or not. Before a Pineapple discard, of its best two."""
        playing = playing_cards(self.variant, hole, self.board) if self.board else hole
        return [family(combo(playing)) for family in families(self.variant, self.board)]

    def cell_of(self, hole: Cards) -> HandClass | None:
        if not (hole and self.has_grid):
            return None
        return HandClass.of(playing_cards(self.variant, hole, self.board))

    def places_in(self, mask: Mask) -> list[int]:
        """Of those hands that are in the range, the highest cards first."""
        found: list[int] = np.flatnonzero(mask & (self.held > 0)).tolist()
        cards = self.listed.cards
        return sorted(found, key=lambda n: ([c.rank for c in cards[n]], cards[n]), reverse=True)

    def summary(self, which: Mask | list[int]) -> ChartSummary:
        """Values count each hand as often as it meets the others' ranges, so that the players'
        add up to the pot."""
        held = self.held[which]
        combos, met = float(held.sum()), held * self.met[which]
        met = met / met.sum() if met.any() else held / (combos or 1)
        return ChartSummary(
            combos,
            combos / (float(self.listed.room[which].sum()) or 1),
            tuple((self.shares[:, which] @ held / (combos or 1)).tolist()),
            tuple((self.values[:, which] @ met).tolist()),
            None if self.worth is None else float(self.worth[which] @ met),
            float(self.equity[which] @ met),
        )

    def levelled(self, values: Sequence[float]) -> list[Levelled]:
        """From the highest down, each takes the value of one above it that is within the error.
        Those that are level with a fold take its nothing."""
        leaders, leader = {}, None
        for move in sorted(range(len(values)), key=values.__getitem__, reverse=True):
            error = max(self.errors[move], self.errors[move if leader is None else leader])
            if leader is None or values[leader] - values[move] > error:
                leader = move
            leaders[move] = leader
        order = list(leaders.values())
        folded = leaders[0] if order and self.moves[0].move is Move.FOLD else None
        return [
            Levelled(values[0 if top == folded else top], top == order[0], order.count(top) > 1)
            for _move, top in sorted(leaders.items())
        ]

    def playing_on(self, found: ChartSummary) -> float:
        """The value of some hands; or if they are always folded, of their best other move."""
        folds = len(self.moves) > 1 and self.moves[0].move is Move.FOLD
        return max(found.values[1:]) if folds and found.shares[0] > 1 - _TRACE else found.value or 0

    def range_of(self, move: int | None = None) -> Range:
        """The whole range, or the part that makes one move. Needs the grid."""
        weights = (self.held if move is None else self.held * self.shares[move]).round(_PLACES)
        held = zip(self.listed.cards, np.clip(weights, 0, 1).tolist(), strict=True)
        return Range(self.variant, {cards: weight for cards, weight in held if weight})
