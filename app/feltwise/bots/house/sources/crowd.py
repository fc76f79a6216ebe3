"""Reading a limp or a call where three or more are in the hand.

A solver hardly ever limps or joins a crowd, so it has little to say of those who do. People call
with the hands that look worth the price, and raise some of the very best.
"""

from __future__ import annotations

from array import array
from collections.abc import Mapping
from math import exp
from operator import mul

from feltwise.bots.house.board import ANYONE, Board
from feltwise.rules.actions import Seat
from feltwise.rules.hand import Hand
from feltwise.solver.kernels.bucketed.weights import blended, scaled, tally
from feltwise.solver.starting_classes import starting_classes
from feltwise.solver.street import Habit

_LIMPS = 0.45  # of the hands
_WISHFUL = 0.05  # how unsure people are of their equity
_SURPRISE = 0.04
_SLOW_PLAYED = 0.4


def after_calling(
    hand: Hand,
    board: Board | None,
    ranges: Mapping[Seat, array[float]],
    habits: Mapping[Seat, Habit],
) -> array[float]:
    """The range of the seat to act, once it has called."""
    betting, seat = hand.betting, hand.betting.to_act
    assert seat is not None
    buckets = board.buckets if board else starting_classes(hand.setup.variant).coarse
    count, raiser = len(buckets.swing), betting.aggressor
    rival = tally(
        blended([(1, ranges[ANYONE if raiser is None else raiser])]), buckets.groups, count
    )
    own = tally(blended([(1, ranges[seat])]), buckets.groups, count)
    equities = [sum(map(mul, rival, buckets.equity[each::count])) for each in range(count)]

    call = betting.to_call(seat)
    closing = call == betting.stacks[seat] or (raiser is not None and not betting.stacks[raiser])
    price, spread = call / betting.pot_after_call(seat, hand.pot), _WISHFUL
    if raiser is None:
        needed, spread = _best_share(equities, own, min(0.8, _LIMPS * 0.4 / price)), spread / 2
    else:
        alone = call / (hand.pot - sum(betting.bets) + 2 * betting.bet)
        needed = max(price, alone) + (0.02 if closing else 0.04)
        spread /= 1 if board else 2
    strong = 1.0 if closing else _best_share(equities, own, 0.06)
    calls = array(
        "f",
        [
            (_SLOW_PLAYED if equity >= strong else 1) / (1 + exp((needed - equity) / spread))
            for equity in equities
        ],
    )
    folds, blind, raises = habits.get(seat, (0, 0, 0))
    sound = (1 - folds - blind - raises) * sum(map(mul, own, calls))
    anyhow = blind + raises * closing + _SURPRISE * sound + 1e-4
    return blended([(sound, scaled(ranges[seat], buckets.groups, calls)), (anyhow, ranges[seat])])


def _best_share(equities: list[float], weights: array[float], share: float) -> float:
    """The least equity among the best `share` of a range."""
    for equity, weight in sorted(zip(equities, weights, strict=True), reverse=True):
        if (share := share - weight) <= 0:
            return equity
    return 0
