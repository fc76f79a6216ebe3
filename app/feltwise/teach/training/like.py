"""The same decision in other suits, and the hands that are like the one that was held."""

from collections.abc import Iterator
from random import Random

import numpy as np

from feltwise.odds.tables import bits
from feltwise.rules.cards import SUITS, Card, Cards
from feltwise.rules.events import Acted
from feltwise.teach.coach.holding import sort_of, unpaired
from feltwise.teach.training.line import RangedLine, drawn
from feltwise.teach.training.mistakes import Fault

# Of all hands, those whose values are nearest to the hand's: before the flop, and after it.
_NEAREST = 0.2, 0.15
_LOOKED_AT, _MOST = 120, 6


def in_other_suits(fault: Fault, luck: Random) -> Fault:
    """No suit stays as it was."""
    order = luck.sample(SUITS, len(SUITS))
    suits = dict(zip(order, order[1:] + order[:1], strict=True))

    def changed(cards: Cards) -> Cards:
        return tuple(Card(card.rank, suits[card.suit]) for card in cards)

    path = tuple(step if isinstance(step, Acted) else changed(step) for step in fault.path)
    return fault._replace(path=path, hole=changed(fault.hole))


def like_hands(line: RangedLine, fault: Fault, luck: Random) -> Iterator[Cards]:
    """Of other ranks, yet described alike and worth about the same, in the learner's range."""
    strategy, hole = line.strategy, fault.hole
    playing = hole[:2] if line.hand.board and fault.setup.variant.discards else hole
    values = strategy.values()
    own = values[:, strategy.place(bits(playing))]
    apart = np.abs(line.by_hand(values, strategy.groups) - own[:, None]).sum(axis=0)
    near = apart <= np.quantile(apart, _NEAREST[bool(line.hand.board)])
    held = line.ranges[line.you] * near
    wanted, found = _sort_of(line, hole), {_ranks(hole)}
    for _look in range(_LOOKED_AT if held.any() else 0):
        other = line.hole(drawn(held, luck))
        if (
            _ranks(other) not in found
            and _sort_of(line, other) == wanted
            and _near(line, hole, other)
        ):
            found.add(_ranks(other))
            yield other
            if len(found) > _MOST:
                return


def _ranks(hole: Cards) -> tuple[int, ...]:
    return tuple(sorted(card.rank for card in hole))


def _sort_of(line: RangedLine, hole: Cards) -> object:
    hand = line.hand
    if not hand.board:
        return len({card.rank for card in hole}), len({card.suit for card in hole})
    variant, hole = hand.setup.variant, hole[: len(hand.holes[line.you])]
    kind, outs = sort_of(variant, hole, hand.board)
    return outs if unpaired(variant, hole, hand.board) else (kind, outs)


def _near(line: RangedLine, hole: Cards, other: Cards) -> bool:
    """Before the flop, a neighbour in the grid."""
    steps = sum(abs(one - two) for one, two in zip(_ranks(hole), _ranks(other), strict=True))
    return bool(line.hand.board) or steps <= len(hole)
