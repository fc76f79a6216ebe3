from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from feltwise.odds.kernels.evaluator import Evaluator
from feltwise.solver.symmetry import Runout
from feltwise.solver.weights import Floats

class Layout:
    def __init__(
        self, evaluator: Evaluator, deck: list[int], board: int, ranges: Sequence[Floats]
    ) -> None: ...
    def slots(self) -> list[NDArray[np.int16]]: ...
    def river_slots(self) -> list[tuple[int, NDArray[np.int16]]]: ...

class ExactLayout(Layout):
    def __init__(
        self,
        evaluator: Evaluator,
        deck: list[int],
        board: int,
        ranges: Sequence[Floats],
        runout: Runout,
        every_hand: bool,
    ) -> None: ...
