from array import array
from collections.abc import Sequence

from feltwise.odds.kernels.evaluator import Evaluator

class Hands:
    def __init__(
        self, evaluator: Evaluator, deck: list[int], board: int, ranges: Sequence[array[float]]
    ) -> None: ...
    def slots(self) -> array[int]: ...

class ExactHands(Hands): ...

def by_hand(rows: array[float], moves: int, slots: array[int]) -> array[float]: ...
