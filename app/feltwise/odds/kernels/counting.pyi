from collections.abc import Sequence

from feltwise.odds.kernels.matchup import Matchup, Tally

def count(matchup: Matchup, deals: Sequence[tuple[Sequence[int], float, int]]) -> Tally: ...
