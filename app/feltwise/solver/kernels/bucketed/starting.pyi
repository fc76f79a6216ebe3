from feltwise.odds.kernels.evaluator import Evaluator
from feltwise.solver.weights import CardSets, Doubles, Floats, Groups

def match_classes(
    evaluator: Evaluator,
    deck_cards: int,
    hands: CardSets,
    groups: Groups,
    weights: Floats,
    count: int,
    boards: int,
    seed: int,
) -> list[Doubles]: ...
