"""Which hands are worth asking about at one decision.

Dealt as they fall, most are plain folds or checks. So the kind of answer is drawn first, and then a
hand that has it, the likelier the nearer its next best kind comes.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from random import Random

import numpy as np
from numpy.typing import NDArray

from feltwise.bots.advice import Advice
from feltwise.rules.events import Acted, Move
from feltwise.solver.strategy import Strategy
from feltwise.solver.weights import Doubles, Floats, total
from feltwise.teach.training.line import RangedLine, drawn

FOLDS, STAYS, BETS = range(3)  # the kinds of answer
_FEW, _PLENTY = 0.015, 0.25  # of a range, which has one kind as its answer
# How fast a hand's chance falls with its rank by that gap. Most folds are plainer than most calls.
# Before the flop everyone knows the best hands and the worst, so it keeps nearer to the edge.
_STEEPNESS = {FOLDS: 10, STAYS: 2, BETS: 2.5}, {FOLDS: 4, STAYS: 1.3, BETS: 1.3}
_CLOSE_ONLY = 10
_AT_ODDS, _CLOSE = 0.015, 0.03  # of the pot
_SLIGHT, _CLEAR = 0.007, 0.02  # gaps, as shares of the pot
_LOPSIDED = 0.52  # of a round so far, at which one kind of answer has been right
_TOSS_UPS = 0.25, 0.01  # their weight: as a rule, and in a lopsided round
_HOPELESS = 0.12  # of the pot: what a check is worth at most, to a hand that may bluff
_HANDS_TRIED = 5


def kind_of(move: Acted) -> int:
    return BETS if move.move.aggressive else FOLDS if move.move is Move.FOLD else STAYS


def is_close(advice: Advice, pot: int) -> bool:
    """Whether some other kind of action is near the best. The error alone may be a tenth of the
    pot, which no player would call close."""
    best = advice.best
    others = (each for each in advice.choices if kind_of(each.acted) != kind_of(best.acted))
    near = (each for each in others if best.value - each.value <= _CLOSE * pot)
    return not all(map(best.clearly_beats, near))


def is_at_odds(advice: Advice, pot: int) -> bool:
    """Whether the usual play is shown as worth less than another. That is within the error, but a
    question whose shares say one thing and whose values say another teaches nothing."""
    return max(each.value for each in advice.choices) - advice.best.value > _AT_ODDS * pot


class HandPicker:
    """For one round. It leans toward the kinds of answer that have been right least."""

    def __init__(self, luck: Random, close_only: bool) -> None:
        self._luck, self.close_only = luck, close_only
        self._right: Counter[int] = Counter()
        self._asked = 0

    def note(self, right: Iterable[Acted]) -> None:
        """Of a decision that has been dealt."""
        self._right.update(set(map(kind_of, right)))
        self._asked += 1

    def hands(
        self, line: RangedLine, strategy: Strategy, bluffs: bool = False, any_spot: bool = False
    ) -> Iterator[int]:
        """A few of the dealt hands; none where nearly all play alike, unless `any_spot` will do."""
        kinds = np.array([kind_of(move) for move in strategy.moves])
        shares = line.by_hand(strategy.played, strategy.groups)
        values = line.by_hand((strategy.likely_values or strategy.values)(), strategy.groups)
        held = line.ranges[line.you]
        if bluffs:
            held = held * (values[0] < _HOPELESS * line.hand.pot)
        offered = sorted(set(kinds.tolist()))
        often = np.array([shares[kinds == kind].sum(axis=0) for kind in offered])
        worth = np.array([values[kinds == kind].max(axis=0) for kind in offered])
        gaps = np.ptp(np.sort(worth, axis=0)[-2:], axis=0)
        if line.hand.board and offered[:2] == [FOLDS, STAYS]:
            # Any hopeless hand bluffs about as well as it folds, but only a call could tempt it.
            gaps = np.where(often.argmax(axis=0) == 0, np.abs(worth[0] - worth[1]), gaps)
        telling = self._telling(gaps / line.hand.pot, often.max(axis=0) > 1 - 1e-3)
        groups, chances, usual = [], [], _STEEPNESS[bool(line.hand.board)]
        for place, kind in enumerate(offered):
            own = held * (often.argmax(axis=0) == place)
            if own.any() and (share := total(own) / total(held)) >= _FEW:
                steepness = _CLOSE_ONLY if self.close_only else usual[kind]
                groups.append(own * telling * np.exp(-steepness * _ranks(own, gaps)))
                chances.append(min(share, _PLENTY) ** 0.5 / (2 + self._right[kind]) ** 2)
        if len(groups) > 1 or (groups and any_spot):
            for weights in self._luck.choices(groups, chances, k=_HANDS_TRIED):
                yield drawn(weights, self._luck)

    def _telling(self, gaps: Floats, unmixed: NDArray[np.bool_]) -> Doubles:
        """Toss-ups are fewer than they would be, and nearly stop while one answer does too well."""
        lopsided = max(self._right.values(), default=0) > _LOPSIDED * self._asked
        if self.close_only and not lopsided:
            return np.ones(len(gaps))
        slight = unmixed & (gaps > _SLIGHT)
        told = np.select([unmixed & (gaps > _CLEAR), slight], [1, 0.5], _TOSS_UPS[lopsided])
        return np.where(self.close_only & (gaps > _CLOSE), _TOSS_UPS[True], told)


def _ranks(held: Floats, gaps: Floats) -> Doubles:
    """For each hand, the share of the range whose gap is no wider."""
    order, ranks = gaps.argsort(kind="stable"), np.empty(len(gaps))
    ranks[order] = held[order].cumsum(dtype=np.float64) / total(held)
    return ranks
