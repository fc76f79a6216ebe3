"""Classes for hands of three and four cards, which are too many to have one each.

Hands are first parted into families by their pairs, their suits and whether they are rundowns,
which decide the flops that they hit. Each family is then clustered by measured traits, which tell
high cards from low ones, and gaps from danglers.
"""

from collections import Counter, defaultdict
from itertools import combinations

import numpy as np

from feltwise.odds.tables import BITS
from feltwise.rules.cards import ACE, SUITS, TWO, Card
from feltwise.rules.variants import Variant
from feltwise.solver.weights import CardSets, Doubles
from tools.training.deals import EveryHand, Luck, Places

CLASSES = {3: 192, 4: 256}  # by hole cards
IN_THE_SAMPLE = 10  # hands of each class
CANDIDATES = 600  # for those places
ROUNDS = 20  # of k-means
# From twos to aces: pairs with the same letter may share a class.
PAIRS = dict(enumerate("llllmmmmjjqka", TWO))


def shapes_of(hands: EveryHand, traits: Doubles) -> Places:
    """The class of each pattern. The class that fits its hands worst is split, again and again."""
    cards, families = [*map(_cards, hands.patterns.tolist())], defaultdict(list)
    for place, held in enumerate(cards):
        families[_family(hands.variant, held)].append(place)
    # Errors in trash cost little, but a rundown is played far above its place in the order.
    played = np.where([*map(_is_rundown, cards)], hands.percentiles / 3, hands.percentiles)
    weights = hands.counts / np.square(0.5 + played)

    def centre(members: Places) -> Doubles:
        mean: Doubles = np.average(traits[members], axis=0, weights=weights[members])
        return mean

    def misses(members: Places, point: Doubles) -> Doubles:
        squares: Doubles = weights[members] * np.square(traits[members] - point).sum(axis=1)
        return squares

    def settled(clusters: list[Places]) -> list[Places]:
        members = np.concatenate(clusters)
        for _ in range(ROUNDS):
            nearest = np.argmin([misses(members, centre(each)) for each in clusters], axis=0)
            clusters = [members[nearest == each] for each in np.unique(nearest)]
        return clusters

    def error(members: Places) -> float:
        return float(misses(members, centre(members)).sum())

    def halves(members: Places) -> list[Places]:
        apart = traits[members] - centre(members)
        above = apart[:, np.square(apart).sum(axis=0).argmax()] > 0
        return settled([members[above], members[~above]])

    parts = [[np.array(members)] for members in families.values()]
    errors = [[error(family[0])] for family in parts]
    while sum(map(len, parts)) < CLASSES[hands.variant.hole_cards]:
        worst = errors.index(max(errors, key=max))
        split = halves(parts[worst].pop(np.argmax(errors[worst])))
        parts[worst] = settled(parts[worst] + split)
        errors[worst] = [*map(error, parts[worst])]
    classes = np.zeros(len(weights), np.intp)
    for number, members in enumerate(members for family in parts for members in family):
        classes[members] = number
    return classes


def _cards(hand: int) -> list[Card]:
    return [card for card, bit in BITS.items() if hand & bit]


def _suited(cards: list[Card]) -> list[Card]:
    """The highest card of each suit that can make a flush."""
    suits = ([card for card in cards if card.suit == suit] for suit in SUITS)
    return [max(held) for held in suits if len(held) > 1]


def _is_rundown(cards: list[Card]) -> bool:
    """Ranks in a row, with one gap at most."""
    ranks = {card.rank for card in cards}
    return max(ranks) - min(ranks) <= len(ranks) == len(cards)


def _family(variant: Variant, cards: list[Card]) -> tuple[object, ...]:
    ranks, suited = Counter(card.rank for card in cards), _suited(cards)
    pairs = [rank for rank, held in ranks.items() if held > 1]
    if variant.must_use and max(ranks.values()) > 2:  # Pineapple throws the third away
        return "three of a kind", ACE in pairs
    suits = len(suited), any(card.rank == ACE for card in suited)
    if len(pairs) == 2:
        return "two pairs", ACE in pairs, len(suited)
    return *map(PAIRS.__getitem__, pairs), *suits, _is_rundown(cards)


def sample_of(hands: EveryHand, classes: Places, traits: Doubles, luck: Luck) -> CardSets:
    """Equally many hands of each class, by herding (Welling, 2009).

    Each pick brings the class's hands nearest to the class's mean, in traits, cards, pairs of ranks
    and flush draws. So it does for all the classes so far, which balances a range of any width.
    """
    class_of, sample = classes[hands.pattern_of], []
    sizes, so_far = np.bincount(class_of), np.zeros(1)
    for number, weight in enumerate(sizes / sizes.mean()):
        members = luck.permutation(np.flatnonzero(class_of == number))[:CANDIDATES]
        marks = [_marks(_cards(hand)) for hand in hands.cards[members].tolist()]
        apart = np.c_[np.array(marks), 30 * traits[hands.pattern_of[members]]]
        apart -= apart.mean(axis=0)
        own, free = np.zeros(1), np.ones(len(members), bool)
        for _ in range(IN_THE_SAMPLE):
            misses = (np.square(own + apart) + np.square(so_far + weight * apart)).sum(axis=1)
            pick = np.flatnonzero(free)[misses[free].argmin()]
            own, so_far, free[pick] = own + apart[pick], so_far + weight * apart[pick], False
            sample.append(members[pick])
    return hands.cards[sample]


def _marks(cards: list[Card]) -> Doubles:
    """A row for each rank: its cards, those that head a flush draw, and the ranks held with it."""
    marks = np.zeros((13, 21))
    for first, some in (0, cards), (4, _suited(cards)):
        for card in some:
            marks[card.rank - TWO, first + SUITS.index(card.suit)] = 1
    for low, high in combinations(sorted(card.rank - TWO for card in cards), 2):
        marks[low, 8 + high] = 1
    return marks.ravel()
