"""A grade in words."""

from feltwise.base.language import _, capitalised, current
from feltwise.bots.advice import OFTEN
from feltwise.records.grades import Verdict
from feltwise.teach.coach.facts import DecisionFacts, rough
from feltwise.teach.coach.faults import why_worse
from feltwise.teach.coach.hint import values
from feltwise.teach.coach.learner import FLUENT, Learner
from feltwise.teach.coach.plain_reasons import advised, plain_fault, plain_reason
from feltwise.teach.coach.reasons import worded
from feltwise.teach.explanations.explanation import Explanation, Subject
from feltwise.teach.review.grades import Grade, Judgement, prizes_of
from feltwise.words.actions import choice, doing
from feltwise.words.grades import verdict_label
from feltwise.words.numbers import numeral
from feltwise.words.voice import Voice

LITTLE = 0.05  # big blinds


def blinds(amount: float) -> str:
    """A cost, which is never known to more than a decimal."""
    return _("{count} BB").format(count=numeral(max(amount, 0.1), 0 if amount >= 100 else 1))


def blinds_lost(cost: float) -> str:
    """`−2.5 BB`, and nothing for none."""
    return f"−{blinds(cost)}" if cost else ""


def blinds_in_words() -> str:
    """For a beginner, wherever amounts are in that unit."""
    text = _("BB is the big blind. Where that is 10 chips, 2.5 BB is 25 chips.")
    return current().notation.examples(text)


def headline(grade: Judgement, voice: Voice) -> str:
    """`Call 60. Better: fold`."""
    played = capitalised(choice(grade.done, voice.chips))
    if not grade.verdict.fault:
        return played
    best = choice(grade.advice.best.acted, voice.chips)
    return _("{played}. Better: {best}").format(played=played, best=best)


def remark(grade: Judgement, voice: Voice, learner: Learner = FLUENT) -> str:
    """The case against the action played, or for it if it was sound."""
    spot, best = DecisionFacts(grade.view, grade.advice, voice), grade.advice.best.acted
    if not learner.reads_ranges:
        return _plain_remark(grade, spot, learner)
    if grade.verdict.fault:
        return why_worse(spot, grade.done)
    if grade.verdict is Verdict.BEST or grade.played.share >= OFTEN:
        return worded(spot, grade.done)
    prefers = _("The coach prefers {action}. {reason}")
    return prefers.format(action=doing(best, voice.chips), reason=worded(spot, best))


def _plain_remark(grade: Judgement, spot: DecisionFacts, learner: Learner) -> str:
    advice, often = advised(spot, learner), not grade.verdict.fault and grade.played.share >= OFTEN
    if grade.verdict is Verdict.BEST or grade.played is advice or often:
        return plain_reason(spot, grade.done, learner)
    best = doing(advice.acted, spot.voice.chips)
    if not grade.verdict.fault:
        return _("That is fine, though the coach leans to {best}.").format(best=best)
    told = _("{best} is better: {reason}.")
    return capitalised(told.format(best=best, reason=plain_fault(spot, grade.done, learner)))


def explanation(grade: Grade, voice: Voice, learner: Learner = FLUENT) -> Explanation:
    if not learner.reads_ranges:
        title = verdict_label(grade.verdict)
        return Explanation(Subject.GRADE, title, remark(grade, voice, learner))
    prizes = prizes_of(grade.record)
    sentences = [summary(grade, voice), remark(grade, voice)]
    if grade.record.tournament and not prizes:
        sentences.append(_("The prizes are unknown, so this counts chips alone."))
    figure = values(DecisionFacts(grade.view, grade.advice, voice), bool(prizes), grade.played)
    title, text = verdict_label(grade.verdict), " ".join(sentences)
    return Explanation(Subject.GRADE, title, text, figure=figure, basis=grade.advice.basis)


def summary(grade: Judgement, voice: Voice) -> str:
    """How the action stands beside the coach's."""
    rival = grade.scale.top if grade.verdict.fault else grade.advice.best
    told = _summary(grade).format(
        played=doing(grade.done, voice.chips),
        best=doing(rival.acted, voice.chips),
        share=rough(grade.played.share),
        cost=blinds(grade.cost),
    )
    return capitalised(told)


def _summary(grade: Judgement) -> str:
    if grade.verdict is Verdict.BEST:
        return _("{played} is what the coach would do.")
    if grade.cost >= LITTLE:
        return _("On average, {played} gives up about {cost} to {best}.")
    if grade.verdict.fault:
        return _("{played} costs little, but sound play does not do it with these cards.")
    return _("The coach does this {share} of the time, and it is worth about as much as {best}.")
