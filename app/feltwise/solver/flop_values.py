"""What a pot that reaches the flop is worth to each starting class, as the trainer has learnt it
from solved flops.

A hand takes its share of a showdown, and something more or less for the betting to come. That part
is a sum of terms in its class, its share, and its whole range's lead over an even share. Each term
is weighted by the traits of the pot. In a crowd, shares are scaled so that an even one is a half.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from feltwise.base.work import built_once
from feltwise.rules.betting import Betting
from feltwise.rules.limits import FixedLimit
from feltwise.rules.variants import Variant
from feltwise.solver.payoffs import Claim
from feltwise.solver.tables import read_table
from feltwise.solver.weights import Doubles, Floats

HALF_AT = 1, 5, 25  # pots in a stack: each trait has a part that is half grown at each of these
MOST_LEAD, MOST_SHARE = 0.17, 1.1  # beyond these, too few pots were seen to go on
# With prizes, for each unit of `Claim.risk`: the share of the pot that a player's own risk costs,
# that its rivals' brings it, and the share of a strong hand's gains that is never made.
_OWN_RISK, _RIVALS_RISK, _GAINS_AT_RISK = 0.28, 0.14, 0.83
_LIKELY_BETS = 2  # on each street, at a fixed limit: chips beyond those add almost nothing


class FlopPot(NamedTuple):
    """As one of its players finds it."""

    crowd: bool
    position: float  # from -1 for the first to act, to 1 for the last
    raised: int  # 1 by this player, -1 by another, 0 by nobody
    depth: float  # the stack, in pots
    risk: float = 0
    rivals_risk: float = 0

    @classmethod
    def of(
        cls, claim: Claim, betting: Betting, pot: int, claims: Sequence[Claim] = ()
    ) -> "FlopPot":
        live, raiser = betting.live, betting.aggressor
        position = 2 * live.index(claim.seat) / (len(live) - 1) - 1
        raised = 0 if raiser is None else 1 if raiser == claim.seat else -1
        stack, limit = claim.stack, betting.limit
        if isinstance(limit, FixedLimit):
            stack = min(stack, _LIKELY_BETS * sum(limit.sizes[1:]))
        depth = float(f"{stack / max(pot, 1):.2g}")
        theirs = min((other.risk for other in claims if other.seat != claim.seat), default=0)
        return cls(len(live) > 2, position, raised, depth, round(claim.risk, 2), round(theirs, 2))

    @property
    def traits(self) -> Doubles:
        """The first three are the depth alone."""
        crowd, position, raised, depth, *_risks = self
        limped = float(not raised)
        kinds = 1, position, crowd, raised, limped
        pairs = position * raised, position * limped, crowd * position, crowd * raised
        grown = [depth / (depth + half) for half in HALF_AT]
        return np.outer([*kinds, *pairs, crowd * limped], grown).ravel()


@dataclass(frozen=True, eq=False)
class FlopValues:
    by_class: Doubles  # by trait and class
    slopes: Doubles  # by part of the depth and class; times the share
    shared: Doubles  # by trait: times 1, the share, its square, the lead, and the lead and share

    def rows(self, pot: FlopPot) -> Floats:
        """For the kernel. By class, a constant and what the share is multiplied by; then the
        last three shared terms, the two limits, and what prizes take from all and from gains."""
        traits = pot.traits[:, None]
        constant, slope, *rest = (traits * self.shared).sum(axis=0)
        rows = np.zeros((3, self.by_class.shape[1]), np.float32)
        rows[0] = constant + (traits * self.by_class).sum(axis=0)
        rows[1] = slope + (traits[: len(HALF_AT)] * self.slopes).sum(axis=0)
        toll = _OWN_RISK * pot.risk - _RIVALS_RISK * pot.rivals_risk
        rows[2, :7] = *rest, MOST_LEAD, MOST_SHARE, toll, _GAINS_AT_RISK * pot.risk
        return rows


@built_once
def flop_values(variant: Variant) -> FlopValues:
    arrays = read_table(f"{variant.key}-flops", "by_class", "slopes", "shared")
    return FlopValues(*(each.astype(np.float64) for each in arrays))
