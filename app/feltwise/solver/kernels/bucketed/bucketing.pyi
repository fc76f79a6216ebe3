from feltwise.solver.kernels.bucketed.runouts import Runouts
from feltwise.solver.weights import Floats, Groups

class Bucketing:
    count: int
    groups: Groups
    equity: Floats
    gain: Floats
    swing: Floats
    def __init__(self, runouts: Runouts, weights: Floats, bands: int) -> None: ...
    def place(self, cards: int) -> int: ...
