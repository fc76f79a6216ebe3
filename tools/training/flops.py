"""Solves flops, to find what the betting on them adds to each starting class's showdown share.

A pot is tried on the flops that one shuffled deck is cut into. Each card then comes once, so a
small pair flops its set just as often as it should, and few flops say much.
"""

from collections.abc import Mapping
from dataclasses import replace
from random import Random
from typing import NamedTuple

import numpy as np

from feltwise.bots.house.skills import EXPERT
from feltwise.game.stakes import usual_ante
from feltwise.game.usual_table import usual_setup
from feltwise.rules.actions import Seat
from feltwise.rules.cards import Cards
from feltwise.rules.events import Street
from feltwise.rules.setup import Setup
from feltwise.rules.variants import Variant
from feltwise.solver.bucketed import StreetGame
from feltwise.solver.buckets import Buckets, bucket_shares
from feltwise.solver.budget import Grain
from feltwise.solver.combos import Combos, combos_of
from feltwise.solver.flop_values import FlopPot, FlopValues
from feltwise.solver.kernels.bucketed.street import beating_too
from feltwise.solver.leaks import CALL, KINDS, BetFaced, Leaks, Occasion
from feltwise.solver.payoffs import Claim, Terms
from feltwise.solver.rollout import ANYONE, Rollout
from feltwise.solver.sizing import Sizing
from feltwise.solver.spot import Spot
from feltwise.solver.starting_classes import starting_classes
from feltwise.solver.tree import grow
from feltwise.solver.weights import Doubles, Floats, dot, normalised, total
from tools.training.openings import MIN_BET, Reached, reached, solve_openings

POTS_A_TABLE = 6
_POTS_AT_A_FIXED_LIMIT = 12  # whose tables differ little
_SEATS = 2, 2, 3, 6, 6, 6, 6
_OPENING_ITERATIONS, _FLOP_ITERATIONS = 200, 120
_GRAIN = Grain(96, 1)  # more classes of river move no value by much
_ROUNDS = {2: 16, 3: 16, 4: 8}  # by hole cards
_LOOSE_TABLES = 0.12  # at which everyone limps and calls too much, as people do


class PotSample(NamedTuple):
    """What one player of one pot learnt. Arrays are by class, and scaled as `FlopValues` has it."""

    pot: FlopPot
    held: Floats  # how likely each class is to have come this way, where the likeliest have 1
    shares: Doubles
    lead: float
    gained: Doubles


def play_table(variant: Variant, values: FlopValues, seed: str) -> list[PotSample]:
    """Some of the pots that reach a flop, at a table drawn by the seed."""
    luck = Random(seed)
    setup = _some_setup(variant, luck)
    leaks = _loose() if luck.random() < _LOOSE_TABLES else None
    solution = solve_openings(setup, values, _OPENING_ITERATIONS, leaks, every_limp=True)
    ends = [
        end
        for end in reached(solution, setup, 1e-4)
        if not end.node.moves and 1 < len(end.node.betting.live) == len(end.node.betting.with_chips)
    ]
    # Rare pots are large, and are to be valued too.
    weights = [end.chance**0.7 / (len(end.node.betting.live) - 1) for end in ends]
    samples = []
    pots = _POTS_AT_A_FIXED_LIMIT if variant.fixed_limit else POTS_A_TABLE
    for end in luck.choices(ends, weights, k=pots) if ends else ():
        pot, deck = _Pot(variant, end), luck.sample(variant.deck, len(variant.deck))
        for first in range(0, len(deck) - 2, 3):
            pot.play(tuple(deck[first : first + 3]))
        samples += pot.samples()
    return samples


def _some_setup(variant: Variant, luck: Random) -> Setup:
    depth = 100 if luck.random() < 0.45 else 14 * 18 ** luck.random()
    if variant.fixed_limit and depth < 28:  # only a very short stack plays otherwise
        depth /= 3
    setup = usual_setup(variant, [round(depth) * MIN_BET] * luck.choice(_SEATS), MIN_BET)
    if depth < 40 and not any(setup.antes) and luck.random() < 0.5:
        return replace(setup, antes=(usual_ante(MIN_BET),) * len(setup.stacks))
    return setup


