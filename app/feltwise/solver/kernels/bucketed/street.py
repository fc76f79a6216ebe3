# cython: infer_types=True
"""Lays out one street for `street.h`, which solves it, with a look-ahead at each of its ends."""

import cython
import numpy as np
from cython.cimports.feltwise.solver.kernels.blocks import BlockOwner
from cython.cimports.feltwise.solver.kernels.bucketed.bucketing import Bucketing, copied
from cython.cimports.feltwise.solver.kernels.bucketed.lookahead import (
    LANES,
    LOOKAHEAD_ROOM,
    MOST_PLAYERS,
    MOST_STEPS,
    NEXT_ROW,
    Lookahead,
    Step,
    padded,
    plan,
)
from cython.cimports.feltwise.solver.kernels.bucketed.street import (
    SEATS,
    WIDEST,
    Claim,
    Fork,
    Place,
    Street,
    beat_one_more,
    begin_street,
    finish_street,
    learn_street,
    players_in,
)
from cython.cimports.libc.string import memcpy

DEEPEST = cython.declare(cython.int, 128)  # moves in a line


@cython.final
@cython.cclass
class FlatTree(BlockOwner):
    """A tree, breadth first, with what each seat stands to get at its ends."""

    size: cython.int
    claim_count: cython.int
    forks: cython.pointer[Fork]
    claims: cython.pointer[Claim]
    latest: cython.p_int
    pots: cython.p_float
    kinds: cython.int[::1]  # of the move that leads to the node: fold, check or call, raise
    floors: cython.float[::1]
    outcomes: cython.p_float
    worths: object

    def __init__(self, forks, kinds, floors, claims, worths):
        self.size, self.kinds, self.floors = len(kinds), np.array(kinds, np.int32), floors.ravel()
        self.forks = cython.cast(cython.pointer[Fork], self.take(self.size, cython.sizeof(Fork)))
        self.claims = cython.cast(
            cython.pointer[Claim], self.take(len(claims), cython.sizeof(Claim))
        )
        self.latest, self.pots = self.ints(SEATS * self.size), self.floats(self.size)
        self.worths, self.claim_count = worths, len(claims)
        node: cython.int
        child: cython.int
        for node in range(len(claims)):
            claim = self.claims + node
            given, claim.worth = claims[node]
            claim.seat, claim.rivals, claim.prize, claim.stack, claim.won, claim.lost = given[:6]
            if given.outcomes and not self.outcomes:
                self.outcomes = self.floats(len(claims) * SEATS)
            for other, worth in given.outcomes:
                self.outcomes[node * SEATS + cython.cast(cython.int, other)] = worth
        for seat in range(SEATS):
            self.latest[seat] = self.size + seat
        for node in range(self.size):
            fork = self.forks + node
            fork.actor, fork.first, fork.moves, fork.live, fork.blur, self.pots[node] = forks[node]
            for child in range(fork.first, fork.first + fork.moves * (fork.actor >= 0)):
                memcpy(self.latest + child * SEATS, self.latest + node * SEATS, 4 * SEATS)
                if fork.moves > 1:
                    self.latest[child * SEATS + fork.actor] = child


