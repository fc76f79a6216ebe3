"""Asking the solver about advice that a lesson or the rule book gives."""

from typing import NamedTuple

from feltwise.bots.advice import Choice
from feltwise.bots.house.bot import HouseBot
from feltwise.records.grades import Verdict
from feltwise.rules.events import Move
from feltwise.rules.prizes import PAYOUT_PERCENTS
from feltwise.rules.retelling import wager_of
from feltwise.rules.seat_view import SeatView
from feltwise.teach.coach.analysis import turn_for
from feltwise.teach.review.scale import Scale
from feltwise.teach.training.edited import EditedSpot
from feltwise.teach.training.line import RangedLine
from feltwise.words import actions


class Judged(NamedTuple):
    choice: Choice
    verdict: Verdict


def turn_at(scene):
    hand = scene.hand
    prizes = PAYOUT_PERCENTS[len(scene.table.chairs)] if hand.setup.face_up_for_all_ins else ()
    return turn_for(SeatView.of(hand, scene.you), (), prizes)


def judged(scene, moves, style="", skill="expert"):
    """Each of the moves on the one scale: against sound play, or against a novice of a style."""
    turn = turn_at(scene)
    if style:
        public = SeatView.of(scene.hand, None).hand
        anyone = RangedLine.begin(public.setup, scene.you, ())
        line = RangedLine(
            public, scene.you, (), anyone.ranges, anyone.combos.places if public.board else None
        )
        advices = [EditedSpot.against(style, line, moves).advise(scene.hand)] * len(moves)
    else:
        advices = [HouseBot(skill).advise(turn, wager_of(move)) for move in moves]
    found = {}
    for move, advice in zip(moves, advices, strict=True):
        choice = advice.nearest(move)
        found[move] = Judged(choice, Scale(turn.view.hand, advice).verdict(choice))
    return found


def objections(found, right):
    """Every right move must be sound, and beat every wrong one by more than the values' error.
    A fold in place of a check needs no margin: whoever checks may still fold later."""
    told = [f"{_named(move)} is no sound move" for move in right if found[move].verdict.fault]
    for move in found.keys() - set(right):
        choice, verdict = found[move]
        needless = move.move is Move.FOLD and any(r.move is Move.CHECK for r in right)
        beaten = needless or all(found[r].choice.clearly_beats(choice) for r in right)
        if not (verdict.fault and beaten):
            told.append(f"{_named(move)} is not clearly worse")
    return told


def _named(move):
    return actions.choice(move, str)
