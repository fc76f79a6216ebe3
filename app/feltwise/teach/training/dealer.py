"""Dealing exercises. It solves, so it is never imported or called on a GUI's thread."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import islice
from random import Random
from threading import Event

import numpy as np

from feltwise.base.language import _
from feltwise.base.work import stop_if
from feltwise.bots.advice import Advice
from feltwise.rules import dealer
from feltwise.rules.actions import Action, DealBoard, DealHole, Seat, Show
from feltwise.rules.errors import Refused
from feltwise.rules.events import Acted
from feltwise.rules.hand import Hand, Phase
from feltwise.rules.retelling import actions_of, holes_dealt, wager_of
from feltwise.rules.seat_view import SeatView
from feltwise.rules.stacking import shuffled_in, stacked
from feltwise.teach.asking.posed import Tableau
from feltwise.teach.charts.hands import hands_on
from feltwise.teach.charts.reading import chart_at
from feltwise.teach.coach import analysis
from feltwise.teach.review.grades import Judgement
from feltwise.teach.review.scale import Scale
from feltwise.teach.study.study import Study
from feltwise.teach.training.edited import EditedSpot
from feltwise.teach.training.exercise import Exercise
from feltwise.teach.training.like import in_other_suits, like_hands
from feltwise.teach.training.line import RangedLine
from feltwise.teach.training.mistakes import Fault, Mistake
from feltwise.teach.training.recipe import Recipe
from feltwise.teach.training.search import LineSearch
from feltwise.teach.training.telling import outcome_of, story_of
from feltwise.teach.training.thumb import gainsays_the_course
from feltwise.teach.training.worth import HandPicker, is_at_odds, is_close, kind_of

_LINES_TRIED = 4  # for one in which the hands play differently
_RECIPES_TRIED = 3


class Dealer:
    """For one round, in which it repeats no decision that it can help repeating."""

    def __init__(self, luck: Random, close_only: bool, by_the_course: bool = False) -> None:
        self._by_the_course = by_the_course
        self.luck, self._picker = luck, HandPicker(luck, close_only)
        self._asked: set[object] = set()
        self._edited: EditedSpot | None = None

    def by_recipe(self, recipes: Sequence[Recipe], cancel: Event) -> Exercise:
        found = False
        for recipe in self.luck.sample(recipes, min(len(recipes), _RECIPES_TRIED)):
            lines = []
            for line in islice(LineSearch(recipe, self.luck, cancel), _LINES_TRIED):
                lines.append(line)
                if exercise := self._to(recipe, line):
                    return exercise
            for line in reversed(lines):
                found = True
                if exercise := self._to(recipe, line, any_spot=True):
                    return exercise
        if found:
            raise self._nothing_to_ask()
        raise Refused(
            _(
                "Sound play hardly ever comes to this spot, so there is nothing believable to "
                "deal. Try other seats, another pot, or deeper stacks."
            )
        )

    def in_study(self, study: Study, cancel: Event) -> Exercise:
        if (you := study.hand.betting.to_act) is None:
            raise Refused(_("Nobody has a decision in this spot. Go to one in Study first."))
        begun = RangedLine.begin(study.setup, you, study.prizes)
        if not study.edited:
            found = self._at(begun.along(study.path), any_spot=True)
        else:
            self._edited = self._edited or EditedSpot.in_study(study, begun, cancel)
            found = self._in(self._edited, any_spot=True)
        if not found:
            raise self._nothing_to_ask()
        return found

    def beside(self, mistake: Mistake) -> Exercise | None:
        """Any hand in the mistake's spot, so that one answer will not do for a whole round."""
        fault = in_other_suits(Fault.read(mistake.fault), self.luck)
        return self._at(_line_of(fault), any_spot=True, also=fault.played)

    def again(self, mistake: Mistake, cancel: Event) -> Exercise | None:
        """With other suits and a like hand, for which the coach still faults the same action and
        prefers the same kind. None if it no longer faults even the hand that was held."""
        first = Fault.read(mistake.fault)
        for fault in (in_other_suits(first, self.luck), first):
            stop_if(cancel)
            line = _line_of(fault)
            same, lesson = self._faulted(line, fault)
            if not lesson:
                continue
            for hole in like_hands(line, fault, self.luck):
                hand, advice = self._faulted(line, fault._replace(hole=hole))
                if advice and kind_of(advice.best.acted) == kind_of(lesson.best.acted):
                    same, lesson = hand, advice
                    if _key(hand, advice) not in self._asked:
                        break
            self._note(same, lesson)
            return replace(_exercise(same, line, lesson), mistake=mistake, again=True)
        return None

    def _faulted(self, line: RangedLine, fault: Fault) -> tuple[Hand, Advice | None]:
        hand = line.dealt(fault.hole, self.luck)
        advice = _advise(hand, fault.prizes, fault.played)
        judged = Judgement(SeatView.of(hand, line.you), fault.played, advice)
        return hand, advice if judged.verdict.fault else None

    def _to(self, recipe: Recipe, line: RangedLine, any_spot: bool = False) -> Exercise | None:
        if recipe.style:
            found = self._in(EditedSpot.against(recipe.style, line), any_spot)
            return found and found.against(recipe.style)
        if recipe.holding and line.kept is not None:
            kinds = hands_on(recipe.variant, line.hand.board).kinds
            wanted = np.any([mask & (kind in recipe.holding) for kind, mask in kinds.items()], 0)
            own = line.ranges[line.you] * wanted.take(line.kept, mode="clip")
            line = replace(line, ranges={**line.ranges, line.you: own})
        return self._at(line, recipe.bluffs, any_spot)

    def _in(self, spot: EditedSpot, any_spot: bool) -> Exercise | None:
        holes = self._picker.hands(spot.line, spot.strategy, any_spot=any_spot)
        hands = (spot.line.dealt(spot.line.hole(each), self.luck) for each in holes)
        best = self._worthiest(((hand, spot.advise(hand)) for hand in hands), edited=True)
        return best and Exercise.of(best[0], spot.line.prizes, best[1], spot.chart, edited=True)

    def _at(
        self,
        line: RangedLine,
        bluffs: bool = False,
        any_spot: bool = False,
        also: Acted | None = None,
    ) -> Exercise | None:
        places = self._picker.hands(line, line.strategy, bluffs, any_spot)
        hands = (line.dealt(line.hole(place), self.luck) for place in places)
        found = self._worthiest((hand, _advise(hand, line.prizes, also)) for hand in hands)
        return found and _exercise(found[0], line, found[1])

    def _worthiest(
        self, tried: Iterable[tuple[Hand, Advice]], edited: bool = False
    ) -> tuple[Hand, Advice] | None:
        """The first that is new, agrees with itself and has a wrong answer; or else the nearest."""
        found, merit = None, -9
        for hand, advice in tried:
            too_plain = self._picker.close_only and not is_close(advice, hand.pot)
            if len(advice.choices) < 2 or too_plain:
                continue
            can_err = len(_right(hand, advice)) < len(advice.choices)
            own = 4 * (_key(hand, advice) not in self._asked) + can_err
            own += 2 * (not is_at_odds(advice, hand.pot))
            own -= 8 * (self._by_the_course and not edited and gainsays_the_course(hand, advice))
            if own > merit:
                found, merit = (hand, advice), own
            if merit == 7 or (merit == 6 and self.luck.random() < 0.3):
                break
        if found:
            self._note(*found)
        return found

    def _note(self, hand: Hand, advice: Advice) -> None:
        self._asked.add(_key(hand, advice))
        self._picker.note(_right(hand, advice))

    def _nothing_to_ask(self) -> Refused:
        if self._picker.close_only:
            return Refused(_("No decision here is close. Turn off “Close decisions only”."))
        return Refused(_("There is only one thing to do in this spot. Choose another."))


