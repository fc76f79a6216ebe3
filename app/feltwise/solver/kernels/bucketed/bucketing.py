"""Sorts a list of hands into buckets, and sets every bucket against every other.

Hands are banded by their equity against the hands in play, most finely at the top. With cards to
come, each band is split by how far the strength of its hands swings, which parts draws from made
hands. The hands' blocking of each other is left out.
"""

import cython
import numpy as np
from cython.cimports.feltwise.solver.kernels.bucketed.later import add_scaled, pays, presses
from cython.cimports.feltwise.solver.kernels.bucketed.runouts import Runouts
from cython.cimports.libc.math import sqrtf
from cython.cimports.libc.stdint import uint32_t, uint64_t
from cython.cimports.libc.string import memset

STEPS = cython.declare(cython.int, 2048)  # of equity


@cython.final
@cython.cclass
class Bucketing:
    runouts: Runouts
    weights: cython.float[::1]
    passed: cython.float[::1]  # by runout and place: the share of the weight that is below it
    means: cython.float[::1]  # by hand: its strength, over the runouts
    squares: cython.float[::1]
    band_of: cython.ushort[2049]
    cuts: cython.float[256]  # by band: the swings at which it is split
    stand_in: cython.int[256]  # by bucket: itself, or if it is empty the nearest that is not
    splits: cython.int
    count = cython.declare(cython.int, visibility="readonly")
    groups = cython.declare(object, visibility="readonly")
    equity = cython.declare(object, visibility="readonly")
    gain = cython.declare(object, visibility="readonly")
    swing = cython.declare(object, visibility="readonly")

    def __init__(self, runouts: Runouts, weights, bands: cython.int):
        hands: cython.int = len(weights)
        self.runouts, self.weights = runouts, weights
        self.splits = 3 if runouts.boards.shape[0] > 1 else 1
        self.count = bands * self.splits
        self.passed = _zeros(runouts.boards.shape[0] * (hands + 1))
        self.means, self.squares = _zeros(hands), _zeros(hands)
        self.groups = np.zeros(hands, np.uint16)
        self.equity, self.gain = np.zeros((2, self.count, self.count), np.float32)
        self.swing = _zeros(self.count)
        self._rate(_zeros(hands))
        self._band(bands, self.groups, self.swing)
        self._match(self.groups, self.equity.ravel(), self.gain.ravel(), _zeros(self.count**2))

    def place(self, cards: uint64_t):
        """The bucket of any hand, in the list or not."""
        total: cython.float = 0
        square: cython.float = 0
        seen: cython.float = 0
        runout: cython.int
        for runout in range(self.runouts.boards.shape[0]):
            if not self.runouts.boards[runout] & cards:
                value: uint32_t = self.runouts.value(cards, runout)
                low: cython.float = self._passed(runout)[self._first_of(runout, value)]
                high: cython.float = self._passed(runout)[self._first_of(runout, value + 1)]
                total += (low + high) / 2
                square += _mean_square(low, high)
                seen += 1
        return self._bucket(total / seen, square / seen)

    @cython.cfunc
    @cython.nogil
    def _first_of(self, runout: cython.int, value: uint32_t) -> cython.int:
        first: cython.int = 0
        end: cython.int = self.runouts.sizes[runout]
        while first < end:
            middle: cython.int = (first + end) // 2
            if self.runouts.ranked[runout, middle] >> 16 < value:
                first = middle + 1
            else:
                end = middle
        return first

    @cython.cfunc
    @cython.nogil
    def _passed(self, runout: cython.int) -> cython.p_float:
        return cython.address(self.passed[runout * (self.weights.shape[0] + 1)])

    @cython.cfunc
    @cython.nogil
    def _bucket(self, mean: cython.float, square: cython.float) -> cython.int:
        band: cython.int = self.band_of[_step(mean)]
        swing: cython.float = _swing(mean, square)
        split: cython.int = (swing > self.cuts[band]) + (swing > self.cuts[128 + band])
        return self.stand_in[band if self.splits == 1 else 3 * band + split]

    @cython.cfunc
    def _rate(self, seen: cython.float[::1]) -> cython.void:
        runout: cython.int
        place: cython.int
        hand: cython.int
        with cython.nogil:
            for runout in range(self.runouts.boards.shape[0]):
                ranked: cython.pointer[uint32_t] = cython.address(self.runouts.ranked[runout, 0])
                passed: cython.p_float = self._passed(runout)
                size: cython.int = self.runouts.sizes[runout]
                total: cython.float = 0
                for place in range(size):
                    total += self.weights[ranked[place] & 0xFFFF]
                    passed[place + 1] = total
                for place in range(size + 1):
                    passed[place] /= total
                first: cython.int = 0
                while first < size:
                    end: cython.int = self.runouts.tie_end(runout, first)
                    mean: cython.float = (passed[first] + passed[end]) / 2
                    square: cython.float = _mean_square(passed[first], passed[end])
                    for place in range(first, end):
                        hand = ranked[place] & 0xFFFF
                        self.means[hand] += mean
                        self.squares[hand] += square
                        seen[hand] += 1
                    first = end
            for hand in range(seen.shape[0]):
                if seen[hand]:
                    self.means[hand] /= seen[hand]
                    self.squares[hand] /= seen[hand]

    @cython.cfunc
    def _band(
        self, bands: cython.int, groups: cython.ushort[::1], swing: cython.float[::1]
    ) -> cython.void:
        steps: cython.float[::1] = _zeros(STEPS + 1)
        in_bucket: cython.float[::1] = _zeros(self.count)
        total: cython.float = 0
        hand: cython.int
        step: cython.int
        band: cython.int
        for hand in range(groups.shape[0]):
            steps[_step(self.means[hand])] += self.weights[hand]
            total += self.weights[hand]
        above: cython.float = 0
        for step in range(STEPS, -1, -1):
            # Half of the bands follow the hands in play and half the equity itself, so that
            # neither a crowd of like hands nor a gap between them is left unresolved.
            among: cython.float = sqrtf((above + steps[step] / 2) / total)
            behind: cython.float = sqrtf(1 - step / cython.cast(cython.float, STEPS))
            band = cython.cast(cython.int, bands * (0.6 * among + 0.4 * behind))
            self.band_of[step] = min(bands - 1, band)
            above += steps[step]
        self._cut(bands)
        for band in range(self.count):
            self.stand_in[band] = band
        for hand in range(groups.shape[0]):
            groups[hand] = self._bucket(self.means[hand], self.squares[hand])
            swing[groups[hand]] += self.weights[hand] * _swing(self.means[hand], self.squares[hand])
            in_bucket[groups[hand]] += self.weights[hand]
        # A hand from outside the pool must land in a bucket that has hands to judge it by.
        filled = [band for band in range(self.count) if in_bucket[band]]
        for band in range(self.count):
            if in_bucket[band]:
                swing[band] /= in_bucket[band]
            else:
                self.stand_in[band] = min([(abs(each - band), each) for each in filled])[1]

    @cython.cfunc
    def _cut(self, bands: cython.int) -> cython.void:
        """A band is cut at its mean swing, and again halfway to its widest: real draws are few."""
        totals: cython.float[::1] = _zeros(bands)
        weights: cython.float[::1] = _zeros(bands)
        widest: cython.float[::1] = _zeros(bands)
        hand: cython.int
        band: cython.int
        for hand in range(self.weights.shape[0]):
            if self.weights[hand]:
                band = self.band_of[_step(self.means[hand])]
                swing: cython.float = _swing(self.means[hand], self.squares[hand])
                totals[band] += self.weights[hand] * swing
                weights[band] += self.weights[hand]
                widest[band] = max(widest[band], swing)
        for band in range(bands):
            self.cuts[band] = totals[band] / weights[band] if weights[band] else 1
            self.cuts[128 + band] = (self.cuts[band] + widest[band]) / 2

    @cython.cfunc
    def _match(
        self,
        groups: cython.ushort[::1],
        equity: cython.float[::1],
        gain: cython.float[::1],
        wins: cython.float[::1],
    ) -> cython.void:
        """Leaves, at [one][other], the other bucket's share and its gain against the one."""
        count: cython.int = self.count
        takings: cython.float[::1] = _zeros(count * count)
        beaten = cython.declare(cython.float[256])
        paying = cython.declare(cython.float[256])
        tied = cython.declare(cython.float[256])
        present = cython.declare(cython.int[256])
        runout: cython.int
        place: cython.int
        one: cython.int
        other: cython.int
        with cython.nogil:
            memset(tied, 0, cython.sizeof(tied))
            for runout in range(self.runouts.boards.shape[0]):
                ranked: cython.pointer[uint32_t] = cython.address(self.runouts.ranked[runout, 0])
                passed: cython.p_float = self._passed(runout)
                memset(beaten, 0, cython.sizeof(beaten))
                memset(paying, 0, cython.sizeof(paying))
                first: cython.int = 0
                while first < self.runouts.sizes[runout]:
                    end: cython.int = self.runouts.tie_end(runout, first)
                    strength: cython.float = (passed[first] + passed[end]) / 2
                    pressing: cython.float = presses(strength)
                    payment: cython.float = pays(strength)
                    buckets: cython.int = 0
                    for place in range(first, end):
                        one = groups[ranked[place] & 0xFFFF]
                        weight: cython.float = self.weights[ranked[place] & 0xFFFF]
                        present[buckets] = one
                        buckets += (tied[one] == 0) & (weight > 0)
                        tied[one] += weight
                        beaten[one] += weight / 2
                    for place in range(buckets):
                        one = present[place]
                        add_scaled(cython.address(wins[one * count]), beaten, tied[one], count)
                        if pressing:
                            row: cython.p_float = cython.address(takings[one * count])
                            add_scaled(row, paying, tied[one] * pressing, count)
                    for place in range(buckets):
                        one = present[place]
                        beaten[one] += tied[one] / 2
                        paying[one] += tied[one] * payment
                        tied[one] = 0
                    first = end
            for one in range(count):
                for other in range(count):
                    here: cython.int = one * count + other
                    there: cython.int = other * count + one
                    met: cython.float = wins[here] + wins[there]
                    equity[here] = wins[there] / met if met else 0.5
                    gain[here] = (takings[there] - takings[here]) / met if met else 0


@cython.cfunc
def _zeros(size: cython.int):
    return np.zeros(size, np.float32)


@cython.cfunc
@cython.inline
@cython.nogil
def _step(mean: cython.float) -> cython.int:
    return min(STEPS, cython.cast(cython.int, mean * STEPS))


@cython.cfunc
@cython.inline
@cython.nogil
def _mean_square(low: cython.float, high: cython.float) -> cython.float:
    """A tied hand counts as spread evenly over its tie."""
    return (low * low + low * high + high * high) / 3


@cython.cfunc
@cython.inline
@cython.nogil
def _swing(mean: cython.float, square: cython.float) -> cython.float:
    """0 for a hand whose strength is settled, and 1 for a draw to the nuts or to nothing."""
    return min(1.0, max(0.0, square - mean * mean) / (mean * (1 - mean) + 1e-6))
