"""The trained tables, which `tools/train_bots.py` writes: named arrays in an `.npz` each."""

from importlib.resources import files
from typing import Any

import numpy as np
from numpy.typing import NDArray

VERSION = 1  # of the arrays' names, units and layout


def read_table(name: str, *arrays: str) -> list[NDArray[Any]]:
    """Only the arrays that are named are unpacked."""
    path = files("feltwise_resources") / "bots" / f"{name}.npz"
    with path.open("rb") as file, np.load(file) as table:
        if (version := table["version"]) != VERSION:
            raise ValueError(f"{name}.npz has version {version}, where {VERSION} is needed.")
        return [table[each] for each in arrays]
