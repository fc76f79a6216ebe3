from array import array
from collections.abc import Sequence

from feltwise.odds.kernels.evaluator import Evaluator

def roll_out(
    evaluator: Evaluator,
    hole: int,
    flop: int,
    board: int,
    cards: int,
    hole_cards: int,
    patterns: array[int],
    percentiles: array[float],
    fractions: Sequence[float],
    trials: int,
    seed: int,
) -> float: ...
