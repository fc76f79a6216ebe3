"""Solves one street among any number of players, over buckets of hands.

Discounted CFR (Brown and Sandholm, 2019), the players taking turns. Buckets do not block each
other, so a move has one probability for all who watch it, and values are kept as averages.
Whatever belongs to a move is stored at the node that it leads to. After the real nodes comes one
for each seat, which holds its range before it has moved.
"""

import cython
import numpy as np
from cython.cimports.feltwise.solver.kernels.bucketed.later import add_scaled
from cython.cimports.libc.math import sqrt
from cython.cimports.libc.string import memset

SEATS = cython.declare(cython.int, 10)
ZERO = cython.declare(cython.float, 0)
ONE = cython.declare(cython.float, 1)
TINY = cython.declare(cython.float, 1e-20)

Fork = cython.struct(actor=cython.int, first=cython.int, moves=cython.int, live=cython.int)
Claim = cython.struct(
    seat=cython.int, rivals=cython.int, prize=cython.float, later=cython.float, edge=cython.float
)


@cython.final
@cython.cclass
class FlatTree:
    """A tree, breadth first, with what each seat stands to get at its ends."""

    size: cython.int
    forks: cython.int[::1]  # by node: a Fork; at an end, `first` and `moves` count claims
    kinds: cython.int[::1]  # of the move that leads to the node: fold, check or call, raise
    floors: cython.float[::1]  # by node and seat: what it has if it wins nothing more
    claims: cython.uchar[::1]
    latest: cython.int[::1]  # by node and seat: the node that holds its range
    needs: cython.int[::1]  # by node: 1 if its range meets a showdown, 3 if more betting too

    def __init__(self, forks, kinds, floors, claims):
        self.forks, self.kinds = np.array(forks, np.int32), np.array(kinds, np.int32)
        self.size, self.floors = len(kinds), floors.ravel()
        self.claims = bytearray((len(claims) + 1) * cython.sizeof(Claim))
        self.latest = np.zeros(SEATS * self.size, np.int32)
        self.needs = np.zeros((self.size + SEATS), np.int32)
        index: cython.int
        node: cython.int
        seat: cython.int
        for index, (seat, rivals, prize, later, edge) in enumerate(claims):
            self.claim(index)[0] = Claim(seat, rivals, prize, later, edge)
        for seat in range(SEATS):
            self.latest[seat] = self.size + seat
        for node in range(self.size):
            fork: cython.pointer[Fork] = self.fork(node)
            for index in range(fork.first, fork.first + fork.moves):
                for seat in range(SEATS):
                    held: cython.int = self.latest[node * SEATS + seat]
                    if fork.actor >= 0:
                        self.latest[index * SEATS + seat] = index if seat == fork.actor else held
                    elif self.claim(index).rivals >> seat & 1:
                        self.needs[held] |= 3 if self.claim(index).later else 1

    @cython.cfunc
    @cython.nogil
    def fork(self, node: cython.int) -> cython.pointer[Fork]:
        return cython.cast(cython.pointer[Fork], cython.address(self.forks[0])) + node

    @cython.cfunc
    @cython.nogil
    def claim(self, index: cython.int) -> cython.pointer[Claim]:
        return cython.cast(cython.pointer[Claim], cython.address(self.claims[0])) + index


