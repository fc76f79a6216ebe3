from array import array
from collections.abc import Sequence

from feltwise.odds.kernels.endgame_hands import Hands
from feltwise.odds.kernels.evaluator import Evaluator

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
