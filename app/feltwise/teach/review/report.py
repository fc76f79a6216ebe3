"""What a report tells of a session, or of any other stored hands."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import fsum
from pathlib import Path
from typing import NamedTuple, Self

from feltwise.game.intervals import Sample
from feltwise.records.database import grades
from feltwise.records.database.grades import Coverage, GradeTotals, StoredGrade
from feltwise.records.database.search import Search
from feltwise.records.statistics.hands import ResultSeries
from feltwise.teach.review.leaks import Habit, habit
from feltwise.teach.review.rating import Interval, rating

FEWEST_FOR_A_RATE = 20  # hands; one bad call in two would read as thousands of blinds in 100
MOST_LISTED = 500  # decisions
MOST_FOR_A_HABIT = 20_000  # beyond any session, and a matter for Leaks
RATED_OVER = 300  # decisions, made up of whole sessions


class NetResult(NamedTuple):
    """Sums of money are in hundredths, and mean nothing over several sources."""

    hands: int
    net: int
    net_big_blinds: float
    all_ins: int  # that were paid otherwise than by their equity
    luck: int  # what those paid over their equity. What opponents give away is no part of it
    luck_big_blinds: float

    @classmethod
    def of(cls, results: ResultSeries) -> Self:
        hands = list(zip(results.nets, results.adjusted, results.big_blinds, strict=True))
        lucky = [(net - fair, blind) for net, fair, blind in hands if net != fair]
        return cls(
            len(hands),
            sum(results.nets),
            fsum(net / blind for net, _fair, blind in hands),
            len(lucky),
            sum(luck for luck, _blind in lucky),
            fsum(luck / blind for luck, blind in lucky),
        )


@dataclass(frozen=True)
class Decisions:
    """As far as they have been graded."""

    coverage: Coverage
    totals: GradeTotals
    costliest: Sequence[StoredGrade]
    in_order: Sequence[StoredGrade]
    best: StoredGrade | None
    habit: Habit | None

    @classmethod
    def of(cls, folder: Path, search: Search, version: int) -> Self:
        coverage, totals = grades.coverage(folder, search, version), grades.totals(folder, search)
        few = totals.decisions <= MOST_FOR_A_HABIT
        every = grades.stored_grades(folder, search, MOST_FOR_A_HABIT if few else MOST_LISTED)
        return cls(
            coverage,
            totals,
            grades.costliest(folder, search, MOST_LISTED),
            every[:MOST_LISTED],
            next(iter(grades.finest(folder, search, 1)), None),
            habit(every) if few else None,
        )


def lost_per_100(cost: float, coverage: Coverage) -> float | None:
    """In big blinds, over the hands that have been graded, unless they are too few for a rate."""
    return 100 * cost / coverage.graded if coverage.graded >= FEWEST_FOR_A_RATE else None


def recent(sessions: Sequence[Sample]) -> Sample:
    """The accuracies that the rating rests on after the last of these sessions."""
    taken = Sample()
    for each in reversed(sessions):
        if taken.count < RATED_OVER:
            taken += each
    return taken


def ratings(sessions: Sequence[Sample]) -> list[Interval]:
    """After each session that has a graded decision, from the first that gives a rating."""
    graded = [each for each in sessions if each.count]
    after_each = (rating(recent(graded[:count])) for count in range(1, len(graded) + 1))
    return [each for each in after_each if each]
