"""Equity, ranges, draws and ICM, on a compiled evaluator. Tables are built on first use."""
