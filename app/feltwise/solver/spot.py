"""A decision to be solved: all that its solution depends on."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from feltwise.base.language import _
from feltwise.odds.errors import InvalidRange, InvalidSpot
from feltwise.odds.ranges import Range
from feltwise.odds.tables import bits
from feltwise.rules.actions import Seat
from feltwise.rules.betting import Betting
from feltwise.rules.cards import Cards
from feltwise.rules.events import Acted, Street
from feltwise.rules.hand import Hand
from feltwise.rules.setup import MAX_SEATS
from feltwise.rules.variants import Variant
from feltwise.solver.combos import combos_of
from feltwise.solver.leaks import Leaks
from feltwise.solver.menus import Menu
from feltwise.solver.payoffs import Terms
from feltwise.solver.rollout import Rollout
from feltwise.solver.sizing import LAST_STREET, Sizes, Sizing
from feltwise.solver.solution import Promised
from feltwise.solver.starting_classes import starting_classes
from feltwise.solver.tree import Line, MovesAt
from feltwise.solver.weights import Floats, unblocked


@dataclass(frozen=True, eq=False)
class Spot:
    """Spots that are alike compare equal, so that a caller can remember their solutions."""

    variant: Variant
    board: Cards
    betting: Betting
    pot: int  # every chip in the middle, this street's bets included
    min_bet: int
    terms: Terms
    ranges: Mapping[Seat, Floats]  # over the starting classes; from the flop on, over the combos
    menu: MovesAt
    river_menu: MovesAt | None = None  # as an exact solve sees it ahead; None checks it down
    leaks: Mapping[Seat, Leaks] = field(default_factory=dict)
    rollout: Rollout | None = None  # the street's, where several of its spots are to share one
    river_leaks: Mapping[Seat, Leaks] = field(default_factory=dict)  # for planning ahead
    turn_leaks: Mapping[Seat, Leaks] = field(default_factory=dict)
    turn_menu: MovesAt | None = None  # as `river_menu`
    promised: Promised = field(default_factory=dict)  # for an exact turn or river
    made: Acted | None = None  # a move on the menu that has been made, and is to be answered well
    # At decisions of this street, shares as [move, hand] to be kept to. A hand with none is free.
    locks: Mapping[Line, Floats] = field(default_factory=dict)

    @classmethod
    def of(
        cls,
        ranges: Sequence[Range],
        board: Cards,
        pot: int,
        stack: int | Sequence[int],
        sizes: Sizes | Menu,
        min_bet: int = 1,
    ) -> "Spot":
        """The start of the flop, turn or river. The ranges are in the order in which they act.
        A `Menu` holds for every street."""
        stacks = (stack,) * len(ranges) if isinstance(stack, int) else tuple(stack)
        if len(stacks) != len(ranges):
            raise InvalidSpot(_("Each player needs a range and a stack."))
        if not 2 <= len(ranges) <= MAX_SEATS or len({each.variant for each in ranges}) > 1:
            refusal = _("The solver takes 2 to {most} ranges, all of one game.")
            raise InvalidSpot(refusal.format(most=MAX_SEATS))
        if len(board) not in (3, 4, 5):
            raise InvalidSpot(_("The board needs three, four or five cards."))
        if min(pot, *stacks, min_bet) < 1:
            raise InvalidSpot(_("The pot, the stack and the least bet must be above 0."))
        variant, street, seats = ranges[0].variant, Street(len(board)), len(ranges)
        limit = variant.limit.opening(min_bet, 2 * min_bet, 0)
        for _dealt in board[2:]:
            limit = limit.on_next_street()
        menus: list[MovesAt]
        if isinstance(sizes, Menu):
            menus = [sizes] * 3
        else:
            later = (Sizing(each, min_bet, LAST_STREET) for each in (Street.TURN, Street.RIVER))
            menus = [Sizing(street, min_bet, sizes), *later]
        return cls(
            variant,
            board,
            Betting.unopened(stacks, tuple(range(seats)), min_bet, 0, limit).passed_on(-1),
            pot,
            min_bet,
            Terms.of_a_pot(street, seats, pot),
            dict(enumerate(map(combos_of(variant).weights_of, ranges))),
            menus[0],
            turn_menu=menus[1],
            river_menu=menus[2],
        )

    @classmethod
    def at(
        cls, hand: Hand, prizes: tuple[int, ...], ranges: Mapping[Seat, Floats], menu: MovesAt
    ) -> "Spot":
        """The decision that the hand has come to."""
        variant, min_bet, terms = hand.setup.variant, hand.setup.min_bet, Terms.of(hand, prizes)
        return cls(variant, hand.board, hand.betting, hand.pot, min_bet, terms, ranges, menu)

    def with_menus(self, flop: MovesAt, turn: MovesAt, river: MovesAt) -> "Spot":
        menu = (flop, turn, river)[len(self.board) - 3]
        return replace(self, menu=menu, turn_menu=turn, river_menu=river)

    def checked(self) -> "Spot":
        """With the ranges of the live seats alone, and no weight on a card of the board."""
        board, variant = self.board, self.variant
        dealt = len(variant.ranking.cards.intersection(board))
        if not len(board) == dealt == self.terms.street.value:
            raise InvalidSpot(_("The board must be the street's, in different cards of the deck."))
        if self.betting.to_act is None:
            raise InvalidSpot(_("Nobody has a decision to make."))
        leaks = *self.leaks.values(), *self.turn_leaks.values(), *self.river_leaks.values()
        shares = [pair[1] for each in leaks for pair in each.shares]
        if not all(min(each) >= 0 and sum(each) <= 1 + 1e-6 for each in shares):
            raise InvalidSpot(_("A seat's leaks are shares that add up to 1 at most."))
        ranges = {seat: self._range(seat) for seat in self.betting.live}
        promised = {
            seat: np.ascontiguousarray(each, np.float32)
            for seat, each in self.promised.items()
            if seat in ranges
        }
        if any(e.shape != ranges[s].shape or not np.isfinite(e).all() for s, e in promised.items()):
            raise InvalidSpot(_("What a seat was promised is a finite figure for each hand."))
        locks = {line: self._lock(shares) for line, shares in self.locks.items()}
        return replace(self, ranges=ranges, promised=promised, locks=locks)

    def _lock(self, shares: Floats) -> Floats:
        shares, count = np.asarray(shares, np.float32), len(combos_of(self.variant).hands)
        if shares.shape[1:] != (count,) or not ((shares >= 0) & (shares < np.inf)).all():
            raise InvalidSpot(_("A lock has a share of each move for each hand, none negative."))
        totals = shares.sum(axis=0)
        return np.ascontiguousarray(shares / np.where(totals > 0, totals, 1), np.float32)

    def _range(self, seat: Seat) -> Floats:
        hands = combos_of(self.variant).hands if self.board else None
        count = len(starting_classes(self.variant).frequency if hands is None else hands)
        weights = np.ascontiguousarray(self.ranges.get(seat, ()), np.float32)
        if weights.shape != (count,):
            refusal = _("Each player needs a range of {count} weights.")
            raise InvalidRange(refusal.format(count=count))
        if hands is not None:
            weights = unblocked(weights, hands, bits(self.board))
        least, most = weights.min(), weights.max()
        if not 0 <= least <= most < np.inf:
            raise InvalidRange(_("A range's weights must be finite, and not negative."))
        if not most:
            raise InvalidRange(_("A range has no hand that can be held on this board."))
        return weights

    @cached_property
    def _parts(self) -> Hashable:
        arrays = {
            name: tuple((seat, each.tobytes()) for seat, each in vars(self)[name].items())
            for name in ("ranges", "promised", "locks")
        }
        leaks = {
            name: (*vars(self)[name].items(),) for name in ("leaks", "turn_leaks", "river_leaks")
        }
        return tuple((vars(self) | arrays | leaks).values())

    def __hash__(self) -> int:
        return hash(self._parts)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Spot) and self._parts == other._parts
