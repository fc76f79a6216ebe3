from array import array
from collections.abc import Sequence

from feltwise.solver.kernels.exact.stages import Hands

FOLD: int
SHOWDOWN: int

class Solver:
    iterations: int
    def __init__(
        self,
        hands: Hands,
        tree: Sequence[tuple[int, int, float, float]],
        rivers: Sequence[tuple[int, Sequence[tuple[int, int, float, float]]]],
    ) -> None: ...
    def learn(self, iterations: int) -> None: ...
    def start_from(self, solver: Solver) -> None: ...
    def worth(self, player: int, best_response: bool) -> float: ...
    def results(self) -> dict[int, tuple[array[float], array[float]]]: ...
    def hold(self, index: int, strategy: array[float]) -> None: ...
