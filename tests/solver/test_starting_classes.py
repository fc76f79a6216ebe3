"""The stored classes of starting hand, against counting and the equity calculator."""

from collections import Counter
from itertools import permutations
from math import comb
from random import Random

import numpy as np
import pytest

from feltwise.odds.equity import equity
from feltwise.odds.range_text import parse_range
from feltwise.odds.starting_hands import percentile_of_bits
from feltwise.odds.tables import BITS, bits
from feltwise.rules.cards import SUITS, Card, parse_cards
from feltwise.rules.variants import HOLDEM, OMAHA, PINEAPPLE, SHORT_DECK, VARIANTS
from feltwise.solver.combos import combos_of, every_hand_of
from feltwise.solver.starting_classes import starting_classes

every_game = pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)


def place(variant, text):
    return starting_classes(variant).place(bits(parse_cards(text)))


def cards_of(hand):
    return tuple(card for card, bit in BITS.items() if int(hand) & bit)


def members(variant, *texts):
    """Every hand of the class of each text."""
    hands = every_hand_of(variant, variant.hole_cards)
    classes = np.fromiter(map(starting_classes(variant).place, hands.tolist()), int)
    return [hands[classes == place(variant, text)] for text in texts]


@every_game
def test_the_names_of_the_suits_never_matter(variant):
    classes, luck = starting_classes(variant), Random(1)
    for _ in range(20):
        hole = luck.sample(variant.deck, variant.hole_cards)
        renamings = (dict(zip(SUITS, order, strict=True)) for order in permutations(SUITS))
        renamed = ([Card(card.rank, names[card.suit]) for card in hole] for names in renamings)
        assert len({classes.place(bits(each)) for each in renamed}) == 1


@every_game
def test_the_classes_are_as_frequent_as_their_hands_and_the_strongest_come_first(variant):
    classes, hands = starting_classes(variant), every_hand_of(variant, variant.hole_cards).tolist()
    places = [*map(classes.place, hands)]
    sizes = np.bincount(places)
    assert classes.frequency == pytest.approx(sizes / len(hands))
    order = np.bincount(places, [percentile_of_bits(variant, hand) for hand in hands]) / sizes
    assert (np.diff(order) > 0).all()


@every_game
def test_each_class_meets_any_hand_as_often_as_the_deck_allows(variant):
    classes, deck, held = starting_classes(variant), len(variant.deck), variant.hole_cards
    assert (classes.met == classes.met.T).all()
    assert classes.equity + classes.equity.T == pytest.approx(1, abs=2e-4)
    free = comb(deck - held, held) / comb(deck, held)
    assert classes.met @ classes.frequency == pytest.approx(free, abs=1e-4)


@pytest.mark.parametrize("variant", [HOLDEM, SHORT_DECK], ids=["holdem", "short-deck"])
@pytest.mark.parametrize("texts", ["AA KK", "AKo 66", "AKs AQo", "AA AKo", "87s T8s"])
def test_two_card_classes_have_their_exact_equity_and_card_removal(variant, texts):
    classes, ranges = starting_classes(variant), [parse_range(t, variant) for t in texts.split()]
    own, rival = ([*map(bits, each.weights)] for each in ranges)
    cell = classes.place(rival[0]), classes.place(own[0])
    exact = equity(variant, ranges, exact=True).equity[0]
    assert classes.equity[cell] == pytest.approx(exact, abs=1e-4)
    apart = [not one & other for one in own for other in rival]
    assert classes.met[cell] == pytest.approx(np.mean(apart), abs=1e-4)


def test_all_the_classes_at_once_have_their_exact_equity_against_a_range():
    combos, theirs = combos_of(HOLDEM), parse_range("QQ+, AKs", HOLDEM)
    held = np.bincount(combos.classes, combos.weights_of(theirs)).astype(np.float32)
    shares = combos.starting_equities([held])
    for hole in map(parse_cards, ["AsKd", "7h7c"]):
        exact = equity(HOLDEM, [hole, theirs], exact=True).equity[0]
        assert shares[starting_classes(HOLDEM).place(bits(hole))] == pytest.approx(exact, abs=1e-4)


