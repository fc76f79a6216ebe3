"""The shuffle, by chi-squared tests. A fair one fails a test about twice in a billion runs."""

from collections import Counter
from itertools import pairwise
from math import sqrt
from random import Random

import pytest

from feltwise.game.chance import Chance
from feltwise.rules.variants import HOLDEM, SHORT_DECK

DEVIATIONS = 6


def deviations(seen, cells, per_deck, freedom):
    """How far counts that should be equal are from it, as a normal score (Wilson and Hilferty).
    Too even is as suspect as too uneven. A deck fills no cell twice, which lowers the mean."""
    chi_squared = sum(n * n for n in seen.values()) * cells / seen.total() - seen.total()
    variance = 2 / (9 * freedom)
    return abs((chi_squared / (cells - per_deck)) ** (1 / 3) - (1 - variance)) / sqrt(variance)


def in_permutations(seen, size):
    return deviations(seen, size**2, size, (size - 1) ** 2)


def by_place(decks):
    """Every card is as likely in every place."""
    return in_permutations(Counter(at for deck in decks for at in enumerate(deck)), len(decks[0]))


def by_neighbour(decks):
    """No card tends to follow another."""
    size = len(decks[0])
    pairs = (pair for deck in decks for pair in zip(deck[::2], deck[1::2], strict=True))
    cells = size * (size - 1)
    return deviations(Counter(pairs), cells, size // 2, cells - size)


def by_last_deck(decks):
    """The card in a place says nothing of the card there in the next hand."""
    pairs = (pair for one, next_ in pairwise(decks) for pair in zip(one, next_, strict=True))
    return in_permutations(Counter(pairs), len(decks[0]))


@pytest.mark.parametrize("variant", [HOLDEM, SHORT_DECK], ids=lambda variant: variant.name)
@pytest.mark.parametrize("seed", [None, 1])
def test_the_shuffle_is_fair(seed, variant, count):
    decks = [Chance(seed).deck(variant, hand) for hand in range(count(3_000, 250_000))]
    assert len(set(decks)) == len(decks)
    for test in (by_place, by_neighbour, by_last_deck):
        assert test(decks) < DEVIATIONS, test.__doc__


def swapped_with_any(random, _last):
    cards = list(HOLDEM.deck)
    for place in range(len(cards)):
        other = random.randrange(len(cards))
        cards[place], cards[other] = cards[other], cards[place]
    return cards


def only_cut(random, _last):
    place = random.randrange(len(HOLDEM.deck))
    return HOLDEM.deck[place:] + HOLDEM.deck[:place]


def one_left_in_place(random, last):
    cards = random.sample(last, len(last))
    cards.insert(0, cards.pop(cards.index(last[0])))
    return cards


@pytest.mark.parametrize(
    ("shuffle", "test"),
    [(swapped_with_any, by_place), (only_cut, by_neighbour), (one_left_in_place, by_last_deck)],
)
def test_each_test_catches_a_well_known_bad_shuffle(shuffle, test):
    random, decks = Random(1), [HOLDEM.deck]
    for _ in range(3_000):
        decks.append(shuffle(random, decks[-1]))
    assert test(decks) > DEVIATIONS
