"""Reading a limp or a call where three or more are in the hand.

A solver hardly ever limps or joins a crowd, so it has little to say of those who do. People call
with the hands that look worth the price, and raise some of the very best.
"""

from collections.abc import Mapping

import numpy as np

from feltwise.rules.actions import Seat
from feltwise.rules.hand import Hand
from feltwise.solver.buckets import bucket_equities, bucket_shares
from feltwise.solver.leaks import KINDS, Leaks
from feltwise.solver.rollout import ANYONE, Rollout
from feltwise.solver.starting_classes import starting_classes
from feltwise.solver.weights import Floats, blended, dot, least_of_the_best

_LIMPS = 0.45  # of the hands
_WISHFUL = 0.05  # how unsure people are of their equity
_SURPRISE = 0.04
_SLOW_PLAYED = 0.4


def after_calling(
    hand: Hand,
    rollout: Rollout | None,
    ranges: Mapping[Seat, Floats],
    leaks: Mapping[Seat, Leaks],
) -> Floats:
    """The range of the seat to act, once it has called."""
    betting, seat = hand.betting, hand.betting.to_act
    assert seat is not None
    buckets = rollout.buckets if rollout else starting_classes(hand.setup.variant)
    raiser, own = betting.aggressor, bucket_shares(buckets, ranges[seat])
    equities = bucket_equities(buckets, ranges[ANYONE if raiser is None else raiser])

    call = betting.to_call(seat)
    closing = call == betting.stacks[seat] or betting.aggressor_all_in
    price, spread = call / betting.pot_after_call(seat, hand.pot), _WISHFUL
    if raiser is None:
        needed = least_of_the_best(equities, own, min(0.8, _LIMPS * 0.4 / price))
        spread /= 2
    else:
        alone = call / (hand.pot - sum(betting.bets) + 2 * betting.bet)
        needed = max(price, alone) + (0.02 if closing else 0.04)
        spread /= 1 if rollout else 2
    strong = 1.0 if closing else least_of_the_best(equities, own, 0.06)
    keen = np.where(equities >= strong, _SLOW_PLAYED, 1)
    calls = (keen / (1 + np.exp((needed - equities) / spread))).astype(np.float32)
    folds, stays, *raises = leaks[seat].at(betting, hand.pot) if seat in leaks else (0,) * KINDS
    sound = (1 - folds - stays - sum(raises)) * dot(own, calls)
    anyhow = stays + sum(raises) * closing + _SURPRISE * sound + 1e-4
    return blended([(sound, ranges[seat] * calls.take(buckets.groups)), (anyhow, ranges[seat])])
