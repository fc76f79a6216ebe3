from collections.abc import Sequence

from feltwise.solver.kernels.exact.stages import Layout
from feltwise.solver.weights import Floats

FOLD: int
SHOWDOWN: int

class ExactCfr:
    iterations: int
    def __init__(
        self,
        hands: Layout,
        tree: Sequence[tuple[int, int, float, float]],
        rivers: Sequence[tuple[int, Sequence[tuple[int, int, float, float]]]],
    ) -> None: ...
    def learn(self, iterations: int) -> None: ...
    def start_from(self, solver: ExactCfr) -> None: ...
    def worth(self, player: int, best_response: bool) -> float: ...
    def results(self) -> dict[int, tuple[Floats, Floats]]: ...
    def hold(self, index: int, strategy: Floats) -> None: ...
