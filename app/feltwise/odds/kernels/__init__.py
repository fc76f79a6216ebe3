"""The inner loops: Cython in pure-Python mode, compiled by packaging/build_kernels.py.

A `.pxd` file holds what the kernels share in C, and a `.pyi` file what Python sees. Kernels check
nothing, so only `feltwise.odds` and the bots call them.
"""

# Other kernels import these from C, where PyInstaller cannot see it.
from feltwise.odds.kernels import (
    endgame_clusters,
    endgame_passes,
    evaluator,
    runouts,
    spot,
    standing,
)

__all__ = ["endgame_clusters", "endgame_passes", "evaluator", "runouts", "spot", "standing"]
