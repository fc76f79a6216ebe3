from array import array
from collections.abc import Sequence

from feltwise.odds.kernels.evaluator import Evaluator
from feltwise.solver.kernels.exact.stages import Hands

class MergedHands(Hands):
    def __init__(
        self,
        evaluator: Evaluator,
        deck: list[int],
        board: int,
        ranges: Sequence[array[float]],
        most: int,
        buckets: int,
    ) -> None: ...
