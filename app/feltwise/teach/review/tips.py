"""What a beginner is told of a decision, and the one tip that a hand may draw."""

from collections.abc import Iterable

from feltwise.base.language import _, capitalised
from feltwise.records.grades import Verdict
from feltwise.rules.events import Move
from feltwise.rules.variants import HOLDEM
from feltwise.teach.coach.basics import held
from feltwise.teach.coach.facts import DecisionFacts
from feltwise.teach.coach.learner import Learner
from feltwise.teach.coach.plain_reasons import advised, bluffs, plain_fault
from feltwise.teach.lessons.catalogue import LessonTitle, lesson_about
from feltwise.teach.lessons.subjects import lesson_for
from feltwise.teach.review.grades import Judgement
from feltwise.words.actions import did, doing
from feltwise.words.voice import Voice


def worth_a_tip(hand: Iterable[Judgement]) -> Judgement | None:
    """The costliest clear mistake among one hand's decisions."""
    mistakes = (each for each in hand if each.verdict >= Verdict.MISTAKE)
    own = (each for each in mistakes if not only_missed_a_bluff(each))
    return max(own, key=lambda each: each.cost, default=None)


def only_missed_a_bluff(mistake: Judgement) -> bool:
    """A beginner is never reproached for that. A call that loses chips is a fault of its own."""
    spot, played = DecisionFacts(mistake.view, mistake.advice, Voice(())), mistake.played
    wasted = any(each.clearly_beats(played) for each in mistake.advice.of_kind(Move.FOLD))
    free_fold = played.acted.move is Move.FOLD and not spot.call
    quiet = not (played.acted.move.aggressive or wasted or free_fold)
    return quiet and bluffs(spot, mistake.advice.best)


def tip(mistake: Judgement, voice: Voice, learner: Learner) -> str:
    spot = DecisionFacts(mistake.view, mistake.advice, voice)
    told = _("When {played} with {hand}, {best} was better: {reason}.").format(
        played=did(mistake.done, voice),
        hand=held(mistake.view),
        best=doing(advised(spot, learner).acted, voice.chips),
        reason=plain_fault(spot, mistake.done, learner),
    )
    return capitalised(told)


def lesson_after(mistake: Judgement, prizes: tuple[int, ...]) -> LessonTitle | None:
    """On this kind of mistake, or else on this kind of decision."""
    return lesson_about(_kind_of(mistake, prizes)) or lesson_for(mistake.view, prizes)


def _kind_of(mistake: Judgement, prizes: tuple[int, ...]) -> str:
    spot = DecisionFacts(mistake.view, mistake.advice, Voice(()))
    hand, played, best = spot.hand, mistake.done.move, mistake.advice.best.acted.move
    if played is Move.FOLD and not spot.call:
        return "free-fold"
    if hand.setup.variant.fixed_limit:
        return ""  # the lessons below teach no limit
    if not hand.board:
        usual = hand.setup.variant is HOLDEM and not prizes and len(hand.stacks) > 2
        if not (usual and spot.unraised):
            return ""
        return "weak-start" if best is Move.FOLD else "limp" if played is Move.CALL else ""
    if played.aggressive:
        return "wrong-size" if best.aggressive else "bad-bluff" if spot.weak else "value"
    if best.aggressive:
        return "missed-value" if spot.ahead else ""
    if played is Move.CALL and spot.cards_to_come:
        return "draw-call" if spot.holding.outs else "weak-call"
    return ""
