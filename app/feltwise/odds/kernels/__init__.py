"""The inner loops: Cython in pure-Python mode, compiled by packaging/build_kernels.py.

A `.pxd` file holds what the kernels share in C, and a `.pyi` file what Python sees. Kernels check
nothing, so only the package that holds them calls them.
"""

# Other kernels import these from C, where PyInstaller cannot see it.
from feltwise.odds.kernels import evaluator, matchup, standing

__all__ = ["evaluator", "matchup", "standing"]
