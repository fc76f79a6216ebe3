"""What a hand is worth while another player decides."""

import numpy as np

from feltwise.rules.actions import Seat
from feltwise.rules.events import Move
from feltwise.solver.payoffs import Terms
from feltwise.solver.strategy import Strategy
from feltwise.solver.weights import Doubles, Floats, dot, normalised
from feltwise.teach.charts.equities import equities
from feltwise.teach.study.study import Study
from feltwise.teach.study.walk import StudiedDecision, Walk


def waiting_values(
    study: Study, found: StudiedDecision, seat: Seat, walk: Walk
) -> Floats | Doubles | None:
    """A solve in full knows. Otherwise they are pieced together, for two players and chips, from
    what each move leads to: a move that ends the street leaves the seat whatever its rival does
    not get, shared out by equity."""
    hand, strategy = found.hand, found.strategy
    if found.analysis and found.analysis.exploitability is not None:
        return found.analysis.values(seat)
    if not strategy or len(hand.betting.live) > 2 or Terms.of(hand, study.prizes).prizes:
        return None
    own, rival = (normalised(found.weights[each]) for each in (seat, strategy.moves[0].seat))
    worth = np.zeros(len(own))
    for move, shares, values in zip(
        strategy.moves, strategy.shares, strategy.values(), strict=True
    ):
        if not (often := dot(rival, shares)):
            continue
        later = study.then(move)
        if move.move is Move.FOLD:
            worth += often * hand.pot
        elif later.hand.legal and (reply := walk.to(later).strategy):
            worth += often * _as_played(reply)
        else:
            equity = equities(hand.setup.variant, hand.board, [rival * shares])
            left = often * hand.pot - dot(rival * shares, values)
            worth += left * equity / (dot(own, equity) or 1)
    return worth


def _as_played(strategy: Strategy) -> Floats:
    played: Floats = (strategy.shares * strategy.values()).sum(axis=0)
    return played
