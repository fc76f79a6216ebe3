"""Knowing a bot's strategy: how likely each two-card hand is to make a move."""

from __future__ import annotations

from array import array
from collections import defaultdict
from copy import deepcopy
from dataclasses import replace
from itertools import combinations
from random import Random
from typing import Protocol, runtime_checkable

from feltwise.base.frozen import changed
from feltwise.bots.protocol import Bot, Turn
from feltwise.odds.tables import bits
from feltwise.rules.actions import PlayerAction, Wager
from feltwise.rules.betting import with_seat
from feltwise.rules.cards import Cards
from feltwise.rules.events import Acted, HoleDealt, Move
from feltwise.rules.hand import Hand
from feltwise.rules.seat_view import SeatView
from feltwise.solver.kernels.bucketed.bucketing import Bucketing
from feltwise.solver.kernels.bucketed.weights import scaled, unblocked
from feltwise.solver.pool import pool_of
from feltwise.solver.starting_classes import starting_classes
from feltwise.solver.strategy import Strategy

_BANDS, _ASKED_IN_EACH = 8, 2
_UNSEEN = 0.02  # the chance left to a move that no hand asked about has made


@runtime_checkable
class Open(Protocol):
    def strategy(self, turn: Turn) -> Strategy: ...


def every_hand(hand: Hand) -> array[float]:
    pool = pool_of(hand.setup.variant)
    return unblocked(array("f", [1]) * len(pool.hands), pool.hands, bits(hand.board))


def by_hand(strategy: Strategy, move: int, hand: Hand) -> array[float]:
    shares, pool = strategy.of_move(strategy.shares, move), pool_of(hand.setup.variant)
    if len(strategy.groups) == len(pool.hands):
        return scaled(every_hand(hand), strategy.groups, shares)
    by_class = scaled(array("f", [1]) * len(strategy.groups), strategy.groups, shares)
    return scaled(every_hand(hand), pool.classes, by_class)


def chances(bot: Bot, turn: Turn, move: Acted) -> array[float]:
    """A bot that keeps its strategy to itself is asked, in a copy, about a sample of hands."""
    if isinstance(bot, Open):
        strategy = bot.strategy(turn)
        if move not in strategy.moves:
            return array("f", bytes(4 * len(every_hand(turn.view.hand))))
        return by_hand(strategy, strategy.moves.index(move), turn.view.hand)
    hand = turn.view.hand
    pool, possible, luck = pool_of(hand.setup.variant), every_hand(hand), Random(len(hand.events))
    if hand.board:
        groups = Bucketing(pool.runouts(hand.board, 1), possible, _BANDS).groups
    else:
        coarse = starting_classes(hand.setup.variant).coarse.groups
        groups = array("H", [coarse[each] for each in pool.classes])
    members = defaultdict(list)
    for hole, group, free in zip(combinations(pool.variant.deck, 2), groups, possible, strict=True):
        if free:
            members[group].append(hole)
    copy, shares = deepcopy(bot), array("f", bytes(4 * (max(groups) + 1)))
    for group, holes in members.items():
        asked = luck.choices(holes, k=_ASKED_IN_EACH)
        answers = (copy.act(replace(turn, view=_holding(turn.view, h), luck=luck)) for h in asked)
        alike = sum(_alike(hand, answer, move) for answer in answers) / _ASKED_IN_EACH
        shares[group] = alike if move.move is Move.FOLD else max(alike, _UNSEEN)
    return scaled(possible, groups, shares)


def _holding(view: SeatView, hole: Cards) -> SeatView:
    assert view.seat is not None
    holes = with_seat(view.hand.holes, view.seat, hole)
    events = tuple(HoleDealt(holes) if isinstance(e, HoleDealt) else e for e in view.hand.events)
    return SeatView(view.seat, changed(view.hand, holes=holes, events=events))


def _alike(hand: Hand, answer: PlayerAction, move: Acted) -> bool:
    return isinstance(answer, Wager) and hand.betting.judge(answer, None).move is move.move
