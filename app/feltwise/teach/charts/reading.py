"""A chart of a hand in play, as the coach reads it. No hole card goes into it."""

from dataclasses import replace

from feltwise.bots.house.margins import errors_of
from feltwise.bots.house.reading import Reader, read
from feltwise.bots.house.skills import EXPERT
from feltwise.rules.actions import Seat
from feltwise.rules.seat_view import SeatView
from feltwise.solver.weights import Floats
from feltwise.teach.charts.chart import Chart


def chart_at(
    view: SeatView,
    prizes: tuple[int, ...] = (),
    seat: Seat | None = None,
    *,
    in_chips: bool = False,
    held: Floats | None = None,
) -> Chart:
    """At a decision to bet: for the seat to act, or for another that is still in. `held` is its
    range, where that is known better than it can be read."""
    hand = view.hand
    own_seat = view.seat if len(hand.stacks) == 2 else None  # as the coach has it
    reading, actor = read(Reader(EXPERT, prizes, own_seat=own_seat), hand), hand.betting.to_act
    assert actor is not None
    strategy, errors = None, [0.0]
    if seat in (None, actor):
        seat, found = actor, reading.strategy()
        strategy = replace(found, shares=found.played)
        errors = errors_of(found, hand)
    assert seat is not None
    ranges = {each: reading.ranges[each] for each in hand.betting.live}
    return Chart.of(
        hand.setup.variant,
        hand.board,
        ranges if held is None else ranges | {seat: held},
        seat,
        strategy,
        big_blind=None if in_chips else hand.setup.min_bet,
        pot=hand.pot,
        error=errors,
    )
