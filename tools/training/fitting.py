"""Finds the `FlopValues` that come nearest to what solved flops have shown.

It is a ridge regression. How firmly a class's own terms are held to zero is chosen on pots that are
left out of the fit.
"""

from collections.abc import Sequence

import numpy as np

from feltwise.solver.flop_values import HALF_AT, MOST_LEAD, MOST_SHARE, FlopPot, FlopValues
from feltwise.solver.weights import Doubles, Floats
from tools.training.flops import PotSample

_DEPTHS = len(HALF_AT)
_TERMS = 5
_SHARED = 0.05  # how firmly the shared terms are held to zero
_NOT_HELD = 0.25  # the weight of a class that never comes this way: a person may hold it
_SWEEPS = 25
_FIRMNESS = 1, 4, 16, 64  # for the terms of a kind of pot
_BY_DEPTH, _SLOPES = 0.02, 0.05  # beside that


def no_values(classes: int) -> FlopValues:
    """Every pot is worth its showdown."""
    traits = len(FlopPot(False, 0, 0, 0).traits)
    shapes = (traits, classes), (_DEPTHS, classes), (traits, _TERMS)
    return FlopValues(*map(np.zeros, shapes))


class PotSamples:
    """Arrays are by sample first."""

    def __init__(self, samples: Sequence[PotSample], frequency: Floats) -> None:
        pots, held, shares, leads, gained = zip(*samples, strict=True)
        self._traits = np.array([pot.traits for pot in pots])
        self._shares, self._gained = np.minimum(shares, MOST_SHARE), np.array(gained)
        self._weights = (_NOT_HELD + np.array(held, np.float64)) * np.sqrt(
            frequency / frequency.mean()
        )
        # The deeper the stacks, the more luck there is in a few flops.
        self._weights /= (0.4 + self._traits[:, 1:2]) ** 2
        share, lead = self._shares, np.clip(leads, -MOST_LEAD, MOST_LEAD)[:, None]
        self._terms = np.stack(np.broadcast_arrays(1.0, share, share**2, lead, lead * share), -1)

    def misses(self, values: FlopValues) -> Doubles:
        own = (
            self._traits @ values.by_class
            + self._traits[:, :_DEPTHS] @ values.slopes * self._shares
        )
        shared = np.einsum("nct,nt->nc", self._terms, self._traits @ values.shared)
        misses: Doubles = self._gained - own - shared
        return misses

    def error(self, values: FlopValues) -> float:
        """The usual miss, as a share of the pot. It includes the luck of each pot's few flops."""
        return float(np.average(self.misses(values) ** 2, weights=self._weights) ** 0.5)

    def fitted(self, firmness: float) -> FlopValues:
        """The shared terms and each class's own take turns at what the others leave."""
        traits, weights, terms = self._traits, self._weights, self._terms
        count = traits.shape[1]
        moments = np.einsum("nc,nca,ncb->nab", weights, terms, terms)
        normal = np.einsum("ni,nj,nab->iajb", traits, traits, moments, optimize=True)
        shared = np.linalg.inv(
            normal.reshape(count * _TERMS, -1) + _SHARED * np.eye(count * _TERMS)
        )

        usual = np.average(self._shares, axis=0, weights=weights)
        tilts = (self._shares - usual).T[:, :, None] * traits[:, :_DEPTHS]
        own = np.concatenate([np.broadcast_to(traits, (len(usual), *traits.shape)), tilts], -1)
        weighed = (own * weights.T[:, :, None]).transpose(0, 2, 1)
        held = [_BY_DEPTH] * _DEPTHS + [1] * (count - _DEPTHS) + [_SLOPES] * _DEPTHS
        by_class = np.linalg.inv(weighed @ own + firmness * np.diag(held)) @ weighed

        owed = np.zeros_like(self._gained)
        for _ in range(_SWEEPS):
            sums = traits.T @ np.einsum("nc,nct->nt", weights * (self._gained - owed), terms)
            common = (shared @ sums.ravel()).reshape(count, _TERMS)
            left = self._gained - np.einsum("nct,nt->nc", terms, traits @ common)
            found = by_class @ left.T[:, :, None]
            owed = (own @ found)[:, :, 0].T
        constants, slopes = np.split(found[:, :, 0].T, [count])
        constants[:_DEPTHS] -= slopes * usual
        # Rounded, so that the last bits of one processor's sums do not steer the next round.
        return FlopValues(*(each.round(4) for each in (constants, slopes, common)))


def best_fit(samples: Sequence[PotSample], frequency: Floats) -> FlopValues:
    most = len(samples) * 4 // 5
    known, left_out = PotSamples(samples[:most], frequency), PotSamples(samples[most:], frequency)
    firmness = min(_FIRMNESS, key=lambda each: left_out.error(known.fitted(each)))
    return PotSamples(samples, frequency).fitted(firmness)
