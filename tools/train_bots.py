"""Rebuilds the bots' tables in resources/feltwise_resources/bots. A seed gives the same bytes.

For each game it makes the starting classes; learns their flop values in rounds, each of which plays
the pots that the last round's values lead to; solves the blueprints on those values; and
counts the habits of sound play, for Statistics.
"""

import argparse
import pickle
import shutil
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial
from itertools import product
from pathlib import Path

import numpy as np
from tqdm import tqdm

from feltwise.bots.house.sources.blueprint import DEPTHS, SEATS
from feltwise.rules.variants import HOLDEM, LIMIT_HOLDEM, PLAYED, VARIANTS, Variant
from feltwise.solver.flop_values import FlopValues
from feltwise.solver.starting_classes import starting_classes
from tools.training.blueprints import blueprint
from tools.training.classes import train_classes
from tools.training.fitting import PotSamples, best_fit, no_values
from tools.training.flops import PotSample, play_table
from tools.training.sound_play import count_habits
from tools.training.tables import save

STAGES = "classes", "values", "blueprints", "habits"
TABLES = dict.fromkeys(VARIANTS.values(), (4, 8, 22)) | {HOLDEM: (6, 14, 40, 110)}  # by round
TABLES[LIMIT_HOLDEM] = 2, 4, 8
CHECKPOINTS = Path(__file__).parents[1] / "build" / "training"


def samples_of(key: str, values: FlopValues, folder: Path, seed: str) -> list[PotSample]:
    """Each table's are kept as it ends, so a run that was stopped goes on from there."""
    path = folder / f"{seed}.pickle"
    if not path.exists():
        unfinished = path.with_suffix(".part")
        unfinished.write_bytes(pickle.dumps(play_table(PLAYED[key], values, seed)))
        unfinished.replace(path)
    samples: list[PotSample] = pickle.loads(path.read_bytes())
    return samples


def learn_values(variant: Variant, seed: int, folder: Path, pool: Executor) -> FlopValues:
    frequency = starting_classes(variant).frequency
    values, learnt = no_values(len(frequency)), list[PotSample]()
    for number, tables in enumerate(TABLES[variant], 1):
        seeds = [f"{variant.key}-{seed}-{number}-{table}" for table in range(tables)]
        played = pool.map(partial(samples_of, variant.key, values, folder), seeds)
        title = f"{variant.name}, round {number} of {len(TABLES[variant])}"
        fresh = [each for table in tqdm(played, title, tables, unit="table") for each in table]
        error = PotSamples(fresh, frequency).error
        print(
            f"On these new pots the last values missed by {error(values):.1%} of the pot, "
            f"and the showdown alone by {error(no_values(len(frequency))):.1%}."
        )
        learnt += fresh
        values = best_fit(learnt, frequency)
    return values


def train(variant: Variant, stages: list[str], seed: int, folder: Path, pool: Executor) -> None:
    if "classes" in stages and variant is variant.card_game:
        train_classes(seed, variant.key)
    if "values" in stages:
        values = learn_values(variant, seed, folder, pool)
        save(f"{variant.key}-flops", {n: a.astype(np.float32) for n, a in vars(values).items()})
    if "blueprints" in stages:
        tables = [*product(SEATS[variant], DEPTHS[variant])]
        solved = pool.map(partial(blueprint, variant.key), *zip(*tables, strict=True))
        for name, arrays in tqdm(solved, f"{variant.name}, blueprints", len(tables), unit="table"):
            save(name, arrays)
    if "habits" in stages and not variant.fixed_limit:
        count_habits(variant, seed, pool)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", nargs="+", choices=PLAYED, default=PLAYED)
    parser.add_argument("--stages", nargs="+", choices=STAGES, default=STAGES)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--keep", action="store_true", help="the checkpoints, after the run")
    asked = parser.parse_args()
    CHECKPOINTS.mkdir(parents=True, exist_ok=True)
    for game in asked.games:
        with ProcessPoolExecutor(asked.jobs) as processes:
            train(PLAYED[game], asked.stages, asked.seed, CHECKPOINTS, processes)
    if not asked.keep:
        shutil.rmtree(CHECKPOINTS)
