"""Grading the player's past decisions, each on what could be known at the time."""

import logging
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto

from feltwise.base.language import N_, _, capitalised
from feltwise.bots.advice import OFTEN, Advice, Choice
from feltwise.records.database.sources import OWN_SITE
from feltwise.records.record import Record
from feltwise.rules.cards import UNKNOWN
from feltwise.rules.events import Acted, HoleDealt
from feltwise.rules.prizes import PAYOUT_PERCENTS
from feltwise.rules.retelling import before_each, wager_of
from feltwise.rules.seat_view import SeatView
from feltwise.teach.coach import analysis
from feltwise.teach.coach.facts import DecisionFacts, rough
from feltwise.teach.coach.hint import values
from feltwise.teach.coach.reasons import reason, worded
from feltwise.teach.explanations.explanation import Explanation, Subject
from feltwise.words.actions import choice, doing
from feltwise.words.numbers import numeral
from feltwise.words.voice import Voice

MOST_HANDS = 500
_MUCH_THE_SAME_SIZE = 0.25  # of the strategy's own

log = logging.getLogger(__name__)


class Verdict(Enum):
    BEST = auto()
    MIXED = auto()
    CLOSE = auto()
    MISTAKE = auto()


VERDICT_NAMES = {
    Verdict.BEST: N_("The coach's choice"),
    Verdict.MIXED: N_("Often played"),
    Verdict.CLOSE: N_("Not clearly worse"),
    Verdict.MISTAKE: N_("Mistake"),
}
_SUMMARIES = {
    Verdict.BEST: N_("{played} is what the coach would do."),
    Verdict.MIXED: N_("The coach does this, or much the same, {share} of the time."),
    Verdict.CLOSE: N_("The figures cannot show that {played} is worse than {best}."),
    Verdict.MISTAKE: N_("On average, {played} gives up about {cost} to {best}."),
}


@dataclass(frozen=True)
class Grade:
    record: Record
    view: SeatView  # just before the decision
    done: Acted
    advice: Advice

    @property
    def at(self) -> int:
        """How many of the hand's events came before."""
        return len(self.view.hand.events)

    @property
    def played(self) -> Choice:
        nearest = self.advice.nearest(self.done)
        assert nearest is not None
        return nearest

    @property
    def share(self) -> float:
        """How often the strategy does this, or much the same."""
        done = self.done
        sizes = ((each.acted.to, each.share) for each in self.advice.of_kind(done.move))
        return sum(share for to, share in sizes if abs(to - done.to) <= _MUCH_THE_SAME_SIZE * to)

    @property
    def verdict(self) -> Verdict:
        if self.played is self.advice.best:
            return Verdict.BEST
        if self.share >= OFTEN:
            return Verdict.MIXED
        return Verdict.MISTAKE if self.advice.best.clearly_beats(self.played) else Verdict.CLOSE

    @property
    def cost(self) -> float:
        """In big blinds, so that hands in any money can be compared. 0 but for a mistake."""
        if self.verdict is not Verdict.MISTAKE:
            return 0.0
        return (self.advice.best.value - self.played.value) / self.view.hand.setup.min_bet


def gradable(record: Record) -> bool:
    """Whether the record says whose hand it is, and what they could see."""
    if record.hero is None:
        return False
    deals = record.hand.events_of(HoleDealt)
    seen = (*record.hand.board, *(card for deal in deals for card in deal.holes[record.hero]))
    return UNKNOWN not in seen


def prizes_of(record: Record) -> tuple[int, ...]:
    """Known only for our own tournaments: no hand history gives them."""
    ours = record.tournament is not None and record.site == OWN_SITE
    return PAYOUT_PERCENTS.get(record.table_size or 0, ()) if ours else ()


def grades(record: Record) -> Iterator[Grade | None]:
    """Of the hero's bets, checks, calls and folds, in a hand that is `gradable`. None stands for
    a decision that the coach failed on."""
    for hand, done in before_each(record.hand):
        if not (isinstance(done, Acted) and done.seat == record.hero == hand.betting.to_act):
            continue
        view = SeatView.of(hand, record.hero)
        try:
            turn = analysis.turn_for(view, record.players, prizes_of(record))
            advice = analysis.adviser().advise(turn, also=wager_of(done))
            assert advice.nearest(done)
        except Exception:  # one odd hand must not end the review of hundreds
            log.exception("The coach failed to grade a decision in %s", record.source)
            yield None
        else:
            yield Grade(record, view, done, replace(advice, ranges={}))  # they are bulky


def blinds(amount: float) -> str:
    return _("{count} BB").format(count=numeral(max(amount, 0.1), 0 if amount >= 100 else 1))


def headline(grade: Grade, voice: Voice) -> str:
    """`Call 60. Better: fold`."""
    played = capitalised(choice(grade.done, voice.chips))
    if grade.verdict is Verdict.MISTAKE:
        return f"{played}. Better: {choice(grade.advice.best.acted, voice.chips)}"
    return played


def remark(grade: Grade, voice: Voice) -> str:
    """The case for the better action, or for the one played if it was sound."""
    sound = grade.verdict in (Verdict.BEST, Verdict.MIXED)
    spot = DecisionFacts(grade.view, grade.advice, voice)
    case = grade.done if sound else grade.advice.best.acted
    why = reason(spot, case)
    line = worded(spot, case, why)
    if grade.verdict is Verdict.CLOSE:
        prefers = _("The coach prefers {action}. {reason}")
        return prefers.format(action=doing(case, voice.chips), reason=line)
    bluffed = not sound and grade.done.move.aggressive and spot.weak
    if bluffed and not (case.move.aggressive or spot.unraised or why.weighs_a_bluff):
        return _("{reason} A bluff does not get enough folds.").format(reason=line)
    return line


def explanation(grade: Grade, voice: Voice) -> Explanation:
    prizes = prizes_of(grade.record)
    played, best = doing(grade.done, voice.chips), doing(grade.advice.best.acted, voice.chips)
    summary = _(_SUMMARIES[grade.verdict]).format(
        played=played, best=best, share=rough(grade.share), cost=blinds(grade.cost)
    )
    text = f"{capitalised(summary)} {remark(grade, voice)}"
    if grade.record.tournament and not prizes:
        text += " The prizes are unknown, so this counts chips alone."
    figure = values(DecisionFacts(grade.view, grade.advice, voice), bool(prizes), grade.played)
    title = _(VERDICT_NAMES[grade.verdict])
    return Explanation(Subject.GRADE, title, text, figure=figure, basis=grade.advice.basis)
