"""The estimate of a tournament's length, beside tournaments that are played out.

`--fit` plays the built-in structures, and prints the figures that `game/length.py` should hold.
Without it, other structures are played with other seeds, and set beside the estimate. The person
plays at the level of the bots.
"""

import argparse
from dataclasses import replace
from statistics import mean

import numpy as np

from feltwise.game.length import COST_POWER, Tempo, length_of
from feltwise.game.options import Options
from feltwise.game.structure import Level, Structure, with_usual_antes
from tests.benchmarks.bench_sit_and_go import tournament

GAMES = ("holdem", "omaha", "short-deck", "pineapple")
FITTED = [
    (GAMES, ("novice", "regular"), 6, "turbo", [100]),
    (GAMES[:1], ("novice", "regular"), 2, "regular", range(100, 106)),
    (GAMES[:1], ("regular",), 9, "turbo", range(100, 103)),
    (GAMES[:1], ("regular",), 9, "hyper", range(100, 103)),
    (GAMES[1:], ("regular",), 9, "hyper", range(100, 102)),
    (GAMES[1:], ("regular",), 9, "turbo", [102]),
    (GAMES, ("novice",), 9, "regular", range(100, 102)),
    (GAMES, ("novice",), 9, "hyper", range(100, 102)),
]


def game(cards, level, seats, **more):
    kind = "heads-up" if seats == 2 else "sit-and-go"
    return Options(game=kind, match=True, cards=cards, level=level, seats=seats, **more)


def own(name, stack, seconds, *blinds, big_blind_ante=False):
    levels = tuple(map(Level, blinds))
    levels = with_usual_antes(levels, True) if big_blind_ante else levels
    return Structure(
        name=name, stack=stack, seconds=seconds, levels=levels, big_blind_ante=big_blind_ante
    )


SHORT = own("short", 500, 120, 50)
DOUBLING = own("doubling", 5_000, 90, 50, 100, 200, 400, 800, 1_600, 3_200)
ANTED = own("anted", 10_000, 150, 100, 200, 300, 400, big_blind_ante=True)
SLOW = own("slow", 3_000, 600, 50, 100)
CHECKED = [
    ("holdem", "regular", 9, SHORT),
    ("holdem", "regular", 6, ANTED),
    ("omaha", "regular", 6, DOUBLING),
    ("short-deck", "regular", 6, SHORT),
    ("holdem", "novice", 9, SLOW),
    ("holdem", "novice", 2, ANTED),
    ("short-deck", "novice", 9, DOUBLING),
    ("pineapple", "novice", 6, SHORT),
]


def fitted(hands):
    """By least squares, in which each hand's count of busts is weighed by its variance."""
    seats, chips, forced, busts, seconds = np.array(hands, float).T
    timing = np.linalg.lstsq(np.c_[np.ones_like(seats), seats], seconds)[0]
    causes = np.c_[seats * (seats - 1), seats * (forced / chips) ** COST_POWER]
    risks = np.array([0.001, 1])
    for _ in range(10):
        weights = (causes @ risks) ** -0.5
        risks = np.linalg.lstsq(causes * weights[:, None], busts * weights)[0].clip(0)
    risks *= busts.sum() / (causes @ risks).sum()
    return Tempo(*(float(f"{figure:.3g}") for figure in (*timing, *risks)))


def tempos(hands):
    """With more than two left, and then heads-up."""
    return [fitted([hand for hand in hands if (hand[0] == 2) == two]) for two in (False, True)]


def fit():
    for level in ("novice", "regular"):
        played = (
            tournament(game(cards, level, seats, schedule=schedule), seed, level)
            for games, levels, seats, schedule, seeds in FITTED
            for cards in games * (level in levels)
            for seed in seeds
        )
        print(level, *tempos([hand for each in played for hand in each.log]))


def check(count):
    inside, misses = [], []
    for *table, structure in CHECKED:
        options = replace(game(*table), own_structure=structure)
        usual, short, long = (seconds / 60 for seconds in length_of(options))
        minutes = [
            tournament(options, seed, options.level).minutes for seed in range(200, 200 + count)
        ]
        inside += [short <= each <= long for each in minutes]
        misses.append(abs(usual / mean(minutes) - 1))
        took = ", ".join(f"{each:.1f}" for each in sorted(minutes))
        told = (
            f"estimate {usual:.1f} ({short:.1f} to {long:.1f}), mean {mean(minutes):.1f} ({took})"
        )
        print(*table, f"{structure.name}: {told}", flush=True)
    print(f"Out by {mean(misses):.0%} on average; {sum(inside)} of {len(inside)} in the range")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("count", nargs="?", type=int, default=20, help="of each kind of tournament")
    parser.add_argument("--fit", action="store_true")
    arguments = parser.parse_args()
    fit() if arguments.fit else check(arguments.count)
