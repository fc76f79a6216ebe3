"""One hand's decisions, each with all that the coach has to say of it."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from feltwise.records.record import Record
from feltwise.teach.coach.analysis import TurnAnalysis, analysis_from, turn_for
from feltwise.teach.coach.basics import what_you_hold
from feltwise.teach.coach.briefing import briefing
from feltwise.teach.coach.learner import Learner
from feltwise.teach.explanations.coaching import explain
from feltwise.teach.explanations.explanation import Explanation, Subject
from feltwise.teach.review.grades import Grade, decisions, grade_at, prizes_of
from feltwise.teach.review.remarks import explanation, headline
from feltwise.words.voice import Voice


class Annotation(NamedTuple):
    grade: Grade
    analysis: TurnAnalysis

    def cards(self, voice: Voice, learner: Learner) -> list[Explanation]:
        """The verdict with its values and its reason, the ranges, and then the other figures."""
        grade = self.grade
        verdict = replace(explanation(grade, voice, learner), title=headline(grade, voice))
        if learner.beginner:
            return [verdict, what_you_hold(grade.view, voice, learner)]
        plain = [each for each in explain(grade.view, voice) if each.topic is not Subject.TURN]
        figures = briefing(plain, grade.view, voice, self.analysis, learner)
        figures.sort(key=lambda each: each.topic is not Subject.RANGE)
        return [verdict, *figures]


def open_to_review(record: Record) -> dict[int, Record]:
    """By each decision's `at`, the record with its maker as the hero. With no hero, these are the
    decisions of everyone whose cards are known."""
    seats = record.hand.setup.seats if record.hero is None else [record.hero]
    as_each = (replace(record, hero=seat) for seat in seats)
    return dict(sorted((at, each) for each in as_each for at in decisions(each)))


def annotations(wanted: dict[int, Record], first: int) -> Iterator[tuple[int, Annotation | None]]:
    """From the decision at `first`, or the next. None where the coach fails."""
    for at in sorted(wanted, key=lambda at: (at < first, at)):
        record = wanted[at]
        if grade := grade_at(record, at):
            turn = turn_for(grade.view, record.players, prizes_of(record))
            yield at, Annotation(grade, analysis_from(turn, grade.advice))
        else:
            yield at, None
