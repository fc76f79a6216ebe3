"""Makes a game's table of starting classes, which `feltwise.solver.starting_classes` reads."""

import numpy as np

from feltwise.rules.variants import VARIANTS
from feltwise.solver.starting_classes import SCALE
from tools.training.deals import EveryHand, Places
from tools.training.matchups import chances_of_meeting, counted_equities, sampled_equities
from tools.training.shapes import sample_of, shapes_of
from tools.training.strengths import strengths_of
from tools.training.tables import Arrays, save, whole


def train_classes(seed: int, key: str) -> None:
    variant, luck = VARIANTS[key], np.random.default_rng(seed)
    hands = EveryHand.of(variant)
    strengths = strengths_of(hands, luck)
    if variant.hole_cards == 2:
        classes = _best_first(hands, np.arange(len(hands.patterns)))
        equity = counted_equities(hands, classes)
    else:
        classes = _best_first(hands, shapes_of(hands, strengths.traits))
        equity = sampled_equities(hands, classes, luck)
    sample = np.zeros(0, np.uint64)
    if variant.must_use:
        sample = sample_of(hands, classes, strengths.traits, luck)
    arrays: Arrays = {
        "patterns": hands.patterns,
        "classes": whole(classes.astype(np.float64), np.uint8),
        "ends": np.bincount(classes, hands.counts).cumsum() / len(hands.cards),
        "equity": whole(SCALE * equity, np.int16),
        "met": whole(SCALE * chances_of_meeting(hands, classes), np.int16),
        "swing": whole(SCALE * strengths.swing(hands, classes), np.int16),
        "sample": sample,
    }
    save(key, arrays)


def _best_first(hands: EveryHand, classes: Places) -> Places:
    """Numbered again, by where their hands stand in the starting order."""
    places = np.bincount(classes, hands.counts * hands.percentiles)
    order = (places / np.bincount(classes, hands.counts)).argsort(kind="stable")
    return order.argsort()[classes]
