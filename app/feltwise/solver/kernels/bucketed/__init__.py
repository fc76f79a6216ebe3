"""One street among any number of players, over buckets of hands."""

# Other kernels import from here in C, where PyInstaller cannot see it.
from feltwise.solver.kernels.bucketed import runouts

__all__ = ["runouts"]
