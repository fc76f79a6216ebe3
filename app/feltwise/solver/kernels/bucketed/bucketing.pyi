from array import array

from feltwise.solver.kernels.bucketed.runouts import Runouts

class Bucketing:
    count: int
    groups: array[int]
    equity: array[float]
    gain: array[float]
    swing: array[float]
    def __init__(self, runouts: Runouts, weights: array[float], bands: int) -> None: ...
    def place(self, cards: int) -> int: ...
