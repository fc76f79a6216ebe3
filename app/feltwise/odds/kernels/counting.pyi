from collections.abc import Sequence

from feltwise.odds.kernels.spot import Spot, Tally

def count(spot: Spot, deals: Sequence[tuple[Sequence[int], float, int]]) -> Tally: ...
