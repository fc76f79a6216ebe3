"""Arithmetic on ranges: a weight for each hand, and a group that each hand belongs to."""

from array import array

import cython


def tally(weights: cython.float[::1], groups: cython.ushort[::1], count: cython.int):
    """The weight in each group."""
    result = array("f", bytes(4 * count))
    totals: cython.float[::1] = result
    hand: cython.int
    for hand in range(weights.shape[0]):
        totals[groups[hand]] += weights[hand]
    return result


def scaled(weights: cython.float[::1], groups: cython.ushort[::1], factors: cython.float[::1]):
    """Each hand's weight times its group's factor."""
    result = array("f", bytes(4 * weights.shape[0]))
    products: cython.float[::1] = result
    hand: cython.int
    for hand in range(weights.shape[0]):
        products[hand] = weights[hand] * factors[groups[hand]]
    return result


def blended(parts):
    """The sum of (share, weights) parts, each first brought to a total of 1."""
    result = array("f", bytes(4 * len(parts[0][1])))
    blend: cython.float[::1] = result
    weights: cython.float[::1]
    share: cython.double
    hand: cython.int
    for share, weights in parts:
        total: cython.double = 0
        for hand in range(blend.shape[0]):
            total += weights[hand]
        if total > 0:
            for hand in range(blend.shape[0]):
                blend[hand] += share / total * weights[hand]
    return result


def unblocked(weights: cython.float[::1], hands: cython.ulonglong[::1], seen: cython.ulonglong):
    """The weights, less those of hands that hold a card that has been seen."""
    result = array("f", bytes(4 * weights.shape[0]))
    left: cython.float[::1] = result
    hand: cython.int
    for hand in range(weights.shape[0]):
        if not hands[hand] & seen:
            left[hand] = weights[hand]
    return result


def purified(shares: cython.float[::1], moves: cython.int, least: cython.float):
    """A strategy, [move][group], without the rare moves that a solver has not yet unlearned."""
    result = array("f", bytes(4 * shares.shape[0]))
    kept: cython.float[::1] = result
    groups: cython.int = shares.shape[0] // moves
    group: cython.int
    place: cython.int
    move: cython.int
    for group in range(groups):
        total: cython.float = 0
        for move in range(moves):
            place = move * groups + group
            kept[place] = shares[place] if shares[place] >= least else 0
            total += kept[place]
        for move in range(moves):
            place = move * groups + group
            kept[place] = kept[place] / total if total else 1.0 / moves
    return result
