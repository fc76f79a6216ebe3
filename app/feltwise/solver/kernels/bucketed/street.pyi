from array import array
from collections.abc import Mapping, Sequence

class Shape:
    def __init__(
        self,
        forks: array[int],
        kinds: array[int],
        floors: array[float],
        claims: Sequence[tuple[int, int, float, float, float]],
    ) -> None: ...

def solve(
    shape: Shape,
    equity: array[float],
    gain: array[float],
    swing: array[float],
    least: array[float],
    ranges: Mapping[int, array[float]],
    habits: Mapping[int, tuple[float, float, float]],
    iterations: int,
) -> tuple[array[float], array[float], array[float]]: ...
