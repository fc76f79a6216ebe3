from collections.abc import Mapping, Sequence

from feltwise.odds.kernels.evaluator import Evaluator

class Matchup:
    def __init__(
        self,
        evaluator: Evaluator,
        ranges: Sequence[Mapping[int, float]],
        flop: int,
        board: int,
        deck: int,
        hole_cards: int,
        discards: bool,
    ) -> None: ...

class Tally:
    @property
    def trials(self) -> int: ...
    def add(self, other: Tally) -> None: ...
    def shares(self, player: int) -> tuple[float, float, float, float]: ...
