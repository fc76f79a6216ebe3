"""Turning "he never raises" into the shares that a lock holds."""

import numpy as np

from feltwise.odds.grid import HandClass
from feltwise.odds.range_text import parse_range
from feltwise.solver.weights import Floats, dot, total
from feltwise.teach.charts.chart import Chart
from feltwise.teach.charts.hands import Mask
from feltwise.teach.study import ranges
from feltwise.teach.study.study import Lock, LockRule, Study
from feltwise.teach.study.walk import StudiedDecision
from feltwise.teach.study.wording import kind_key

_NOTHING = 1e-9


def with_rule(
    study: Study, found: StudiedDecision, chart: Chart, rule: LockRule, adapt: bool
) -> Study:
    """On top of any lock that the open decision has. The other hands, and the player's earlier
    decisions on the street, keep the play that is shown, unless they may `adapt`."""
    strategy, before = found.strategy, study.lock_after(study.path)
    assert strategy
    shares, values, places = strategy.shares.copy(), strategy.values(), len(strategy.groups)
    named = _places(chart, rule, places) & shares.any(axis=0)
    chosen = np.isin(np.arange(len(shares)), rule.moves)
    for moves, share in ((chosen, rule.share), (~chosen, 1 - rule.share)):
        cells = np.ix_(moves, named)
        shares[cells] = _shared_out(share, shares[cells], values[cells])
    if before and before.moves != strategy.moves:
        before = None
    if adapt:
        shares *= named | (ranges.shares_of(before, places).any(axis=0) if before else False)
    rules = (*before.rules, rule) if before else (rule,)
    earlier = tuple(
        Lock(path, each.moves, _stored(each.shares), ())
        for path, each in found.earlier
        if each.moves[0].seat == chart.seat and not adapt
    )
    return study.locked(Lock(study.path, strategy.moves, _stored(shares), rules, earlier))


def _stored(shares: Floats) -> bytes:
    return np.rint(255 * shares).astype(np.uint8).tobytes()


def _shared_out(share: float, now: Floats, values: Floats) -> Floats:
    """Among some of each hand's moves. What they gain goes to the best of them."""
    had, best = now.sum(axis=0), np.arange(len(now))[:, None] == values.argmax(axis=0)
    less = now * share / np.maximum(had, _NOTHING)
    shares: Floats = np.where(had > share, less, now + (share - had) * best)
    return shares


def frequencies(study: Study, found: StudiedDecision, chart: Chart) -> list[float]:
    """How often the whole range makes each move, under the open decision's lock."""
    assert found.strategy
    shares = ranges.locked(found.strategy.shares, study.lock_after(study.path))
    by_hand = shares.take(chart.listed.places, axis=1)
    return [dot(chart.held, each) / total(chart.held) for each in by_hand]


def _places(chart: Chart, rule: LockRule, count: int) -> Mask:
    """A starting class is taken whole, if most of its hands are named."""
    named = chart.listed.room > 0
    if rule.kind:
        named = next(mask for kind, mask in chart.kinds.items() if kind_key(kind) == rule.kind)
    elif rule.cells:
        cells = set(map(HandClass.of, parse_range(rule.cells, chart.variant).weights))
        named = np.any([chart.cell_mask(cell) for cell in cells], axis=0)
    places = chart.listed.places
    most: Mask = 2 * np.bincount(places, named, count) > np.bincount(places, minlength=count)
    return most
