"""Solving a spot: ranges go in, and a strategy with its values comes out. Begin at `solve`."""
