from collections.abc import Mapping, Sequence

from feltwise.solver.weights import Floats

class FlatTree:
    def __init__(
        self,
        forks: Sequence[int],
        kinds: Sequence[int],
        floors: Floats,
        claims: Sequence[tuple[int, int, float, float, float]],
    ) -> None: ...

class BucketedCfr:
    iterations: int
    def __init__(
        self,
        tree: FlatTree,
        equity: Floats,
        gain: Floats,
        swing: Floats,
        least: Floats,
        ranges: Mapping[int, Floats],
        leaks: Floats,
        slips: tuple[float, float, float],
        planned: int,
    ) -> None: ...
    def learn(self, iterations: int) -> None: ...
    def results(self) -> tuple[Floats, Floats, Floats]: ...

def beating_too(share: float, equity: float, swing: float, beaten: float) -> float: ...
