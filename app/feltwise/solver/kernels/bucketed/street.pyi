from collections.abc import Mapping, Sequence

from feltwise.solver.buckets import Buckets
from feltwise.solver.payoffs import Claim
from feltwise.solver.weights import Floats

class FlatTree:
    def __init__(
        self,
        forks: Sequence[tuple[int, int, int, int, float, int]],
        kinds: Sequence[int],
        floors: Floats,
        claims: Sequence[tuple[Claim, int]],
        worths: Floats | None,
    ) -> None: ...

class BucketedCfr:
    iterations: int
    cells: int
    def __init__(
        self,
        tree: FlatTree,
        buckets: Buckets,
        ranges: Mapping[int, Floats],
        leaks: Floats,
        slips: tuple[float, float, float],
        rare: float,
        preflop: bool,
    ) -> None: ...
    def look_ahead(
        self,
        crowds: tuple[int, int],
        pot_limit: bool,
        fixed_bet: int,
        pot_ends: Sequence[float],
        leaks: Floats,
    ) -> None: ...
    def insist(self, move: int, least: float) -> None: ...
    def learn(self, iterations: int) -> None: ...
    def results(self) -> tuple[Floats, Floats, Floats, list[bool]]: ...
    def next_values(self, node: int) -> Floats | None: ...

def beating_too(share: float, equity: float, swing: float, beaten: float) -> float: ...