@cython.final
@cython.cclass
class BucketedCfr(BlockOwner):
    street: Street
    tree: FlatTree
    buckets: object
    cells = cython.declare(cython.size_t, visibility="readonly")  # a measure of its work

    def __init__(self, tree: FlatTree, buckets, ranges, leaks, slips, rare, preflop):
        self.tree, self.buckets = tree, buckets
        street = cython.address(self.street)
        street.size, street.count = tree.size, len(buckets.swing)
        street.width, street.rare, street.preflop = padded(street.count), rare, preflop
        street.forks, street.claims, street.latest = tree.forks, tree.claims, tree.latest
        street.floors, street.outcomes = self.floats(tree.size * SEATS), tree.outcomes
        memcpy(street.floors, cython.address(tree.floors[0]), 4 * tree.size * SEATS)
        street.places = cython.cast(
            cython.pointer[Place], self.take(tree.size + SEATS, cython.sizeof(Place))
        )
        street.swing = self._padded(buckets.swing[None])
        street.met = self._padded(buckets.met)
        street.equity = self._padded(buckets.met * buckets.equity)
        if tree.worths is not None:
            street.worths = self._padded(tree.worths)
        street.means = self.floats(tree.claim_count)
        for claim in range(tree.claim_count):
            street.means[claim] = 1.0 / (1 + players_in(tree.claims[claim].rivals))

        cells: cython.size_t = (tree.size + SEATS) * street.width
        street.regrets, street.shares = self.floats(cells), self.floats(cells)
        street.average, street.reach = self.floats(cells), self.floats(cells)
        street.meets, street.chances = self.floats(cells), self.floats(cells)
        street.equities, street.found = self.floats(cells), self.floats(cells)
        street.room = self.floats(DEEPEST * WIDEST + LOOKAHEAD_ROOM)
        regardless: cython.float[::1] = leaks
        slots: cython.size_t = 0
        child: cython.int
        for node in range(tree.size):
            street.places[node].regardless = regardless[node]
        for node in range(tree.size):
            fork = tree.forks + node
            if fork.actor >= 0:
                self._add_slips(fork, slips[0], slips[1], slips[2])
            for child in range(fork.first, fork.first + fork.moves):
                if fork.actor >= 0 and fork.moves > 1:
                    street.places[child].slot = slots
                    slots += players_in(tree.forks[child].live)
        self.cells = slots * street.width
        street.values = self.floats(slots * street.width)
        weights: cython.float[::1]
        seat: cython.int
        for seat, weights in ranges.items():
            street.seats |= 1 << seat
            for bucket in range(street.count):  # a bucket that is not held learns all the same
                street.reach[(tree.size + seat) * street.width + bucket] = weights[bucket] + 1e-7
        begin_street(street)

    @cython.cfunc
    @cython.exceptval(check=True)
    def _padded(self, rows: cython.const[cython.float][:, ::1]) -> cython.p_float:
        table = self.floats(rows.shape[0] * self.street.width)
        for row in range(rows.shape[0]):
            memcpy(table + row * self.street.width, cython.address(rows[row, 0]), 4 * rows.shape[1])
        return table

    @cython.cfunc
    def _add_slips(
        self,
        fork: cython.pointer[Fork],
        folds: cython.float,
        calls: cython.float,
        raises: cython.float,
    ) -> cython.void:
        """They come out of what the leaks leave. One that has no move here falls to the nearest."""
        places = self.street.places
        sizes: cython.int = 0
        staying: cython.int = fork.first
        left: cython.float = 1
        child: cython.int
        for child in range(fork.first, fork.first + fork.moves):
            sizes += self.tree.kinds[child] == 2
            staying = child if self.tree.kinds[child] == 1 else staying
            left -= places[child].regardless
        places[fork.first].regardless += left * folds
        places[staying].regardless += left * (calls + (0 if sizes else raises))
        for child in range(fork.first, fork.first + fork.moves):
            places[child].sound = left * (1 - folds - calls - raises)
            if self.tree.kinds[child] == 2:
                places[child].regardless += left * (raises / sizes)

    def look_ahead(self, crowds, pot_limit, fixed_bet, pot_ends, leaks):
        """Plays out the later streets, at each end where chips are left to bet."""
        street, tree = cython.address(self.street), self.tree
        buckets: Bucketing = self.buckets
        later = cython.address(street.later)
        later.streets, later.deals, later.pot_limit = buckets.streets, buckets.deals, pot_limit
        later.crowd, later.pot_ends, later.rivers = crowds, pot_ends, buckets.sorting.rivers
        later.fixed_bet = fixed_bet
        noted: cython.float[::1] = leaks.ravel()
        later.leaks = cython.address(noted[0])  # read only while planning
        street.rough = buckets.rough
        street.drifts = self.floats((tree.size + SEATS) * street.width)
        steps = cython.cast(cython.pointer[Step], self.take(MOST_STEPS, cython.sizeof(Step)))
        for node in range(tree.size):
            fork = tree.forks + node
            claims = tree.claims + fork.first
            if fork.actor >= 0 or not 0 < fork.moves <= MOST_PLAYERS or not claims.stack:
                continue
            ahead = cython.cast(cython.pointer[Lookahead], self.take(1, cython.sizeof(Lookahead)))
            ahead.players, ahead.pot, ahead.stack = fork.moves, tree.pots[node], claims.stack
            for player in range(fork.moves):
                ahead.seats[player], ahead.prize[player] = claims[player].seat, claims[player].prize
                ahead.won[player], ahead.lost[player] = claims[player].won, claims[player].lost
                held = street.places + tree.latest[node * SEATS + claims[player].seat]
                if not held.dealt:
                    held.dealt = self.floats(NEXT_ROW + LANES)
            ahead.steps = steps
            plan(later, ahead)
            ahead.steps = cython.cast(
                cython.pointer[Step], self.take(ahead.count, cython.sizeof(Step))
            )
            memcpy(ahead.steps, steps, ahead.count * cython.sizeof(Step))
            self.cells += ahead.cells * ahead.players
            ahead.regrets = self.floats(ahead.cells)
            ahead.sums = self.floats(ahead.players * (NEXT_ROW + LANES))
            street.places[node].ahead = ahead

    def insist(self, move: cython.int, least: cython.float):
        """At least this share of the range at the root is to make one of its moves."""
        self.street.made, self.street.least = self.tree.forks.first + move, least

    @property
    def iterations(self):
        return self.street.iteration

    def learn(self, iterations: cython.int):
        with cython.nogil:
            learn_street(cython.address(self.street), iterations)

    def results(self):
        """Ends the learning. By node and bucket, the share and the value of the move that leads to
        the node, and after the last node each seat's value at the root; and by node, how often that
        move is made with any cards, and whether the decision was visited only now and then."""
        street = cython.address(self.street)
        with cython.nogil:
            finish_street(street)
        regardless = [street.places[node].regardless for node in range(street.size)]
        return (
            copied(street.shares, street.size, street.count),
            copied(street.found, street.size + SEATS, street.count),
            np.array(regardless, np.float32),
            [street.places[node].period > 2 for node in range(street.size)],
        )

    def next_values(self, node: cython.int):
        """At an end with a look-ahead, what each player's hands are worth once the next card has
        fallen, by their bucket then and its class."""
        ahead = self.street.places[node].ahead
        if not ahead:
            return None
        sums = copied(ahead.sums, ahead.players, NEXT_ROW + LANES).reshape(ahead.players, -1, LANES)
        return sums[:, :-1] / (sums[:, -1:] + np.float32(1e-30))


def beating_too(share: cython.float, equity: cython.float, swing: cython.float, beaten):
    """What is left of a hand's share against `beaten` rivals, when it must beat one more."""
    return beat_one_more(share, equity, swing, beaten)
