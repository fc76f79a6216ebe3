from random import Random

import pytest

from feltwise.game.intervals import Sample
from feltwise.records.database.grades import GradeTotals, StoredGrade
from feltwise.records.database.search import Spots
from feltwise.records.grades import Facing, GradeRow, PotType, SpotKind, Verdict
from feltwise.records.statistics.hands import ResultSeries
from feltwise.rules.events import Move, Street
from feltwise.rules.positions import Position
from feltwise.teach.review.leaks import Leak, habit, leaks
from feltwise.teach.review.rating import rating
from feltwise.teach.review.report import RATED_OVER, NetResult, ratings
from feltwise.words.habit import habit_title

RIVER = SpotKind(Street.RIVER, Position.BUTTON, PotType.RAISED, Facing.BET)
OPENING = SpotKind(Street.PREFLOP, Position.BUTTON, PotType.UNOPENED, Facing.NOTHING)


def graded(kind, played, best, times=1, cost=1.0):
    verdict, cost = (Verdict.BEST, 0) if played is best else (Verdict.MISTAKE, cost)
    return [StoredGrade(1, GradeRow(0, verdict, cost, 1, kind, played, best, 0, 1))] * times


def totals(cost, faults, decisions):
    return GradeTotals(cost, verdicts=(decisions - faults, 0, 0, faults, 0))


@pytest.mark.parametrize(("bad", "good", "named"), [(2, 0, 0), (3, 0, 1), (3, 3, 0), (6, 6, 1)])
def test_a_habit_takes_enough_faults_among_few_enough_calls(bad, good, named):
    calls = graded(RIVER, Move.CALL, Move.FOLD, bad) + graded(RIVER, Move.CALL, Move.CALL, good)
    found = habit(calls + graded(RIVER, Move.FOLD, Move.FOLD, 8))
    assert bool(found) == named
    if found:
        assert habit_title(found.spots, found.move) == "You call too often on the river"
        assert (found.cost, len(found.chances)) == (bad, bad + good)


def test_a_spot_that_is_too_rare_for_a_leak_is_too_rare_for_a_habit():
    assert [bool(habit(graded(RIVER, Move.CALL, Move.FOLD, n))) for n in (9, 10)] == [False, True]


def test_right_folds_do_not_hide_tight_play_and_the_costlier_habit_is_named():
    folds = graded(OPENING, Move.FOLD, Move.FOLD, 60) + graded(OPENING, Move.FOLD, Move.RAISE, 8)
    assert habit(folds).move is Move.FOLD
    found = habit(folds + graded(OPENING, Move.CALL, Move.FOLD, 5, cost=2))
    assert habit_title(found.spots, found.move) == "You limp too often"


def test_a_player_who_slips_at_random_is_seldom_told_of_a_habit():
    luck, moves = Random(1), [Move.FOLD, Move.CALL, Move.RAISE]
    kinds = [RIVER._replace(street=s, facing=f) for s in Street for f in (Facing.BET, Facing.RAISE)]

    def session():
        for best in luck.choices(moves, k=150):
            played = (
                luck.choice([m for m in moves if m is not best]) if luck.random() < 0.08 else best
            )
            yield from graded(luck.choice(kinds), played, best)

    assert sum(habit(session()) is not None for _ in range(200)) <= 10


def test_leaks_are_grouped_by_the_parts_asked_for_and_ranked_by_cost():
    by_kind = {
        OPENING: totals(5, 9, 20),
        RIVER: totals(4, 1, 2),
        RIVER._replace(position=Position.BIG_BLIND): totals(3, 1, 4),
        RIVER._replace(street=Street.TURN): totals(0, 0, 9),
    }
    assert leaks(by_kind, ["street"]) == [
        Leak(Spots(Street.RIVER), totals(7, 2, 6)),
        Leak(Spots(Street.PREFLOP), totals(5, 9, 20)),
    ]


@pytest.mark.parametrize(("faults", "met", "sure"), [(3, 3, 0), (9, 20, 1), (20, 200, 0)])
def test_a_leak_is_a_pattern_only_if_its_sample_says_so(faults, met, sure):
    assert Leak(Spots(), totals(1, faults, met)).established == sure


def test_luck_is_only_what_all_ins_paid_beside_their_equity():
    results = ResultSeries([5_000, -1_000, 400], [5_000, 600, 100], [100, 100, 200])
    assert NetResult.of(results) == (3, 4_400, 42, 2, -1_300, -14.5)


def test_the_rating_forgets_old_sessions_and_passes_over_ungraded_ones():
    few, poor, sound = Sample(5, 5, 5), Sample(100, 50, 50), Sample(RATED_OVER, 290, 290)
    assert ratings([few, poor, Sample(), sound]) == [rating(few + poor), rating(sound)]