@cython.final
@cython.cclass
class BucketedCfr:
    tree: FlatTree
    seats: cython.int[::1]
    planned: cython.int  # iterations, of which the first quarter are left out of the average
    iterations = cython.declare(cython.int, visibility="readonly")
    count: cython.int
    equity: cython.float[::1]
    gain: cython.float[::1]
    swing: cython.float[::1]
    least: cython.float[::1]  # the share of its equity that a bucket keeps, however outplayed
    ranges: cython.float[::1]  # by seat
    # By node:
    regardless: cython.float[::1]  # the chance of the move, whatever the cards
    sound: cython.float[::1]  # the chance that the mover looks at its cards
    mass: cython.float[::1]  # of the mover's range
    chance: cython.float[::1]  # of the move, to those who watch
    others: cython.float[::1]  # that the others bring the player being updated here
    # By node and bucket:
    regrets: cython.float[::1]
    shares: cython.float[::1]
    average: cython.float[::1]
    reach: cython.float[::1]
    equities: cython.float[::1]  # against the mover's range
    gains: cython.float[::1]
    values: cython.float[::1]
    found: cython.float[::1]

    def __init__(self, tree: FlatTree, equity, gain, swing, least, ranges, leaks, slips, planned):
        self.tree, self.count, self.planned = tree, len(swing), planned
        self.seats = np.array([*ranges], np.int32)
        self.equity, self.gain, self.swing, self.least = equity.ravel(), gain.ravel(), swing, least
        nodes, cells = tree.size + SEATS, (tree.size + SEATS) * self.count
        self.regardless, self.sound, self.mass = leaks, _zeros(nodes), _zeros(nodes)
        self.chance, self.others = _zeros(nodes), _zeros(nodes)
        self.regrets, self.shares, self.average = _zeros(cells), _zeros(cells), _zeros(cells)
        self.reach, self.equities, self.gains = _zeros(cells), _zeros(cells), _zeros(cells)
        self.values, self.found = _zeros(cells), _zeros(cells)
        self.ranges = _zeros(SEATS * self.count)
        weights: cython.float[::1]
        seat: cython.int
        bucket: cython.int
        for seat, weights in ranges.items():
            for bucket in range(self.count):
                self.ranges[seat * self.count + bucket] = weights[bucket]
                self.reach[(tree.size + seat) * self.count + bucket] = 1
            self._face(tree.size + seat, seat)
        folds, calls, raises = slips
        node: cython.int
        for node in range(tree.size):
            if tree.fork(node).actor >= 0:
                self._add_slips(tree.fork(node), folds, calls, raises)
        for seat in ranges:
            self._play(seat, cython.address(self.regrets[0]), 0)

    @cython.cfunc
    def _add_slips(
        self,
        fork: cython.pointer[Fork],
        folds: cython.float,
        calls: cython.float,
        raises: cython.float,
    ) -> cython.void:
        """They come out of what the leaks leave. One that has no move here falls to the nearest."""
        sizes: cython.int = 0
        staying: cython.int = -1
        left: cython.float = 1
        child: cython.int
        for child in range(fork.first, fork.first + fork.moves):
            sizes += self.tree.kinds[child] == 2
            staying = child if self.tree.kinds[child] == 1 else staying
            left -= self.regardless[child]
        self.regardless[fork.first] += left * folds
        self.regardless[max(staying, fork.first)] += left * (calls + (0 if sizes else raises))
        for child in range(fork.first, fork.first + fork.moves):
            self.sound[child] = left * (1 - folds - calls - raises)
            if self.tree.kinds[child] == 2:
                self.regardless[child] += left * (raises / sizes)

    def learn(self, iterations: cython.int):
        turn: cython.int
        player: cython.int
        with cython.nogil:
            for turn in range(self.iterations + 1, self.iterations + iterations + 1):
                grown: cython.double = turn * sqrt(turn)
                weight: cython.float = cython.cast(cython.double, turn) * turn
                weight *= 4 * turn > self.planned
                for player in range(self.seats.shape[0]):
                    self._judge(self.seats[player], grown / (grown + 1))
                    self._play(self.seats[player], cython.address(self.regrets[0]), weight)
        self.iterations += iterations

    def results(self):
        """Ends the learning. By node and bucket, the share and the value of the move that leads to
        the node; and by node, how often a leak makes that move."""
        player: cython.int
        with cython.nogil:
            for player in range(self.seats.shape[0]):
                self._play(self.seats[player], cython.address(self.average[0]), 0)
            for player in range(self.seats.shape[0]):
                self._judge(self.seats[player], -1)
        by_node = -1, self.count
        return (
            self.shares.base.reshape(by_node),
            self.found.base.reshape(by_node),
            self.regardless.base,
        )

    @cython.cfunc
    @cython.nogil
    def _play(self, seat: cython.int, wishes: cython.p_float, weight: cython.float) -> cython.void:
        """The seat moves in proportion to its wishes, and its ranges follow."""
        count: cython.int = self.count
        totals = cython.declare(cython.float[256])
        node: cython.int
        child: cython.int
        bucket: cython.int
        for node in range(self.tree.size):
            fork: cython.pointer[Fork] = self.tree.fork(node)
            if fork.actor != seat:
                continue
            held: cython.int = self.tree.latest[node * SEATS + seat]
            before: cython.p_float = cython.address(self.reach[held * count])
            memset(totals, 0, 4 * count)
            for child in range(fork.first, fork.first + fork.moves):
                wish: cython.p_float = wishes + child * count
                for bucket in range(count):
                    totals[bucket] += max(wish[bucket], ZERO) + TINY
            for child in range(fork.first, fork.first + fork.moves):
                wish = wishes + child * count
                shares: cython.p_float = cython.address(self.shares[child * count])
                average: cython.p_float = cython.address(self.average[child * count])
                reach: cython.p_float = cython.address(self.reach[child * count])
                sound: cython.float = self.sound[child]
                regardless: cython.float = self.regardless[child]
                for bucket in range(count):
                    shares[bucket] = (max(wish[bucket], ZERO) + TINY) / totals[bucket]
                for bucket in range(count):
                    average[bucket] += weight * before[bucket] * shares[bucket]
                for bucket in range(count):
                    reach[bucket] = before[bucket] * (sound * shares[bucket] + regardless)
                self._face(child, seat)
                self.chance[child] = self.mass[child] / self.mass[held]

    @cython.cfunc
    @cython.nogil
    def _face(self, node: cython.int, seat: cython.int) -> cython.void:
        """How every bucket fares against the seat's range at this node."""
        count: cython.int = self.count
        weights = cython.declare(cython.float[256])
        start: cython.p_float = cython.address(self.ranges[seat * count])
        reach: cython.p_float = cython.address(self.reach[node * count])
        mass: cython.float = TINY
        bucket: cython.int
        for bucket in range(count):
            weights[bucket] = start[bucket] * reach[bucket]
            mass += weights[bucket]
        self.mass[node] = mass
        if self.tree.needs[node]:
            equities: cython.p_float = cython.address(self.equities[node * count])
            _weigh(equities, cython.address(self.equity[0]), weights, mass, count)
        if self.tree.needs[node] == 3:
            gains: cython.p_float = cython.address(self.gains[node * count])
            _weigh(gains, cython.address(self.gain[0]), weights, mass, count)

    @cython.cfunc
    @cython.nogil
    def _judge(self, seat: cython.int, discount: cython.float) -> cython.void:
        """Backs up the seat's values, into its regrets or, with no discount, into the results."""
        count: cython.int = self.count
        node: cython.int
        child: cython.int
        bucket: cython.int
        fork: cython.pointer[Fork]
        self.others[0] = 1
        for node in range(self.tree.size):
            fork = self.tree.fork(node)
            if fork.actor >= 0 and fork.live >> seat & 1:
                for child in range(fork.first, fork.first + fork.moves):
                    chance: cython.float = ONE if fork.actor == seat else self.chance[child]
                    self.others[child] = self.others[node] * chance
        for node in range(self.tree.size - 1, -1, -1):
            fork = self.tree.fork(node)
            live: cython.bint = fork.live >> seat & 1
            if not live and self.tree.latest[node * SEATS + seat] != node:
                continue
            values: cython.p_float = cython.address(self.values[node * count])
            if fork.actor < 0 or not live:
                floor: cython.float = self.tree.floors[node * SEATS + seat]
                for bucket in range(count):
                    values[bucket] = floor
            else:
                memset(values, 0, 4 * count)
            if live and fork.actor == seat:
                self._choose(node, discount)
            elif live:
                for child in range(fork.first, fork.first + fork.moves):
                    if fork.actor >= 0:
                        after: cython.p_float = cython.address(self.values[child * count])
                        add_scaled(values, after, self.chance[child], count)
                    elif self.tree.claim(child).seat == seat:
                        self._claim(node, self.tree.claim(child), values)

    @cython.cfunc
    @cython.nogil
    def _choose(self, node: cython.int, discount: cython.float) -> cython.void:
        count: cython.int = self.count
        fork: cython.pointer[Fork] = self.tree.fork(node)
        values: cython.p_float = cython.address(self.values[node * count])
        others: cython.float = self.others[node]
        half: cython.float = 0.5
        after: cython.p_float
        child: cython.int
        bucket: cython.int
        for child in range(fork.first, fork.first + fork.moves):
            after = cython.address(self.values[child * count])
            shares: cython.p_float = cython.address(self.shares[child * count])
            for bucket in range(count):
                values[bucket] += shares[bucket] * after[bucket]
        for child in range(fork.first, fork.first + fork.moves):
            after = cython.address(self.values[child * count])
            regrets: cython.p_float = cython.address(self.regrets[child * count])
            if discount < 0:
                add_scaled(cython.address(self.found[child * count]), after, 1, count)
                continue
            for bucket in range(count):
                regret: cython.float = regrets[bucket] + others * (after[bucket] - values[bucket])
                regrets[bucket] = max(regret, ZERO) * discount + min(regret, ZERO) * half

    @cython.cfunc
    @cython.nogil
    def _claim(
        self, node: cython.int, claim: cython.pointer[Claim], values: cython.p_float
    ) -> cython.void:
        """Adds the seat's share of one pot."""
        count: cython.int = self.count
        shares = cython.declare(cython.float[256])
        equities = cython.declare(cython.float[256])
        gains = cython.declare(cython.float[256])
        swing: cython.p_float = cython.address(self.swing[0])
        beaten: cython.float = 0
        rival: cython.int
        bucket: cython.int
        for rival in range(SEATS):
            if not claim.rivals >> rival & 1:
                continue
            held: cython.int = self.tree.latest[node * SEATS + rival] * count
            equity: cython.p_float = cython.address(self.equities[held])
            gain: cython.p_float = cython.address(self.gains[held])
            if not beaten:
                for bucket in range(count):
                    shares[bucket] = equities[bucket] = equity[bucket]
                    gains[bucket] = gain[bucket]
            else:
                for bucket in range(count):
                    shares[bucket] = beating_too(
                        shares[bucket], equity[bucket], swing[bucket], beaten
                    )
                    equities[bucket] += equity[bucket]
                    gains[bucket] += gain[bucket]
            beaten += 1
        later: cython.float = claim.later
        edge: cython.float = 4 * claim.edge
        least: cython.p_float = cython.address(self.least[0])
        if later:
            for bucket in range(count):
                share: cython.float = shares[bucket]
                kept: cython.float = ONE + later * gains[bucket] / (equities[bucket] + TINY)
                shares[bucket] = share * max(kept + edge * (ONE - share), least[bucket])
        add_scaled(values, shares, claim.prize, count)


