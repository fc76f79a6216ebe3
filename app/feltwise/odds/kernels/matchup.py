"""The question put to the equity kernels, and the sums in which they answer."""

import cython
from cython.cimports.feltwise.odds.kernels.evaluator import Evaluator
from cython.cimports.feltwise.odds.kernels.hands import MAX_PLAYERS, Hand, count_cards, hold
from cython.cimports.feltwise.odds.kernels.matchup import Alias
from cython.cimports.libc.math import sqrt
from cython.cimports.libc.stdint import uint32_t
from cython.cimports.libc.stdlib import calloc, free


@cython.cclass
class Matchup:
    """Never changed, so threads share it."""

    def __init__(self, evaluator: Evaluator, ranges, flop, board, deck, hole_cards, discards):
        """A range maps hands to weights, the greatest being 1; an empty one is a random hand.

        Ranges of one hand come first, and no other range wants their cards. Random hands come
        last. `flop` is as much of the flop as is known, and `deck` holds no board or dead card.
        """
        self.evaluator, self.tables = evaluator, evaluator.tables
        self.flop, self.board, self.deck = flop, board, deck
        self.players, self.hole_cards, self.discards = len(ranges), hole_cards, discards
        player: cython.int
        place: cython.int
        for player, weights in enumerate(ranges):
            self.sizes[player] = len(weights)
            room: cython.int = len(weights) + 1
            self.hands[player] = cython.cast(
                cython.pointer[Hand], calloc(room, cython.sizeof(Hand))
            )
            self.weights[player] = cython.cast(
                cython.p_double, calloc(room, cython.sizeof(cython.double))
            )
            if not self.hands[player] or not self.weights[player]:
                raise MemoryError
            uneven: cython.bint = False
            for place, (cards, weight) in enumerate(weights.items()):
                hold(self.tables, self.hands[player] + place, cards)
                self.weights[player][place] = weight
                uneven |= self.weights[player][place] < 1
            if uneven:
                self.aliases[player] = cython.cast(
                    cython.pointer[Alias], calloc(room, cython.sizeof(Alias))
                )
                if not self.aliases[player]:
                    raise MemoryError
                _fill_aliases(self.aliases[player], self.weights[player], len(weights))

    def __dealloc__(self):
        player: cython.int
        for player in range(MAX_PLAYERS):
            free(self.hands[player])
            free(self.weights[player])
            free(self.aliases[player])


@cython.cfunc
def _fill_aliases(
    aliases: cython.pointer[Alias], weights: cython.p_double, size: cython.int
) -> cython.void:
    """Each light hand's place is filled up from a heavy hand, which may become light (Vose)."""
    left = cython.declare(cython.double[1326])  # in places; only hands of two cards have weights
    queue = cython.declare(cython.int[1326])  # the light before `light`, the heavy from there on
    light: cython.int = 0
    heavy: cython.int = size
    total: cython.double = 0
    place: cython.int
    for place in range(size):
        total += weights[place]
    for place in range(size):
        left[place], aliases[place].other = weights[place] * size / total, place
        if left[place] < 1:
            queue[light] = place
            light += 1
        else:
            heavy -= 1
            queue[heavy] = place
    filled: cython.int = 0
    while filled < light < size:
        place, heavy = queue[filled], queue[light]
        aliases[place].kept = cython.cast(uint32_t, left[place] * 4294967296.0)
        aliases[place].other = heavy
        left[heavy] = (left[heavy] - 1) + left[place]
        light += left[heavy] < 1
        filled += 1


@cython.cclass
class Tally:
    @property
    def trials(self):
        return int(self.sums.trials)

    def add(self, other: "Tally"):
        self.sums.trials += other.sums.trials
        self.sums.weight += other.sums.weight
        self.sums.spread += other.sums.spread
        player: cython.int
        for player in range(MAX_PLAYERS):
            self.sums.share[player] += other.sums.share[player]
            self.sums.win[player] += other.sums.win[player]
            self.sums.tie[player] += other.sums.tie[player]
            self.sums.spread_share[player] += other.sums.spread_share[player]
            self.sums.spread_square[player] += other.sums.spread_square[player]

    def shares(self, player: cython.int):
        """A player's equity, wins and ties as shares, and the standard error of the equity."""
        weight: cython.double = self.sums.weight
        equity: cython.double = self.sums.share[player] / weight
        variance: cython.double = (
            self.sums.spread_square[player]
            - 2 * equity * self.sums.spread_share[player]
            + equity * equity * self.sums.spread
        )
        error: cython.double = sqrt(max(variance, 0.0)) / weight
        return equity, self.sums.win[player] / weight, self.sums.tie[player] / weight, error

    @cython.cfunc
    @cython.nogil
    def add_winners(
        self, by_winners: cython.p_double, squared: cython.p_double, players: cython.int
    ) -> cython.void:
        """Takes the weight, and any squared weight, that fell to each set of winners."""
        winners: cython.int
        player: cython.int
        for winners in range(1, 1 << players):
            weight: cython.double = by_winners[winners]
            if not weight:
                continue
            spread: cython.double = squared[winners] if squared else 0
            share: cython.double = 1.0 / count_cards(winners)
            self.sums.weight += weight
            self.sums.spread += spread
            for player in range(players):
                if (winners >> player) & 1:
                    self.sums.share[player] += weight * share
                    self.sums.win[player] += weight * (share == 1)
                    self.sums.tie[player] += weight * (share < 1)
                    self.sums.spread_share[player] += spread * share
                    self.sums.spread_square[player] += spread * share * share
