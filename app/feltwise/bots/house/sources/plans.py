"""Solving the street in hand: over buckets, or where it can be afforded, hand by hand."""

from __future__ import annotations

from array import array
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial
from typing import NamedTuple

from feltwise.bots.house.board import Board
from feltwise.bots.house.levels import Endgames, Level
from feltwise.rules.actions import Seat
from feltwise.rules.betting import Betting
from feltwise.rules.events import Acted, Street
from feltwise.rules.variants import Variant
from feltwise.solver import endgame
from feltwise.solver.buckets import Buckets
from feltwise.solver.payoffs import Terms
from feltwise.solver.sizing import Sizing, letter
from feltwise.solver.starting_classes import starting_classes
from feltwise.solver.strategy import Strategy
from feltwise.solver.street import Habit, StreetGame
from feltwise.solver.tree import Node, grow

_SMALL_TREE = 60  # nodes, for which more rounds cost little
# Every size is bet now and then, so that the reply to each has a real range to answer.
_ANY_SIZE = (0, 0, 0.01)


@dataclass(frozen=True, eq=False)
class Plan:
    """A solution, and the decision that the hand has come to in it."""

    strategy_at: Callable[[Node], Strategy]
    node: Node

    @cached_property
    def strategy(self) -> Strategy:
        return self.strategy_at(self.node)

    def after(self, move: int) -> Plan | None:
        child = self.node.children[move]
        return Plan(self.strategy_at, child) if child.moves else None

    def offers(self, moves: Sequence[Acted], betting: Betting) -> bool:
        own = [(move.seat, letter(self.node.betting, move)) for move in self.node.moves]
        return own == [(move.seat, letter(betting, move)) for move in moves]


class Spot(NamedTuple):
    """All that a solution depends on, but the board."""

    variant: Variant
    betting: Betting
    pot: int
    menu: Sizing
    terms: Terms
    weights: tuple[tuple[Seat, bytes], ...]  # the ranges, in a form that can be looked up
    habits: tuple[tuple[Seat, Habit], ...]
    level: Level

    @property
    def ranges(self) -> dict[Seat, array[float]]:
        return {seat: array("f", each) for seat, each in self.weights}

    @property
    def game(self) -> StreetGame:
        return _game(self.betting, self.pot, self.menu, self.terms)


@lru_cache(maxsize=80)
def solve_preflop(spot: Spot) -> Plan:
    game, classes = spot.game, starting_classes(spot.variant)
    fine = game.size <= spot.level.fine_within
    return _by_buckets(spot, game, classes.fine if fine else classes.coarse)


def solve_postflop(spot: Spot, board: Board) -> Plan:
    two = len(spot.betting.live) == 2 and not spot.variant.must_use
    if two and len(board.cards) > 3 and spot.level.endgames and not spot.terms.prizes:
        return _by_hand(spot, board, spot.level.endgames)
    return _by_buckets(spot, spot.game, board.buckets)


def _by_buckets(spot: Spot, game: StreetGame, buckets: Buckets) -> Plan:
    # The reply to a move that was not foreseen is the slowest thing to learn.
    more = (4 if spot.menu.also else 1.5) if game.size <= _SMALL_TREE else 1
    iterations = round(spot.level.iterations * more)
    solution = game.solve(buckets, spot.ranges, dict(spot.habits), iterations)

    def strategy_at(node: Node) -> Strategy:
        shares, values = solution.strategy(node), partial(solution.values, node)
        return Strategy(
            node.moves, buckets.groups, buckets.place, shares, values, solution.habit(node)
        )

    return Plan(strategy_at, game.root)


def _by_hand(spot: Spot, board: Board, budget: Endgames) -> Plan:
    menu, pool = spot.menu, board.pool
    root = _tree(spot.betting, spot.pot, menu)
    last = Sizing(Street.RIVER, menu.min_bet, budget.after_the_turn)

    def river(leaf: Node) -> Node:
        return _tree(leaf.betting.next_street(menu.min_bet), leaf.pot, last)

    turn, habits = menu.street is Street.TURN, dict(spot.habits)
    solved = endgame.solve(
        pool.variant,
        board.cards,
        root,
        spot.ranges,
        river if turn else None,
        iterations=budget.turn_iterations if turn else budget.river_iterations,
        target=0 if turn else budget.river_target,
        hands=budget.turn_hands if turn else len(pool.hands),
        habits={seat: habits.get(seat, _ANY_SIZE) for seat in spot.betting.live},
    )

    def strategy_at(node: Node) -> Strategy:
        shares, values = solved.strategy(node), partial(solved.values, node)
        return Strategy(node.moves, pool.places, pool.hands.index, shares, values, solved=True)

    return Plan(strategy_at, root)


_tree = lru_cache(maxsize=200)(grow)


@lru_cache(maxsize=100)
def _game(betting: Betting, pot: int, menu: Sizing, terms: Terms) -> StreetGame:
    return StreetGame(grow(betting, pot, menu), terms)