@cython.ccall
@cython.inline
@cython.nogil
def beating_too(
    share: cython.float, equity: cython.float, swing: cython.float, beaten: cython.float
) -> cython.float:
    """What is left of a hand's share against `beaten` rivals, when it must beat one more.

    A hand whose strength swings beats its rivals all together or not at all, so each rival beaten
    makes the next likelier, as in Polya's urn. This is exact for a settled hand, for a pure draw,
    and for strengths spread evenly.
    """
    drawn: cython.float = beaten * swing
    apart: cython.float = share * equity
    linked: cython.float = drawn / (ONE - swing + drawn)
    return apart + linked * (min(share, equity) - apart)


@cython.cfunc
@cython.nogil
def _weigh(
    means: cython.p_float,
    rows: cython.p_float,
    weights: cython.p_float,
    mass: cython.float,
    count: cython.int,
) -> cython.void:
    """The rows' weighted mean, four rows at a time."""
    totals = cython.declare(cython.float[256])
    memset(totals, 0, 4 * count)
    whole: cython.int = count - count % 4
    row: cython.int
    place: cython.int
    for row in range(0, whole, 4):
        first: cython.p_float = rows + row * count
        for place in range(count):
            totals[place] += (
                weights[row] * first[place] + weights[row + 1] * first[count + place]
            ) + (
                weights[row + 2] * first[2 * count + place]
                + weights[row + 3] * first[3 * count + place]
            )
    for row in range(whole, count):
        add_scaled(totals, rows + row * count, weights[row], count)
    scale: cython.float = 1 / mass
    for place in range(count):
        means[place] = totals[place] * scale


@cython.cfunc
def _zeros(size: cython.int):
    return np.zeros(size, np.float32)
