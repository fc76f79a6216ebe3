"""A chart whose every figure is known: sets bet, and all else checks."""

import numpy as np

from feltwise.odds.kinds import Made
from feltwise.odds.range_text import parse_range
from feltwise.rules.cards import parse_cards
from feltwise.rules.events import Acted, Move
from feltwise.rules.variants import HOLDEM
from feltwise.solver.combos import combos_of
from feltwise.solver.strategy import Strategy
from feltwise.teach.charts.chart import Chart
from feltwise.teach.charts.hands import hands_on

MOVES = Acted(0, Move.CHECK, 0, 0), Acted(0, Move.BET, 200, 200)


def known_chart(seat=0, first="KK, 77, AKs:0.5, AhQh:0.25, 55", second="QQ, KQs", moves=MOVES):
    board, combos = parse_cards("Kh7h2c9s3d"), combos_of(HOLDEM)
    ranges = {s: combos.weights_of(parse_range(t, HOLDEM)) for s, t in enumerate((first, second))}
    sets = hands_on(HOLDEM, board).kinds[Made.SET].astype(np.float32)
    shares, values = np.array([1 - sets, sets]), np.array([100 + 0 * sets, 95 + 505 * sets])
    strategy = Strategy(moves, combos.places, combos.place, shares, lambda: values, solved=True)
    acting = None if seat else strategy
    return Chart.of(HOLDEM, board, ranges, seat, acting, big_blind=100, pot=400, error=10)
