from collections.abc import Sequence

from feltwise.odds.kernels.evaluator import Evaluator
from feltwise.solver.kernels.exact.stages import Layout
from feltwise.solver.weights import Floats

class MergedLayout(Layout):
    def __init__(
        self,
        evaluator: Evaluator,
        deck: list[int],
        board: int,
        ranges: Sequence[Floats],
        most: int,
        buckets: int,
    ) -> None: ...
