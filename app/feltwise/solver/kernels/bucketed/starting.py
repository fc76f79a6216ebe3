"""Sets the classes of starting hand against each other, pair by pair on random boards."""

import cython
import numpy as np
from cython.cimports.feltwise.odds.kernels.dealing import Deck, deal, open_deck
from cython.cimports.feltwise.odds.kernels.evaluator import Evaluator
from cython.cimports.feltwise.odds.kernels.hands import Hand, hold, value_of
from cython.cimports.feltwise.odds.kernels.standing import discard, standing
from cython.cimports.feltwise.solver.kernels.bucketed.later import pays, presses
from cython.cimports.libc.stdint import uint64_t

Entrant = cython.struct(
    cards=uint64_t,
    group=cython.int,
    weight=cython.float,
    value=cython.int,
    standing=cython.double,
    stays=cython.float,
    presses=cython.float,
    pays=cython.float,
)


def match_classes(
    evaluator: Evaluator,
    deck_cards: uint64_t,
    hands: cython.ulonglong[::1],
    groups: cython.ushort[::1],
    weights: cython.float[::1],
    count: cython.int,
    boards: cython.int,
    seed: uint64_t,
):
    """Sums over up to 2,048 hands, of which `weights` are those that usually see a flop.

    At [one][other]: the meetings; the one's showdown wins; its wins if hands that miss the flop
    give up; and its takings from later betting. Then, by class: the deals, and the sums of its
    strength and of the square of that.
    """
    totals = [np.zeros(size, np.float64) for size in [count * count] * 4 + [count] * 3]
    met: cython.double[::1] = totals[0]
    wins: cython.double[::1] = totals[1]
    kept: cython.double[::1] = totals[2]
    takings: cython.double[::1] = totals[3]
    deals: cython.double[::1] = totals[4]
    means: cython.double[::1] = totals[5]
    squares: cython.double[::1] = totals[6]
    entrants = cython.declare(Entrant[2048])
    deck = cython.declare(Deck)
    hand = cython.declare(Hand)
    one: cython.pointer[Entrant]
    other: cython.pointer[Entrant]
    first: cython.int
    second: cython.int
    _: cython.int
    with cython.nogil:
        open_deck(evaluator.tables, cython.address(deck), deck_cards, seed)
        for _ in range(boards):
            key: uint64_t = 0
            flop: uint64_t = deal(cython.address(deck), 3, 0, cython.address(key))
            board: uint64_t = flop | deal(cython.address(deck), 2, flop, cython.address(key))
            size: cython.int = 0
            in_play: cython.float = 0
            for first in range(hands.shape[0]):
                if not hands[first] & board:
                    hold(evaluator.tables, cython.address(hand), hands[first])
                    discard(evaluator.tables, cython.address(hand), flop)
                    one = entrants + size
                    one.cards, one.group, one.weight = hands[first], groups[first], weights[first]
                    one.value = value_of(evaluator.tables, cython.address(hand), board, key)
                    one.standing = standing(evaluator.tables, cython.address(hand), flop)
                    in_play += one.weight
                    size += 1
            for first in range(size):
                one = entrants + first
                strength: cython.float = 0
                on_the_flop: cython.float = 0
                for second in range(size):
                    other = entrants + second
                    strength += other.weight * _share(one.value, other.value)
                    on_the_flop += other.weight * (one.standing > other.standing)
                strength = min(1.0, strength / in_play)
                one.presses, one.pays = presses(strength), pays(strength)
                one.stays = min(1.0, max(0.0, (on_the_flop / in_play - 0.25) / 0.45))
                deals[one.group] += 1
                means[one.group] += strength
                squares[one.group] += strength * strength
            for first in range(size):
                one = entrants + first
                for second in range(size):
                    other = entrants + second
                    if one.cards & other.cards:
                        continue
                    here: cython.int = one.group * count + other.group
                    share: cython.float = _share(one.value, other.value)
                    both: cython.float = one.stays * other.stays
                    neither: cython.float = (1 - one.stays) * (1 - other.stays)
                    met[here] += 1
                    wins[here] += share
                    kept[here] += both * share + one.stays - both + neither / 2
                    takings[here] += both * (one.value > other.value) * one.presses * other.pays
    return [each.reshape(count, count) for each in totals[:4]] + totals[4:]


@cython.cfunc
@cython.inline
@cython.nogil
def _share(value: cython.int, other: cython.int) -> cython.float:
    return 0.5 * ((value > other) + (value >= other))
