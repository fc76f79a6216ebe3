"""A spot that the coach cannot read: one changed in Study, or one against a known novice."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from threading import Event
from typing import Self

import numpy as np

from feltwise.bots.advice import Advice
from feltwise.bots.house.judgement import advice_for, cards_to_bet_on
from feltwise.bots.house.margins import errors_of
from feltwise.bots.house.reading import Reader, Reading, menu_for
from feltwise.bots.house.skills import EXPERT, REGULAR
from feltwise.bots.house.weighing import settled
from feltwise.odds.tables import bits
from feltwise.rules.actions import Seat
from feltwise.rules.events import Acted
from feltwise.rules.hand import Hand
from feltwise.rules.retelling import this_street
from feltwise.rules.seat_view import SeatView
from feltwise.solver.rollout import ANYONE, Rollout
from feltwise.solver.starting_classes import starting_classes
from feltwise.solver.strategy import Strategy
from feltwise.solver.weights import Floats, normalised, tally
from feltwise.teach.charts.chart import Chart
from feltwise.teach.study.study import Study
from feltwise.teach.study.trees import Trees
from feltwise.teach.study.walk import Walk
from feltwise.teach.training.line import RangedLine
from feltwise.teach.training.reads import Read


class EditedSpot:
    """Another strategy, weighed and worded as the coach's own would be."""

    @classmethod
    def in_study(cls, study: Study, begun: RangedLine, cancel: Event) -> Self:
        decision, line = Walk(Trees(), cancel).to(study), begun.along(study.path, read=False)
        assert decision.strategy is not None
        anyone = 1 if line.hand.board else starting_classes(line.combos.variant).frequency
        held = {seat: each * anyone for seat, each in decision.ranges.items()}
        return cls(line, held, decision.strategy, decision.error)

    @classmethod
    def against(cls, style: str, line: RangedLine, moves: Sequence[Acted] = ()) -> Self:
        """With no `moves`, the learner has those of a regular."""
        hand, read = line.hand, Read(style, line.hand)
        raises = sum(move.move.aggressive for move in this_street(hand))
        moves = moves or menu_for(hand, REGULAR, raises)(hand.betting, hand.pot)
        strategy, own = read.strategy(moves), line.ranges[line.you]
        if not hand.board:
            own = tally(own, line.combos.classes, len(strategy.groups))
        errors = errors_of(strategy, hand)
        return cls(line, {line.you: own, read.rival: read.their_range}, strategy, errors)

    def __init__(
        self,
        line: RangedLine,
        solved: Mapping[Seat, Floats],
        strategy: Strategy,
        error: Sequence[float],
    ) -> None:
        hand, combos, budget, held = line.hand, line.combos, EXPERT.budget, dict(solved)
        anyone = starting_classes(combos.variant).frequency
        self.strategy = strategy
        self.line = replace(line, ranges={seat: _dealt(line, each) for seat, each in held.items()})
        self.chart = Chart.of(
            combos.variant,
            hand.board,
            held,
            line.you,
            self.strategy,
            big_blind=hand.setup.min_bet,
            pot=hand.pot,
            error=error,
        )
        held[ANYONE] = combos.possible(hand.board) if hand.board else anyone
        ranges, rollout = {seat: normalised(each) for seat, each in held.items()}, None
        if hand.board:
            rollout = Rollout(combos, hand.board, budget.rounds, budget.grain, ranges)
        self._reading = Reading(Reader(EXPERT, line.prizes), hand, ranges, None, rollout)

    def advise(self, hand: Hand) -> Advice:
        view, strategy = SeatView.of(hand, self.line.you), self.strategy
        place = strategy.place(bits(cards_to_bet_on(self._reading, self.line.you, view.hole)))
        shares = strategy.played[:, place].tolist()
        advice = advice_for(self._reading, strategy, view, shares, charted=True)
        return replace(advice, choices=settled(advice.choices, hand.pot, len(advice.against) > 1))


def _dealt(line: RangedLine, held: Floats) -> Floats:
    """From a solver's range, to one over the hands that can be dealt."""
    combos, possible = line.combos, line.ranges[line.you]
    places = combos.classes if line.kept is None else line.kept
    alike = tally(possible, places, len(held) + 1).take(places)
    share = np.divide(possible, alike, out=np.zeros_like(possible), where=alike > 0)
    weights: Floats = share * held.take(places, mode="clip")
    return weights