def _loose() -> Leaks:
    calls = tuple(0.12 * (kind == CALL) for kind in range(KINDS))
    occasions = (
        Occasion(facing, pot) for facing in (BetFaced.BLIND, BetFaced.BET) for pot in (0, 1)
    )
    return Leaks(MIN_BET, tuple((occasion, calls) for occasion in occasions))


class _Pot:
    def __init__(self, variant: Variant, end: Reached) -> None:
        self._variant, self._end, betting = variant, end.node, end.node.betting
        self._ranges = {seat: normalised(end.ranges[seat]) for seat in betting.live}
        self._betting = betting.next_street(MIN_BET)
        self._terms = Terms.of_a_pot(Street.FLOP, len(betting.stacks), end.node.pot)
        limit = 0 if variant.pot_limit else None
        self._menu = Sizing(Street.FLOP, MIN_BET, EXPERT.sizes[Street.FLOP], limit_counts=limit)
        self._game = StreetGame(grow(self._betting, end.node.pot, self._menu), self._terms)
        self._sums = np.zeros((len(betting.stacks), 2, len(starting_classes(variant).frequency)))

    def play(self, flop: Cards) -> None:
        combos, pot = combos_of(self._variant), self._end.pot
        anyone = starting_classes(self._variant).frequency
        ranges = combos.spread({**self._ranges, ANYONE: anyone}, flop)
        rounds = _ROUNDS[self._variant.hole_cards]
        buckets = Rollout(combos, flop, rounds, _GRAIN, ranges).buckets
        spot = Spot(
            self._variant, flop, self._betting, pot, MIN_BET, self._terms, ranges, self._menu
        )
        cfr = self._game.solver(spot, buckets)
        cfr.learn(_FLOP_ITERATIONS // (1 + self._variant.fixed_limit))  # one size is learnt sooner
        worth = cfr.results()[1][self._game.size :]
        held = {seat: bucket_shares(buckets, ranges[seat]) for seat in self._ranges}
        for seat, shares in _showdown_shares(buckets, held).items():
            gained = worth[seat] / pot - shares
            # A flop is the likelier, the fewer of the others' hands it rules out.
            likely = np.prod([total(ranges[other]) for other in held if other != seat])
            self._sums[seat] += likely * _by_class(combos, flop, gained[buckets.groups])

    def samples(self) -> list[PotSample]:
        classes, betting = starting_classes(self._variant), self._end.betting
        scale, found = len(self._ranges) / 2, []
        even = _showdown_shares(classes, self._ranges)
        for seat, held in self._ranges.items():
            pot = FlopPot.of(Claim(seat, 0, 0, betting.stacks[seat]), betting, self._end.pot)
            shares = scale * even[seat]
            gained, dealt = self._sums[seat]
            likely = held / classes.frequency
            lead = dot(held, shares) - 0.5
            found.append(
                PotSample(pot, likely / likely.max(), shares, lead, scale * gained / dealt)
            )
        return found


def _by_class(combos: Combos, flop: Cards, figures: Doubles) -> Doubles:
    """Figures for the hands that play this flop, summed by class; and the weight of each class."""
    kept = combos.kept(flop)
    weights = combos.shares * (kept < len(figures))
    parts = weights * np.append(figures, 0)[kept], weights
    return np.array([np.bincount(combos.classes, part) for part in parts])


def _showdown_shares(buckets: Buckets, ranges: Mapping[Seat, Floats]) -> dict[Seat, Doubles]:
    """As the kernel has them before the flop."""
    shares = {seat: np.ones(len(buckets.swing)) for seat in ranges}
    for place, (rival, held) in enumerate(ranges.items()):
        weights = held.astype(np.float64)[:, None] * buckets.met
        equities = (weights * buckets.equity).sum(axis=0) / weights.sum(axis=0)
        for seat in ranges.keys() - {rival}:
            beaten = place - (seat < rival)
            shares[seat] = np.vectorize(beating_too)(shares[seat], equities, buckets.swing, beaten)
    rest = 1 - sum(dot(ranges[seat], each) for seat, each in shares.items())
    return {seat: each + rest / len(ranges) * (len(ranges) > 2) for seat, each in shares.items()}
