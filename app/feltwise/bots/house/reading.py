"""Reading a hand: each seat's range, narrowed by Bayes' rule at every move that it makes.

A move's likelihood comes from the strategy that the reader itself would play there. No reading
holds a hole card, so bots that read alike share their work through the caches.
"""

from __future__ import annotations

from array import array
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from operator import mul

from feltwise.base.frozen import changed
from feltwise.bots.house.board import ANYONE, Board
from feltwise.bots.house.levels import Level
from feltwise.bots.house.sources import book, crowd
from feltwise.bots.house.sources.plans import Plan, Spot, solve_postflop, solve_preflop
from feltwise.odds.tables import bits
from feltwise.rules import events as ev
from feltwise.rules.actions import Seat
from feltwise.rules.cards import UNKNOWN
from feltwise.rules.dealer import start
from feltwise.rules.events import Acted, Move, Street
from feltwise.rules.hand import Hand
from feltwise.rules.setup import Setup
from feltwise.solver.kernels.bucketed.weights import blended, scaled, tally, unblocked
from feltwise.solver.payoffs import Terms
from feltwise.solver.pool import pool_of
from feltwise.solver.sizing import Sizing, letter
from feltwise.solver.starting_classes import starting_classes
from feltwise.solver.strategy import Strategy
from feltwise.solver.street import Habit

_SURPRISE = 0.05  # of those who make a move, the share taken to hold any hand that they might
_SURPRISE_IN_A_CROWD = 0.2  # a solver bets into several players far more carefully than people do
_READ = (Acted, ev.Returned, ev.Gathered, ev.BoardDealt)


@dataclass(frozen=True)
class Reader:
    level: Level
    prizes: tuple[int, ...] = ()
    habits: tuple[tuple[Seat, Habit, Habit], ...] = ()  # before the flop, and after it
    own_seat: Seat | None = None  # whose moves are known to follow the strategy


@dataclass(frozen=True, eq=False)
class Reading:
    reader: Reader
    hand: Hand
    ranges: Mapping[Seat, array[float]]  # over the starting classes, and then over the pool
    page: str | None  # in the book, while the hand keeps to it
    board: Board | None = None
    raises: int = 0  # on this street
    plan: Plan | None = None  # a solution that foresaw this decision

    def menu(self, also: Acted | None = None) -> Sizing:
        hand, sizes = self.hand, self.reader.level.sizes
        limit = hand.pot_for_limit
        return Sizing(
            hand.street,
            hand.setup.min_bet,
            sizes.get(hand.street, sizes[Street.FLOP]),
            self.raises,
            None if limit is None else limit - hand.pot,
            hand.betting.aggressor,
            also=also,
        )

    @property
    def terms(self) -> Terms:
        return Terms.of(self.hand, self.reader.prizes)

    @property
    def habits(self) -> dict[Seat, Habit]:
        now = {seat: late if self.board else early for seat, early, late in self.reader.habits}
        return {seat: each for seat, each in now.items() if any(each) and seat in self.ranges}

    def strategy(self, also: Acted | None = None) -> Strategy:
        """For the seat to act. `also` is a move to include, whether or not it is on the menu."""
        return _think(self, also)[0]

    @property
    def solved(self) -> Plan | None:
        """The solution behind the strategy; None where it comes from the book."""
        return _think(self, None)[1]

    def nearest(self, moves: tuple[Acted, ...], made: Acted) -> int | None:
        """Which of the moves is as good as the one made."""
        betting, same = self.hand.betting, self.reader.level.same_size
        pot = betting.pot_after_call(made.seat, self.hand.pot)
        gaps = {
            abs(move.to - made.to) * made.move.aggressive: index
            for index, move in enumerate(moves)
            if letter(betting, move) == letter(betting, made)
        }
        allowed = same * max(made.to - betting.bet, pot / 2)
        return gaps[min(gaps)] if gaps and min(gaps) <= allowed else None


def read(reader: Reader, hand: Hand) -> Reading:
    reading = _deal(reader, hand.setup)
    for event in hand.events:
        if isinstance(event, _READ):
            on_the_board = reading.board or isinstance(event, ev.BoardDealt)
            reading = (_postflop if on_the_board else _preflop)(reading, event)
    return reading


@lru_cache(maxsize=32)
def _deal(reader: Reader, setup: Setup) -> Reading:
    hidden = (UNKNOWN,) * setup.variant.hole_cards
    hand = start(setup).after(ev.HoleDealt((hidden,) * len(setup.stacks)))
    ranges = dict.fromkeys([*setup.seats, ANYONE], starting_classes(setup.variant).frequency)
    usual = not Terms.of(hand, reader.prizes).prizes
    return Reading(reader, hand, ranges, book.first_page(setup) if usual else None)


