"""A stored grade with its hand, in the words of a row in a list."""

from dataclasses import dataclass
from typing import Self

from feltwise.base.language import _
from feltwise.records.grades import Facing, GradeRow
from feltwise.records.record import Record, Unreadable
from feltwise.rules.cards import Cards
from feltwise.rules.events import Acted
from feltwise.rules.seat_view import SeatView
from feltwise.teach.coach.basics import held
from feltwise.teach.coach.holding import holding
from feltwise.teach.coach.learner import Learner
from feltwise.teach.review.grades import grade_at, hero_turns
from feltwise.teach.review.remarks import remark
from feltwise.teach.stepping.recorded_table import names_of
from feltwise.words.actions import does, move_name
from feltwise.words.amounts import Amounts
from feltwise.words.grades import facing_label
from feltwise.words.hand_parts import position_label, street_label
from feltwise.words.voice import Voice


@dataclass(frozen=True)
class Moment:
    record: Record
    row: GradeRow
    view: SeatView  # just before the decision
    done: Acted
    voice: Voice

    @classmethod
    def of(cls, record: Record, row: GradeRow, in_big_blinds: bool) -> Self:
        """Raises `Unreadable`."""
        if not (turn := hero_turns(record).get(row.at)):
            raise Unreadable(_("The hand has changed since it was graded."))
        hand, done = turn
        amounts = Amounts(hand.setup.min_bet if in_big_blinds else None, record.units)
        voice = Voice(names_of(record), amounts.text, record.hero)
        return cls(record, row, SeatView.of(hand, done.seat), done, voice)

    @property
    def hole(self) -> Cards:
        return tuple(sorted(self.view.hole, reverse=True))

    def spot(self, *, in_full: bool = False) -> str:
        """`River · BTN · Pot 240 · Facing a bet of 150`."""
        kind, hand, chips = self.row.kind, self.view.hand, self.voice.chips
        faced, seat = facing_label(kind.facing, kind.street), self.done.seat
        if kind.facing is Facing.ALL_IN and hand.betting.reach(seat) <= hand.betting.bet:
            faced = _("Your last {chips} to call").format(chips=chips(hand.stacks[seat]))
        elif kind.facing in (Facing.BET, Facing.ALL_IN):
            faced = _("{facing} of {bet}").format(facing=faced, bet=chips(hand.betting.bet))
        elif kind.facing in (Facing.RAISE, Facing.THREE_BET, Facing.FOUR_BET):
            faced = _("{facing} to {bet}").format(facing=faced, bet=chips(hand.betting.bet))
        pot = _("Pot {chips}").format(chips=chips(hand.to_win(seat)))
        position = position_label(kind.position, in_full=in_full)
        return " · ".join([street_label(kind.street), position, pot, faced])

    def where(self, *, in_full: bool = False) -> str:
        spot = self.spot(in_full=in_full)
        number = _("Hand {number}").format(number=self.record.hand_id[:30])
        return f"{spot} · {number}" if self.record.hand_id else spot

    @property
    def played(self) -> str:
        """`You call 150. Better: fold`."""
        action, row = does(self.done, self.voice), self.row
        if not row.verdict.fault:
            return action
        better = _("another size") if row.best is row.played else move_name(row.best)
        return _("{played}. Better: {best}").format(played=action, best=better)

    def played_with(self, learner: Learner) -> str:
        """`You call 150, holding ace high`."""
        hand = self.view.hand
        named = holding(hand.setup.variant, self.view.hole, hand.board).name
        named = held(self.view) if learner.beginner else named
        return _("{action}, holding {hand}").format(action=does(self.done, self.voice), hand=named)

    def reason(self, learner: Learner) -> str:
        """The coach thinks again, which is slow. Empty if it now sees the decision otherwise."""
        grade = grade_at(self.record, self.row.at)
        agrees = grade and (grade.verdict, grade.row.best) == (self.row.verdict, self.row.best)
        return remark(grade, self.voice, learner) if grade and agrees else ""
