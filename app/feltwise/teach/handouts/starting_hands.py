"""What each position plays before the flop, read from the charts that Study shows."""

from collections.abc import Mapping
from threading import Event
from typing import NamedTuple

from feltwise.odds.grid import HandClass
from feltwise.odds.kinds import Kind
from feltwise.rules.events import Move
from feltwise.rules.positions import Position, positions
from feltwise.rules.variants import SHORT_DECK, Variant
from feltwise.teach.charts.chart import Chart, ChartSummary
from feltwise.teach.study.answer import answer
from feltwise.teach.study.study import BLIND, Study
from feltwise.teach.study.trees import Trees
from feltwise.teach.study.walk import moves_at

DEPTH = 100  # big blinds


class Play(NamedTuple):
    """Shares of some hands. The rest fold."""

    raised: float
    called: float

    @property
    def played(self) -> float:
        return self.raised + self.called

    @property
    def usual(self) -> Move:
        if self.played < 0.5:
            return Move.FOLD
        return Move.RAISE if self.raised >= self.called else Move.CALL


class Opening(NamedTuple):
    position: Position
    defends: bool  # against the button's raise; or else it is first in
    raise_to: float  # in big blinds
    whole: Play
    cells: Mapping[HandClass, Play]  # in a game of two cards
    kinds: Mapping[Kind, Play]


def openings(variant: Variant, seats: int, cancel: Event | None = None) -> list[Opening]:
    """Each seat when all before it have folded, and then the big blind, if there is one."""
    study = Study.at_a_table(variant, (DEPTH * BLIND,) * seats, BLIND * (variant is SHORT_DECK))
    named, trees, asked = positions(study.setup), Trees(), []
    while len(study.hand.betting.live) > 1:
        asked.append(study)
        study = study.then(moves_at(study, study.at)[0])
    if Position.BIG_BLIND in named:
        button = asked[-2]
        raised = button.then(next(m for m in moves_at(button, button.at) if m.move.aggressive))
        asked.append(raised.then(moves_at(raised, raised.at)[0]))
    charts = (answer(trees, each, None, cancel).chart for each in asked)
    return [_opening(chart, named[chart.seat]) for chart in charts if chart]


def _opening(chart: Chart, position: Position) -> Opening:
    def play(hands: ChartSummary) -> Play:
        shares = list(zip((acted.move for acted in chart.moves), hands.shares, strict=True))
        called = sum(share for move, share in shares if move is Move.CALL)
        return Play(sum(share for move, share in shares if move.aggressive), called)

    raises = zip(chart.whole.shares, chart.moves, strict=True)
    _share, raise_to = max((share, acted.to) for share, acted in raises if acted.move.aggressive)
    return Opening(
        position,
        position is Position.BIG_BLIND,
        raise_to / BLIND,
        play(chart.whole),
        {cell: play(hands) for cell, hands in chart.by_cell.items()},
        {kind: play(hands) for kind, hands in chart.by_kind.items()},
    )
