from array import array

from feltwise.odds.kernels.evaluator import Evaluator

def match_classes(
    evaluator: Evaluator,
    deck_cards: int,
    hands: array[int],
    groups: array[int],
    weights: array[float],
    count: int,
    boards: int,
    seed: int,
) -> list[array[float]]: ...
