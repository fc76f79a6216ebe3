"""Grading the player's past decisions, each on what could be known at the time."""

import logging
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from feltwise.bots.advice import Advice, Choice
from feltwise.records.database.sources import OWN_SITE
from feltwise.records.grades import GradeRow, SpotKind, Verdict
from feltwise.records.record import Record
from feltwise.rules.actions import Seat
from feltwise.rules.cards import UNKNOWN
from feltwise.rules.events import Acted, Event, HoleDealt, Move
from feltwise.rules.hand import Hand
from feltwise.rules.prizes import PAYOUT_PERCENTS
from feltwise.rules.retelling import holes_dealt, steps, wager_of
from feltwise.rules.seat_view import SeatView
from feltwise.teach.coach import analysis
from feltwise.teach.review.scale import Scale
from feltwise.teach.review.spots import kind_of_spot

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Judgement:
    """Of one decision, whether in a stored hand or in the trainer."""

    view: SeatView  # just before the decision
    done: Acted
    advice: Advice

    @property
    def at(self) -> int:
        """How many of the hand's events came before."""
        return len(self.view.hand.events)

    @property
    def scale(self) -> Scale:
        return Scale(self.view.hand, self.advice)

    @property
    def played(self) -> Choice:
        nearest = self.advice.nearest(self.done)
        assert nearest is not None
        return nearest

    @cached_property
    def verdict(self) -> Verdict:
        return self.scale.verdict(self.played)

    @property
    def cost(self) -> float:
        """In big blinds. 0 but for a fault."""
        return self.scale.cost(self.played)

    @property
    def kind(self) -> SpotKind:
        return kind_of_spot(self.view.hand, self.done.seat)

    @property
    def routine(self) -> bool:
        """A right fold before the flop, with no chip put in by choice."""
        hand = self.view.hand
        first_turn = not hand.board and hand.betting.bet_last_faced[self.done.seat] is None
        return first_turn and self.done.move is Move.FOLD and not self.verdict.fault

    @property
    def row(self) -> GradeRow:
        hand, scale, played = self.view.hand, self.scale, self.played
        return GradeRow(
            self.at,
            self.verdict,
            self.cost,
            hand.pot / hand.setup.min_bet,
            self.kind,
            self.done.move,
            self.advice.best.acted.move,
            0.0 if self.routine else scale.merit(played),
            None if self.routine else scale.accuracy(played),
        )


@dataclass(frozen=True)
class Grade(Judgement):
    record: Record


def hero_turns(record: Record) -> dict[int, tuple[Hand, Acted]]:
    """By its `at`, each bet, check, call and fold that the hero chose, with the hand before it."""
    if (hero := record.hero) is None:
        return {}
    events = [_known_to(hero, record.hand, event) for event in record.hand.events]
    return {
        at: (hand, done)
        for at, (done, hand) in enumerate(
            zip(events, steps(record.hand.setup, events), strict=False)
        )
        if isinstance(done, Acted)
        and done.seat == hero == hand.betting.to_act
        and not record.was_automatic(at)
    }


def _known_to(hero: Seat, whole: Hand, event: Event) -> Event:
    """The hero saw at the deal the cards that a record may give only at the showdown."""
    if not (isinstance(event, HoleDealt) and UNKNOWN in event.holes[hero]):
        return event
    return HoleDealt((*event.holes[:hero], holes_dealt(whole)[hero], *event.holes[hero + 1 :]))


def gradable(record: Record) -> bool:
    """Whether the record says whose hand it is, and what they could see at each turn."""
    turns = hero_turns(record).values()
    hidden = any(UNKNOWN in (*hand.holes[done.seat], *hand.board) for hand, done in turns)
    return record.hero is not None and not hidden


def prizes_of(record: Record) -> tuple[int, ...]:
    """Known only for our own tournaments. Before hands held them, they went by the seats."""
    if not (facts := record.tournament):
        return ()
    usual = PAYOUT_PERCENTS.get(record.table_size or 0, ()) if record.site == OWN_SITE else ()
    return facts.prizes or usual


def decisions(record: Record) -> list[int]:
    """The `at` of each of the hero's turns, if they can be graded. It solves nothing."""
    return list(hero_turns(record)) if gradable(record) else []


def grade_at(record: Record, at: int) -> Grade | None:
    """Of one of the `decisions`, which always gets the same grade. None if the coach fails."""
    hand, done = hero_turns(record)[at]
    found = judged(SeatView.of(hand, done.seat), done, record.players, prizes_of(record))
    return Grade(found.view, done, found.advice, record) if found else None


def judged(
    view: SeatView, done: Acted, players: tuple[str, ...], prizes: tuple[int, ...]
) -> Judgement | None:
    """None if the coach fails."""
    try:
        turn = analysis.turn_for(view, players, prizes)
        advice = analysis.adviser().advise(turn, also=wager_of(done))
        assert advice.nearest(done)
    except Exception:  # one odd hand must not end the review of thousands
        log.exception("The coach failed to grade a decision")
        return None
    return Judgement(view, done, advice)


def grades(record: Record) -> Iterator[Grade | None]:
    """Each holds its ranges, which are bulky: of many hands, keep the rows."""
    return (grade_at(record, at) for at in decisions(record))


def rows(record: Record) -> Iterator[GradeRow]:
    """Each is worked out as it is asked for."""
    return (grade.row for grade in grades(record) if grade)
