"""ICM by drawing finishing orders, which shares nothing with the kernels but the model."""

import numpy as np


def sampled(stacks, prizes, orders, seed=1):
    """Each stack's value and its standard error. A seed gives any stacks the same luck."""
    paid = np.zeros(len(stacks))
    paid[: len(prizes)] = prizes[: len(stacks)]
    waits = np.random.default_rng(seed).exponential(size=(orders, len(stacks))) / stacks
    won = paid[waits.argsort(axis=1).argsort(axis=1)]
    return won.mean(axis=0), won.std(axis=0) / orders**0.5