def _after(reading: Reading, event: ev.Event) -> Reading:
    hand = reading.hand.after(event)
    if isinstance(event, Acted):
        raises = reading.raises + event.move.aggressive
        return changed(_after_move(reading, event), hand=hand, raises=raises)
    if not isinstance(event, ev.BoardDealt):
        return changed(reading, hand=hand)
    pool, ranges = pool_of(hand.setup.variant), reading.ranges
    if reading.board:
        ranges = {s: unblocked(each, pool.hands, bits(event.cards)) for s, each in ranges.items()}
    else:
        ranges = pool.spread(ranges, hand.board)
    board = Board(pool, hand.board, reading.reader.level, ranges)
    return Reading(reading.reader, hand, ranges, None, board)


# The same openings come again and again, and the same boards never.
_preflop, _postflop = lru_cache(maxsize=250)(_after), lru_cache(maxsize=50)(_after)


def _after_move(reading: Reading, made: Acted) -> Reading:
    betting, plan, seat = reading.hand.betting, reading.plan, made.seat
    page = None if reading.page is None else reading.page + letter(betting, made)
    foreseen = reading.nearest(plan.node.moves, made) if plan else None
    following = plan.after(foreseen) if plan and foreseen is not None else None
    if made.move is Move.FOLD:
        ranges = {other: each for other, each in reading.ranges.items() if other != seat}
        return changed(reading, ranges=ranges, page=page, plan=following)
    # In a crowd nearly every hand checks.
    tells_nothing = made.move is Move.CHECK and reading.board and len(betting.live) > 3
    if tells_nothing or not reading.reader.level.reads:
        return changed(reading, page=None, plan=None)

    usual = reading.nearest(tuple(reading.menu()(betting, reading.hand.pot)), made) is not None
    page = page if usual else None
    in_book = _in_the_book(reading) if usual else None
    if made.move is Move.CALL and len(betting.live) > 2 and not in_book:
        narrowed = crowd.after_calling(reading.hand, reading.board, reading.ranges, reading.habits)
    else:
        strategy, plan = _think(reading, None if usual else made)
        index = reading.nearest(strategy.moves, made)
        assert index is not None
        into_a_crowd = made.move.aggressive and _in_the_pot(reading) > 2
        following = plan.after(index) if plan and not into_a_crowd else None
        surprise = _SURPRISE_IN_A_CROWD if into_a_crowd else _SURPRISE
        known = seat == reading.reader.own_seat
        narrowed = _narrowed(reading.ranges[seat], strategy, index, None if known else surprise)
    return changed(reading, ranges={**reading.ranges, seat: narrowed}, page=page, plan=following)


def _in_the_pot(reading: Reading) -> int:
    """With the seat to act. Before the flop, those yet to speak will mostly fold."""
    betting = reading.hand.betting
    if reading.board:
        return len(betting.live)
    return 1 + sum(
        betting.bet_last_faced[s] is not None for s in betting.live if s != betting.to_act
    )


def _narrowed(
    held: array[float], strategy: Strategy, move: int, surprise: float | None
) -> array[float]:
    """With no `surprise`, the seat is known to keep to the strategy."""
    shares = strategy.of_move(strategy.played if surprise is None else strategy.shares, move)
    sound, blind = 1.0, 1e-4
    if surprise is not None:
        if strategy.habit:
            sound, blind = 1 - sum(strategy.habit), blind + strategy.habit[move]
        weights = tally(held, strategy.groups, len(shares))
        blind += surprise * sound * sum(map(mul, weights, shares)) / sum(weights)
    chosen = scaled(held, strategy.groups, shares)
    return blended([(sound * sum(chosen) / sum(held), chosen), (blind, held)])


def _in_the_book(reading: Reading) -> Strategy | None:
    hand = reading.hand
    if reading.page is None or reading.habits:
        return None
    exactly = bool(reading.reader.level.endgames) and len(hand.stacks) == 2
    return book.look_up(hand, reading.page, reading.menu()(hand.betting, hand.pot), exactly)


@lru_cache(maxsize=24)
def _think(reading: Reading, also: Acted | None) -> tuple[Strategy, Plan | None]:
    hand, plan = reading.hand, reading.plan
    moves = tuple(reading.menu()(hand.betting, hand.pot))
    if also in moves:
        return _think(reading, None)
    # A reply must come from the solution that made the bet. Solved on its own, it would take the
    # bettor's range on trust, and any other range could exploit it.
    if not also and plan and plan.offers(moves, hand.betting):
        return replace(plan.strategy, moves=moves), plan
    if not also and (found := _in_the_book(reading)):
        return found, None
    ranges = tuple((seat, reading.ranges[seat].tobytes()) for seat in hand.betting.live)
    spot = Spot(
        hand.setup.variant,
        hand.betting,
        hand.pot,
        reading.menu(also),
        reading.terms,
        ranges,
        tuple(reading.habits.items()),
        reading.reader.level,
    )
    plan = solve_postflop(spot, reading.board) if reading.board else solve_preflop(spot)
    return plan.strategy, plan
