"""Solves a whole table before the flop, and walks what it finds."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from feltwise.bots.house.reading import menu_for
from feltwise.bots.house.skills import EXPERT
from feltwise.rules.actions import Call, Seat
from feltwise.rules.dealer import start
from feltwise.rules.events import Move
from feltwise.rules.setup import Setup
from feltwise.solver.bucketed import StreetGame
from feltwise.solver.flop_values import FlopValues
from feltwise.solver.leaks import Leaks
from feltwise.solver.moves import letter
from feltwise.solver.solution import Solution
from feltwise.solver.spot import Spot
from feltwise.solver.starting_classes import starting_classes
from feltwise.solver.tree import Node, grow
from feltwise.solver.weights import Floats, total

MIN_BET = 100


class Reached(NamedTuple):
    node: Node
    line: str
    ranges: Mapping[Seat, Floats]
    chance: float  # of the calls and raises that lead here; folds count as certain


def solve_openings(
    setup: Setup,
    values: FlopValues,
    iterations: int,
    leaks: Leaks | None = None,
    every_limp: bool = False,
) -> Solution:
    """With `leaks` every seat has them, and the first may limp."""
    hand, classes = start(setup, setup.variant.deck), starting_classes(setup.variant)
    betting = hand.betting
    assert betting.to_act is not None
    limp = betting.judge(Call(betting.to_act), None) if leaks else None
    menu = replace(
        menu_for(hand, EXPERT, 0), entrants=3, after_folding=True, also=limp, every_limp=every_limp
    )
    ranges = dict.fromkeys(setup.seats, classes.frequency)
    noted = dict.fromkeys(setup.seats, leaks) if leaks else {}
    spot = replace(Spot.at(hand, (), ranges, menu), leaks=noted)
    game = StreetGame(grow(betting, hand.pot, menu), spot.terms, values)
    cfr = game.solver(spot, classes)
    cfr.learn(iterations)
    return game.solution(cfr, classes)


def reached(solution: Solution, setup: Setup, rarest: float) -> Iterator[Reached]:
    ranges = dict.fromkeys(setup.seats, starting_classes(setup.variant).frequency)
    waiting = [Reached(solution.node, "", ranges, 1)]
    for here in waiting:
        yield here
        node = here.node
        if not node.moves:
            continue
        strategy, seat = solution.strategy_at(node), node.moves[0].seat
        assert strategy.regardless is not None
        sound = np.float32(1 - total(strategy.regardless))
        chances = strategy.shares * sound + strategy.regardless[:, None]
        for move, child, shares in zip(node.moves, node.children, chances, strict=True):
            left = here.ranges[seat] * shares
            share = 1 if move.move is Move.FOLD else total(left) / total(here.ranges[seat])
            if here.chance * share >= rarest:
                line = here.line + letter(node.betting, move)
                waiting.append(
                    Reached(child, line, {**here.ranges, seat: left}, here.chance * share)
                )
