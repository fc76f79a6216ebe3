"""Solving the street in hand: over buckets, or where it can be afforded, hand by hand."""

from __future__ import annotations

from array import array
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial

from feltwise.bots.board import Board
from feltwise.bots.levels import Endgames, Level
from feltwise.bots.menu import Menu, letter
from feltwise.bots.strategy import Strategy
from feltwise.odds import endgame
from feltwise.odds.betting_tree import Node, grow
from feltwise.odds.buckets import Buckets
from feltwise.odds.payoffs import Terms
from feltwise.odds.starting_classes import starting_classes
from feltwise.odds.street import Habit, StreetGame
from feltwise.rules.actions import Seat
from feltwise.rules.betting import Betting
from feltwise.rules.events import Acted, Street
from feltwise.rules.hand import Hand

_SMALL_TREE = 12  # nodes, for which more rounds cost next to nothing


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


def solve(
    hand: Hand,
    menu: Menu,
    terms: Terms,
    board: Board | None,
    ranges: Mapping[Seat, array[float]],
    habits: Mapping[Seat, Habit],
    level: Level,
) -> Plan:
    two = len(hand.betting.live) == 2 and not hand.setup.variant.must_use
    if board and len(board.cards) > 3 and two and level.endgames and not terms.prizes:
        return _by_hand(hand, menu, board, ranges, habits, level.endgames)
    game = _game(hand.betting, hand.pot, menu, terms)
    buckets: Buckets
    if board:
        buckets = board.buckets
    else:
        classes = starting_classes(hand.setup.variant)
        buckets = classes.fine if game.size <= level.fine_within else classes.coarse
    iterations = level.iterations * (2 if game.size <= _SMALL_TREE else 1)
    solution = game.solve(buckets, ranges, habits, iterations)

    def strategy_at(node: Node) -> Strategy:
        shares, values = solution.strategy(node), partial(solution.values, node)
        return Strategy(node.moves, buckets.groups, buckets.place, shares, values, solution.habit(node))

    return Plan(strategy_at, game.root)


def _by_hand(
    hand: Hand,
    menu: Menu,
    board: Board,
    ranges: Mapping[Seat, array[float]],
    habits: Mapping[Seat, Habit],
    budget: Endgames,
) -> Plan:
    root, pool = _tree(hand.betting, hand.pot, menu), board.pool
    last = Menu(Street.RIVER, menu.min_bet, budget.after_the_turn)

    def river(leaf: Node) -> Node:
        return _tree(_next_street(leaf.betting, menu.min_bet), leaf.pot, last)

    turn = hand.street is Street.TURN
    solved = endgame.solve(
        pool.variant,
        board.cards,
        root,
        {seat: ranges[seat] for seat in hand.betting.live},
        river if turn else None,
        iterations=budget.turn_iterations if turn else budget.river_iterations,
        target=0 if turn else budget.river_target,
        hands=budget.turn_hands if turn else len(pool.hands),
        habits=habits,
    )

    def strategy_at(node: Node) -> Strategy:
        shares, values = solved.strategy(node), partial(solved.values, node)
        return Strategy(node.moves, pool.places, pool.hands.index, shares, values, solved=True)

    return Plan(strategy_at, root)


def _next_street(betting: Betting, min_bet: int) -> Betting:
    return Betting.unopened(betting.stacks, betting.live, min_bet).passed_on(len(betting.stacks) - 1)


_tree = lru_cache(maxsize=600)(grow)


@lru_cache(maxsize=200)
def _game(betting: Betting, pot: int, menu: Menu, terms: Terms) -> StreetGame:
    return StreetGame(grow(betting, pot, menu), terms)
