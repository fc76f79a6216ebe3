"""Rewrites the lists of starting hands, best first. Name games as arguments, or none for all."""

import sys
from itertools import combinations
from pathlib import Path

from feltwise.odds.equity import equity
from feltwise.odds.kernels.evaluator import suit_pattern
from feltwise.odds.tables import bits
from feltwise.rules.variants import VARIANTS, Variant

FOLDER = Path(__file__).parents[1] / "resources" / "feltwise_resources" / "starting_hands"
TRIALS = {"holdem": 4_000_000, "short-deck": 4_000_000, "pineapple": 100_000, "omaha": 80_000}
OPPONENTS = [None] * 3


def rank(variant: Variant) -> str:
    hands = combinations(reversed(variant.deck), variant.hole_cards)
    distinct = {suit_pattern(bits(hole)): hole for hole in hands}.values()
    trials = TRIALS[variant.key]
    worth = {h: equity(variant, [h, *OPPONENTS], trials=trials).equity[0] for h in distinct}
    best_first = sorted(worth, key=worth.__getitem__, reverse=True)
    return "".join(" ".join(map(str, hole)) + "\n" for hole in best_first)


if __name__ == "__main__":
    for game in sys.argv[1:] or VARIANTS:
        (FOLDER / f"{game}.txt").write_text(rank(VARIANTS[game]), encoding="ascii")
