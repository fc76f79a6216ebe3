"""A spot whose ranges, sizes or locks were changed in Study, so that the coach cannot read it."""

from dataclasses import replace
from threading import Event

import numpy as np

from feltwise.bots.advice import Advice
from feltwise.bots.house.judgement import advice_for, playing_cards
from feltwise.bots.house.reading import Reader, Reading
from feltwise.bots.house.skills import EXPERT
from feltwise.bots.house.weighing import settled
from feltwise.odds.tables import bits
from feltwise.rules.hand import Hand
from feltwise.rules.seat_view import SeatView
from feltwise.solver.rollout import ANYONE, Rollout
from feltwise.solver.starting_classes import starting_classes
from feltwise.solver.weights import Floats, normalised, tally
from feltwise.teach.charts.chart import Chart
from feltwise.teach.study.study import Study
from feltwise.teach.study.trees import Trees
from feltwise.teach.study.walk import Walk
from feltwise.teach.training.line import Line


class EditedSpot:
    """Study's strategy, weighed and worded as the coach's own would be."""

    def __init__(self, study: Study, begun: Line, cancel: Event) -> None:
        decision, line = Walk(Trees(), cancel).to(study), begun.along(study.path, read=False)
        assert decision.strategy is not None
        hand, combos, budget = line.hand, line.combos, EXPERT.budget
        anyone = starting_classes(combos.variant).frequency
        held = {
            seat: each if hand.board else each * anyone for seat, each in decision.ranges.items()
        }
        self.strategy = decision.strategy
        self.line = replace(line, ranges={seat: _dealt(line, each) for seat, each in held.items()})
        self.chart = Chart.of(
            combos.variant,
            hand.board,
            held,
            line.you,
            self.strategy,
            big_blind=hand.setup.min_bet,
            pot=hand.pot,
            error=decision.error,
        )
        held[ANYONE] = combos.possible(hand.board) if hand.board else anyone
        ranges, rollout = {seat: normalised(each) for seat, each in held.items()}, None
        if hand.board:
            rollout = Rollout(combos, hand.board, budget.rounds, budget.grain, ranges)
        self._reading = Reading(Reader(EXPERT, study.prizes), hand, ranges, None, rollout)

    def advise(self, hand: Hand) -> Advice:
        view, strategy = SeatView.of(hand, self.line.you), self.strategy
        place = strategy.place(bits(playing_cards(self._reading, self.line.you, view.hole)))
        shares = strategy.played[:, place].tolist()
        advice = advice_for(self._reading, strategy, view, shares, charted=True)
        return replace(advice, choices=settled(advice.choices, hand.pot, len(advice.against) > 1))


def _dealt(line: Line, held: Floats) -> Floats:
    """From a solver's range, to one over the hands that can be dealt."""
    combos, possible = line.combos, line.ranges[line.you]
    places = combos.classes if line.kept is None else line.kept
    alike = tally(possible, places, len(held) + 1).take(places)
    share = np.divide(possible, alike, out=np.zeros_like(possible), where=alike > 0)
    weights: Floats = share * held.take(places, mode="clip")
    return weights
