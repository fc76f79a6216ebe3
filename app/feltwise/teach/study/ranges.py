"""The weights that a street is solved from, and the shares of a lock."""

from collections.abc import Mapping

import numpy as np

from feltwise.base.language import _
from feltwise.odds.errors import InvalidRange
from feltwise.odds.grid import HandClass
from feltwise.odds.range_text import parse_range, range_text
from feltwise.odds.ranges import Range
from feltwise.rules.actions import Seat
from feltwise.rules.errors import Refused
from feltwise.rules.hand import Hand
from feltwise.solver.combos import combos_of
from feltwise.solver.starting_classes import starting_classes
from feltwise.solver.weights import Floats, total
from feltwise.teach.study.study import Lock, Study
from feltwise.teach.study.typed import share_of_hands

Ranges = Mapping[Seat, Floats]
_TRACE = np.float32(0.005)  # of the fullest hand: any less would cost memory and change nothing
HERO = np.float32(0.003)  # so that a hand outside the range is solved too
_FAINT = 0.05


def opening(study: Study, hand: Hand, before: Ranges | None, typed: Mapping[Seat, str]) -> Ranges:
    """As a street begins, from the ranges that ended the last one."""
    variant, found = hand.setup.variant, {}
    combos = combos_of(variant)
    for seat in hand.betting.live:
        if seat in typed:
            weights = _typed(typed[seat], hand)
        elif before is None:
            raise InvalidRange(_("Each player needs a range."))
        else:
            weights = _spread(before[seat], hand) if len(hand.board) == 3 else before[seat]
        weights = weights * combos.possible(hand.board)
        if not weights.any():
            raise InvalidRange(_("A range has no hand that can be held on this board."))
        if seat not in typed and not variant.must_use:
            weights = in_sight(weights * (weights >= _TRACE * weights.max()), weights)
        if seat == study.hero and len(study.hole) == 2:  # with its like, to keep the suits alike
            like = combos.weights_of(Range(variant).painted([HandClass.of(study.hole)]))
            weights = np.maximum(weights, HERO * like * combos.possible(hand.board))
        found[seat] = weights
    return found


def in_sight(weights: Floats, otherwise: Floats) -> Floats:
    """A range that has all but vanished is drawn larger, and one that has is left as it was."""
    if not (fullest := weights.max()):
        return otherwise
    return weights / fullest if fullest < _FAINT else weights


def _spread(held: Floats, hand: Hand) -> Floats:
    variant = hand.setup.variant
    dealt = {0: held * starting_classes(variant).frequency}
    weights = combos_of(variant).spread(dealt, hand.board[:3])[0]
    # Rounded, as a hair's difference would keep suits apart that play alike.
    scaled: Floats = weights * (held.max() / (weights.max() or 1))
    return scaled.round(4)


def _typed(text: str, hand: Hand) -> Floats:
    variant = hand.setup.variant
    if not variant.must_use:
        return combos_of(variant).weights_of(parse_range(text, variant))
    classes = starting_classes(variant)
    best = classes.ends - classes.frequency < share_of_hands(text)
    return _spread(best.astype(np.float32), hand)


def as_typed(weights: Floats, hand: Hand) -> str:
    """A street's opening range, to edit. A hand that the board rules out goes with its like."""
    variant = hand.setup.variant
    combos = combos_of(variant)
    if variant.must_use:
        anyone = _spread(np.ones_like(starting_classes(variant).frequency), hand)
        share = total(weights) / total(anyone * combos.possible(hand.board))
        return f"{min(100, max(1, round(100 * share)))}%"
    held = combos.range_of(weights.astype(np.float64).round(2))
    filled = dict(held.weights)
    for cell in {HandClass.of(hole) for hole in held.weights}:
        free = {filled.get(hole, 0) for hole in cell.combos if not set(hole) & set(hand.board)}
        if len(free) == 1:
            filled |= dict.fromkeys(cell.combos, free.pop())
    return range_text(Range(variant, filled))


def shares_of(lock: Lock, places: int) -> Floats:
    """At [move, place]; a hand that is free has none."""
    if len(lock.shares) != len(lock.moves) * places:
        raise Refused(_("A lock of this spot is damaged: unlock it."))
    shares = np.frombuffer(lock.shares, np.uint8).reshape(-1, places).astype(np.float32)
    whole: Floats = shares / np.maximum(shares.sum(axis=0), 1)
    return whole


def locked(shares: Floats, lock: Lock | None) -> Floats:
    if lock is None:
        return shares
    fixed = shares_of(lock, shares.shape[1])
    return np.where(fixed.any(axis=0), fixed, shares)
