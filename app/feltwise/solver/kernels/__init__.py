"""The solver's inner loops, written as `odds.kernels` describes."""