def from_the_deal(exercise: Exercise, luck: Random, cancel: Event) -> Tableau:
    """The same cards, at the learner's first decision."""
    setup = exercise.hand.setup
    deck = stacked(setup, holes_dealt(exercise.hand), exercise.hand.board)
    hand = dealer.start(setup, shuffled_in(setup, deck, luck))
    return _play_from(hand, replace(exercise, plan=_played(exercise.hand)), luck, cancel)


def play_on(last: Exercise, played: Acted, luck: Random, cancel: Event) -> Tableau:
    return _play_from(dealer.after(last.hand, wager_of(played)), last, luck, cancel)


def _play_from(hand: Hand, like: Exercise, luck: Random, cancel: Event) -> Tableau:
    """To the learner's next decision, or to the end."""
    you, prizes = like.advice.best.acted.seat, like.prizes
    while (seat := hand.to_act) is not None:
        stop_if(cancel)
        if seat == you and hand.legal and len((advice := _advise(hand, prizes)).choices) > 1:
            path = Study.of_a_hand(SeatView.of(hand, you)).line
            line = RangedLine.begin(hand.setup, you, prizes).along(path)
            return replace(_exercise(hand, line, advice), title=like.title, plan=like.plan)
        hand = dealer.after(hand, _unasked(hand, seat, like, luck))
    view, voice = SeatView.of(hand, you), like.voice
    return Tableau(outcome_of(hand, voice), like.table, view, story_of(view.hand, voice))


def _unasked(hand: Hand, seat: Seat, like: Exercise, luck: Random) -> Action:
    """As planned, for as long as the learner has kept to the plan; and then as an expert would."""
    played = _played(hand)
    if like.plan[: len(played)] == played and (ahead := like.plan[len(played) :]):
        return ahead[0]
    if hand.phase is Phase.SHOW:
        return Show(seat)
    turn = analysis.turn_for(SeatView.of(hand, seat), (), like.prizes)
    return analysis.adviser().act(replace(turn, luck=luck))


def _played(hand: Hand) -> tuple[Action, ...]:
    return tuple(each for each in actions_of(hand) if not isinstance(each, DealHole | DealBoard))


def _line_of(fault: Fault) -> RangedLine:
    return RangedLine.begin(fault.setup, fault.played.seat, fault.prizes).along(fault.path)


def _advise(hand: Hand, prizes: tuple[int, ...], also: Acted | None = None) -> Advice:
    """Just as the hint and the review ask for it."""
    turn = analysis.turn_for(SeatView.of(hand, hand.to_act), (), prizes)
    return analysis.adviser().advise(turn, wager_of(also) if also else None)


def _exercise(hand: Hand, line: RangedLine, advice: Advice) -> Exercise:
    chart = chart_at(SeatView.of(hand, line.you), line.prizes, held=line.own_range)
    return Exercise.of(hand, line.prizes, advice, chart)


def _right(hand: Hand, advice: Advice) -> list[Acted]:
    scale = Scale(hand, advice)
    return [each.acted for each in advice.choices if not scale.verdict(each).fault]


def _key(hand: Hand, advice: Advice) -> object:
    """Suits do not make a hand new, unless a board has come."""
    hole = sorted(hand.holes[you := advice.best.acted.seat])
    shape = [card.rank for card in hole], len({card.suit for card in hole})
    return you, hand.board, tuple(hand.events_of(Acted)), repr(shape)