@pytest.mark.parametrize(
    ("variant", "texts"),
    [
        (OMAHA, ["AsAh7d2c", "JsTs9h8h", "AsKsQh9d", "Ks8h3d2c"]),
        (PINEAPPLE, ["AsAh7d", "JsTs9h", "AsKsQh", "Ks8h3d"]),
    ],
    ids=["omaha", "pineapple"],
)
def test_clusters_have_the_equity_and_card_removal_of_their_hands(variant, texts):
    classes, luck = starting_classes(variant), Random(1)
    aces, *others = members(variant, *texts)
    for text, hands in zip(texts[1:], others, strict=True):
        cell = place(variant, texts[0]), place(variant, text)
        apart = np.argwhere(hands[:, None] & aces == 0).tolist()
        assert classes.met[cell] == pytest.approx(len(apart) / len(hands) / len(aces), abs=1e-4)
        deals = ([cards_of(hands[a]), cards_of(aces[b])] for a, b in luck.choices(apart, k=150))
        found = [equity(variant, d, trials=500, seed=n).equity[0] for n, d in enumerate(deals)]
        assert classes.equity[cell] == pytest.approx(np.mean(found), abs=0.012)


@pytest.mark.parametrize(
    ("variant", "texts"),
    [
        (OMAHA, "AsKsAhKh JsTs9h8h AsAh7d2c JsTs9h8d JsTh9d8c JsTh9d2c Ks8h3d2c"),
        (OMAHA, "AsJs9h6d AhJs9s6d AsJh9d6c"),  # suited to the ace, below it, and not at all
        (OMAHA, "KsKh8s4d QsQh8s4d 9s9h8s4d 4s4h9s8d 4s4h4d9s"),
        (PINEAPPLE, "AsAh7d KsKh7d 9s9h7d 3s3h7d"),
        (PINEAPPLE, "9s8s7h 9s8h7d 9s8h2d"),
        (PINEAPPLE, "As9s4h Ah9s4s As9h4d"),
    ],
)
def test_a_better_shape_is_in_an_earlier_class(variant, texts):
    places = [place(variant, text) for text in texts.split()]
    assert places == sorted(set(places))


def test_an_omaha_class_holds_hands_of_one_shape():
    found = members(OMAHA, "AsKsAhKh", "AsAh7d2c", "JsTs9h8h", "Ks8h3d2c")
    best, dry_aces, rundowns, trash = ([*map(cards_of, hands)] for hands in found)

    def shapes(holes, part):
        counts = (Counter(getattr(card, part) for card in hole) for hole in holes)
        return {tuple(sorted(each.values())) for each in counts}

    def ranks(holes):
        return [sorted(card.rank for card in hole) for hole in holes]

    assert shapes(best, "rank") == shapes(best, "suit") == shapes(rundowns, "suit") == {(2, 2)}
    assert shapes(dry_aces, "suit") == shapes(trash, "suit") == {(1, 1, 1, 1)}
    assert shapes(rundowns, "rank") == shapes(trash, "rank") == {(1, 1, 1, 1)}
    assert all(each[2:] == [14, 14] for each in ranks(best + dry_aces))
    assert all(low >= 6 and high - low <= 4 for low, *_, high in ranks(rundowns))
    assert all(high - low > 4 for low, *_, high in ranks(trash))
    assert len(trash) > 3 * len(rundowns)


def test_omahas_sample_has_every_class_alike_and_every_card_as_often_as_a_deal():
    classes, combos = starting_classes(OMAHA), combos_of(OMAHA)
    assert len(set(combos.hands.tolist())) == len(combos.hands)
    assert (combos.classes == classes.groups.repeat(10)).all()
    weights = combos.shares * classes.frequency[combos.classes]
    for bit in BITS.values():
        assert weights[combos.hands & np.uint64(bit) > 0].sum() == pytest.approx(4 / 52, rel=0.05)
